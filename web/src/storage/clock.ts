// The time played since the last move. A closing tab can't wait for the database, so it is kept apart.

import type { Kept } from "./kept";

const keyOf = ({ id }: Kept): string => `sudoku-scan clock ${id}`;

/** It counts only until the game is next saved, which takes those seconds in. */
export function noteTime(kept: Kept, seconds: number): void {
  try {
    if (seconds === 0) localStorage.removeItem(keyOf(kept));
    else localStorage.setItem(keyOf(kept), `${kept.seconds ?? 0} ${seconds}`);
  } catch {}
}

export function notedTime(kept: Kept): number {
  try {
    const [saved, since = 0] = (localStorage.getItem(keyOf(kept)) ?? "").split(" ").map(Number);
    return saved === (kept.seconds ?? 0) ? since : 0;
  } catch {
    return 0;
  }
}
