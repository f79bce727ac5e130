// Takes puzzles in from a picture, a PDF, a backup or text.

import { signal } from "@preact/signals";
import { runJob, type Wait } from "../app/jobs";
import { go, openSheet } from "../app/navigation";
import { causeOf, notify, sentence } from "../app/notices";
import { games, scanner } from "../engine";
import type { Found, Source } from "../engine/types";
import type { Arrival } from "../storage/adding";
import { contentsOf } from "../storage/backup";
import { keptOf } from "../storage/kept";
import { open } from "./arriving";
import { Choice } from "./Choice";
import { showFailure } from "./Failure";

const LARGEST_TEXT_BYTES = 4 << 20;
/** How JPEG, PNG, GIF, WebP, BMP, TIFF, and HEIC and its like begin, read as Latin-1. */
const PICTURE_START = /^(ÿØÿ|.PNG|GIF8|RIFF|BM.{4}\0{4}|II\*\0|MM\0\*|.{4}ftyp)/s;

/** The text in the typing screen, which outlives it, and why that could not be read. */
export const draft = signal({ text: "", fault: "" });

/** A grid that was found, and its pictures, which may still be on their way. */
type Scanned = Found & Pick<Arrival, "pictures">;

async function scan(source: Source, wait: Wait): Promise<Scanned[]> {
  const found = await wait(scanner.scan(source));
  const placements = found.map((grid) => grid.placement);
  const pictures = scanner.pictures(source, placements).catch(() => []);
  return found.map((grid, index) => ({ ...grid, pictures: pictures.then((all) => all[index]) }));
}

async function offer(grids: Scanned[], wait: Wait): Promise<void> {
  const arrival = async ({ stored, pictures }: Scanned, index: number): Promise<Arrival> => ({
    kept: await keptOf(stored, grids.length > 1 ? ` ${index + 1}` : ""),
    from: "photo",
    pictures,
  });
  const arrivals = await wait(Promise.all(grids.map(arrival)));
  if (arrivals.length === 1) return open(arrivals, wait);
  const flats = await wait(Promise.all(arrivals.map(async (one) => (await one.pictures)?.flat)));
  openSheet("Which grid?", <Choice arrivals={arrivals} flats={flats} />);
}

async function scanPages(file: Blob, wait: Wait): Promise<Scanned[]> {
  const { pagesOf, MOST_PAGES } = await wait(
    import("./pdf").catch((cause: unknown) => {
      throw new Error("the PDF reader could not be fetched; go online and reload the page", {
        cause,
      });
    }),
  );
  const [grids, failures]: [Scanned[], unknown[]] = [[], []];
  for await (const { picture, count } of pagesOf(file)) {
    const found = scan(picture, wait).catch((error) => void failures.push(error));
    grids.push(...((await wait(found)) ?? []));
    if (count > MOST_PAGES) notify(`Only the first ${MOST_PAGES} of its ${count} pages are read.`);
  }
  if (grids.length === 0) throw failures.at(-1);
  const puzzles = grids.filter((grid) => !grid.isAnswer);
  return puzzles.length > 0 ? puzzles : grids;
}

/** Fails if the text holds no puzzle. Gives whether all of it was read. */
async function read(text: Blob, wait: Wait): Promise<boolean> {
  if (text.size > LARGEST_TEXT_BYTES)
    throw new Error("it is no picture, and too large to be a puzzle's text");
  const {
    games: found,
    errors: [error],
  } = await wait(games.read(text));
  if (found.length === 0) throw new Error(error);
  const arrival = async (stored: string, index: number): Promise<Arrival> => ({
    kept: await keptOf(stored, found.length > 1 ? ` ${index + 1}` : ""),
    from: "text",
  });
  await open(await wait(Promise.all(found.map(arrival))), wait);
  if (error) notify(`Not all could be read: ${error}.`);
  return !error;
}

export function takePicture(coming: Source | Promise<Source>): void {
  let source: Source | undefined;
  runJob(
    "Reading the grid…",
    async (wait) => offer(await scan((source = await wait(Promise.resolve(coming))), wait), wait),
    (error) => showFailure(error, source),
  );
}

/** Its first bytes tell what it is, whatever its name. */
export function takeFile(file: Blob): void {
  let picture: Blob | undefined;
  const take = async (wait: Wait): Promise<void> => {
    const start = new TextDecoder("latin1").decode(await wait(file.slice(0, 16).arrayBuffer()));
    if (start.startsWith("%PDF")) return offer(await scanPages(file, wait), wait);
    if (start.startsWith("PK\x03\x04")) {
      const { arrivals, damaged } = await wait(contentsOf(file));
      return open(arrivals, wait, damaged);
    }
    if (!PICTURE_START.test(start) && !file.type.startsWith("image/"))
      return void (await read(file, wait));
    return offer(await scan((picture = file), wait), wait);
  };
  const name = file instanceof File ? file.name : "what was shared";
  runJob("Reading…", take, (error) =>
    showFailure(`Can't read ${name}: ${causeOf(error)}`, picture),
  );
}

/** Text that can't be read is shown with the reason, so that it can be put right. */
export function takeText(text: string): void {
  const take = async (wait: Wait): Promise<void> => {
    const isWhole = await read(new Blob([text]), wait);
    if (!isWhole || draft.value.text === text)
      draft.value = { text: isWhole ? "" : text, fault: "" };
  };
  runJob("Reading…", take, (error) => {
    draft.value = { text, fault: sentence(error) };
    go("#type");
  });
}
