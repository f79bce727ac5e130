//! The comments and section names that mean something.

use super::error::Cause;
use super::fields::{self, KEYS};
use crate::sudoku::{Cage, Cell, Puzzle, Shape, Source, Variant};

/// Words that make a sentence of a comment that starts with "rules".
const PROSE: [&str; 16] = [
    "a", "are", "as", "at", "by", "for", "from", "in", "is", "of", "on", "that", "the", "to",
    "were", "which",
];

/// No evidence is packed into fewer characters, and no word of a comment has so many.
const SHORTEST_PACKED: usize = 100;

pub enum Keyword {
    Section(Section),
    Announcement(Announcement),
    Source(Source),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Puzzle,
    State,
    Solution,
    /// Holds rows that are no puzzle, such as a saved game's colours.
    Other,
}

/// What a `#C` line says about the puzzle after it.
pub struct Announcement {
    line: usize,
    key: &'static str,
    text: String,
}

impl Announcement {
    /// Whether it gives cages or regions, and this puzzle has none.
    pub fn is_dropped_by(&self, puzzle: &Puzzle) -> bool {
        let Variant { killer, jigsaw, .. } = puzzle.variant();
        (self.key == "cages" && !killer) || (self.key == "regions" && !jigsaw)
    }
}

/// A comment may start with a key by chance.
fn is_meant(key: &str, text: &str) -> bool {
    let words = Vec::from_iter(fields::words(text));
    let first = words.first().copied().unwrap_or_default();
    let is_cell = |name: &str| name.parse::<Cell>().is_ok();
    let has_numeral = first.contains(|symbol: char| symbol.is_ascii_digit());
    match key {
        "rules" => {
            first.parse::<Variant>().is_ok()
                || !(words.is_empty() || words.iter().any(|w| PROSE.contains(w)))
        }
        "regions" => {
            words.len() == 1
                || Shape::all()
                    .any(|shape| shape.side() >= 9 && words.concat().len() == shape.cell_count())
        }
        "cages" => {
            has_numeral && (first.contains(':') || text.split([' ', ',', ':', '=']).any(is_cell))
        }
        "marks" => first.split_once('=').is_some_and(|(name, _)| is_cell(name) || has_numeral),
        "pencil" => matches!(words[..], [word] if crate::sudoku::Pencil::named(word).is_some()),
        "assumed" => is_cell(first),
        "shape" => words.len() == 1 && (has_numeral || first == "samurai"),
        "box" => words.len() == 1 && has_numeral && first.contains('x'),
        "symbols" => ["0123", "1234", "abcd"].iter().any(|start| first.starts_with(start)),
        _ => true,
    }
}

/// The announcements that wait for their puzzle.
#[derive(Default)]
pub struct Announced {
    all: Vec<Announcement>,
    pub source: Option<Source>,
}

impl Announced {
    pub fn push(&mut self, announcement: Announcement) {
        self.all.push(announcement);
    }

    pub fn shape(&self) -> Option<Shape> {
        Shape::named(&self.all.iter().find(|said| said.key == "shape")?.text)
    }

    /// Uses them all up.
    pub fn apply_to(&mut self, puzzle: &mut Puzzle) -> Result<(), Cause> {
        puzzle.source = self.source.take().map(Box::new).or(puzzle.source.take());
        self.all.sort_by_key(|said| KEYS.iter().position(|key| *key == said.key));
        self.all.drain(..).try_for_each(|Announcement { line, key, text }| {
            fields::apply(puzzle, key, &text).map_err(|cause| Cause::Invalid { line, cause })
        })
    }
}

/// A name in quotes and one word, which keep their case. Any other "source" is a user's comment.
pub fn source(raw: &str) -> Option<Keyword> {
    let rest = raw.trim().strip_prefix("#C ")?.strip_prefix(fields::SOURCE)?;
    let (name, packed) = rest.rsplit_once(' ')?;
    let (name, packed) = (serde_json::from_str(name).ok()?, packed.to_owned());
    (packed.len() >= SHORTEST_PACKED).then_some(Keyword::Source(Source { name, packed }))
}

/// The words of a line that is a comment.
pub fn comment(text: &str) -> Option<&str> {
    text.strip_prefix('#').or_else(|| text.strip_prefix("//"))
}

/// `None` unless the line is a section's name, or a comment that means something.
pub fn parse(line: usize, text: &str) -> Result<Option<Keyword>, Cause> {
    if let Some(name) = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        return Ok(Some(Keyword::Section(match name.to_ascii_lowercase().as_str() {
            "puzzle" => Section::Puzzle,
            "state" => Section::State,
            "solution" => Section::Solution,
            "colors" | "colours" | "pencilmarks" => Section::Other,
            _ => return Ok(None),
        })));
    }
    let comment = comment(text).unwrap_or_default().to_ascii_lowercase();
    let Some((word, text)) = word_and_text(&comment) else { return Ok(None) };
    let takes_a_colon = |key: &str| !matches!(key, "uncertain" | "unclear");
    let is_it =
        |key: &&str| *key == word || (word.strip_suffix(':') == Some(key) && takes_a_colon(key));
    let key = KEYS.into_iter().find(is_it).or_else(|| misspelt_key(word, text));
    let Some(key) = key.filter(|key| is_meant(key, text)) else { return Ok(None) };
    // A doubt that names no cell is an error of its own. Without its rules, though, the puzzle
    // would be solved under others, so their faults wait for it.
    let mut cells = fields::words(text).filter(|_| matches!(key, "uncertain" | "unclear"));
    match cells.find_map(|name| name.parse::<Cell>().err()) {
        Some(error) => Err(Cause::Invalid { line, cause: error.to_string() }),
        None => Ok(Some(Keyword::Announcement(Announcement { line, key, text: text.to_owned() }))),
    }
}

/// The key that is meant where cages, rules or regions follow another word, such as `cage`.
fn misspelt_key(word: &str, text: &str) -> Option<&'static str> {
    let is_regions = |shape: Shape| text.len() == shape.cell_count();
    if text.split(' ').next().is_some_and(|first| Cage::parse(first).is_ok()) {
        Some("cages")
    } else if (word.starts_with("rul") || word.starts_with("varia"))
        && text.parse::<Variant>().is_ok()
    {
        Some("rules")
    } else {
        (word.starts_with("regi") && Shape::all().any(is_regions)).then_some("regions")
    }
}

/// The first word after `#C`, and the rest.
fn word_and_text(comment: &str) -> Option<(&str, &str)> {
    let is_space = |symbol: char| " \t,".contains(symbol);
    let rest = comment.trim_start_matches(is_space).strip_prefix('c')?.strip_prefix(is_space)?;
    let rest = rest.trim_start_matches(is_space);
    let (word, text) = rest.split_once(is_space).unwrap_or((rest, ""));
    Some((word, text.trim_matches(is_space)))
}
