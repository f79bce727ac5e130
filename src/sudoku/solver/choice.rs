//! Which trial to make when elimination is stuck.

use super::board::Board;
use super::plane::{self, ALL, NONE, Spot};

/// A candidate of a cell with the fewest, or `None` if the board is solved.
///
/// Among equals it takes the cell with the most open neighbours, whose outcome spreads furthest.
pub fn most_constrained(board: &Board) -> Option<(usize, Spot)> {
    let open = ALL & !board.solved;
    if plane::is_empty(open) {
        return None;
    }
    let [mut once, mut twice, mut thrice, mut more] = [NONE; 4];
    for places in board.places {
        more |= thrice & places;
        thrice |= twice & places;
        twice |= once & places;
        once |= places;
    }
    let fewest = [open & !thrice, open & !more, open].into_iter().find(|p| !plane::is_empty(*p))?;

    let (mut best, mut reach) = (Spot::of(0), 0);
    plane::for_each_spot(fewest, |spot| {
        let neighbours = plane::count(spot.neighbourhood() & open);
        if neighbours > reach {
            (best, reach) = (spot, neighbours);
        }
    });
    let digit = board.places.iter().position(|places| !plane::is_empty(*places & best.plane()))?;
    Some((digit, best))
}
