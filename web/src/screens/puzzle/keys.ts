import { sheet } from "../../app/navigation";
import { BLANK, type Table } from "./table";

const ERASERS = ["Backspace", "Delete", "0", ".", " "];
const MOVES: Record<string, [[number, number], boolean?]> = {
  ArrowUp: [[-1, 0]],
  ArrowDown: [[1, 0]],
  ArrowLeft: [[0, -1]],
  ArrowRight: [[0, 1]],
  Home: [[0, -1], true],
  End: [[0, 1], true],
};

/** How long a 1 waits for a second numeral, on a board whose digits go above 9. */
const SECOND_NUMERAL_MS = 700;
let waiting: { timer: number; write: (digit: string) => void } | undefined;

/** Writes the 1 that was waiting, or the number that it makes with this key. Gives whether it did that. */
function endNumber(table: Table, key = ""): boolean {
  const [one, number] = [waiting, `1${key}`];
  const isNumber = key !== "" && table.session.view.screen.board.labels.includes(number);
  clearTimeout(one?.timer);
  waiting = undefined;
  one?.write(isNumber ? number : "1");
  return Boolean(one) && isNumber;
}

function hideHelp(table: Table): void {
  table.goal.value = "play";
  table.session.ask({});
}

function startNumber(table: Table): void {
  const cell = table.selected.value;
  const timer = window.setTimeout(() => endNumber(table), SECOND_NUMERAL_MS);
  waiting = { timer, write: (digit) => table.write(digit, false, cell) };
}

/** Gives false for a key that means nothing here. */
export function press(event: KeyboardEvent, table: Table): boolean {
  const [{ key }, letter, move] = [event, event.key.toUpperCase(), MOVES[event.key]];
  const isButtonPress = key === " " && event.target instanceof HTMLButtonElement;
  if (sheet.value || event.altKey || isButtonPress) return false;
  if (endNumber(table, key)) return true;
  if (event.ctrlKey || event.metaKey) {
    if (letter === "Y" || (letter === "Z" && event.shiftKey)) table.redo();
    else if (letter === "Z") table.undo();
    else return false;
  } else if (table.correctsCages && /^\d$/.test(key)) table.write(key);
  else if (table.correctsCages && key === "Enter") table.keepCage();
  else if (key === "1" && table.session.view.numbered) startNumber(table);
  else if (letter.length === 1 && table.session.view.symbols.includes(letter)) table.write(letter);
  else if (ERASERS.includes(key)) table.write(BLANK);
  else if (letter === "P") table.isPencil.value = !table.isPencil.value;
  else if (key === "Escape") hideHelp(table);
  else if (move) table.move(...move);
  else return false;
  return true;
}
