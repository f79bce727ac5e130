// Makes a booklet of the puzzles that the shelf shows.

import { useSignal } from "@preact/signals";
import { runJob, type Wait } from "../app/jobs";
import { closeSheet } from "../app/navigation";
import { counted, notify, notifyFailure } from "../app/notices";
import { documents } from "../engine";
import { Switch } from "../parts/controls";
import { download, fileName } from "../parts/handover";
import type { Kept } from "../storage/kept";

export function Printing({ all }: { all: Kept[] }) {
  const [title, hasAnswers] = [useSignal("Sudoku"), useSignal(false)];
  const isLetter = useSignal(/-(US|CA|MX)$/.test(navigator.language));
  const print = async (wait: Wait): Promise<void> => {
    const games = all.toReversed().map((kept): [string, string] => [kept.stored, kept.title]);
    const options = { title: title.value, isLetter: isLetter.value, hasAnswers: hasAnswers.value };
    const { count, pdf } = await wait(documents.booklet({ games, ...options }));
    if (count > 0) download(pdf, `${fileName(title.value)}.pdf`, "application/pdf");
    const rest =
      count < all.length ? " Copies are left out, and so are puzzles that need a look." : "";
    notify(`The booklet has ${counted(count, "puzzle", "puzzles")}.${rest}`);
    closeSheet();
  };
  return (
    <>
      <p>It gets the clues of {counted(all.length, "puzzle", "puzzles")}, without your entries.</p>
      <input
        aria-label="Title"
        maxLength={80}
        value={title}
        onInput={(event) => (title.value = event.currentTarget.value)}
      />
      <Switch label="Solutions at the back" isOn={hasAnswers} />
      <Switch label="US Letter paper, instead of A4" isOn={isLetter} />
      <button class="primary" onClick={() => runJob("Making the booklet…", print, notifyFailure)}>
        Save the PDF
      </button>
    </>
  );
}
