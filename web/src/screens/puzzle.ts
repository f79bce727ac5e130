// An open puzzle: the board, what there is to say, and the pad.

import { DIGITS } from "../parts/board";
import { button, element, picture, refill } from "../parts/dom";
import { download, offerLink } from "../parts/handover";
import { icon } from "../parts/icons";
import { openSheet, option } from "../parts/sheet";
import { topBar } from "../parts/top-bar";
import { Session } from "../session";
import { getPictures, onChangeElsewhere } from "../storage/shelf";
import { Mending } from "./mending";
import { Playing } from "./playing";
import { type Mode, Table } from "./table";

const ERASERS = ["Backspace", "Delete", "0", ".", " "];

function openMenu(table: Table): void {
  const { played } = table.session;
  openSheet(
    "This puzzle",
    option("Mend clues and rules", "If something was misread", () => table.setMending(true)),
    option("Share a link", "Opens this position on any device", () =>
      offerLink(new URL(played.fragment, location.href).href),
    ),
    option("Save as a text file", "For the sudoku-scan command, or other programs", () =>
      download(played.file, "puzzle.txt", "text/plain"),
    ),
  );
}

/** Gives false for a key that means nothing here. */
function press(event: KeyboardEvent, table: Table, mode: Mode): boolean {
  const letter = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (letter !== "z" && letter !== "y") return false;
    void table.take(letter === "y" || event.shiftKey ? "redo" : "undo");
  } else if (DIGITS.includes(event.key)) {
    mode.write(event.key);
  } else if (
    ERASERS.includes(event.key) &&
    !(event.key === " " && event.target instanceof HTMLButtonElement)
  ) {
    mode.write(null);
  } else if (letter === "p" && mode instanceof Playing) {
    mode.togglePencil();
  } else {
    return table.board.move(event.key);
  }
  return true;
}

export async function puzzleScreen(id: string, signal: AbortSignal): Promise<HTMLElement> {
  const table = new Table(await Session.open(id), redraw);
  const piece = element("div", { class: "piece", hidden: "" });
  const [mending, playing] = [new Mending(table, piece), new Playing(table, piece)];
  const mode = (): Mode => (table.session.kept.isMending ? mending : playing);
  const badge = element("span", { class: "badge" });
  const message = element("div", { class: "message", role: "status", tabindex: 0 });
  const [actions, tools] = [
    element("div", { class: "actions" }),
    element("div", { class: "tools" }),
  ];
  const pad = element(
    "div",
    { class: "pad", role: "group", "aria-label": "Digits" },
    ...DIGITS.map((digit) => button(digit, () => mode().write(digit))),
  );

  function redraw(): void {
    const { view, board } = table;
    board.show(view, table.step);
    badge.textContent = [view.difficulty, ...view.rules].filter(Boolean).join(" · ");
    piece.style.setProperty("--column", String(board.selected % 9));
    piece.style.setProperty("--row", String(Math.floor(board.selected / 9)));
    const said = element("div", {}, ...mode().message());
    // A screen reader would repeat a message that is replaced by its like.
    if (said.textContent !== message.textContent) message.replaceChildren(said);
    refill(actions, ...mode().actions());
    refill(tools, ...mode().tools());
    // A step's words need the room, and its own buttons go on from there.
    tools.hidden = pad.hidden = table.step?.position != null;
  }

  const urgent = table.view.cells.findIndex((cell) =>
    ["doubtful", "corrected", "wrong"].includes(cell.look),
  );
  table.board.selected = Math.max(
    0,
    urgent >= 0 ? urgent : table.view.cells.findIndex((cell) => !cell.digit),
  );
  redraw();
  void getPictures(id).then((pictures) => {
    piece.hidden = !pictures;
    piece.append(pictures ? picture(pictures.flat, "The selected cell in the photo") : "");
  });
  onChangeElsewhere((changed) => changed === id && table.ask({}), signal);
  const onKey = (event: KeyboardEvent): void => {
    if (!document.querySelector("dialog") && !event.altKey && press(event, table, mode()))
      event.preventDefault();
  };
  addEventListener("keydown", onKey, { signal });

  const menu = button(icon("more"), () => openMenu(table), {
    class: "plain",
    "aria-label": "More",
  });
  const panel = element("div", { class: "panel" }, message, actions, tools, pad);
  return element(
    "div",
    { class: "puzzle" },
    topBar(table.session.kept.title, badge, menu),
    table.board.element,
    panel,
  );
}
