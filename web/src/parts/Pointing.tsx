// A step's sentence points at its cells, with small letters that are on the board too.

import type { Cell } from "../engine/types";
import { CELL_NAME, nameOf } from "./cells";

const LETTERS = "abcdefghjkmnpqrstuvwxyz";

/** The letter of each cell in a text. A text about one cell says "this cell" instead. */
export function tagsIn(text: string): Map<Cell, string> {
  const cells = [...new Set(text.match(CELL_NAME))];
  const letter = (index: number): string =>
    LETTERS.charAt(index % LETTERS.length).repeat(1 + Math.floor(index / LETTERS.length));
  return new Map(cells.map((cell, index) => [cell, cells.length > 1 ? letter(index) : ""]));
}

export function Pointing({ text }: { text: string }) {
  const [tags, cells] = [tagsIn(text), text.match(CELL_NAME) ?? []];
  const pointer = (cell: Cell, before: string) =>
    tags.get(cell) ? (
      <b class="tag" role="img" aria-label={nameOf(cell)} data-text={tags.get(cell)} />
    ) : (
      <span title={nameOf(cell)}>{before === "" ? "This cell" : "this cell"}</span>
    );
  return (
    <>
      {text
        .split(CELL_NAME)
        .map((words, index) => [words, cells[index] && pointer(cells[index], words)])}
    </>
  );
}
