// A puzzle from the keyboard: as text, or cell by cell.

import { games } from "../engine";
import { showFailure, takeText } from "../intake";
import { button, element, sentence } from "../parts/dom";
import { topBar } from "../parts/top-bar";
import { go, openPuzzle } from "../routes";
import { Session } from "../session";

const TITLE = "Typed puzzle";
let unmended = { text: "", message: "" };

/** Shows text that could not be read, with the reason, so that it can be put right. */
export function offerToMend(text: string, error: unknown): void {
  unmended = { text, message: sentence(error) };
  go("#type", location.hash !== "" && !location.hash.startsWith("#puzzle="));
}

async function startBlank(): Promise<void> {
  openPuzzle(await Session.create(await games.blank(), TITLE));
}

export function typingScreen(): HTMLElement {
  const field = element(
    "textarea",
    {
      id: "text",
      rows: 10,
      spellcheck: "false",
      autocapitalize: "off",
      "aria-describedby": "fault",
      "data-first": "",
    },
    unmended.text,
  );
  const fault = element("p", { id: "fault", class: "fault", role: "alert" }, unmended.message);
  unmended = { text: "", message: "" };
  const read = (): void => {
    takeText(new Blob([field.value]), TITLE).catch(
      (error: unknown) => (fault.textContent = sentence(error)),
    );
  };
  return element(
    "div",
    { class: "typing" },
    topBar("Type or paste"),
    element(
      "label",
      { for: "text" },
      "Nine rows or one line, with a dot or 0 for a blank; or a link from a sudoku site.",
    ),
    field,
    fault,
    button("Read it", read, { class: "primary" }),
    button("Fill in an empty grid instead", () => void startBlank().catch(showFailure)),
  );
}
