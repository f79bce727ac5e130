// Keeps the part in hand of a zoomed board in view, and notes which part that is.

import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { placeOf } from "../../parts/cells";
import type { Cell, View } from "../../engine/types";
import type { Table } from "./table";

/** The cells that a hint is about: the one that it fills, or else all that it lights. */
function hintedIn({ steps, screen: { board } }: View): Cell[] {
  const having = (...parts: (string | null)[]): Cell[] =>
    board.squares.filter(({ part }) => parts.includes(part)).map(({ cell }) => cell);
  const placed = having("placed");
  return !steps?.length ? [] : placed.length > 0 ? placed : having("pattern");
}

/** Where to scroll along one axis, as a share of the board, so that these lines show. */
function startFor(lines: number[], side: number, start: number, span: number): number {
  const [from, to] = [(Math.min(...lines) - 0.7) / side, (Math.max(...lines) - 0.3) / side];
  // A cell that was tapped stays under the finger.
  if (from > start && to < start + span) return start;
  const middle = (from + to) / 2;
  const distance = (line: number): number => Math.abs((line - 0.5) / side - middle);
  // If they don't all fit, the gap between them might be all that shows.
  const nearest = lines.reduce((a, b) => (distance(b) < distance(a) ? b : a));
  return (to - from < span ? middle : (nearest - 0.5) / side) - span / 2;
}

/** Gives the properties of the element that scrolls. */
export function useZoom(table: Table): {
  ref: RefObject<HTMLDivElement | null>;
  onScroll: () => void;
} {
  const [ref, { view }] = [useRef<HTMLDivElement>(null), table.session];
  const hinted = hintedIn(view);
  const cells = hinted.length > 0 ? hinted : [table.selected.value];
  const onScroll = (): void => {
    if (!ref.current) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight, scrollWidth, scrollHeight } =
      ref.current;
    table.inView.value = [
      scrollLeft / scrollWidth,
      scrollTop / scrollHeight,
      clientWidth / scrollWidth,
      clientHeight / scrollHeight,
    ];
  };
  useEffect(() => {
    const frame = ref.current;
    if (!frame || !table.isZoomed.value) return;
    onScroll();
    const { side } = view.screen.board;
    const [left = 0, top = 0, width = 1, height = 1] = table.inView.peek();
    const column = startFor(
      cells.map((cell) => placeOf(cell)[1]),
      side,
      left,
      width,
    );
    const isInColumn = (cell: Cell): boolean =>
      Math.abs((placeOf(cell)[1] - 0.5) / side - column - width / 2) < width / 2;
    const shown = cells.some(isInColumn) ? cells.filter(isInColumn) : cells;
    const row = startFor(
      shown.map((cell) => placeOf(cell)[0]),
      side,
      top,
      height,
    );
    frame.scrollTo(column * frame.scrollWidth, row * frame.scrollHeight);
  }, [cells.join(), view, table.isZoomed.value]);
  return { ref, onScroll };
}
