// What the player has in hand at an open puzzle, and what a digit then does.

import { signal, type Signal } from "@preact/signals";
import { type Goal, isDigitFirst, lastGoal } from "../../app/settings";
import type { Cell, Edit, Pictures, Square } from "../../engine/types";
import { beside } from "../../parts/cells";
import type { Session } from "./session";

export const BLANK = ".";

/** Cells across, above which their marks get too small on a phone. */
export const MOST_UNZOOMED = 9;
/** Pixels of a cell, below which such a board starts zoomed. */
const LEAST_CELL = 34;

export interface CageDraft {
  cells: Cell[];
  sum: string;
  /** Whether a key adds to the sum, rather than starting it anew. */
  isTyping: boolean;
}

export class Table {
  /** It is null until the user has chosen what to do with a scan. */
  readonly goal = signal<Goal | null>("play");
  /** Whether a scan goes on to its goal as soon as its questions are answered. */
  readonly isOnItsWay = signal(false);
  readonly selected: Signal<Cell>;
  /** For digit-first entry, the digit that the next cells get. */
  readonly held = signal<string | null>(null);
  readonly isPencil = signal(false);
  /** While correcting, whether a digit is an entry rather than a clue, if the user has said so. */
  readonly saidIsEntry = signal<boolean | null>(null);
  /** Whether to keep from saying that a grid that is being typed has several solutions. */
  readonly isQuiet = signal(false);
  readonly pictures = signal<Pictures | undefined>(undefined);
  readonly showsPaper = signal(false);
  readonly isZoomed = signal(false);
  /** The left, top, width and height of what shows of a zoomed board, as shares of it. */
  readonly inView = signal([0, 0, 1, 1]);
  /** While correcting, whether taps and digits are about cages, and the one in hand. */
  readonly isCaging = signal(false);
  readonly cage = signal<CageDraft | null>(null);
  /** The sentence of a chain or a trial that is shown. */
  readonly beat = signal(0);

  constructor(readonly session: Session) {
    const { squares, side } = session.view.screen.board;
    this.isZoomed.value = side > MOST_UNZOOMED && innerWidth / side < LEAST_CELL;
    const urgent = squares.find(({ look }) => ["doubtful", "corrected", "wrong"].includes(look));
    this.selected = signal((urgent ?? squares.find(({ digit }) => !digit))?.cell ?? "r1c1");
    this.isQuiet.value = squares.every(({ digit }) => !digit);
  }

  /** The puzzle has just been scanned. */
  arrive(): void {
    this.goal.value = lastGoal.peek();
    this.isOnItsWay.value = this.goal.peek() !== "play";
  }

  /** Whether digits and taps write on the board. */
  get isWritable(): boolean {
    return this.isCorrecting || (this.goal.value === "play" && !this.session.view.finished);
  }

  get isCorrecting(): boolean {
    return this.session.kept.value.isMending;
  }

  get correctsCages(): boolean {
    return this.isCorrecting && this.isCaging.value;
  }

  get square(): Square | undefined {
    return this.squareAt(this.selected.value);
  }

  /** Null for a cell in doubt, until the user says: a digit alone must not settle its role. */
  get isEntry(): boolean | null {
    if (this.session.view.uncertain.includes(this.selected.value)) return this.saidIsEntry.value;
    const { square } = this;
    const isUnclear = this.session.view.unclear.includes(this.selected.value);
    return this.saidIsEntry.value ?? (isUnclear || Boolean(square?.digit && !square.is_given));
  }

  get holdsDigits(): boolean {
    return isDigitFirst.value && !this.isCorrecting;
  }

  squareAt(cell: Cell): Square | undefined {
    return this.session.view.screen.board.squares.find((square) => square.cell === cell);
  }

  select(cell: Cell): void {
    if (cell !== this.selected.value) this.saidIsEntry.value = null;
    this.selected.value = cell;
  }

  /** Moves to the nearest cell that way, or to the farthest. A samurai has gaps to cross. */
  move([down, right]: [number, number], isFarthest = false): void {
    const { side } = this.session.view.screen.board;
    const ahead = Array.from({ length: side }, (_, n) =>
      beside(this.selected.value, [down * (n + 1), right * (n + 1)]),
    );
    const cell = ahead.filter((other) => this.squareAt(other)).at(isFarthest ? -1 : 0);
    if (cell) this.select(cell);
  }

  takeCage(cell: Cell): void {
    const own = this.session.view.cages?.find(({ cells }) => cells.includes(cell));
    this.cage.value = { cells: own?.cells ?? [cell], sum: `${own?.sum ?? ""}`, isTyping: false };
    this.select(own?.cells[0] ?? cell);
  }

  typeSum(sum: string): void {
    this.cage.value &&= { ...this.cage.value, sum, isTyping: sum.length === 1 };
  }

  /** Whether the cage in hand differs from the puzzle's. */
  get hasUnsavedCage(): boolean {
    const draft = this.correctsCages && this.cage.value;
    if (!draft) return false;
    const own = this.session.view.cages?.find(({ cells }) =>
      cells.some((cell) => draft.cells.includes(cell)),
    );
    const isSame = `${own?.sum ?? ""}` === draft.sum && own?.cells.join() === draft.cells.join();
    return !isSame && Boolean(own ?? draft.sum);
  }

  keepCage(): void {
    const draft = this.cage.value;
    if (!draft) return;
    this.isQuiet.value = !this.pictures.value;
    this.session.edit({ edit: "cage", cells: draft.cells, sum: Number(draft.sum) || null });
  }

  private toggleInCage(cell: Cell): void {
    const draft = this.cage.value;
    if (!draft) return this.takeCage(cell);
    const others = draft.cells.filter((own) => own !== cell);
    const cells = others.length < draft.cells.length ? others : [...others, cell];
    this.cage.value = cells.length > 0 ? { ...draft, cells } : null;
  }

  pressCell(cell: Cell, isLong: boolean): void {
    if (this.correctsCages) return this.toggleInCage(cell);
    this.select(cell);
    if (this.holdsDigits && this.held.value) this.write(this.held.value, isLong);
  }

  pressDigit(digit: string, isLong: boolean): void {
    if (this.holdsDigits) this.held.value = this.held.value === digit ? null : digit;
    else this.write(digit, isLong);
  }

  write(digit: string, isLong = false, cell = this.selected.value): void {
    const draft = this.cage.value;
    if (!this.isWritable) return;
    if (this.correctsCages)
      return this.typeSum(digit === BLANK ? "" : (draft?.isTyping ? draft.sum : "") + digit);
    if (this.isCorrecting) {
      this.isQuiet.value = !this.pictures.value;
      const role = this.isEntry ? "set-entry" : "set-given";
      const edit = digit === BLANK || this.isEntry === null ? "set" : role;
      return this.session.edit({ edit, cell, digit });
    }
    const isMark = digit !== BLANK && (isLong || this.isPencil.value);
    const edit: Edit = { edit: isMark ? "mark" : "enter", cell, digit };
    if (!this.squareAt(cell)?.is_given) this.session.edit(edit);
  }

  undo(): void {
    if (this.isCorrecting || this.goal.value === "play")
      this.session.input(() => (this.isCorrecting ? "undo" : "undo-play"));
  }

  redo(): void {
    if (this.isCorrecting || this.goal.value === "play") this.session.input(() => "redo");
  }
}
