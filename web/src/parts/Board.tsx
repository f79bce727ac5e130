// Draws a view's board: its cells, its lines and its labels.

import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Cell, Square, View } from "../engine/types";
import { placeOf } from "./cells";
import { useLongPress } from "./long-press";
import { Picture } from "./Picture";
import { markColumns, Reasoning, type Walked, walkedSquares } from "./Reasoning";

interface Props {
  view: View;
  /** The index of the step that is drawn, and of its last sentence so far. */
  step?: number;
  beat?: number;
  selected?: Cell;
  /** The cells of a cage that is being drawn. */
  chosen?: Cell[];
  /** The cells that a sentence points at, each with its letter or none. */
  tags?: Map<Cell, string>;
  /** The digit to light wherever it stands. */
  lit?: string | null;
  showsClashes?: boolean;
  /** The straightened photo, to show in place of the board's own paper. */
  paper?: BlobPart;
  /** Whether another board shows the same, and takes the keyboard. */
  isCopy?: boolean;
  onPress?: (cell: Cell, isLong: boolean) => void;
}

const LOOKS: Partial<Record<Square["look"], string>> = {
  corrected: "corrected",
  doubtful: "in doubt",
  wrong: "wrong",
  hinted: "hinted",
};

function spoken(square: Walked, { screen: { board }, regions }: View, isClashing: boolean): string {
  const [row, column] = placeOf(square.cell);
  const marks = square.marks.map(({ index }) => board.labels[index]).join(" ");
  const words = [
    `Row ${row}, column ${column}`,
    square.digit ?? (marks ? `marks ${marks}` : "empty"),
    square.is_given && "clue",
    LOOKS[square.look],
    square.has_unclear_mark && "an unclear mark",
    isClashing && "clashes",
    regions && `region ${square.block + 1}`,
    square.cage !== null && `cage ${square.cage + 1}`,
    square.sum && `sum ${square.sum}`,
  ];
  return words.filter(Boolean).join(", ");
}

const pathOf = (lines: number[][][]): string =>
  lines.map(([from, to]) => `M${from}L${to}`).join("");

function Contents({
  square,
  labels,
  columns,
  lit,
}: {
  square: Walked;
  labels: string[];
  columns: number;
  lit?: string | null;
}) {
  const { digit, has_unclear_mark: isUnclear } = square;
  const marks = square.marks.map(({ index, role }) => ({
    index,
    role: role ?? (labels[index] === lit ? "lit" : ""),
  }));
  const draw = () => (
    <>
      {digit && <span class="digit">{digit}</span>}
      {marks.length > 0 && (
        <span class="marks">
          {marks.map(({ index, role }) => (
            <span
              key={index}
              class={role}
              style={`grid-area:${Math.floor(index / columns) + 1}/${(index % columns) + 1}`}
            >
              {`${labels[index]} `}
            </span>
          ))}
        </span>
      )}
      {isUnclear && <span class="unclear" data-text="?" />}
    </>
  );
  // A tap changes few of a board's hundreds of marks.
  return useMemo(draw, [digit, isUnclear, JSON.stringify(marks)]);
}

export function Board(props: Props) {
  const { view, step, beat, selected, chosen, tags, lit, showsClashes, paper, onPress } = props;
  const { board, ruling } = view.screen;
  const [pressing, grid] = [useLongPress(), useRef<HTMLDivElement>(null)];
  const shown = view.steps?.[step ?? 0];
  const squares = walkedSquares(view, shown, beat);
  const own = squares.find(({ cell }) => cell === selected);
  const lines = Array.from({ length: board.side }, (_, index) => index + 1);
  const columns = markColumns(view);

  useEffect(() => {
    if (grid.current?.contains(document.activeElement))
      grid.current.querySelector<HTMLElement>(".selected")?.focus();
  }, [selected]);

  const cellOf = (square: Walked) => {
    const isClashing = Boolean(showsClashes) && square.is_clashing;
    const classes = [
      `cell ${square.look} ${square.part ?? ""}`,
      square.is_given && "clue",
      square.is_pictured && "pictured",
      square.is_overwritten && (paper || square.look === "filled") && "overwritten",
      !square.digit && square.marks.length === 0 && "empty",
      tags?.has(square.cell) && "pointed",
      square.is_shaded && "shaded",
      isClashing && "clashing",
      (square === own || chosen?.includes(square.cell)) && "selected",
      own?.groups.some((group) => square.groups.includes(group)) && "peer",
      lit && square.digit === lit && "lit",
    ];
    return (
      <div
        key={square.cell}
        role="gridcell"
        class={classes.filter(Boolean).join(" ")}
        style={{ gridArea: placeOf(square.cell).join("/") }}
        tabIndex={props.isCopy ? undefined : square === own ? 0 : -1}
        aria-selected={square === own}
        aria-label={spoken(square, view, isClashing)}
        {...(onPress && pressing((isLong) => onPress(square.cell, isLong)))}
      >
        <Contents square={square} labels={board.labels} columns={columns} lit={lit} />
      </div>
    );
  };
  const labels = (name: string) => (
    <div class={`labels ${name}`} aria-hidden="true">
      {lines.map((line) => (
        <span key={line}>{line}</span>
      ))}
    </div>
  );
  const kinds = [paper && "paper", view.cages && "caged", view.numbered && "numbered"];
  const sizes = {
    "--side": board.side,
    "--across": columns,
    "--down": Math.ceil(board.labels.length / columns),
  };
  return (
    <div class={["board", ...kinds].filter(Boolean).join(" ")} style={sizes}>
      {labels("across")}
      {labels("down")}
      {paper && <Picture bytes={paper} alt="Your photo of the grid" />}
      <div ref={grid} class="cells" role="grid" aria-label="Sudoku">
        {lines.map((line) => (
          <div key={line} role="row">
            {squares.filter(({ cell }) => cell.startsWith(`r${line}c`)).map(cellOf)}
          </div>
        ))}
      </div>
      <svg viewBox={`0 0 ${board.side} ${board.side}`} aria-hidden="true">
        {Object.entries(ruling).map(([name, all]) => (
          <path key={name} class={`ruling ${name}`} d={pathOf(all)} />
        ))}
        {shown && <Reasoning view={view} step={shown} beat={beat} />}
      </svg>
      {/* These lie above the lines. */}
      <div class="cells corners" aria-hidden="true">
        {squares.map(({ cell, sum }) => {
          const [tag, style] = [tags?.get(cell), { gridArea: placeOf(cell).join("/") }];
          return [
            sum && <span key={cell} class="sum" style={style} data-text={sum} />,
            tag && <b key={`${cell} tag`} class="tag" style={style} data-text={tag} />,
          ];
        })}
      </div>
    </div>
  );
}
