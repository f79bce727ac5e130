// A puzzle on the shelf.

import { games, NO_TURN } from "../engine";
import type { Played, View } from "../engine/types";

export interface Kept {
  id: string;
  title: string;
  /** The library's own stored game, which has a version of its own. */
  stored: string;
  /** Counts the changes, so that a tab can tell that another was first. */
  revision: number;
  changed: number;
  /** Whether its clues are being corrected. Stored games have this name. */
  isMending: boolean;
  summary: Summary;
  /** Release 0.2 stored none of these. */
  keys?: string[];
  seconds?: number;
  hints?: number;
  /** The id of the game that this one was a copy of, before the two went different ways. */
  origin?: string;
  /** When the user last gave it a title. */
  renamed?: number;
}

/** Enough to list a puzzle without opening it. */
export interface Summary extends Pick<View, "status" | "difficulty" | "rules"> {
  remaining: number;
  isFinished: boolean;
  /** For each cell: `g` for a given, `e` for an entry, or anything else. */
  shape: string;
}

const WHEN = new Intl.DateTimeFormat(undefined, {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "numeric",
});

/** `randomUUID` is missing over plain HTTP. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

export function stateOf({ summary: { isFinished, status, remaining } }: Kept): string {
  if (isFinished) return "finished";
  return status === "unique" ? `${remaining} to go` : "needs a look";
}

export function after(
  kept: Omit<Kept, "summary">,
  { stored, keys, view }: Played,
  difficulty = view.difficulty,
): Kept {
  const { status, rules, givens, entries, finished: isFinished, screen } = view;
  const kind = (given: string, at: number): string =>
    /\w/.test(given) ? "g" : /\w/.test(entries.charAt(at)) ? "e" : given;
  const shape = givens.replace(/./g, kind);
  const summary = { status, rules, difficulty, isFinished, shape, remaining: screen.remaining };
  return { ...kept, stored, keys, summary };
}

/** Only a sure reading goes straight to play. */
export async function keptOf(stored: string, suffix = ""): Promise<Kept> {
  const played = await games.play(stored, NO_TURN, { difficulty: true });
  const { status, corrections, cages, shape } = played.view;
  const kind = cages ? "Killer" : { "9x9": "Sudoku", samurai: "Samurai" }[shape];
  const fresh = {
    id: newId(),
    title: `${kind ?? shape}${suffix}, ${WHEN.format(Date.now())}`,
    isMending: status !== "unique" || corrections.length > 0,
  };
  return after({ ...fresh, stored, revision: 0, changed: Date.now() }, played);
}
