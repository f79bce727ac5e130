// Draws on a frame of the camera. The frame is drawn too, since the video has moved on by then.

import type { Goal } from "../../app/settings";
import type { Cell, Placement, Point } from "../../engine/types";
import { placeOf } from "../../parts/cells";
import type { Shot } from "./live";

/** Pixels along the longer side of what is shown, and along a side of a drawn cell. */
const SHOWN_SIDE = 1280;
const CELL = 96;
const [GREEN, RED, YELLOW] = ["#006b3f", "#d01c12", "#ffd166"];

type Context = CanvasRenderingContext2D;
const sprites = new Map<string, HTMLCanvasElement>();

/** Copying a picture is much quicker than drawing text at a slant. It is drawn around 0, 0. */
function sprite(name: string, draw: (context: Context) => void): HTMLCanvasElement {
  const known = sprites.get(name);
  if (known) return known;
  const canvas = Object.assign(document.createElement("canvas"), { width: CELL, height: CELL });
  const context = canvas.getContext("2d");
  context?.translate(CELL / 2, CELL / 2);
  if (context) draw(context);
  sprites.set(name, canvas);
  return canvas;
}

/** Its white edge sets it off on any paper. */
const digit = (label: string, isSmall: boolean): HTMLCanvasElement =>
  sprite(`${label} ${isSmall}`, (context) => {
    const [size, at] = isSmall ? [0.42 * CELL, 0.27 * CELL] : [0.72 * CELL, 0];
    const look = { textAlign: "center", lineJoin: "round", strokeStyle: "#fffd", fillStyle: GREEN };
    Object.assign(context, look, {
      font: `600 ${size}px system-ui, sans-serif`,
      lineWidth: 0.1 * CELL,
    });
    for (const write of ["strokeText", "fillText"] as const)
      context[write](label, at, at + 0.36 * size, 0.85 * CELL);
  });

const ring = (colour: string): HTMLCanvasElement =>
  sprite(colour, (context) => {
    context.arc(0, 0, 0.43 * CELL, 0, 2 * Math.PI);
    Object.assign(context, { strokeStyle: "#fffd", lineWidth: 0.13 * CELL }).stroke();
    Object.assign(context, { strokeStyle: colour, lineWidth: 0.08 * CELL }).stroke();
  });

function stamp(
  context: Context,
  placement: Placement,
  cell: Cell,
  picture: HTMLCanvasElement,
): void {
  const [row, column] = placeOf(cell);
  const corner = (down: number, right: number): Point =>
    placement[row - 1 + down]?.[column - 1 + right] ?? [0, 0];
  const [a, b, c, d] = [corner(0, 0), corner(0, 1), corner(1, 0), corner(1, 1)];
  const across = (axis: 0 | 1): number => (b[axis] - a[axis] + d[axis] - c[axis]) / 2;
  const down = (axis: 0 | 1): number => (c[axis] - a[axis] + d[axis] - b[axis]) / 2;
  const middle = (axis: 0 | 1): number => (a[axis] + b[axis] + c[axis] + d[axis]) / 4;
  context.save();
  context.transform(across(0), across(1), down(0), down(1), middle(0), middle(1));
  context.drawImage(picture, -0.5, -0.5, 1, 1);
  context.restore();
}

function outline(context: Context, placement: Placement, width: number): void {
  const [top = [], bottom = []] = [placement[0], placement.at(-1)];
  context.beginPath();
  for (const [x, y] of [...top, ...bottom.toReversed()]) context.lineTo(x, y);
  context.closePath();
  Object.assign(context, { strokeStyle: YELLOW, lineWidth: width, lineJoin: "round" }).stroke();
}

/** Without a grid, the canvas is hidden and the video shows. */
export function paint(canvas: HTMLCanvasElement, { frame, seen }: Shot, goal: Goal | null): void {
  const context = canvas.getContext("2d", { alpha: false });
  canvas.hidden = !seen;
  if (!context || !seen) return;
  const scale = Math.min(1, SHOWN_SIDE / Math.max(frame.width, frame.height));
  const [width, height] = [Math.round(frame.width * scale), Math.round(frame.height * scale)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.setTransform(scale, 0, 0, scale, 0, 0);
  context.drawImage(frame, 0, 0);
  const [{ placement }, { views, marked }] = [seen, seen.target];
  if (!views || goal !== "solve") outline(context, placement, frame.width / 200);
  if (marked) stamp(context, placement, marked, ring(YELLOW));
  if (!views || (goal !== "solve" && goal !== "check")) return;
  for (const cell of views.check.mistakes ?? []) stamp(context, placement, cell, ring(RED));
  if (goal === "solve")
    for (const square of views.solve.screen.board.squares) {
      if (square.digit && !square.is_pictured)
        stamp(context, placement, square.cell, digit(square.digit, square.is_overwritten));
    }
}
