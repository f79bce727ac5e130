//! The text forms that are written.

use super::fields;
use crate::sudoku::{Cell, Digit, Grid, Puzzle, Source};

fn comments(fields: impl Iterator<Item = (&'static str, String)>) -> String {
    fields.map(|(key, words)| format!("#C {key} {words}\n")).collect()
}

impl Puzzle {
    /// Some apps skip lines with dots. Where 0 is a digit, the dots stay.
    fn with_zeros(&self, grid: &Grid) -> String {
        let symbols = self.layout.symbols();
        grid.to_line(symbols)
            .replace('.', if symbols.of_character('0').is_some() { "." } else { "0" })
    }

    /// The saved file, from which a [`Reader`](super::Reader) gives back the same puzzle.
    pub fn to_file(&self) -> String {
        let source = self.source.as_deref().into_iter().map(|Source { name, packed }| {
            (fields::SOURCE, format!("{} {packed}", serde_json::Value::from(name.as_str())))
        });
        let comments = comments(source.chain(fields::of(self)));
        let givens = self.givens.to_rows(self.layout.symbols());
        if self.entries.is_blank() {
            return comments + &givens;
        }
        format!(
            "{comments}[Puzzle]\n{givens}[State]\n{}",
            self.written().to_rows(self.layout.symbols())
        )
    }

    /// Its line in an `.sdm` collection: the givens, with `0` for a blank.
    ///
    /// Anything but a classic 9x9 without doubts has comment lines before it, so that this survives.
    pub fn to_sdm(&self) -> String {
        format!("{}{}\n", comments(fields::of(&self.clean())), self.with_zeros(&self.givens))
    }

    /// The end of a link to the page, from its `#` on. A [`Reader`](super::Reader) takes it too.
    pub fn to_fragment(&self) -> String {
        let entries =
            (!self.entries.is_blank()).then(|| ("entries", self.with_zeros(&self.entries)));
        let mut fragment = form_urlencoded::Serializer::new(String::new());
        fragment.append_pair("givens", &self.with_zeros(&self.givens));
        let pairs = fragment.extend_pairs(entries).extend_pairs(fields::of(self)).finish();
        // A fragment may hold these as they are, which halves a killer's link.
        format!("#{}", pairs.replace("%3A", ":").replace("%2C", ",").replace("%3D", "="))
    }

    /// The puzzle that [`Puzzle::to_fragment`] gave this for. It needs none of the text reader.
    pub fn from_fragment(fragment: &str) -> Option<Puzzle> {
        let pairs = form_urlencoded::parse(fragment.strip_prefix('#')?.as_bytes());
        fields::puzzle(|key| pairs.clone().find(|pair| pair.0 == key).map(|pair| pair.1.into()))
            .ok()
    }

    /// A link that opens the givens at Sudoku Exchange. `None` unless it is a classic 9x9.
    pub fn to_url(&self) -> Option<String> {
        let givens = self.layout.is_classic().then(|| self.with_zeros(&self.givens))?;
        Some(format!("https://sudokuexchange.com/play/?s={givens}"))
    }

    /// A link that opens the position at SudokuWiki. `None` unless it is a classic 9x9.
    pub fn to_link(&self) -> Option<String> {
        let cells = self.layout.is_classic().then(|| self.layout.cells())?.iter();
        let pair = |code: u32, radix: u32| {
            [code / radix, code % radix].map(|part| char::from_digit(part, radix))
        };
        // Only the newer form can tell a lone mark from an entry.
        let board = match self.marks.is_empty() {
            true => String::from_iter(cells.flat_map(|c| pair(self.flagged_code(c), 32)).flatten()),
            false => "S9B"
                .chars()
                .chain(cells.flat_map(|c| pair(self.counted_code(c), 36)).flatten())
                .collect(),
        };
        Some(format!("https://www.sudokuwiki.org/sudoku.htm?bd={board}"))
    }

    /// A bit for each of the cell's digits, above one for a clue.
    fn flagged_code(&self, cell: Cell) -> u32 {
        let digit = self.givens[cell].or(self.entries[cell]);
        let bits = digit.map_or(self.layout.digits().0.into(), |digit| 1 << digit.index());
        bits << 1 | u32::from(self.givens[cell].is_some())
    }

    /// Clues count from 1 and entries from 10; marks are their bits plus 18.
    fn counted_code(&self, cell: Cell) -> u32 {
        let value = |digit: Digit| u32::from(digit.value());
        let marks = self.marks.of(cell).digits.unless_empty().map(|marks| u32::from(marks.0) + 18);
        self.givens[cell]
            .map(value)
            .or(self.entries[cell].map(|d| value(d) + 9))
            .or(marks)
            .unwrap_or(0)
    }
}
