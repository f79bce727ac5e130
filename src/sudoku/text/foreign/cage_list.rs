//! A killer on one line, with its cages as the saved file spells them and perhaps its givens.

use crate::sudoku::text::content::{Fault, ruled};
use crate::sudoku::{Cage, Cell, Cells, Grid, Layout, Puzzle, Shape, Symbols};

pub fn puzzle(text: &str) -> Option<Result<Puzzle, Fault>> {
    let is_cage = |word: &str| {
        word.split_once(':').is_some_and(|(sum, cells)| {
            (sum == "?" || sum.parse::<usize>().is_ok())
                && cells.split(',').next().is_some_and(|name| name.parse::<Cell>().is_ok())
        })
    };
    // People put a space after a comma.
    text.split_whitespace().any(is_cage).then(|| of_words(&text.replace(", ", ",")))
}

/// Every word is a cage, the givens or the solution, up to a comment.
fn of_words(text: &str) -> Result<Puzzle, Fault> {
    let (mut cages, mut grids) = (Vec::new(), Vec::new());
    for word in text.split_whitespace().take_while(|word| !word.starts_with('#')) {
        match Shape::all().find_map(|shape| Grid::from_line(word, shape, Symbols::usual(shape))) {
            Some(grid) => grids.push(grid),
            None => cages.push(Cage::parse(word)?),
        }
    }
    let caged: Cells = cages.iter().map(|cage| cage.cells).collect();
    let side = caged.iter().map(|cell| cell.row().max(cell.column())).max().unwrap_or(0);
    let covered = Shape::with_side(side.into()).filter(|shape| shape.cell_count() == caged.len());
    let Some(shape) = grids.first().map(Grid::shape).or(covered) else {
        return Err(Fault::Invalid(
            "these cages leave cells out, and no grid is on their line; \
             put all on one line, or write \"#C cages\" before them, above the grid"
                .to_owned(),
        ));
    };
    let stated_solution = grids.iter().find(|grid| grid.is_full()).cloned().map(Box::new);
    let mut unsolved = grids.iter().filter(|grid| !grid.is_full());
    let givens = unsolved.next().cloned().unwrap_or_else(|| Grid::blank(shape));
    if unsolved.next().is_some() || grids.iter().any(|grid| grid.shape() != shape) {
        return Err(Fault::Invalid("these cages have more than one grid on their line".to_owned()));
    }
    let plain = Puzzle::new(Layout::plain(shape, Symbols::usual(shape)), givens);
    ruled(Puzzle { stated_solution, ..plain }, |rules| rules.add_cages(cages))
}
