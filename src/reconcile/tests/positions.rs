//! Pencil marks, assumed givens, and the questions about a position.

use super::*;
use crate::vision::evidence::Style;

fn marked(chances: &[(usize, f32)]) -> CellEvidence {
    let mut marks = vec![TINY; 9];
    chances.iter().for_each(|&(digit, chance)| marks[digit - 1] = chance);
    CellEvidence { marks, ..blank() }
}

fn marks_in(read: &Reconciled, name: &str) -> String {
    read.puzzle.marks.of(cell(name)).spelled(Layout::CLASSIC.symbols())
}

fn maybe_given(chance: f32, digit: u8) -> CellEvidence {
    seen([0.0, chance, 1.0 - chance, 0.0], &[(digit, 1.0)])
}

#[test]
fn a_mark_that_is_hard_to_read_is_kept_as_unclear() {
    let read = reconciled(&[
        ("r1c2", marked(&[(1, 0.99), (6, 0.99)])),
        ("r1c4", marked(&[(1, 0.99), (3, 0.45), (8, 0.45)])),
    ]);
    assert_eq!([marks_in(&read, "r1c2"), marks_in(&read, "r1c4")], ["16", "1?"]);
    assert_eq!(read.solution(), Some(solution()));
}

#[test]
fn a_candidate_is_called_lost_only_if_it_is_surely_not_there() {
    let lost = |chance_of_the_right_one: f32| {
        let mut full = evidence(&[]);
        for (own, right) in solution().digits().filter(|(own, _)| givens()[*own].is_none()) {
            let chance = if own == cell("r1c2") { chance_of_the_right_one } else { 1.0 };
            let others = (1..4).map(|step| ((right.index() + step) % 9 + 1, 1.0));
            *at(&mut full, own) =
                marked(&Vec::from_iter(others.chain([(right.index() + 1, chance)])));
        }
        unpinned(&full).puzzle.lost_marks(&solution())
    };
    assert_eq!([lost(TINY), lost(0.2)], [Cells::of(cell("r1c2")), Cells::NONE]);
}

#[test]
fn a_small_right_digit_is_an_entry_in_the_last_cell_and_a_mark_before() {
    let digits = given(&[(6, 1.0)]).digits;
    let small = CellEvidence { digits, ..marked(&[(6, 0.9)]) };
    let mut early = evidence(&[("r1c2", small)]);
    assert_eq!(unpinned(&early).puzzle.entries[cell("r1c2")], None);
    for (own, right) in solution().digits().skip(2).filter(|(own, _)| givens()[*own].is_none()) {
        *at(&mut early, own) = entry(&[(right.value(), 1.0)]);
    }
    assert_eq!(unpinned(&early).puzzle.written(), solution());
}

#[test]
fn a_doubt_about_roles_alone_is_settled_by_assuming_a_given() {
    let read = unpinned(&inked(evidence(&[("r1c1", maybe_given(0.1, 7))]), "r1c1", [25; 3]));
    assert_eq!((read.solution(), read.puzzle.assumed), (Some(solution()), Cells::of(cell("r1c1"))));
}

/// Givens in black, and this cell in another ink.
fn inked(mut picture: Evidence, name: &str, ink: [u8; 3]) -> Evidence {
    for own in Layout::CLASSIC.cells() {
        let ink = if own == cell(name) { ink } else { [20; 3] };
        at(&mut picture, own).style = Some(Style { ink, ..Style::default() });
    }
    picture
}

#[test]
fn a_digit_in_a_second_ink_is_asked_about_and_never_assumed() {
    let read = |ink| unpinned(&inked(evidence(&[("r1c1", maybe_given(0.1, 7))]), "r1c1", ink));
    assert_eq!(read([25; 3]).solution(), Some(solution()));
    let blue = read([30, 60, 220]);
    assert_eq!((blue.ask, blue.topic), (Some(cell("r1c1")), Some(Topic::Role)));
}

#[test]
fn a_digit_alone_leaves_its_role_open() {
    let picture = inked(evidence(&[("r1c1", maybe_given(0.1, 7))]), "r1c1", [30, 60, 220]);
    let after = |pin| status(&answered(&picture, "r1c1", pin));
    let seven = Digit::at(6);
    assert_eq!(
        [Pin::Digit(seven), Pin::Given(seven)].map(after),
        [Status::Uncertain, Status::Unique]
    );
}

#[test]
fn nothing_is_assumed_beside_a_hidden_cell_or_signs_of_other_rules() {
    let open = ("r1c1", maybe_given(0.1, 7));
    let mut decorated = evidence(std::slice::from_ref(&open));
    decorated.signs.foreign = 0.3;
    for evidence in [evidence(&[open, ("r1c2", unseen())]), decorated] {
        assert_eq!(status(&unpinned(&inked(evidence, "r1c1", [25; 3]))), Status::Uncertain);
    }
}

#[test]
fn of_many_hidden_cells_the_one_that_settles_the_puzzle_is_asked_first() {
    let hidden = ["r1c1", "r1c2", "r2c1", "r2c3", "r3c1", "r3c2"].map(|name| (name, unseen()));
    assert_eq!(reconciled(&hidden).ask, Some(cell("r1c1")));
}

#[test]
fn one_answer_drops_no_other_doubt() {
    let faint = seen([0.97, 0.03, 0.0, 0.0], &[]);
    let picture = evidence(&[
        ("r1c1", seen([0.985, 0.0, 0.0, 0.015], &[])),
        ("r1c2", faint),
        ("r1c4", unseen()),
    ]);
    let asked = unpinned(&picture).puzzle.uncertain | Cells::of(cell("r1c1"));
    let cells = [cell("r1c2"), cell("r1c4")].map(|cell| (cell, Pin::Blank)).into();
    let read = reconcile(&picture, &Layout::CLASSIC, &Pins { cells, asked, ..Pins::default() });
    assert!(read.puzzle.uncertain.has(cell("r1c1")));
}

fn answered(picture: &Evidence, name: &str, pin: Pin) -> Reconciled {
    let (cells, asked) = ([(cell(name), pin)].into(), Cells::of(cell(name)));
    reconcile(picture, &Layout::CLASSIC, &Pins { cells, asked, ..Pins::default() })
}

#[test]
fn answers_that_overturn_sure_readings_put_the_other_ones_in_doubt() {
    let (misread, _, other) = rival();
    let mut picture = evidence(&[]);
    *at(&mut picture, misread) = given(&[(other, 1.0)]);
    let mut pins = Pins::default();
    for (cell, digit) in givens().digits().filter(|(cell, _)| *cell != misread).take(2) {
        *at(&mut picture, cell) = given(&[(digit.value() % 9 + 1, 1.0)]);
        pins.cells.insert(cell, Pin::Given(digit));
    }
    assert_eq!(status(&reconcile(&picture, &Layout::CLASSIC, &pins)), Status::Unique);
    pins.asked = pins.cells.keys().copied().collect();
    assert_eq!(status(&reconcile(&picture, &Layout::CLASSIC, &pins)), Status::Uncertain);
}

#[test]
fn a_digit_that_was_taken_for_another_is_asked_about_elsewhere_too() {
    let (misread, own, other) = rival();
    let same = |&(cell, digit): &(Cell, Digit)| cell != misread && digit.value() == own;
    let (twin, digit) = givens().digits().find(same).unwrap();
    let is_doubted_after = |taken_for: u8| {
        let mut picture = evidence(&[]);
        *at(&mut picture, misread) = given(&[(other, 1.0)]);
        *at(&mut picture, twin) = given(&[(taken_for, 0.9), (own, 0.1)]);
        answered(&picture, &twin.to_string(), Pin::Given(digit)).puzzle.uncertain.has(misread)
    };
    let third = (1..=9).find(|digit| ![own, other].contains(digit)).unwrap();
    assert_eq!([other, third].map(is_doubted_after), [true, false]);
}

#[test]
fn after_several_answers_a_given_that_an_entry_repeats_is_asked_about() {
    let (misread, _, other) = rival();
    let mut picture = evidence(&[]);
    *at(&mut picture, misread) = given(&[(other, 1.0)]);
    let repeats = |peer: &Cell| solution()[*peer].is_some_and(|digit| digit.value() == other);
    let entered = Layout::CLASSIC.peers(misread).iter().find(repeats).unwrap();
    *at(&mut picture, entered) = entry(&[(other, 1.0)]);
    let in_doubt_after = |count: usize| {
        let asked: Cells =
            (givens().filled_cells() - Cells::of(misread)).iter().take(count).collect();
        let cells = asked.iter().map(|cell| (cell, Pin::Given(givens()[cell].unwrap()))).collect();
        let pins = Pins { cells, asked, ..Pins::default() };
        reconcile(&picture, &Layout::CLASSIC, &pins).puzzle.uncertain
    };
    assert_eq!([1, 3].map(in_doubt_after), [Cells::NONE, [misread, entered].into_iter().collect()]);
}

#[test]
fn a_given_that_must_be_corrected_is_asked_about_if_an_unlikely_digit_would_do_too() {
    let (worn, own, other) = rival();
    let mut seen_by_it = Layout::CLASSIC.peers(worn).iter().filter_map(|peer| givens()[peer]);
    let repeated = seen_by_it.next().unwrap().value();
    let asked_with = |chance_of_its_own: f32| {
        let mut picture = evidence(&[]);
        *at(&mut picture, worn) = given(&[(repeated, 0.8), (other, 0.2), (own, chance_of_its_own)]);
        unpinned(&picture).ask
    };
    assert_eq!([2e-4, TINY].map(asked_with), [Some(worn); 2]);
}

#[test]
fn a_given_that_may_just_be_another_as_proper_is_asked_about() {
    let (misread, own, other) = rival();
    let asked_with = |digit: u8, chance: f32| {
        let mut picture = evidence(&[]);
        *at(&mut picture, misread) = given(&[(other, 1.0 - chance), (digit, chance)]);
        unpinned(&picture).ask
    };
    let repeated = Layout::CLASSIC.peers(misread).iter().find_map(|peer| givens()[peer]).unwrap();
    assert_eq!(asked_with(own, 0.0015), Some(misread));
    assert_eq!([asked_with(own, 0.0002), asked_with(repeated.value(), 0.0015)], [None; 2]);
}

#[test]
fn after_one_misread_given_a_surer_one_that_may_be_another_is_asked_about_too() {
    let (pivot, own, other) = rival();
    let (worn, digit) = (cell("r1c3"), Digit::at(4));
    let doubts_the_pivot = |chance_of_a_2: f32, pins: &Pins| {
        let mut picture =
            evidence(&[("r1c3", given(&[(2, chance_of_a_2), (5, 1.0 - chance_of_a_2)]))]);
        *at(&mut picture, pivot) = given(&[(own, 0.9997), (other, 0.0003)]);
        reconcile(&picture, &Layout::CLASSIC, pins).puzzle.uncertain.has(pivot)
    };
    let (cells, asked) = ([(worn, Pin::Given(digit))].into(), Cells::of(worn));
    for pins in [Pins::default(), Pins { cells, asked, ..Pins::default() }] {
        assert_eq!([0.3, 0.7].map(|chance| doubts_the_pivot(chance, &pins)), [false, true]);
    }
}

#[test]
fn one_surprising_answer_raises_no_doubt_about_a_sure_given_and_drops_none() {
    let (pivot, own, other) = rival();
    let (slip, digit) = givens().digits().find(|(_, digit)| digit.value() != own).unwrap();
    let asked_after_it = |chance: f32| {
        let mut picture = evidence(&[]);
        *at(&mut picture, pivot) = given(&[(own, 1.0 - chance), (other, chance)]);
        *at(&mut picture, slip) = blank();
        let (cells, asked) = ([(slip, Pin::Given(digit))].into(), givens().filled_cells());
        reconcile(&picture, &Layout::CLASSIC, &Pins { cells, asked, ..Pins::default() }).ask
    };
    assert_eq!([TINY, 0.001].map(asked_after_it), [None, Some(pivot)]);
}

#[test]
fn a_correction_that_rests_on_a_digit_which_may_be_a_wrong_entry_is_asked_about() {
    let (worn, own, other) = rival();
    let mut seen_by_it = Layout::CLASSIC.peers(worn).iter().filter_map(|peer| givens()[peer]);
    let repeated = seen_by_it.next().unwrap().value();
    let corrected = givens().with(worn, Some(Digit::at(usize::from(other) - 1)));
    let theirs = Layout::CLASSIC.only_solution(&corrected, Effort::BRIEF).unwrap();
    let differs = |&(cell, digit): &(Cell, Digit)| cell != worn && solution()[cell] != Some(digit);
    let (entered, wrong) = theirs.digits().find(differs).unwrap();
    let asked_with = |chance_of_a_given: f32| {
        let mut picture = evidence(&[]);
        *at(&mut picture, worn) = given(&[(repeated, 0.7), (other, 0.2), (own, 0.1)]);
        *at(&mut picture, entered) = maybe_given(chance_of_a_given, wrong.value());
        unpinned(&picture).ask
    };
    assert_eq!([0.995, 1.0].map(asked_with), [Some(worn), None]);
}

#[test]
fn one_unclear_digit_is_asked_about_before_many_open_roles() {
    let (unsure, own, other) = rival();
    let mut picture = evidence(&[]);
    for (cell, digit) in givens().digits().step_by(4) {
        *at(&mut picture, cell) = maybe_given(0.6, digit.value());
    }
    *at(&mut picture, unsure) = given(&[(own, 0.9), (other, 0.1)]);
    assert_eq!(unpinned(&picture).ask, Some(unsure));
    let answer = Pin::Given(givens()[unsure].unwrap());
    assert_eq!(answered(&picture, &unsure.to_string(), answer).solution(), Some(solution()));
}

#[test]
fn a_doubt_about_a_digit_is_never_settled_as_one_about_roles() {
    let (unsure, own, other) = rival();
    let mut picture = evidence(&[]);
    *at(&mut picture, unsure) = given(&[(other, 0.97), (own, 0.03)]);
    assert_eq!(unpinned(&picture).ask, Some(unsure));
}

#[test]
fn after_a_missed_given_is_answered_the_puzzle_is_not_blamed_for_lacking_another() {
    let missed = [("r1c1", unseen()), ("r1c3", blank()), ("r1c6", blank()), ("r2c2", blank())];
    let seven = Pin::Given(Digit::at(6));
    assert_eq!(status(&answered(&evidence(&missed), "r1c1", seven)), Status::Uncertain);
    assert_eq!(status(&answered(&evidence(&missed), "r1c1", Pin::Blank)), Status::Multiple);
}

#[test]
fn drawn_clues_leave_no_verdict_until_the_rules_are_named() {
    let mut picture = evidence(&["r1c1", "r1c3", "r1c6"].map(|name| (name, blank())));
    picture.signs.foreign = 0.9;
    let read = unpinned(&picture);
    assert_eq!((read.doubt, read.topic), (Some(Reason::OtherRules), None));
    let classic = Pins { variant: Some(Layout::CLASSIC.rules().variant()), ..Pins::default() };
    assert_eq!(status(&reconcile(&picture, &Layout::CLASSIC, &classic)), Status::Multiple);
}

#[test]
fn with_too_few_clues_a_trace_of_drawn_ones_counts() {
    let doubt_with = |(count, sign): (usize, f32)| {
        let mut picture = evidence(&[]);
        givens().digits().skip(count).for_each(|(cell, _)| *at(&mut picture, cell) = blank());
        picture.signs.foreign = sign;
        unpinned(&picture).doubt
    };
    let doubts = [(6, 0.02), (6, 0.001), (18, 0.02)].map(doubt_with);
    assert_eq!(doubts, [Some(Reason::OtherRules), None, None]);
}

#[test]
fn a_picture_that_is_a_little_unsure_of_every_cell_is_asked_about() {
    let mut picture = evidence(&[]);
    for seen in picture.cells.iter_mut().flatten().filter(|seen| seen.empty > 0.5) {
        (seen.empty, seen.given) = (0.92, 0.08);
    }
    assert_eq!(unpinned(&picture).doubt, Some(Reason::Illegible));
}

#[test]
fn one_digit_in_many_cells_that_see_each_other_is_a_pattern_of_marks() {
    let corners = ["r2c1", "r2c9", "r3c1", "r3c4"].map(|name| (name, entry(&[(8, 1.0)])));
    let puzzle = reconciled(&corners).puzzle;
    assert_eq!((puzzle.entries.digit_count(), puzzle.marks.iter().count()), (0, 4));
    assert_eq!(reconciled(&corners[..2]).puzzle.entries.digit_count(), 2);
}

#[test]
fn the_keys_of_a_number_pad_are_no_clues() {
    let mut covered = evidence(&[]);
    for key in 0..9 {
        *at(&mut covered, Cell { y: 3 + key / 3, x: key % 3 }) = given(&[(key + 1, 1.0)]);
    }
    let read = unpinned(&covered);
    assert_eq!((read.doubt, read.unseen.len()), (Some(Reason::Hidden), 9));

    at(&mut covered, cell("r4c1")).style = Some(Style { is_handwritten: true, ..Style::default() });
    at(&mut covered, cell("r4c2")).style = Some(Style { is_handwritten: true, ..Style::default() });
    assert!(unpinned(&covered).unseen.is_empty(), "nobody writes a number pad by hand");
}

#[test]
fn clear_lines_decide_the_boxes_and_otherwise_the_way_with_one_solution_does() {
    for text in ["2x3:1_2_3c6a5c4b6d6b1c3a6c1_5_4", "3x2:4_5e1a3f5b6f2a6e3_2"] {
        let truth = Puzzle::only_one_in(text.as_bytes()).unwrap();
        let (shape, symbols) = (truth.layout.shape(), truth.layout.symbols());
        let usual = shape.with_box(2, 3).unwrap();
        let mut unlined = clear_evidence(&truth.givens);
        let mut faint = unlined.clone();
        let mut lined = clear_evidence(&Grid::blank(shape));
        let mut wrongly_lined =
            clear_evidence(&truth.layout.only_solution(&truth.givens, Effort::BRIEF).unwrap());
        for cell in shape.cells() {
            at(&mut unlined, cell).borders = [0.5; 2];
            let ends = |next: Cell| shape.box_of(next) != shape.box_of(cell);
            at(&mut lined, cell).borders = [cell.shifted(0, 1), cell.shifted(1, 0)]
                .map(|next| if next.is_none_or(ends) { 0.9 } else { 0.1 });
            let mirrored = Cell { x: cell.y, y: cell.x };
            let [right, below] = at(&mut lined, cell).borders;
            at(&mut wrongly_lined, mirrored).borders = [below, right];
            // No line looks heavy, but the wrong ones come nearest.
            at(&mut faint, mirrored).borders = [below, right].map(|heavy| heavy / 4.0);
        }
        assert_eq!(
            [unlined, lined, wrongly_lined, faint]
                .map(|seen| plain_layout(&seen, usual, symbols).shape()),
            [shape; 4]
        );
    }
}

#[test]
fn a_repeat_among_letters_is_asked_about_until_it_is_confirmed() {
    let text = format!("A{}AG{}", ".".repeat(4), ".".repeat(249));
    let truth = Puzzle::only_one_in(text.as_bytes()).unwrap();
    let mut picture = clear_evidence(&truth.givens);
    picture.cells.iter_mut().flatten().for_each(|seen| seen.given *= 1.0 - TINY);
    let read = reconcile(&picture, &truth.layout, &Pins::default());
    assert!(read.puzzle.uncertain.has(cell("r1c1")) && read.puzzle.uncertain.has(cell("r1c6")));
    let cells = truth.givens.digits().map(|(cell, digit)| (cell, Pin::Given(digit))).collect();
    let confirmed = reconcile(&picture, &truth.layout, &Pins { cells, ..Pins::default() });
    assert_eq!(status(&confirmed), Status::Conflict);
}

#[test]
fn entries_elsewhere_do_not_vouch_for_a_faint_digit_beside_a_hidden_cell() {
    let (full, layout) = (solution(), Layout::CLASSIC);
    let without =
        |cells: [Cell; 4]| cells.iter().fold(full.clone(), |grid, &own| grid.with(own, None));
    let corners = |(a, b): (Cell, Cell)| [a, Cell { y: a.y, x: b.x }, Cell { y: b.y, x: a.x }, b];
    let pairs = layout.cells().iter().flat_map(|a| layout.cells().iter().map(move |b| (a, b)));
    // Two digits can be swapped in these four cells.
    let swappable @ [faint, hidden, ..] =
        pairs.map(corners).find(|&cells| !layout.is_proper(&without(cells))).unwrap();
    // The second is clear, and may still belong to something that lies on the grid.
    for roles in [[0.15, 0.65, 0.2, 0.0], [0.0, 0.91, 0.0, 0.09]] {
        let mut picture = evidence(&[]);
        for (own, right) in full.digits() {
            let digit = [(right.value(), 1.0)];
            *at(&mut picture, own) = match own {
                _ if own == faint => seen(roles, &[(full[hidden].unwrap().value(), 1.0)]),
                _ if own == hidden => unseen(),
                _ if swappable.contains(&own) => blank(),
                _ if own.x % 3 == 0 && givens()[own].is_none() => entry(&digit),
                _ => given(&digit),
            };
        }
        assert_eq!(status(&unpinned(&picture)), Status::Uncertain, "{roles:?}");
    }
}

#[test]
fn entries_elsewhere_do_not_vouch_for_a_corrected_clue() {
    let (worn, own, other) = rival();
    let with = |digit: u8| givens().with(worn, Some(Digit::at(usize::from(digit - 1))));
    let theirs = Layout::CLASSIC.only_solution(&with(other), Effort::FULL).unwrap();
    let misread = (1..=9).find(|&digit| !Layout::CLASSIC.conflicts(&with(digit)).is_empty());
    let mut picture = evidence(&[]);
    *at(&mut picture, worn) = given(&[(misread.unwrap(), 0.6), (own, 0.4)]);
    for (cell, digit) in solution().digits() {
        if givens()[cell].is_none() && theirs[cell] == Some(digit) {
            *at(&mut picture, cell) = entry(&[(digit.value(), 1.0)]);
        }
    }
    assert_eq!(status(&unpinned(&picture)), Status::Uncertain);
}

#[test]
fn givens_that_all_look_a_little_like_a_digit_that_is_never_given_need_one_answer() {
    let (full, [eight, nine]) = (solution(), [8, 9].map(Digit::new));
    let is_given = |cell: Cell| full[cell] != nine && (cell.x < 3 || givens()[cell].is_some());
    let clues = Grid::from_fn(Shape::CLASSIC, |cell| full[cell].filter(|_| is_given(cell)));
    let (mut picture, mut pins) = (clear_evidence(&clues), Pins::default());
    assert_eq!(unpinned(&picture).solution(), Some(full));
    for cell in Shape::CLASSIC.matching(|cell| clues[cell] == eight) {
        *at(&mut picture, cell) = given(&[(8, 0.97), (9, 0.03)]);
    }
    let asked = unpinned(&picture).ask.unwrap();
    assert_eq!(clues[asked], eight);
    pins.cells.insert(asked, Pin::Given(eight.unwrap()));
    assert!(reconcile(&picture, &Layout::CLASSIC, &pins).is_solved());
}

#[test]
fn zeros_that_may_be_the_letter_g_need_one_answer() {
    let symbol = |at: u32| char::from_digit((at / 16 * 4 + at / 64 + at) % 16, 16).unwrap();
    let line = String::from_iter((0..256).map(|at| if at < 16 { '.' } else { symbol(at) }));
    let Puzzle { layout, givens, .. } = Puzzle::only_one_in(line.as_bytes()).unwrap();
    let (mut picture, mut pins) = (clear_evidence(&givens), Pins::default());
    picture.signs.zero_may_be_g = 1.0;
    let asked = reconcile(&picture, &layout, &pins).ask.unwrap();
    let zero = givens[asked].unwrap();
    assert_eq!(layout.symbols().character(zero), '0');
    pins.cells.insert(asked, Pin::Given(zero));
    assert!(reconcile(&picture, &layout, &pins).is_solved());
}
