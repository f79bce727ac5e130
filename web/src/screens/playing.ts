// Playing on, with as much help as is asked for.

import { scanner } from "../engine";
import type { Rung, Step } from "../engine/types";
import { showFailure } from "../intake";
import { button, capitalised, type Child, element, sentence } from "../parts/dom";
import { offerPicture } from "../parts/handover";
import { whileBusy } from "../parts/notices";
import { openSheet, option } from "../parts/sheet";
import { getPictures } from "../storage/shelf";
import { type Mode, paragraphs, type Table, tool } from "./table";

const NEXT_RUNG: Partial<Record<Rung, [string, Rung]>> = {
  where: ["Show how", "how"],
  how: ["Show the digit", "digit"],
};

export class Playing implements Mode {
  private isPencil = false;

  constructor(
    private readonly table: Table,
    private readonly piece: HTMLElement,
  ) {}

  togglePencil(): void {
    this.isPencil = !this.isPencil;
    this.table.redraw();
  }

  write(digit: string | null): void {
    const { name: cell, isGiven } = this.table.cell;
    if (!isGiven)
      this.table.edit(
        digit && this.isPencil ? { edit: "mark", cell, digit } : { edit: "enter", cell, digit },
      );
  }

  message(): Child[] {
    const { view, step, session } = this.table;
    if (step) return this.explained(step);
    if (view.status !== "unique") return paragraphs(sentence(view.reason), view.progress);
    if (view.isFinished) return [element("p", { class: "finished" }, view.progress ?? "")];
    if (session.help.solution) return paragraphs("This is the solution.", view.progress);
    const said = paragraphs(view.progress, ...view.notes);
    return said.length
      ? said
      : [element("p", { class: "quiet" }, `${view.remaining} to go. Tap a cell, then a digit.`)];
  }

  private explained({ name, text, why }: Step): Child[] {
    const { view, stepIndex } = this.table;
    const count = view.steps.length > 1 ? ` (${stepIndex + 1} of ${view.steps.length})` : "";
    const heading = name ? element("h2", {}, capitalised(name) + count) : "";
    return [heading, ...paragraphs(text), why ? element("p", { class: "quiet" }, why) : ""];
  }

  actions(): Child[] {
    const { table } = this;
    const { view, step, stepIndex, session } = table;
    if (view.status !== "unique")
      return [button("Mend the puzzle", () => table.setMending(true), { class: "primary" })];
    if (Object.keys(session.help).length === 0)
      return table.cell.look === "doubtful" ? [this.piece] : [];
    const turn = (label: string, by: number): HTMLElement | "" => {
      const run = (): void => {
        table.stepIndex += by;
        table.redraw();
      };
      return view.steps[stepIndex + by] ? button(label, run) : "";
    };
    const [next, placed] = [
      step && session.help.hint && NEXT_RUNG[session.help.hint],
      session.help.hint && step?.placed,
    ];
    return [
      button("Hide", () => table.ask({})),
      turn("Back", -1),
      turn("Next", 1),
      next ? button(next[0], () => table.ask({ hint: next[1] }), { class: "primary" }) : "",
      placed
        ? button("Write it in", () => table.edit({ edit: "enter", ...placed }), {
            class: "primary",
          })
        : "",
    ];
  }

  tools(): Child[] {
    return [
      ...this.table.undoAndRedo(),
      tool("erase", "Erase", () => this.write(null)),
      tool("pencil", "Pencil", () => this.togglePencil(), {
        "aria-pressed": String(this.isPencil),
      }),
      tool("help", "Help", () => this.offerHelp(), { class: "primary tool" }),
    ];
  }

  private offerHelp(): void {
    const { table } = this;
    const { name: cell, isGiven } = table.cell;
    openSheet(
      "How much help?",
      option("Check my entries", "Marks the wrong ones, and no more", () =>
        table.ask({ check: true }),
      ),
      option("Give me a hint", "First where, then how, then the digit", () =>
        table.ask({ hint: "where" }),
      ),
      isGiven
        ? ""
        : option("Reveal this cell", `Writes in ${cell}`, () =>
            table.edit({ edit: "reveal", cell }),
          ),
      option("Explain it all", "Step by step, from the clues", () => table.ask({ explain: true })),
      option("Show the solution", "Your entries stay as they are", () =>
        table.ask({ solution: true }),
      ),
      this.piece.hidden
        ? ""
        : option(
            "Draw it on my photo",
            "The solution, to save or share",
            () => void this.drawOnPhoto().catch(showFailure),
          ),
    );
  }

  private async drawOnPhoto(): Promise<void> {
    const { id, stored } = this.table.session.kept;
    const pictures = await getPictures(id);
    if (pictures)
      offerPicture(await whileBusy("Drawing…", scanner.mark(pictures, stored, { solution: true })));
  }
}
