//! A booklet of clean grids to print.

use std::collections::HashSet;

use pdf_writer::{Content, Name, Pdf, Rect, Ref, TextStr};
use rayon::prelude::*;

use super::pdf::{BOLD, DIGIT_SHAPE, PLAIN, draw, fitted, write};
use crate::sudoku::explain::{Coach, Notes};
use crate::sudoku::solver::Effort;
use crate::sudoku::{Grid, Puzzle, Shape};

/// Lengths are in points: around the page, between two grids, and above each for its caption.
const MARGIN: f32 = 44.0;
const GAP: f32 = 30.0;
const CAPTION: f32 = 18.0;
/// From the top of the page to its title, and from the foot to its number.
const HEAD: f32 = 56.0;
const FOOT: f32 = 30.0;
/// The sizes of type.
const TITLE_SIZE: f32 = 16.0;
const CAPTION_SIZE: f32 = 11.0;
const SMALL_SIZE: f32 = 8.0;
/// The most cells along the side of a small grid. A killer's sums need a large one too.
const LONGEST_SMALL_SIDE: usize = 10;

/// The size of a sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

/// A booklet of numbered puzzles, each with its difficulty and its source.
///
/// ```
/// use sudoku_scan::board::Printout;
///
/// let mut booklet = Printout::default();
/// booklet.title = "For the train".to_owned();
/// booklet.add(&"..14...31...23..".parse()?, "Monday's paper");
/// assert!(booklet.to_pdf().starts_with(b"%PDF"));
/// # Ok::<(), sudoku_scan::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Printout {
    /// It stands at the top of each page. Without one, that is "Sudoku".
    pub title: String,
    /// The size of its pages.
    pub paper: Paper,
    /// Whether the solutions follow, on pages of their own.
    pub has_answers: bool,
    /// Each with its source, and its solution if that is known already.
    puzzles: Vec<(Puzzle, String, Option<Grid>)>,
    keys: HashSet<String>,
}

/// One grid on a page.
struct Item<'a> {
    puzzle: &'a Puzzle,
    caption: String,
    source: &'a str,
    /// Only among the answers.
    solution: Option<Grid>,
}

impl Printout {
    /// Adds the puzzle's clues and rules, unless they are there already.
    pub fn add(&mut self, puzzle: &Puzzle, source: &str) {
        self.add_solved(puzzle, source, None);
    }

    /// A known solution saves a second search, which takes seconds for the hardest killers.
    pub(crate) fn add_solved(&mut self, puzzle: &Puzzle, source: &str, solution: Option<&Grid>) {
        if self.keys.insert(puzzle.clean().to_fragment()) {
            self.puzzles.push((puzzle.clean(), source.to_owned(), solution.cloned()));
        }
    }

    /// How many different puzzles were added.
    pub fn len(&self) -> usize {
        self.puzzles.len()
    }

    /// Whether no puzzle was added.
    pub fn is_empty(&self) -> bool {
        self.puzzles.is_empty()
    }

    /// The PDF file.
    pub fn to_pdf(&self) -> Vec<u8> {
        let numbered = self.puzzles.par_iter().enumerate();
        let (puzzles, mut answers): (Vec<Item>, Vec<Item>) =
            numbered.map(|(index, added)| items(index + 1, added)).unzip();
        answers.retain(|answer| self.has_answers && answer.solution.is_some());
        let title = if self.title.trim().is_empty() { "Sudoku" } else { self.title.trim() };
        let (mut pdf, [catalog, tree, info, plain, bold]) =
            (Pdf::new(), [1, 2, 3, 4, 5].map(Ref::new));
        pdf.catalog(catalog).pages(tree);
        pdf.document_info(info).title(TextStr(title));
        for (id, font) in [(plain, PLAIN), (bold, BOLD)] {
            pdf.type1_font(id).base_font(font).encoding_predefined(Name(b"WinAnsiEncoding"));
        }
        let (mut pages, [width, height]) = (Vec::new(), self.size());
        for (items, id) in sheets(&puzzles).chain(sheets(&answers)).zip((6..).step_by(2)) {
            pages.push(Ref::new(id));
            pdf.stream(Ref::new(id + 1), &self.page(title, items, pages.len()).finish());
            let mut page = pdf.page(Ref::new(id));
            page.parent(tree)
                .media_box(Rect::new(0.0, 0.0, width, height))
                .contents(Ref::new(id + 1));
            page.resources().fonts().pair(PLAIN, plain).pair(BOLD, bold);
        }
        pdf.pages(tree).count(pages.len() as i32).kids(pages);
        pdf.finish()
    }

    fn size(&self) -> [f32; 2] {
        match self.paper {
            Paper::A4 => [595.0, 842.0],
            Paper::Letter => [612.0, 792.0],
        }
    }

    fn page(&self, title: &str, items: &[Item], number: usize) -> Content {
        let ([width, height], mut content) = (self.size(), Content::new());
        let title = if items[0].solution.is_some() { &format!("{title}: answers") } else { title };
        // Bold type is up to a tenth wider.
        let title = fitted(title, 1.1 * TITLE_SIZE, width - 2.0 * MARGIN);
        write(&mut content, &title, BOLD, TITLE_SIZE, [MARGIN, height - HEAD]);
        let number = number.to_string();
        let left = (width - DIGIT_SHAPE[0] * CAPTION_SIZE * number.len() as f32) / 2.0;
        write(&mut content, number.as_bytes(), PLAIN, CAPTION_SIZE, [left, FOOT]);

        let [columns, rows] = items[0].places();
        let (top, across) =
            (height - HEAD - MARGIN / 2.0, (width - 2.0 * MARGIN + GAP) / columns as f32);
        let down = (top - MARGIN) / rows as f32;
        let side = (across - GAP).min(down - CAPTION - GAP / 2.0);
        for (index, item) in items.iter().enumerate() {
            let left = MARGIN + across * (index % columns) as f32 + (across - GAP - side) / 2.0;
            let top = top - down * (index / columns) as f32 - CAPTION;
            draw(&mut content, item.puzzle, item.solution.as_ref(), [left, top], side);
            write(&mut content, item.caption.as_bytes(), BOLD, CAPTION_SIZE, [left, top + 7.0]);
            let source = fitted(item.source, SMALL_SIZE, side);
            write(
                content.set_fill_gray(0.4),
                &source,
                PLAIN,
                SMALL_SIZE,
                [left, top - side - 12.0],
            );
        }
        content
    }
}

/// The puzzle with this number, and its answer.
fn items(number: usize, added: &(Puzzle, String, Option<Grid>)) -> (Item<'_>, Item<'_>) {
    let (puzzle, source, known) = added;
    let layout = &puzzle.layout;
    let solution = known.clone().or_else(|| puzzle.solve(1, Effort::FULL).solution().cloned());
    let rating = |solution| Coach::new(Notes::new(&puzzle.givens, layout), solution).rating().0;
    let mut words = Vec::from_iter(solution.iter().map(|solution| rating(solution).to_string()));
    words.extend((layout.shape() != Shape::CLASSIC).then(|| layout.shape().to_string()));
    words.extend(puzzle.variant().names().into_iter().map(str::to_owned));
    let name = format!("Puzzle {number}");
    let caption = format!("{name}: {}", words.join(" ")).trim_end_matches([':', ' ']).to_owned();
    (
        Item { puzzle, caption, source, solution: None },
        Item { puzzle, caption: name, source: "", solution },
    )
}

/// The items of each page, in order. A page has grids of one size.
fn sheets<'a>(items: &'a [Item<'a>]) -> impl Iterator<Item = &'a [Item<'a>]> {
    let alike = items.chunk_by(|a, b| a.places() == b.places());
    alike.flat_map(|items| items.chunks(items[0].places().iter().product()))
}

impl Item<'_> {
    /// How many of its size go across a page, and down it.
    fn places(&self) -> [usize; 2] {
        let side = self.puzzle.layout.shape().side();
        let cramps_sums = !self.puzzle.layout.cages().is_empty() && side > 6;
        match (self.solution.is_some(), side > LONGEST_SMALL_SIDE) {
            (true, false) => [3, 4],
            (true, true) => [2, 2],
            (false, false) if !cramps_sums => [2, 2],
            (false, _) => [1, 1],
        }
    }
}
