// Draws a chain or a trial as far as it has been walked.

import type { Beat, Place, Square, Step, View } from "../engine/types";
import { placeOf } from "./cells";

/** Where a cell's marks begin and how far they reach, in cells, down and across. As in board.css. */
const MARKS = {
  plain: [
    [0.03, 0.94],
    [0.03, 0.94],
  ],
  caged: [
    [0.26, 0.64],
    [0.12, 0.76],
  ],
} as const;

export const markColumns = (view: View): number => Math.ceil(Math.sqrt(view.symbols.length));

const walked = (step?: Step, beat?: number): Beat[] =>
  beat === undefined ? [] : (step?.walk.slice(0, beat + 1) ?? []);

export type Walked = Omit<Square, "marks"> & { marks: { index: number; role: string | null }[] };

/** Each candidate's role is its part in the step or, along a walk, `on` or `off`. */
export function walkedSquares(view: View, step?: Step, beat?: number): Walked[] {
  const beats = walked(step, beat);
  const isMidway = beats.length > 0 && beats.length < (step?.walk.length ?? 0);
  const claims = beats.flatMap(({ on, off }) => [
    ...(on ? [{ ...on, role: "on" }] : []),
    ...off.map((place) => ({ ...place, role: "off" })),
  ]);
  return view.screen.board.squares.map((square) => {
    const roles = new Map<number, string | null>(
      square.marks.map(({ index, part }) => [index, isMidway ? null : part]),
    );
    for (const [order, { cells, digit, role }] of claims.entries()) {
      const index = view.symbols.indexOf(digit);
      if (cells.includes(square.cell) && roles.get(index) !== "ruled-out")
        roles.set(index, order === 0 ? `${role} start` : role);
    }
    return { ...square, marks: [...roles].map(([index, role]) => ({ index, role })) };
  });
}

function centreOf({ cells, digit }: Place, view: View): [number, number] {
  const [index, columns] = [view.symbols.indexOf(digit), markColumns(view)];
  const rows = Math.ceil(view.symbols.length / columns);
  const along = (axis: 0 | 1, slot: number, slots: number): number => {
    const [start, reach] = MARKS[view.cages ? "caged" : "plain"][axis];
    const edge = cells.reduce((sum, cell) => sum + placeOf(cell)[axis] - 1, 0) / cells.length;
    return edge + start + (reach * (slot + 0.5)) / slots;
  };
  return [along(1, index % columns, columns), along(0, Math.floor(index / columns), rows)];
}

/** In cells: how far short of a candidate its link ends, and how much a link bows. */
const GAP = 0.17;
const BOW = 0.08;

export function Reasoning({ view, step, beat }: { view: View; step: Step; beat?: number }) {
  const reached = walked(step, beat).flatMap(({ on, off }) => (on ? [on, ...off] : off));
  const isReached = (end: Place): boolean =>
    reached.length === 0 ||
    reached.some(
      ({ cells, digit }) => digit === end.digit && cells.some((cell) => end.cells.includes(cell)),
    );
  const links = step.links.filter(({ from, to }) => isReached(from) && isReached(to));
  return (
    <>
      {links.map(({ from, to, strong }, index) => {
        const [[x, y], [u, v]] = [centreOf(from, view), centreOf(to, view)];
        const [across, down] = [u - x, v - y];
        const gap = Math.min(0.5, GAP / Math.hypot(across, down));
        const at = (share: number, bow = 0): string =>
          `${x + share * across - bow * down},${y + share * down + bow * across}`;
        return (
          <path
            key={index}
            class={strong ? "link" : "link weak"}
            d={`M${at(gap)}Q${at(0.5, BOW)} ${at(1 - gap)}`}
          />
        );
      })}
    </>
  );
}
