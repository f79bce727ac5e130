// Generated from the Rust types, by: UPDATE_TYPES=1 cargo test --release --lib typescript

export type About = "cell" | "cage" | "rules";

export type Beat = { text: string, on: Place | null, off: Array<Place>, };

export type Board = { 
/**
 * Cells across and down.
 */
side: number, 
/**
 * The digits in order, as the puzzle prints them.
 */
labels: Array<string>, 
/**
 * The rows and columns of a box; none for a jigsaw.
 */
box_size: [number, number] | null, 
/**
 * In reading order. A samurai has none between its grids.
 */
squares: Array<Square>, };

export type Cage = { sum: number | null, cells: Array<Cell>, };

export type Candidate = { cell: Cell, digit: string, };

export type Cell = string;

export type Chapter = { title: string, 
/**
 * The index of its first step.
 */
first: number, count: number, 
/**
 * It is the first with the hardest technique, and that is more than a single.
 */
is_hard_part: boolean, };

export type Choice = { 
/**
 * What the user says.
 */
label: string, 
/**
 * What to [apply](crate::Game::apply) for it.
 */
edit: Edit, };

export type Correction = { cell: Cell, read: string, used: string, };

export type Difficulty = "easy" | "medium" | "hard" | "expert";

export type Edit = { "edit": "set", cell: Cell, digit: string, } | { "edit": "set-given", cell: Cell, digit: string, } | { "edit": "set-entry", cell: Cell, digit: string, } | { "edit": "confirm" } | { "edit": "enter", cell: Cell, digit: string, } | { "edit": "mark", cell: Cell, digit: string, } | { "edit": "marks", cell: Cell, digits: string, } | { "edit": "mark-all" } | { "edit": "apply-hint" } | { "edit": "reveal", cell: Cell, } | { "edit": "restart" } | { "edit": "rules", rules: Variant, } | { "edit": "join", cell: Cell, other: Cell, } | { "edit": "cage", cells: Array<Cell>, sum: number | null, };

export type Help = { 
/**
 * The solutions. Beside a check or a hint they stay hidden.
 */
solution: boolean, 
/**
 * Which entries are wrong.
 */
check: boolean, 
/**
 * The next step, or else the wrong entries.
 */
hint: HintLevel | null, 
/**
 * Every step from the givens.
 */
explain: boolean, 
/**
 * Leave out the unclear entries, as a check or a hint always does.
 */
hide_unclear: boolean, 
/**
 * The puzzle's difficulty.
 */
difficulty: boolean, 
/**
 * How many solutions to look for; two if this is 0.
 */
max_solutions: number, 
/**
 * Every level of a hint is about one step.
 */
one_step: boolean, 
/**
 * An explanation starts from the entries that are right and from complete marks.
 */
from_here: boolean, 
/**
 * The JSON also has what a screen needs, with the step of this index drawn on its board.
 */
screen: number | null, };

export type HintLevel = "where" | "how" | "digit" | "step";

export type Link = { from: Place, to: Place, strong: boolean, };

export type Look = "given" | "entry" | "filled" | "corrected" | "doubtful" | "differing" | "wrong" | "hinted" | "blank";

export type Mark = { 
/**
 * Its place among [`Board::labels`].
 */
index: number, 
/**
 * What it is to a step.
 */
part: Part | null, };

export type Part = "pattern" | "placed" | "ruled-out" | "blocker" | "covered" | "counted";

export type Place = { cells: Array<Cell>, digit: string, };

export type Question = { 
/**
 * Which kind of answer it takes.
 */
about: About, 
/**
 * The cell, or the first one of the cage. `None` for the rules.
 */
cell: Cell | null, 
/**
 * The question in words.
 */
text: string, };

export type Ruling = { thin: Array<[[number, number], [number, number]]>, 
/**
 * Where a box or a region ends.
 */
heavy: Array<[[number, number], [number, number]]>, diagonals: Array<[[number, number], [number, number]]>, 
/**
 * To be dashed.
 */
cages: Array<[[number, number], [number, number]]>, };

export type Screen = { 
/**
 * With the step that was asked for, or else the solution, or else the position.
 */
board: Board, ruling: Ruling, 
/**
 * For each digit, how many more the board needs.
 */
left: Array<number>, remaining: number, 
/**
 * Whether the marks are candidates, so that a hint can remove one without filling in the others.
 */
keeps_candidates: boolean, 
/**
 * For each cage, what is left of its sum and the ways to make that, going by its own digits.
 */
cage_facts: Array<string>, 
/**
 * The cells that the picture doesn't show. The board has no guess there.
 */
unseen: Array<Cell>, 
/**
 * Whether the doubt is about a jigsaw's regions, rather than about digits.
 */
asks_for_region: boolean, 
/**
 * The question's ready answers.
 */
choices: Array<Choice>, 
/**
 * The extra rules that this shape can have.
 */
possible_rules: Array<string>, reason: string, leads: Array<string>, notes: Array<string>, progress: string | null, retake: string | null, rating: string | null, 
/**
 * Of the step that is drawn, from the middle level on.
 */
technique: string | null, why: string | null, 
/**
 * An explanation's steps, with each run of singles as one.
 */
chapters: Array<Chapter>, };

export type Square = { 
/**
 * Where it is.
 */
cell: Cell, 
/**
 * Its digit, as the puzzle prints it.
 */
digit: string | null, 
/**
 * What it is, or what is to be said about it.
 */
look: Look, 
/**
 * Whether its digit is a clue.
 */
is_given: boolean, 
/**
 * Whether the picture shows this digit here.
 */
is_pictured: boolean, 
/**
 * Whether its digit replaces another entry: the one in the picture, or a wrong one.
 */
is_overwritten: boolean, 
/**
 * Its pencil marks, or a step's candidates, ascending.
 */
marks: Array<Mark>, 
/**
 * Whether a further mark was hard to read.
 */
has_unclear_mark: boolean, 
/**
 * What it is to a step.
 */
part: Part | null, 
/**
 * The number of its box or region.
 */
block: number, 
/**
 * The number of its cage.
 */
cage: number | null, 
/**
 * In a cage's first cell, its sum, or `?` for a missing one.
 */
sum: string | null, 
/**
 * Whether it is on a diagonal or in a window.
 */
is_shaded: boolean, 
/**
 * Whether a peer shows the same digit.
 */
is_clashing: boolean, 
/**
 * A number for each of its houses and its cage. Peers have one in common.
 */
groups: Array<number>, };

export type Status = "unique" | "multiple" | "conflict" | "unsolvable" | "uncertain" | "undecided";

export type Step = { technique: string | null, text: string, cells: Array<Cell>, placed: Candidate | null, eliminated: Array<Candidate>, pattern: Array<Candidate>, houses: Array<string>, links: Array<Link>, blockers: Array<Cell>, walk: Array<Beat>, };

export type Variant = string;

export type View = { status: Status, shape: string, symbols: string, numbered: boolean, box: [number, number], givens: string, entries: string, marks: { [key in Cell]: string }, pencil?: string, assumed_givens: Array<Cell>, rules: Array<string>, regions: string | null, cages: Array<Cage> | null, suggested_rules: Array<string> | null, solution: string | null, solutions: Array<string>, solution_count: number, count_is_exact: boolean, conflicts: Array<[Cell, Cell]>, corrections: Array<Correction>, corrected_cages: Array<Cell>, uncertain: Array<Cell>, unclear: Array<Cell>, ask: Cell | null, question: Question | null, differing: Array<Cell>, removable: Array<Cell>, finished: boolean, mistakes?: Array<Cell>, lost_marks?: Array<Cell>, remaining?: number, candidates?: Array<string> | null, steps?: Array<Step>, difficulty?: Difficulty, hardest?: string, confidence?: Array<number>, reason?: string | null, screen?: Screen, };
