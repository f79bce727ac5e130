// The lines over the grid, in units of one cell.

import type { Place, Step, View } from "../engine/types";
import { shape } from "./dom";

/** A link stops this far from the middle of a candidate, so that the digit stays legible. */
const CLEARANCE = 0.17;
/** How far a link bows out, as a share of its length, to miss the candidates in line with it. */
const BOW = 0.12;

export function ruling({ cells, rules }: View): SVGElement[] {
  const borders = cells.map(({ region }, index) => {
    const [x, y] = [index % 9, Math.floor(index / 9)];
    const right = x < 8 && cells[index + 1]?.region !== region ? `M${x + 1} ${y}v1` : "";
    return right + (y < 8 && cells[index + 9]?.region !== region ? `M${x} ${y + 1}h1` : "");
  });
  const thin = [1, 2, 3, 4, 5, 6, 7, 8].map((line) => `M${line} 0v9M0 ${line}h9`);
  // The sentences name cells by row and column.
  const numbers = Array.from({ length: 9 }, (_, line) => [
    shape("text", { x: line + 0.5, y: -0.1 }, `c${line + 1}`),
    shape("text", { x: -0.24, y: line + 0.6 }, `r${line + 1}`),
  ]);
  return [
    ...numbers.flat(),
    shape("path", { class: "thin", d: thin.join("") }),
    shape("path", { class: "diagonals", d: rules.includes("diagonal") ? "M0 0l9 9M9 0l-9 9" : "" }),
    shape("path", { class: "heavy", d: `M0 0h9v9H0z${borders.join("")}` }),
  ];
}

function middle({ cells, digit }: Place): [number, number] {
  const mean = (letter: number): number =>
    cells.reduce((sum, name) => sum + Number(name[letter]), 0) / cells.length;
  const slot = Number(digit) - 1;
  return [mean(3) - 1 + ((slot % 3) + 0.5) / 3, mean(1) - 1 + (Math.floor(slot / 3) + 0.5) / 3];
}

export function linkLines(links: Step["links"]): SVGElement[] {
  return links.map(({ from, to, strong }) => {
    const [[x, y], [toX, toY]] = [middle(from), middle(to)];
    const [dx, dy] = [toX - x, toY - y];
    const gap = Math.min(0.4, CLEARANCE / Math.hypot(dx, dy));
    const bend = `${x + dx / 2 - dy * BOW} ${y + dy / 2 + dx * BOW}`;
    const d = `M${x + dx * gap} ${y + dy * gap}Q${bend} ${toX - dx * gap} ${toY - dy * gap}`;
    return shape("path", { class: strong ? "link" : "link weak", d });
  });
}
