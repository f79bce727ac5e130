// The ways in, and the list of kept puzzles.

import sampleUrl from "../../../samples/half-finished.jpg";
import { games } from "../engine";
import { fileButton, showFailure, takePicture } from "../intake";
import { button, capitalised, element, refill, shape } from "../parts/dom";
import { download } from "../parts/handover";
import { icon } from "../parts/icons";
import { notify } from "../parts/notices";
import { openSheet, option } from "../parts/sheet";
import { go, openPuzzle } from "../routes";
import * as shelf from "../storage/shelf";

const DAY = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });

async function takeSample(): Promise<void> {
  await takePicture(await (await fetch(sampleUrl)).blob(), "Sample");
}

function waysIn(): HTMLElement {
  const label = [icon("camera"), element("span", {}, "Scan a puzzle")];
  // Over plain HTTP there is no live camera, but a file input can still take a photo.
  const camera = navigator.mediaDevices
    ? button(label, () => go("#camera"), { class: "primary wide" })
    : fileButton(label, "primary wide", { accept: "image/*", capture: "environment" });
  return element(
    "div",
    { class: "ways" },
    camera,
    fileButton([icon("photo"), element("span", {}, "Photo or file")], ""),
    button([icon("keyboard"), "Type or paste"], () => go("#type")),
    button([icon("grid"), "Try a sample"], () => void takeSample().catch(showFailure)),
  );
}

function thumbnail(cells: string): SVGElement {
  const squares = (kind: string): SVGElement => {
    const each = [...cells].map((cell, i) =>
      cell === kind ? `M${(i % 9) + 0.1} ${Math.floor(i / 9) + 0.1}h.8v.8h-.8z` : "",
    );
    return shape("path", { class: kind, d: each.join("") });
  };
  return shape(
    "svg",
    { class: "thumbnail", viewBox: "-.5 -.5 10 10", "aria-hidden": "true" },
    squares("g"),
    squares("e"),
  );
}

function row({ id, title, changed, summary }: shelf.Kept, refresh: () => void): HTMLElement {
  const state = summary.isFinished
    ? "finished"
    : summary.status === "unique"
      ? `${summary.remaining} to go`
      : "needs a look";
  const facts = [summary.difficulty, ...summary.rules, state, DAY.format(changed)]
    .filter(Boolean)
    .join(" · ");
  const text = element(
    "span",
    {},
    element("strong", {}, title),
    element("small", {}, capitalised(facts)),
  );
  const remove = option(
    "Delete it",
    "With its photo and your entries",
    () => void shelf.remove(id).then(refresh),
  );
  return element(
    "li",
    {},
    button([thumbnail(summary.shape), text], () => openPuzzle(id), { class: "plain open" }),
    button(icon("bin"), () => openSheet(`Delete ${title}?`, remove), {
      class: "plain",
      "aria-label": `Delete ${title}`,
    }),
  );
}

async function exportCollection(): Promise<void> {
  const { text, leftOut } = await games.collect(
    (await shelf.list()).toReversed().map((kept) => kept.stored),
  );
  if (text) download(text, "puzzles.sdm");
  if (leftOut)
    notify(`${leftOut} left out: a collection holds only classic puzzles with one solution.`, {
      label: "OK",
    });
}

export async function homeScreen(signal: AbortSignal): Promise<HTMLElement> {
  const kept = element("section", { class: "kept" });
  const refresh = async (): Promise<void> => {
    const all = await shelf.list();
    const exporting = button("Export all", () => void exportCollection().catch(showFailure), {
      class: "plain link",
    });
    const head = element(
      "div",
      { class: "bar" },
      element("h2", {}, "Your puzzles"),
      all.length ? exporting : "",
    );
    const rows = element("ul", {}, ...all.map((one) => row(one, () => void refresh())));
    refill(
      kept,
      head,
      all.length
        ? rows
        : element("p", { class: "quiet" }, "Puzzles that you scan are kept here, on this device."),
    );
  };
  shelf.onChangeElsewhere(() => void refresh(), signal);
  await refresh();
  const title = element("h1", { tabindex: -1, "data-first": "" }, "Sudoku Scan");
  const promise = element(
    "p",
    {},
    "Check your pencil, get a nudge, or play on. It works offline, and your photo never leaves this device.",
  );
  const head = element(
    "header",
    {},
    element("img", { src: "./icon.svg", alt: "" }),
    title,
    promise,
  );
  return element("div", { class: "home" }, head, waysIn(), kept);
}
