// The grid, which a finger, the arrow keys or a screen reader can walk.

import type { Candidate, Look, ShownCell, Step, View } from "../engine/types";
import { element, shape } from "./dom";
import { linkLines, ruling } from "./lines";

export const DIGITS = [..."123456789"];
const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -8],
  End: [0, 8],
};
const SPOKEN: Partial<Record<Look, string>> = {
  filled: "from the solution",
  corrected: "corrected",
  doubtful: "in doubt",
  wrong: "wrong",
  hinted: "look here",
};

const clamped = (line: number): number => Math.min(8, Math.max(0, line));

export class Board {
  selected = 0;
  readonly element: HTMLElement;
  private readonly cells = Array.from({ length: 81 }, () => element("div", { role: "gridcell" }));
  private readonly lines = shape("svg", { viewBox: "0 0 9 9", "aria-hidden": "true" });

  constructor(private readonly onSelect: () => void) {
    const rows = DIGITS.map((_, row) =>
      element("div", { role: "row" }, ...this.cells.slice(9 * row, 9 * row + 9)),
    );
    const grid = element("div", { role: "grid", "aria-label": "Sudoku" }, ...rows);
    this.element = element("div", { class: "board" }, grid, this.lines);
    this.cells.forEach((cell, index) => cell.addEventListener("click", () => this.select(index)));
  }

  /** The index of the cell so many rows and columns from the selected one, within the grid. */
  beside([rows, columns]: [number, number]): number {
    return (
      9 * clamped(Math.floor(this.selected / 9) + rows) + clamped((this.selected % 9) + columns)
    );
  }

  /** Gives false if the key is not one that moves. */
  move(key: string): boolean {
    const step = ARROWS[key];
    if (step) this.select(this.beside(step));
    return step !== undefined;
  }

  select(index: number): void {
    this.selected = index;
    this.onSelect();
    this.cells[index]?.focus({ preventScroll: true });
  }

  show(view: View, step?: Step): void {
    const cells = view.cells.map((cell, index) =>
      step?.position ? atStep(cell, step, index) : cell,
    );
    const chosen = step ? null : cells[this.selected]?.digit;
    cells.forEach((cell, index) => {
      const target = this.cells[index];
      if (!target) return;
      const isSelected = index === this.selected;
      const flags = {
        clue: cell.isGiven,
        shaded: cell.isShaded,
        twin: !!chosen && cell.digit === chosen,
        focus: step?.focus.includes(cell.name),
      };
      const names = Object.entries(flags).flatMap(([name, holds]) => (holds ? [name] : []));
      target.className = ["cell", cell.look, ...names].join(" ");
      target.tabIndex = isSelected ? 0 : -1;
      target.toggleAttribute("data-first", isSelected);
      target.setAttribute("aria-selected", String(isSelected));
      target.setAttribute("aria-label", spoken(cell, view, step));
      target.replaceChildren(cell.digit ?? (cell.marks ? marks(cell, step) : ""));
    });
    this.lines.replaceChildren(...ruling(view), ...linkLines(step?.links ?? []));
  }
}

function atStep(cell: ShownCell, step: Step, index: number): ShownCell {
  const contents = step.position?.[index] ?? cell;
  if (step.placed?.cell === cell.name) return { ...cell, digit: step.placed.digit, look: "filled" };
  return {
    ...cell,
    ...contents,
    look: cell.isGiven ? "given" : contents.digit ? "entry" : "blank",
  };
}

function digitsOf(list: Candidate[] | undefined, cell: ShownCell): string[] {
  return (list ?? []).filter((candidate) => candidate.cell === cell.name).map(({ digit }) => digit);
}

function marks(cell: ShownCell, step?: Step): HTMLElement {
  const [out, pattern] = [digitsOf(step?.eliminated, cell), digitsOf(step?.pattern, cell)];
  const mark = (digit: string): HTMLElement => {
    const kind = out.includes(digit) ? "out" : pattern.includes(digit) ? "pattern" : "";
    return element("span", { class: kind }, cell.marks.includes(digit) ? `${digit} ` : "");
  };
  return element("div", { class: "marks" }, ...DIGITS.map(mark));
}

function spoken(cell: ShownCell, view: View, step?: Step): string {
  const out = digitsOf(step?.eliminated, cell);
  const parts = [
    `Row ${cell.name[1]}, column ${cell.name[3]}`,
    cell.digit ? `${cell.isGiven ? "clue " : ""}${cell.digit}` : "empty",
    !cell.digit && cell.marks && `marks ${[...cell.marks].join(" ")}`,
    out.length > 0 && `${out.join(" ")} ruled out`,
    step?.position && step.focus.includes(cell.name) && "in the pattern",
    SPOKEN[cell.look],
    view.rules.includes("jigsaw") && `region ${cell.region + 1}`,
    cell.isShaded && "shaded",
  ];
  return parts.filter(Boolean).join(", ");
}
