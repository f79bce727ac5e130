//! Notices when all digits look alike, so that the grid model could only guess at their roles.

use super::beliefs::{Beliefs, OPEN_ROLE};
use crate::sudoku::Layout;

/// From so many roles expected to be wrong, the model saw no two styles. On generated full grids
/// in two styles, 19 of 20 stay below this.
const GUESSED_ROLES: f32 = 6.0;
/// From so many digits of an open role, they are tried as givens all at once.
const MANY_OPEN_ROLES: usize = 8;
/// Odds of an entry that only a pinned or unmistakable one exceeds.
const CERTAIN_ROLE: f32 = 1e4;

/// Beliefs with those digits as givens, if that makes a printed solution or a proper puzzle.
pub fn beliefs(seen: &Beliefs, layout: &Layout) -> Option<Beliefs> {
    let is_guessed = seen.expected_role_errors() >= GUESSED_ROLES;
    let is_full = is_guessed && layout.shape().cells().all(|cell| seen.of(cell).read().is_some());
    let alike = seen.favouring_givens(if is_full { CERTAIN_ROLE } else { OPEN_ROLE });
    let added =
        layout.shape().cells().filter(|&cell| alike.givens[cell] != seen.givens[cell]).count();
    let is_proper = |beliefs: &Beliefs| layout.is_proper(&beliefs.givens);
    let is_worth_trying = is_guessed || added >= MANY_OPEN_ROLES;
    (is_worth_trying && is_proper(&alike) && (is_full || !is_proper(seen))).then_some(alike)
}
