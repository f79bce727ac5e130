//! Game IDs of Solo, from Simon Tatham's puzzles: `3x3:` and then digits, with letters for gaps.
//! A jigsaw's walls follow after a comma, and then a killer's walls and sums.

use crate::sudoku::text::content::{Content, Fault, cages_of, from_cells, ruled};
use crate::sudoku::{Cell, Cells, PerCell, Puzzle, Regions, Shape, Symbols};

const FORM: &str = "Solo game ID";
/// The letter `z` stands for this many open borders, with no wall after them.
const LONGEST_RUN: usize = 25;

pub fn puzzle(text: &str) -> Option<Result<Puzzle, Fault>> {
    let id = text.rsplit_once("solo.html#").map_or(text, |(_, id)| id).trim();
    let id = id.starts_with(|c: char| c.is_ascii_digit()).then(|| id.replace("%23", "#"))?;
    let (kind, body) = id.split_once([':', '#'])?;
    let (rows, rest) = number(kind)?;
    let (columns, flags) = match rest.strip_prefix('x').and_then(number) {
        Some(sized) => sized,
        None => (1, Some(rest).filter(|flags| flags.contains('j'))?),
    };
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "_,".contains(c);
    let is_seed = id[kind.len()..].starts_with('#');
    let is_id =
        body.chars().all(is_plain) && (is_seed || body.contains(|c: char| c.is_ascii_lowercase()));
    let (size, is_jigsaw) = (rows * columns, flags.contains('j'));
    let shape = Shape::with_side(size).filter(|shape| !shape.is_samurai());
    let shape =
        shape.and_then(|shape| if is_jigsaw { Some(shape) } else { shape.with_box(rows, columns) });
    (is_id && flags.chars().all(is_plain)).then(|| match shape {
        None => Err(Fault::Size(size, size)),
        Some(_) if is_seed => Err(Fault::Unread(FORM, "only a random seed".to_owned())),
        Some(shape) => described(shape, body, flags),
    })
}

fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse::<u8>().ok()?.into(), rest))
}

/// `r`, `m` and `a` name a symmetry of the givens, and `d` with a letter a difficulty.
fn unknown_rule(flags: &str) -> Option<char> {
    let (before, after) = flags.split_once('d').unwrap_or((flags, ""));
    let mut others = before.chars().chain(after.chars().skip(1));
    others.find(|flag| !"xjkrma".contains(*flag) && !flag.is_ascii_digit())
}

fn described(shape: Shape, body: &str, flags: &str) -> Result<Puzzle, Fault> {
    if let Some(rule) = unknown_rule(flags) {
        return Err(Fault::Unread(FORM, format!("the rule \"{rule}\"")));
    }
    let mut parts = body.split(',');
    let mut next = || parts.next().ok_or(Fault::Damaged(FORM));
    let givens = numbers(next()?, shape, shape.digit_count() <= 9)?;
    let givens = givens.values().iter().map(|&value| Content::given(value as u8));
    let puzzle = from_cells(shape, givens).ok_or(Fault::Damaged(FORM))?;
    let (mut regions, mut cages) = (None, Vec::new());
    if flags.contains('j') {
        let groups = walled_groups(next()?, shape)?;
        let region = |cell| groups.iter().position(|group| group.has(cell));
        regions = Some(Regions::from_keys(shape, region).ok_or(Fault::Damaged(FORM))?);
    }
    if flags.contains('k') {
        cages = cages_of(walled_groups(next()?, shape)?, &numbers(next()?, shape, false)?)?;
    }
    if parts.any(|part| !part.is_empty()) {
        return Err(Fault::Unread(
            FORM,
            "walls or sums that its first part doesn't name".to_owned(),
        ));
    }
    ruled(puzzle, |rules| {
        (rules.symbols, rules.diagonal, rules.regions) =
            (Symbols::usual(shape), flags.contains('x'), regions);
        rules.add_cages(cages);
    })
}

/// A number for each cell, with 0 in the gaps. `_` parts two numbers, unless each has one numeral.
fn numbers(mut text: &str, shape: Shape, has_one_numeral: bool) -> Result<PerCell<usize>, Fault> {
    let mut numbers = Vec::new();
    while let Some(symbol) = text.bytes().next().filter(|_| numbers.len() <= shape.cell_count()) {
        let (value, count, rest) = match symbol {
            b'_' => (0, 0, &text[1..]),
            b'a'..=b'z' => (0, usize::from(symbol - b'a') + 1, &text[1..]),
            _ if has_one_numeral => (usize::from(symbol - b'0'), 1, &text[1..]),
            _ => number(text).map(|(value, rest)| (value, 1, rest)).ok_or(Fault::Damaged(FORM))?,
        };
        numbers.extend(std::iter::repeat_n(value, count));
        text = rest;
    }
    let is_whole = numbers.len() == shape.cell_count();
    is_whole.then(|| PerCell::from_values(shape, numbers)).ok_or(Fault::Damaged(FORM))
}

/// Each letter counts the open borders before the next wall: along the rows, then down the columns.
fn walled_groups(walls: &str, shape: Shape) -> Result<Vec<Cells>, Fault> {
    let inner = shape.cells().filter(|cell| cell.x > 0);
    let across = inner.clone().map(|Cell { y, x }| [Cell { y, x: x - 1 }, Cell { y, x }]);
    let down = inner.map(|Cell { y: x, x: y }| [Cell { y: y - 1, x }, Cell { y, x }]);
    let (mut borders, mut joined) = (across.chain(down), PerCell::from_fn(shape, Cells::of));
    for symbol in walls.bytes() {
        let letter = symbol.checked_sub(b'a' - 1).ok_or(Fault::Damaged(FORM));
        let open = if symbol == b'_' { 0 } else { usize::from(letter?) };
        for _ in 0..open.min(LONGEST_RUN) {
            let [a, b] = borders.next().ok_or(Fault::Damaged(FORM))?;
            let group = joined[a] | joined[b];
            group.iter().for_each(|cell| joined[cell] = group);
        }
        if open <= LONGEST_RUN {
            borders.next();
        }
    }
    let firsts = joined.iter().filter(|(cell, group)| group.first() == Some(*cell));
    Ok(firsts.map(|(_, group)| *group).collect())
}
