import { useEffect, useMemo } from "preact/hooks";
import type { Cell } from "../engine/types";
import { inWords, placeOf } from "./cells";

export function Picture(props: { bytes?: BlobPart; alt: string; style?: Record<string, string> }) {
  const { bytes } = props;
  const url = useMemo(
    () => bytes && URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" })),
    [bytes],
  );
  useEffect(() => () => void (url && URL.revokeObjectURL(url)), [url]);
  return <img src={url} alt={props.alt} style={props.style} />;
}

/** Cells across a piece of the photo: the one in question, and enough around it to see the lines. */
const PIECE = 2.2;

export function Piece({ flat, cell, side }: { flat?: BlobPart; cell: Cell; side: number }) {
  const [row, column] = placeOf(cell);
  const offset = (line: number): string => `${50 - (100 * (line - 0.5)) / PIECE}%`;
  const style = { width: `${(100 * side) / PIECE}%`, left: offset(column), top: offset(row) };
  if (!flat) return null;
  return (
    <div class="piece" style={{ "--cells": PIECE }}>
      <Picture bytes={flat} alt={`${inWords(cell)} in the photo`} style={style} />
    </div>
  );
}
