// One open puzzle: sends turns to the library in order, and keeps the result.

import { games, NO_TURN } from "./engine";
import type { Help, Played, Turn, View } from "./engine/types";
import * as shelf from "./storage/shelf";

function summary({ status, difficulty, remaining, isFinished, rules, cells }: View): shelf.Summary {
  const shape = cells.map((cell) => (cell.isGiven ? "g" : cell.digit ? "e" : ".")).join("");
  return { status, difficulty, remaining, isFinished, rules, shape };
}

export class Session {
  help: Help = {};
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(
    public kept: shelf.Kept,
    public played: Played,
  ) {}

  /** Keeps a new puzzle, and gives its id. Only a sure reading goes straight to play. */
  static async create(stored: string, title: string): Promise<string> {
    const { view } = await games.play(stored, NO_TURN, {});
    const isCorrected = view.cells.some((cell) => cell.look === "corrected");
    // `randomUUID` is missing over plain HTTP.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const isMending = view.status !== "unique" || isCorrected;
    await shelf.put({
      id,
      title,
      stored,
      revision: 0,
      changed: Date.now(),
      isMending,
      summary: summary(view),
    });
    return id;
  }

  static async open(id: string): Promise<Session> {
    const kept = await shelf.get(id);
    if (!kept) throw new Error("that puzzle is not on this device");
    return new Session(kept, await games.play(kept.stored, NO_TURN, {}));
  }

  /** Also takes in what another tab has done. */
  take(turn: Turn, help: Help, isMending?: boolean): Promise<void> {
    const done = this.queue.then(() => this.play(turn, help, isMending));
    this.queue = done.catch(() => {});
    return done;
  }

  private async play(turn: Turn, help: Help, isMending?: boolean): Promise<void> {
    const old = (await shelf.get(this.kept.id)) ?? this.kept;
    const played = await games.play(old.stored, turn, help);
    const isChanged = turn !== NO_TURN || isMending !== undefined;
    const kept = isChanged
      ? {
          ...old,
          stored: played.stored,
          revision: old.revision + 1,
          changed: Date.now(),
          isMending: isMending ?? old.isMending,
          summary: summary(played.view),
        }
      : old;
    if (isChanged && !(await shelf.put(kept))) return this.play(turn, help, isMending);
    [this.kept, this.played, this.help] = [kept, played, help];
  }
}
