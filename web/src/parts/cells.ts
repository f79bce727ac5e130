import type { Cell } from "../engine/types";

/** Its row and column, from 1. */
export function placeOf(cell: Cell): [number, number] {
  const [, row, column] = cell.split(/[rc]/);
  return [Number(row), Number(column)];
}

export function beside(cell: Cell, [down, right]: [number, number]): Cell {
  const [row, column] = placeOf(cell);
  return `r${row + down}c${column + right}`;
}

/** How the library names a cell. */
export const CELL_NAME = /r\d+c\d+/g;

export function nameOf(cell: Cell): string {
  const [row, column] = placeOf(cell);
  return `row ${row}, column ${column}`;
}

/** The text with each cell named by its row and column. */
export const inWords = (text: string): string =>
  text.replace(CELL_NAME, nameOf).replace(/^row/, "Row");
