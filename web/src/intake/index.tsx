// Takes in whatever the user brings, as a job that can be cancelled.

import { signal } from "@preact/signals";
import { runJob, showProgress, type Wait } from "../app/jobs";
import { go, openSheet } from "../app/navigation";
import { causeOf, sentence } from "../app/notices";
import type { Found, Source } from "../engine/types";
import { open } from "./arriving";
import { Choice } from "./Choice";
import { showFailure } from "./Failure";
import { arrivalsOf, type Contents, kindOf, READERS, readPicture, some } from "./reading";

/** The text in the typing screen, which outlives it, and why that could not be read. */
export const draft = signal({ text: "", fault: "" });

/** Of several grids in a picture or a PDF, the user chooses. */
async function offer(contents: Contents, wait: Wait): Promise<void> {
  const { arrivals } = contents;
  if (arrivals.length < 2 || arrivals[0]?.from !== "photo") return open(contents, wait);
  const flats = await wait(Promise.all(arrivals.map(async (one) => (await one.pictures)?.flat)));
  openSheet("Which grid?", <Choice {...contents} flats={flats} />);
}

export function takePicture(coming: Source | Promise<Source>): void {
  let source: Source | undefined;
  const take = async (wait: Wait): Promise<void> => {
    source = await wait(Promise.resolve(coming));
    await offer(await readPicture(source, wait), wait);
  };
  runJob("Reading the grid…", take, (error) => showFailure(error, source));
}

/** Keeps a puzzle that the camera has read, with the frame that it is placed in. */
export function takeFrame(found: Found, frame: ImageBitmap): void {
  const take = async (wait: Wait): Promise<void> =>
    open({ arrivals: await wait(arrivalsOf([found], [frame])), remarks: [] }, wait);
  runJob("Keeping it…", take, showFailure);
}

const nameOf = (file: Blob): string => (file instanceof File ? file.name : "what was shared");

function takeFile(file: Blob): void {
  let picture: Blob | undefined;
  const take = async (wait: Wait): Promise<void> => {
    const kind = await wait(kindOf(file));
    picture = kind === "picture" ? file : undefined;
    await offer(await READERS[kind](file, wait), wait);
  };
  runJob("Reading…", take, (error) =>
    showFailure(`Can't read ${nameOf(file)}: ${causeOf(error)}`, picture),
  );
}

/** Of several files, every puzzle is kept. A file that fails doesn't stop the others. */
export function takeFiles(files: Blob[]): void {
  if (files.length < 2) return files.forEach(takeFile);
  const take = async (wait: Wait): Promise<void> => {
    const [all, failed]: [Contents, string[]] = [{ arrivals: [], remarks: [] }, []];
    for (const [index, file] of files.entries()) {
      showProgress(`Reading file ${index + 1} of ${files.length}…`);
      const reading = kindOf(file)
        .then((kind) => READERS[kind](file, wait))
        .catch((error: unknown) => void failed.push(`${nameOf(file)} (${causeOf(error)})`));
      // oxlint-disable-next-line no-await-in-loop -- One file at a time keeps the memory small.
      const contents = await wait(reading);
      all.arrivals.push(...(contents?.arrivals ?? []));
      all.remarks.push(...(contents?.remarks ?? []).map((own) => `${nameOf(file)}: ${own}`));
    }
    const failure = `Can't read ${some(failed)}.`;
    if (all.arrivals.length === 0) throw new Error(failure);
    await open(
      { ...all, remarks: failed.length > 0 ? [failure, ...all.remarks] : all.remarks },
      wait,
    );
  };
  runJob("Reading…", take, showFailure);
}

/** Text that can't be read is shown with the reason, so that it can be corrected. */
export function takeText(text: string): void {
  const take = async (wait: Wait): Promise<void> => {
    const contents = await READERS.text(new Blob([text]), wait);
    await open(contents, wait);
    const isWhole = contents.remarks.length === 0;
    if (!isWhole || draft.value.text === text)
      draft.value = { text: isWhole ? "" : text, fault: "" };
  };
  runJob("Reading…", take, (error) => {
    draft.value = { text, fault: sentence(error) };
    go("#type");
  });
}
