//! Reads one lattice as a sudoku.

use super::budget::Budget;
use super::choice::{CLEARLY_LARGER, Contender, Kind};
use super::no_grid::NoGrid;
use crate::picture::Picture;
use crate::reconcile::{NonPuzzle, Pins, Reconciled, plain_layout, reconcile};
use crate::sudoku::{Layout, Shape};
use crate::vision::cells::{self, ReadCells, SURE};
use crate::vision::crop::is_inked;
use crate::vision::evidence::{Evidence, SURELY_KILLER};
use crate::vision::locate::Candidate;
use crate::vision::mesh::Mesh;
use crate::vision::pyramid::Pyramid;
use crate::vision::reading::{CellOdds, Content};
use crate::vision::{grid_model, sums, walls};

/// Two readings are of one grid if their corners lie within this many cells of each other.
const SAME_CORNER: f32 = 0.5;

/// The share of a grid's writing that may be no digit of it, and still be taken for a misreading.
const MOST_FOREIGN: f32 = 0.12;
/// Pixels per cell from which decoding more of them doesn't help a reading without doubt; and the
/// same where there are pencil marks or sums.
pub const AMPLE_CELL: f32 = 28.0;
const AMPLE_FOR_SMALL_PRINT: f32 = 44.0;
/// The same for type alone in a large grid, whose many digits of each kind check each other.
const AMPLE_FOR_A_LARGE_GRID: f32 = 16.0;

/// A picture that is being searched.
pub struct Scene<'a> {
    pub picture: &'a Picture,
    pub pyramid: Pyramid,
}

impl Scene<'_> {
    pub fn of(picture: &Picture) -> Scene<'_> {
        Scene { picture, pyramid: Pyramid::new(&picture.pixels) }
    }
}

/// Whether the grid holds symbols that it can't use, as a table or a piece of a larger puzzle does.
/// It takes much of the writing, or one clearly printed digit that is too large, such as a 7 in a 6x6.
fn has_foreign_symbols(cells: &ReadCells) -> bool {
    let side = cells.mesh.side();
    let total =
        |part: fn(&CellOdds) -> f32| cells.all.iter().map(|seen| part(&seen.reading)).sum::<f32>();
    // A killer may have no writing at all, and then the least doubt would be a large share.
    let writing = total(|reading| reading.other + reading.any_digit()).max(side as f32);
    let is_too_large = |Content { kinds: [_, printed, ..], glyphs }| {
        printed * (side..Shape::CLASSIC.side()).map(|glyph| glyphs[glyph]).sum::<f32>() > SURE
    };
    total(|reading| reading.other) > MOST_FOREIGN * writing
        || cells.all.iter().any(|seen| is_too_large(seen.content))
}

pub struct ReadGrid {
    pub cells: ReadCells,
    /// The mesh in the file's own pixels.
    pub placed: Mesh,
    pub evidence: Evidence,
    pub reconciled: Reconciled,
    is_seamless: bool,
}

impl ReadGrid {
    /// The first candidate that reads as a sudoku. The frame may have cut a grid short on either
    /// side, and then only the right side leaves its boxes without repeats.
    pub fn best(scene: &Scene, all: &[Candidate], budget: &mut Budget) -> Result<ReadGrid, NoGrid> {
        let (mut cut_off, mut in_doubt, mut reason) = (Vec::new(), None, NoGrid::NotFound);
        for candidate in all {
            let is_classic = candidate.mesh.shape == Shape::CLASSIC;
            let is_wanted = !is_classic || in_doubt.is_none() || candidate.is_part;
            if !is_wanted || !budget.covers(candidate) {
                continue;
            }
            let cells = cells::read(&scene.picture.pixels, &scene.pyramid, &candidate.mesh);
            let (effort, read) = (cells.effort, ReadGrid::of(cells, scene, candidate));
            let read = read.map(|grid| grid.solved_unturned(scene, candidate).unwrap_or(grid));
            match read.as_ref().ok().filter(|grid| grid.is_well_placed()) {
                Some(grid) if grid.contender().kind == Kind::OtherPuzzle => budget.end_round(),
                Some(_) => {}
                None => budget.charge(
                    effort * Shape::CLASSIC.cell_count() / candidate.mesh.shape.cell_count(),
                ),
            }
            match read {
                // It may be a 9x9 with a line of labels.
                Ok(grid) if !is_classic && !grid.reconciled.is_solved() => in_doubt = Some(grid),
                Ok(grid) if is_classic && grid.kind() == Kind::CutOff => cut_off.push(grid),
                Ok(grid) if cut_off.is_empty() => return Ok(grid),
                Err(why) if reason != NoGrid::Killer => reason = why,
                _ => {}
            }
        }
        let repeats = |grid: &ReadGrid| {
            let puzzle = &grid.reconciled.puzzle;
            (Layout::CLASSIC.conflicts(&puzzle.givens).len(), !puzzle.layout.is_classic())
        };
        in_doubt.or_else(|| cut_off.into_iter().min_by_key(repeats)).ok_or(reason)
    }

    fn of(cells: ReadCells, scene: &Scene, candidate: &Candidate) -> Result<ReadGrid, NoGrid> {
        let shape = cells.mesh.shape;
        if shape != Shape::CLASSIC && has_foreign_symbols(&cells) {
            return Err(NoGrid::NotASudoku);
        }
        let mut evidence = grid_model::evidence(&scene.pyramid, &cells);
        // Any lines can look like cages, and it is slow to read them and to make them add up. So a part of a
        // lattice keeps its cages only if it is surely a killer.
        if !candidate.is_part || evidence.signs.killer >= SURELY_KILLER {
            walls::refine(&mut evidence, &scene.picture.pixels, &scene.pyramid, &cells.mesh);
            sums::add_to(&mut evidence, &scene.picture.pixels, &scene.pyramid, &cells.mesh);
        }
        if candidate.is_part && !evidence.shows_sums() {
            evidence.forget_cages();
        }
        let printed = plain_layout(&evidence, shape, cells.symbols);
        let reconciled = reconcile(&evidence, &printed, &Pins::default());
        // In a reduced picture, fine squares give a moiré of large ones with lines and no digits.
        let is_pattern = reconciled.is_bare()
            && 2 * cells.all.iter().filter(|seen| is_inked(&seen.crop)).count() > cells.all.len();
        let is_plain_classic = shape == Shape::CLASSIC && !reconciled.puzzle.variant().killer;
        let is_drawn = candidate.is_distinct || evidence.shows_sums();
        match reconciled.non_puzzle(&evidence) {
            Some(NonPuzzle::Killer) if candidate.is_distinct => Err(NoGrid::Killer),
            Some(NonPuzzle::Table) if has_foreign_symbols(&cells) => Err(NoGrid::Symbols),
            Some(NonPuzzle::Table) => Err(NoGrid::NotASudoku),
            Some(_) => Err(NoGrid::NotFound),
            None if is_pattern => Err(NoGrid::NotFound),
            None if candidate.is_part && !candidate.shows_boxes && !reconciled.is_flawless() => {
                Err(NoGrid::NotFound)
            }
            // Paving stones and the windows of a building also form lattices, with lines that look like
            // cages.
            None if !is_plain_classic
                && !reconciled.is_solved()
                && (!is_drawn || reconciled.is_bare()) =>
            {
                Err(NoGrid::NotFound)
            }
            None => {
                let placed = cells.mesh.scaled(scene.picture.reduction);
                let is_seamless = candidate.is_seamless;
                Ok(ReadGrid { cells, placed, evidence, reconciled, is_seamless })
            }
        }
    }

    /// Without digits, a killer is turned so that its sums are at the top left. Some have them elsewhere.
    fn solved_unturned(&self, scene: &Scene, candidate: &Candidate) -> Option<ReadGrid> {
        let was_turned = self.cells.mesh.corners() != candidate.mesh.corners();
        let is_in_doubt = self.reconciled.puzzle.variant().killer && !self.reconciled.is_solved();
        (was_turned && is_in_doubt).then_some(())?;
        let cells = cells::read_unturned(&scene.picture.pixels, &scene.pyramid, &candidate.mesh);
        ReadGrid::of(cells, scene, candidate).ok().filter(|grid| grid.reconciled.is_solved())
    }

    pub fn kind(&self) -> Kind {
        if self.evidence.cells().any(|cell| cell.is_outside) {
            Kind::CutOff
        } else if self.reconciled.puzzle.is_printed_solution() {
            Kind::Solution
        } else if self.cells.mesh.shape != Shape::CLASSIC || self.reconciled.puzzle.variant().killer
        {
            if self.reconciled.is_solved() { Kind::OtherPuzzle } else { Kind::OtherInDoubt }
        } else if self.reconciled.puzzle.is_filled_in() {
            Kind::FilledIn
        } else {
            Kind::Puzzle
        }
    }

    pub fn contender(&self) -> Contender {
        let kind = match self.kind() {
            Kind::OtherInDoubt if self.evidence.shows_sums() => Kind::OtherPuzzle,
            kind => kind,
        };
        // Of two puzzles on facing pages, the photographer flattened the one that was meant.
        let is_folded = !self.reconciled.is_solved() && self.cells.mesh.runs_into_a_fold();
        let size = self.cells.mesh.size() / if is_folded { CLEARLY_LARGER } else { 1.0 };
        Contender { kind, cell_size: size / Shape::CLASSIC.side() as f32 }
    }

    /// Whether it surely lies on one grid, and not partly on a neighbour or a number pad.
    pub fn is_well_placed(&self) -> bool {
        self.is_seamless || self.reconciled.is_solved()
    }

    pub fn overlaps(&self, other: &ReadGrid) -> bool {
        let apart = (self.cells.mesh.centre() - other.cells.mesh.centre()).norm();
        apart < self.cells.mesh.size().max(other.cells.mesh.size()) / 2.0
    }

    /// The side of a cell, in the pixels that were read.
    pub fn size(&self) -> f32 {
        self.cells.mesh.cell_size()
    }

    pub fn wants_more_pixels(&self) -> bool {
        let puzzle = &self.reconciled.puzzle;
        let is_large_and_flawless =
            self.placed.side() > Shape::CLASSIC.side() && self.reconciled.is_flawless();
        let ample =
            match (is_large_and_flawless, puzzle.entries.is_blank() && puzzle.marks.is_empty()) {
                (true, true) => AMPLE_FOR_A_LARGE_GRID,
                (false, _) if puzzle.variant().killer || !puzzle.marks.is_empty() => {
                    AMPLE_FOR_SMALL_PRINT
                }
                _ => AMPLE_CELL,
            };
        !self.reconciled.is_solved() || self.size() < ample
    }

    /// Weighs in another reading of this grid, if that has a solution which this one lacks.
    pub fn mix_in(&mut self, other: &ReadGrid) {
        let reach = SAME_CORNER * self.placed.cell_size();
        let mut corners = self.placed.corners().into_iter().zip(other.placed.corners());
        let theirs = other.reconciled.solution();
        if corners.all(|(a, b)| (a - b).norm() < reach)
            && theirs.is_some()
            && self.cells.symbols == other.cells.symbols
            && self.placed.shape == other.placed.shape
            && theirs != self.reconciled.solution()
        {
            self.evidence = self.evidence.mixed_with(&other.evidence);
            self.reconcile_again();
        }
    }

    /// A book's solutions often have the givens in bold, which is how an app shows a finished game.
    pub fn take_as_printed_if_complete(&mut self) {
        let is_typeset =
            self.cells.all.iter().all(|seen| seen.reading.printed > seen.reading.handwritten);
        let written = self.reconciled.puzzle.written();
        if is_typeset && self.reconciled.solution() == Some(written) {
            self.evidence.take_entries_as_givens();
            self.reconcile_again();
        }
    }

    fn reconcile_again(&mut self) {
        let printed = plain_layout(&self.evidence, self.placed.shape, self.cells.symbols);
        self.reconciled = reconcile(&self.evidence, &printed, &Pins::default());
    }
}
