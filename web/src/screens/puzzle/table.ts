// What the player has in hand at an open puzzle, and what a digit then does.

import { signal, type Signal } from "@preact/signals";
import { isDigitFirst } from "../../app/settings";
import type { Cell, Edit, Pictures, Square } from "../../engine/types";
import { beside } from "../../parts/cells";
import type { Session } from "./session";

export const BLANK = ".";

/** Cells across, above which they get too small for a finger on a phone. */
export const MOST_UNZOOMED = 12;
/** Pixels of a cell, below which such a board starts zoomed. */
const LEAST_CELL = 24;

export interface CageDraft {
  cells: Cell[];
  sum: string;
  /** Whether a key adds to the sum, rather than starting it anew. */
  isTyping: boolean;
}

export class Table {
  readonly selected: Signal<Cell>;
  /** For digit-first entry, the digit that the next cells get. */
  readonly held = signal<string | null>(null);
  readonly isPencil = signal(false);
  /** While mending, whether a digit is an entry rather than a clue, if the user has said so. */
  readonly saidIsEntry = signal<boolean | null>(null);
  /** Whether to keep from saying that a grid that is being typed has several solutions. */
  readonly isQuiet = signal(false);
  readonly pictures = signal<Pictures | undefined>(undefined);
  readonly showsPaper = signal(false);
  readonly isZoomed = signal(false);
  /** The left, top, width and height of what shows of a zoomed board, as shares of it. */
  readonly inView = signal([0, 0, 1, 1]);
  /** While mending, whether taps and digits are about cages, and the one in hand. */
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

  get isMending(): boolean {
    return this.session.kept.value.isMending;
  }

  get mendsCages(): boolean {
    return this.isMending && this.isCaging.value;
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
    return isDigitFirst.value && !this.isMending;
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
    if (this.mendsCages) return this.toggleInCage(cell);
    this.select(cell);
    if (this.holdsDigits && this.held.value) this.write(this.held.value, isLong);
  }

  pressDigit(digit: string, isLong: boolean): void {
    if (this.holdsDigits) this.held.value = this.held.value === digit ? null : digit;
    else this.write(digit, isLong);
  }

  write(digit: string, isLong = false): void {
    const [cell, draft] = [this.selected.value, this.cage.value];
    if (this.mendsCages)
      return this.typeSum(digit === BLANK ? "" : (draft?.isTyping ? draft.sum : "") + digit);
    if (this.isMending) {
      this.isQuiet.value = !this.pictures.value;
      const role = this.isEntry ? "set-entry" : "set-given";
      const edit = digit === BLANK || this.isEntry === null ? "set" : role;
      return this.session.edit({ edit, cell, digit });
    }
    const isMark = digit !== BLANK && (isLong || this.isPencil.value);
    const edit: Edit = { edit: isMark ? "mark" : "enter", cell, digit };
    if (!this.square?.is_given) this.session.edit(edit);
  }

  undo(): void {
    this.session.input(() => (this.isMending ? "undo" : "undo-play"));
  }

  redo(): void {
    this.session.input(() => "redo");
  }
}
