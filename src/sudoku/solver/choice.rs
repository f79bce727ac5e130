//! Which trial to make when elimination is stuck.

use super::board::Board;
use super::plane::{self, ALL, NONE, Plane, Spot};

/// One side of the narrowest choice, or `None` if the board is solved.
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
    best_cell(board, open & !thrice, open)
        .or_else(|| digit_with_two_places(board))
        .or_else(|| best_cell(board, open & !more, open))
        .or_else(|| best_cell(board, open, open))
}

/// A candidate of the cell with the most open neighbours, whose outcome spreads furthest.
fn best_cell(board: &Board, cells: Plane, open: Plane) -> Option<(usize, Spot)> {
    let (mut best, mut reach) = (None, 0);
    plane::for_each_spot(cells, |spot| {
        let neighbours = plane::count(spot.neighbourhood() & open);
        if neighbours > reach {
            (best, reach) = (Some(spot), neighbours);
        }
    });
    let cell = best?;
    let digit = board.places.iter().position(|places| !plane::is_empty(*places & cell.plane()))?;
    Some((digit, cell))
}

/// A digit with two places left in a unit. Sparse grids hide their contradictions there, where
/// trials by cell alone would take seconds to arrive.
fn digit_with_two_places(board: &Board) -> Option<(usize, Spot)> {
    let mut pairs = plane::UNITS.iter().flat_map(|&unit| (0..9).map(move |digit| (unit, digit)));
    pairs.find_map(|(unit, digit)| {
        let places =
            Some(board.places[digit] & unit).filter(|&places| plane::count(places) == 2)?;
        let mut last = None;
        plane::for_each_spot(places, |spot| last = Some((digit, spot)));
        last
    })
}
