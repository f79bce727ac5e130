//! Networks of cells that fall into two camps, of which one is right.

use super::notes::{Claim, Notes};
use super::proof::Proof;
use super::{Step, Technique};
use crate::sudoku::houses::Area;
use crate::sudoku::{Cell, Cells, Digit, Digits, listed};

/// Two cells of a house, of which exactly one has the digit.
type Tie = (Area, [Cell; 2]);

/// The shortest path of ties from `start` to each cell that they reach, shortest first.
fn paths(start: Cell, ties: &[Tie]) -> Vec<Vec<Tie>> {
    let (mut reached, mut paths) = (Cells::of(start), vec![(start, Vec::new())]);
    let mut next = 0;
    while let Some((end, path)) = paths.get(next).cloned() {
        for &(area, [a, b]) in ties {
            let other = if a == end { b } else { a };
            if (a == end || b == end) && !reached.has(other) {
                reached |= Cells::of(other);
                paths.push((other, [&path[..], &[(area, [end, other])]].concat()));
            }
        }
        next += 1;
    }
    paths.into_iter().map(|(_, path)| path).collect()
}

/// A path whose ends are in opposite camps, and the cells that see both ends.
struct Trap {
    path: Vec<Tie>,
    digits: Digits,
    ruled_out: Cells,
}

impl Trap {
    fn shortest(notes: &Notes, ties: &[Tie], digits: Digits) -> Option<Trap> {
        let starts: Cells = ties.iter().flat_map(|tie| tie.1).collect();
        let odd =
            starts.flat_map(|start| paths(start, ties)).filter(|p| p.len() > 1 && p.len() % 2 == 1);
        let traps = odd.filter_map(|path| {
            let ends = Cells::from_iter([path.first()?.1[0], path.last()?.1[1]]);
            let ruled_out = digits.fold(Cells::NONE, |cells, d| cells | notes.seeing(ends, d));
            (!ruled_out.is_empty()).then_some(Trap { path, digits, ruled_out })
        });
        traps.min_by_key(|trap| trap.path.len())
    }

    fn cells(&self) -> Vec<Cell> {
        self.path
            .iter()
            .take(1)
            .map(|tie| tie.1[0])
            .chain(self.path.iter().map(|t| t.1[1]))
            .collect()
    }

    fn linked<'a>(&self, proof: Proof<'a>, digit: Digit) -> Proof<'a> {
        self.path.iter().fold(proof, |proof, tie| proof.chain(&tie.1.map(|c| Claim::at(c, digit))))
    }
}

pub fn simple(notes: &Notes) -> Option<Step> {
    let trap = |d| Trap::shortest(notes, &notes.two_places(&notes.houses.all, d), Digits::of(d));
    let trap = Digits::ALL.filter_map(trap).min_by_key(|trap| trap.path.len())?;
    let (digit, cells) = (trap.digits.only()?, trap.cells());
    let reason = format!(
        "Along {}, each neighbouring two are the only places for {digit} in a line or box, so it is in \
         every other one: either in {}, or in {}. One end of the line has it",
        listed(&cells),
        listed(cells.iter().step_by(2)),
        listed(cells.iter().skip(1).step_by(2))
    );
    let proof = Proof::new(notes, Technique::Colouring);
    let proof = trap.path.iter().fold(proof, |proof, tie| proof.on_places(tie.0, digit));
    Some(trap.linked(proof, digit).eliminate(trap.ruled_out, trap.digits, &reason))
}

pub fn remote_pair(notes: &Notes) -> Option<Step> {
    let pairs = notes.with_count(2);
    let traps = pairs.filter_map(|first| {
        let digits = notes.digits(first);
        let alike: Cells = pairs.filter(|&cell| notes.digits(cell) == digits).collect();
        (alike.len() >= 4 && alike.first() == Some(first)).then_some(())?;
        let ties = notes.houses.all.iter().filter_map(|&a| Some((a, (a.cells & alike).pair()?)));
        Trap::shortest(notes, &Vec::from_iter(ties), digits)
    });
    let trap = traps.min_by_key(|trap| trap.path.len())?;
    let cells = trap.cells();
    let reason = format!(
        "{} can each hold only {}, and each shares a line or box with the next, so the two digits take \
         turns. Then {} and {} hold one of each",
        listed(&cells),
        listed(trap.digits),
        cells.first()?,
        cells.last()?
    );
    let proof = cells.iter().fold(Proof::new(notes, Technique::RemotePair), |p, &c| p.on_cell(c));
    Some(trap.linked(proof, trap.digits.first()?).eliminate(trap.ruled_out, trap.digits, &reason))
}
