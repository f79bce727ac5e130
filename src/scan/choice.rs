//! Which of a picture's grids was meant: the one with the highest score.

/// The ratio of cell sizes that perspective alone doesn't explain.
pub const CLEARLY_LARGER: f32 = 1.2;

/// What a grid is to someone who wants a puzzle solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A 9x9 without cages: whole, and with blanks.
    Puzzle,
    /// A killer, or of another size.
    OtherPuzzle,
    /// The same, but without a sure solution, so it may be a table.
    OtherInDoubt,
    /// With entries in nearly every blank. Part of a printed solution can pass for those.
    FilledIn,
    Solution,
    CutOff,
    /// A lattice that gave no sudoku. If it wins, the picture is refused.
    Unread,
}

impl Kind {
    pub fn is_a_puzzle(self) -> bool {
        matches!(self, Kind::Puzzle | Kind::FilledIn | Kind::OtherPuzzle | Kind::OtherInDoubt)
    }

    pub fn is_classic_puzzle(self) -> bool {
        matches!(self, Kind::Puzzle | Kind::FilledIn)
    }

    /// The factor by which a grid's size is multiplied to give its score.
    ///
    /// Yesterday's solution is printed smaller than the puzzle, so a full grid loses to anything
    /// that is clearly larger, and can't stand in for a puzzle that was not read. The small steps
    /// settle what size alone would leave to chance.
    fn weight(self) -> f32 {
        match self {
            Kind::Puzzle | Kind::OtherPuzzle => 100.0,
            Kind::OtherInDoubt => CLEARLY_LARGER + 0.01,
            Kind::FilledIn => CLEARLY_LARGER + 0.02,
            Kind::Solution => CLEARLY_LARGER,
            Kind::CutOff => 1.02,
            Kind::Unread => 1.0,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Contender {
    pub kind: Kind,
    /// In pixels, as if it had nine rows.
    pub cell_size: f32,
}

/// The index of the one that was meant. Of equals, the first.
pub fn winner(contenders: impl Iterator<Item = Contender>) -> Option<usize> {
    let scores = contenders.map(|grid| grid.kind.weight() * grid.cell_size).enumerate();
    scores.min_by(|a, b| b.1.total_cmp(&a.1)).map(|(index, _)| index)
}

/// Whether a second look in finer pixels still has what the first one found.
pub fn keeps_up(fine: Kind, coarse: Kind) -> bool {
    let is_lost = |has: fn(Kind) -> bool| has(coarse) && !has(fine);
    !is_lost(Kind::is_a_puzzle) && !is_lost(|kind| kind != Kind::Unread)
}

#[cfg(test)]
mod tests {
    use super::Kind::*;
    use super::*;

    fn chosen(all: &[(Kind, f32)]) -> Kind {
        all[winner(all.iter().map(|&(kind, cell_size)| Contender { kind, cell_size })).unwrap()].0
    }

    #[test]
    fn a_whole_puzzle_wins_over_anything_larger() {
        for other in [OtherInDoubt, FilledIn, Solution, CutOff, Unread] {
            assert_eq!(chosen(&[(other, 90.0), (Puzzle, 12.0)]), Puzzle);
        }
    }

    #[test]
    fn a_full_grid_never_stands_in_for_a_clearly_larger_one() {
        for (full, larger) in [(Solution, Unread), (FilledIn, Unread), (Solution, CutOff)] {
            assert_eq!(chosen(&[(full, 30.0), (larger, 40.0)]), larger);
            assert_eq!(chosen(&[(larger, 33.0), (full, 30.0)]), full);
        }
    }

    #[test]
    fn of_two_puzzles_the_larger_wins_whatever_its_kind() {
        assert_eq!(chosen(&[(Puzzle, 12.0), (OtherPuzzle, 30.0)]), OtherPuzzle);
        assert_eq!(chosen(&[(Puzzle, 30.0), (OtherPuzzle, 12.0)]), Puzzle);
    }

    #[test]
    fn of_one_size_the_grid_with_more_to_solve_wins() {
        assert_eq!(chosen(&[(Solution, 30.0), (FilledIn, 30.0)]), FilledIn);
        assert_eq!(chosen(&[(Unread, 30.0), (CutOff, 30.0)]), CutOff);
    }

    #[test]
    fn a_finer_look_is_dropped_if_it_loses_the_puzzle_or_the_grid() {
        assert!(keeps_up(FilledIn, Puzzle) && keeps_up(CutOff, Unread));
        assert!(!keeps_up(Solution, Puzzle) && !keeps_up(Unread, CutOff));
    }
}
