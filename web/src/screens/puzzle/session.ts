// One open puzzle: sends turns to the library in order, shows the result, and keeps it.

import { batch, signal, type Signal } from "@preact/signals";
import { notify, notifyFailure } from "../../app/notices";
import { games, NO_TURN } from "../../engine";
import type { Edit, Help, Played, Turn, View } from "../../engine/types";
import { notedTime, noteTime } from "../../storage/clock";
import { after, type Kept } from "../../storage/kept";
import * as shelf from "../../storage/shelf";

const APPLY: Turn = { edits: [{ edit: "apply-hint" }] };

export class Session {
  readonly kept: Signal<Kept>;
  readonly played: Signal<Played>;
  /** What the board shows beyond the position. */
  readonly help = signal<Help>({});
  readonly isDeleted = signal(false);
  /** Play that the record doesn't count yet. */
  readonly unsavedSeconds = signal(0);
  /** Whether the last turn was an undo, a redo or a hint, which may write far from the selected cell. */
  isTurnUnseen = false;
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(kept: Kept, played: Played) {
    [this.kept, this.played] = [signal(after(kept, played)), signal(played)];
    this.unsavedSeconds.value = notedTime(kept);
    this.unsavedSeconds.subscribe((seconds) => noteTime(this.kept.peek(), seconds));
  }

  static async open(id: string): Promise<Session> {
    const kept = await shelf.get(id);
    if (!kept) throw new Error("that puzzle is not on this device");
    return new Session(kept, await games.play(kept.stored, NO_TURN, { difficulty: true }));
  }

  get view(): View {
    return this.played.value.view;
  }

  get seconds(): number {
    return (this.kept.value.seconds ?? 0) + this.unsavedSeconds.value;
  }

  /** Whether the board shows something else than the position, so that nothing may be written. */
  get isCovered(): boolean {
    return Boolean(this.help.value.solution) || Boolean(this.view.steps?.length);
  }

  /** Input that arrives while the board is covered is dropped, however fast it follows. */
  input(turn: () => Turn | undefined): void {
    this.inOrder(() => {
      const made = this.isCovered ? undefined : turn();
      return made && this.play(made, {});
    });
  }

  edit(...edits: Edit[]): void {
    this.input(() => ({ edits }));
  }

  /** Makes the step of the hint that is shown, once. */
  applyHint(): void {
    this.inOrder(() => this.help.value.hint && this.play(APPLY, {}));
  }

  ask(help: Help): void {
    this.inOrder(async () => {
      const wasCovered = this.isCovered;
      await this.play(NO_TURN, help);
      if (this.isCovered && !wasCovered) await this.countHint();
    });
  }

  /** This waits for its turn, so it also hides those that are still on their way. */
  hideSolutionAndCheck(): void {
    this.inOrder(() => {
      const { solution, check } = this.help.value;
      return (solution || check) && this.play(NO_TURN, {});
    });
  }

  reveal(cell: string): void {
    this.inOrder(async () => {
      const before = this.kept.value.stored;
      await this.play({ edits: [{ edit: "reveal", cell }] }, {});
      if (this.kept.value.stored === before) notify("That cell is right already.");
      else await this.countHint();
    });
  }

  /** Gives a promise for when all turns so far are made. */
  settled(): Promise<unknown> {
    return this.queue;
  }

  setCorrecting(isMending: boolean): Promise<unknown> {
    this.inOrder(() => this.play(NO_TURN, {}, () => ({ isMending })));
    return this.queue;
  }

  saveTime(): void {
    this.inOrder(
      () => this.unsavedSeconds.value && this.play(NO_TURN, this.help.value, () => ({})),
    );
  }

  /** Takes in what another tab has done. */
  refresh(): void {
    this.inOrder(async () => (await this.reread()) && this.play(NO_TURN, {}));
  }

  private countHint(): Promise<void> {
    return this.play(NO_TURN, this.help.value, ({ hints = 0 }) => ({ hints: hints + 1 }));
  }

  private inOrder(step: () => unknown): void {
    this.queue = this.queue.then(step).catch(notifyFailure);
  }

  private async reread(): Promise<boolean> {
    const kept = await shelf.get(this.kept.value.id);
    if (kept) this.kept.value = kept;
    this.isDeleted.value = !kept;
    return Boolean(kept);
  }

  private async play(turn: Turn, help: Help, change?: (old: Kept) => Partial<Kept>): Promise<void> {
    const old = this.kept.value;
    // Only correcting can change it, and rating a killer takes longer than a tap may.
    const difficulty = old.isMending;
    const played = await games.play(old.stored, turn, { ...help, difficulty });
    const rated = difficulty ? played.view.difficulty : old.summary.difficulty;
    const isChanged = change !== undefined || (turn !== NO_TURN && played.stored !== old.stored);
    const changes = isChanged && { ...change?.(old), seconds: this.seconds, changed: Date.now() };
    const kept = after({ ...old, ...changes }, played, rated);
    this.isTurnUnseen = typeof turn === "string" || turn === APPLY;
    batch(() => {
      [this.played.value, this.help.value] = [played, help];
      this.kept.value = { ...kept, revision: old.revision + Number(isChanged) };
      if (isChanged) this.unsavedSeconds.value = 0;
    });
    if (isChanged && !(await shelf.replace(kept)) && (await this.reread()))
      await this.play(turn, help, change);
  }
}
