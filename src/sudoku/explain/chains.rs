//! Chains of strong and weak links in turn. One of a chain's two ends is always right.

use super::graph::{Graph, Reason};
use super::notes::{Claim, Notes};
use super::proof::Proof;
use super::{Step, Technique};
use crate::sudoku::{Digit, Digits, either, listed};

/// If the first claim is wrong, the second is right.
#[derive(Clone, Copy)]
struct Strong(usize, usize, Reason);

pub fn shortest(notes: &Notes, kind: Technique) -> Option<Step> {
    let (graph, mut best) = (Graph::new(notes, kind), None::<Vec<Strong>>);
    for start in 0..graph.claims.len() {
        let shorter =
            from(&graph, start, best.as_ref().map_or(usize::MAX, |chain| chain.len() - 1));
        best = shorter.or(best);
    }
    step(notes, &graph, &best?, kind)
}

/// The shortest useful chain from this claim, with at most `longest` strong links.
fn from(graph: &Graph, start: usize, longest: usize) -> Option<Vec<Strong>> {
    let [mut is_wrong, mut is_right] = [(); 2].map(|()| vec![false; graph.claims.len()]);
    // Each link with the one before it, breadth first.
    let mut links: Vec<(Strong, Option<usize>)> = Vec::new();
    let mut wrong = vec![(start, None)];
    is_wrong[start] = true;
    for _ in 0..longest {
        let first_new = links.len();
        for &(claim, cause) in &wrong {
            for &(next, reason) in &graph.strong[claim] {
                if std::mem::replace(&mut is_right[next], true) {
                    continue;
                }
                links.push((Strong(claim, next, reason), cause));
                if graph.victims[start].iter().zip(&graph.victims[next]).any(|(a, b)| a.meets(*b)) {
                    let back = std::iter::successors(links.last(), |link| Some(&links[link.1?]));
                    return Some(Vec::from_iter(back).iter().rev().map(|link| link.0).collect());
                }
            }
        }
        wrong.clear();
        for (index, (Strong(_, right, _), _)) in links.iter().enumerate().skip(first_new) {
            let new =
                graph.weak[*right].iter().filter(|&&c| !std::mem::replace(&mut is_wrong[c], true));
            wrong.extend(new.map(|&claim| (claim, Some(index))));
        }
        wrong.first()?;
    }
    None
}

fn step(notes: &Notes, graph: &Graph, chain: &[Strong], kind: Technique) -> Option<Step> {
    let claims = Vec::from_iter(chain.iter().flat_map(|l| [l.0, l.1]).map(|i| graph.claims[i]));
    let (mut proof, mut sentences) = (Proof::new(notes, kind).chain(&claims), Vec::new());
    for &Strong(wrong, right, reason) in chain {
        let (wrong, right) = (graph.claims[wrong], graph.claims[right]);
        let consequence;
        (proof, consequence) = follow(proof, notes, right, wrong, reason);
        let (cells, digit) = (either(wrong.cells), wrong.digit);
        sentences.push(match sentences.len() {
            0 => format!("If {digit} is not in {cells}, {consequence}."),
            _ => format!("Then {digit} is not in {cells}, and {consequence}."),
        });
    }
    let (first, last) = (chain.first()?.0, chain.last()?.1);
    let words = |end: usize| {
        format!("{} is in {}", graph.claims[end].digit, either(graph.claims[end].cells))
    };
    let ends = if first == last {
        words(first)
    } else {
        format!("either {} or {}", words(first), words(last))
    };
    let both =
        |digit: Digit| graph.victims[first][digit.index()] & graph.victims[last][digit.index()];
    let ruled_out = Vec::from_iter(Digits::ALL.map(|digit| Claim { cells: both(digit), digit }));
    Some(proof.eliminate_each(&ruled_out, &format!("{} That means {ends}", sentences.join(" "))))
}

fn follow<'a>(
    proof: Proof<'a>,
    notes: &Notes,
    Claim { cells, digit }: Claim,
    wrong: Claim,
    reason: Reason,
) -> (Proof<'a>, String) {
    match reason {
        Reason::Cell(cell) => (proof.on_cell(cell), format!("that cell must be {digit}")),
        Reason::House(area) => {
            (proof.on_places(area, digit), format!("{area} must have it in {}", either(cells)))
        }
        Reason::Set(area, set) => {
            let rest = listed(notes.digits_in(set).without(wrong.digit));
            let words =
                format!("{} must hold {rest}, with {digit} in {}", listed(set), either(cells));
            (set.fold(proof.within(area), Proof::on_cell), words)
        }
    }
}
