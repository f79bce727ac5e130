// Confirming what was read: each cell beside its piece of the photo, and the rules.

import type { Edit } from "../engine/types";
import { button, type Child, element, sentence } from "../parts/dom";
import { openSheet } from "../parts/sheet";
import { type Mode, paragraphs, type Table, tool } from "./table";

const RULES = {
  diagonal: "Diagonal: both long diagonals hold 1 to 9",
  hyper: "Hyper: so do four shaded windows",
  jigsaw: "Jigsaw: irregular regions replace the boxes",
};
const SIDES: [string, string, [number, number]][] = [
  ["←", "on the left", [0, -1]],
  ["↑", "above", [-1, 0]],
  ["↓", "below", [1, 0]],
  ["→", "on the right", [0, 1]],
];

export class Mending implements Mode {
  /** The role that the next digit gets in an empty cell. */
  private isWritingEntries = false;

  constructor(
    private readonly table: Table,
    private readonly piece: HTMLElement,
  ) {}

  private get isEntry(): boolean {
    const { cell } = this.table;
    return cell.digit ? !cell.isGiven : this.isWritingEntries;
  }

  write(digit: string | null): void {
    const cell = this.table.cell.name;
    this.table.edit(
      digit
        ? { edit: this.isEntry ? "set-entry" : "set-given", cell, digit }
        : { edit: "set", cell, digit },
    );
  }

  message(): Child[] {
    const { view } = this.table;
    if (!view.cells.some((cell) => cell.digit)) return paragraphs("Tap a cell, then its clue.");
    const headline = element(
      "p",
      { class: view.status === "unique" ? "good" : "fault" },
      sentence(view.reason),
    );
    return [headline, ...paragraphs(...view.leads, ...view.notes, view.retake)];
  }

  actions(): Child[] {
    const { table } = this;
    const role = (label: string, isEntry: boolean): HTMLElement => {
      const choose = (): void => {
        const { name: cell, digit } = table.cell;
        if (digit) return table.edit({ edit: isEntry ? "set-entry" : "set-given", cell, digit });
        this.isWritingEntries = isEntry;
        table.redraw();
      };
      return button(label, choose, { "aria-pressed": String(this.isEntry === isEntry) });
    };
    const join = ([arrow, side, step]: (typeof SIDES)[number]): HTMLElement => {
      const other = table.view.cells[table.board.beside(step)]?.name ?? table.cell.name;
      return button(arrow, () => table.edit({ edit: "join", cell: table.cell.name, other }), {
        "aria-label": `Join the region ${side}`,
      });
    };
    const { rules, suggestedRules: suggested } = table.view;
    return [
      this.piece,
      element(
        "div",
        { class: "switch", role: "group", "aria-label": "This cell holds" },
        role("Clue", false),
        role("My entry", true),
      ),
      suggested
        ? button(
            `Use ${suggested.replace(",", " and ")} rules`,
            () => table.edit({ edit: "rules", rules: suggested }),
            { class: "primary" },
          )
        : "",
      rules.includes("jigsaw")
        ? element(
            "div",
            { class: "switch", role: "group", "aria-label": "Region" },
            element("small", {}, "Join region"),
            ...SIDES.map(join),
          )
        : "",
    ];
  }

  tools(): Child[] {
    const { table } = this;
    const last =
      table.view.status === "uncertain"
        ? tool("tick", "All right", () => table.edit({ edit: "confirm" }), {
            class: "primary tool",
          })
        : tool("tick", "Play", () => table.setMending(false), {
            class: `${table.view.status === "unique" ? "primary" : "plain"} tool`,
          });
    return [
      ...table.undoAndRedo(),
      tool("erase", "Blank", () => this.write(null)),
      tool("grid", "Rules", () => this.chooseRules()),
      last,
    ];
  }

  private chooseRules(): void {
    const { table } = this;
    const choice = ([name, label]: [string, string]): HTMLElement => {
      const box = element("input", { type: "checkbox" });
      box.checked = table.view.rules.includes(name);
      box.addEventListener("change", () => {
        const names = table.view.rules
          .filter((other) => other !== name)
          .concat(box.checked ? [name] : []);
        // Without a photo to read regions from, a jigsaw starts from the boxes.
        const needsRegions = name === "jigsaw" && box.checked && this.piece.hidden;
        const regions: Edit[] = needsRegions ? [{ edit: "join", cell: "r1c1", other: "r1c1" }] : [];
        table.edit(...regions, { edit: "rules", rules: names.join(",") || "classic" });
      });
      return element("label", { class: "check" }, box, label);
    };
    openSheet("Rules", ...Object.entries(RULES).map(choice));
  }
}
