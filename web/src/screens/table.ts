// What mending and playing share: the open puzzle, its board, and the ways to change them.

import { NO_TURN } from "../engine";
import type { Edit, Help, ShownCell, Step, Turn, View } from "../engine/types";
import { Board } from "../parts/board";
import { button, type Child, element, sentence } from "../parts/dom";
import { icon } from "../parts/icons";
import { notify } from "../parts/notices";
import type { Session } from "../session";

/** What the screen shows and does in one of its two modes. */
export interface Mode {
  message(): Child[];
  actions(): Child[];
  tools(): Child[];
  /** A digit was pressed; `null` rubs out. */
  write(digit: string | null): void;
}

export class Table {
  readonly board: Board;
  stepIndex = 0;

  constructor(
    readonly session: Session,
    readonly redraw: () => void,
  ) {
    this.board = new Board(redraw);
  }

  get view(): View {
    return this.session.played.view;
  }

  get cell(): ShownCell {
    return this.view.cells[this.board.selected] as ShownCell;
  }

  get step(): Step | undefined {
    return this.view.steps[this.stepIndex];
  }

  /** Any change takes the help away again. */
  async take(turn: Turn, help: Help = {}, isMending?: boolean): Promise<void> {
    await this.session
      .take(turn, help, isMending)
      .catch((error: unknown) => notify(sentence(error)));
    this.stepIndex = 0;
    this.redraw();
  }

  edit(...edits: Edit[]): void {
    void this.take({ edits });
  }

  ask(help: Help): void {
    void this.take(NO_TURN, help);
  }

  setMending(isMending: boolean): void {
    void this.take(NO_TURN, {}, isMending);
  }

  undoAndRedo(): HTMLElement[] {
    const { canUndo, canRedo } = this.session.played;
    return [
      tool("undo", "Undo", () => void this.take("undo"), { "aria-disabled": String(!canUndo) }),
      tool("redo", "Redo", () => void this.take("redo"), { "aria-disabled": String(!canRedo) }),
    ];
  }
}

export function tool(
  name: Parameters<typeof icon>[0],
  label: string,
  run: () => void,
  attributes: Record<string, string> = {},
): HTMLElement {
  return button([icon(name), label], run, { class: "plain tool", ...attributes });
}

export function paragraphs(...texts: (string | null)[]): HTMLElement[] {
  return texts.flatMap((text) => (text ? [element("p", {}, text)] : []));
}
