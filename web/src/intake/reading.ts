// Finds the puzzles in a picture, a PDF, a backup or text.

import { showProgress, type Wait } from "../app/jobs";
import { causeOf } from "../app/notices";
import { documents, games, scanner } from "../engine";
import type { Found, Results, Source } from "../engine/types";
import type { Arrival } from "../storage/adding";
import { contentsOf } from "../storage/backup";
import { keptOf } from "../storage/kept";

const LARGEST_TEXT_BYTES = 4 << 20;
/** How JPEG, PNG, GIF, WebP, BMP, TIFF, JPEG XL, and HEIC and its like begin, read as Latin-1. */
const PICTURE_START = /^(ÿØÿ|.PNG|GIF8|RIFF|BM.{4}\0{4}|II\*\0|MM\0\*|ÿ\n|.{4}(ftyp|JXL ))/s;

export interface Contents {
  arrivals: Arrival[];
  /** What was left out, in sentences. */
  remarks: string[];
}

export type Kind = "pdf" | "backup" | "picture" | "text";

/** Its first bytes tell what it is, whatever its name. */
export async function kindOf(file: Blob): Promise<Kind> {
  const start = new TextDecoder("latin1").decode(await file.slice(0, 16).arrayBuffer());
  if (start.startsWith("%PDF")) return "pdf";
  if (start.startsWith("PK\x03\x04")) return "backup";
  return PICTURE_START.test(start) ? "picture" : "text";
}

export const READERS: Record<Kind, (file: Blob, wait: Wait) => Promise<Contents>> = {
  pdf: readPdf,
  backup: readBackup,
  picture: readPicture,
  text: readText,
};

const numberOf = (index: number, count: number): string => (count > 1 ? ` ${index + 1}` : "");

/** The first few, and how many more there are. */
export function some(items: string[]): string {
  const more = items.length > 3 ? `, and ${items.length - 3} more` : "";
  return items.slice(0, 3).join("; ") + more;
}

/** `sources` has the picture of each page. The grids' own pictures may still be on their way. */
export function arrivalsOf(found: Found[], sources: Source[]): Promise<Arrival[]> {
  // One page after another, or a whole book would be decoded at once.
  let earlier: Promise<unknown> = Promise.resolve();
  const pictures = sources.flatMap((source, index) => {
    const placements = found
      .filter(({ page }) => (page ?? 1) === index + 1)
      .map((own) => own.placement);
    if (placements.length === 0) return [];
    const all = earlier.then(() => scanner.pictures(source, placements)).catch(() => []);
    earlier = all;
    return placements.map((_, place) => all.then((list) => list[place]));
  });
  const arrival = async ({ stored }: Found, index: number): Promise<Arrival> => ({
    kept: await keptOf(stored, numberOf(index, found.length)),
    from: "photo",
    pictures: pictures[index],
  });
  return Promise.all(found.map(arrival));
}

async function contentsFrom(
  { found, failures, leftOut }: Results,
  sources: Source[],
): Promise<Contents> {
  if (found.length === 0) throw new Error(failures[0]?.reason);
  const unread = failures.map(({ page, reason }) => (page ? `page ${page} (${reason})` : reason));
  const remarks = [
    unread.length > 0 && `Not every grid could be read: ${some(unread)}.`,
    leftOut > 0 && sources.length > 1 && "The printed solutions were left out.",
  ];
  return {
    arrivals: await arrivalsOf(found, sources),
    remarks: remarks.filter((own) => own !== false),
  };
}

export async function readPicture(source: Source, wait: Wait): Promise<Contents> {
  return wait(contentsFrom(await wait(scanner.scan(source)), [source]));
}

async function readPdf(file: Blob, wait: Wait): Promise<Contents> {
  const [count, pages]: [number, Blob[]] = [await wait(documents.open(file)), []];
  for (let number = 1; number <= count; number += 1) {
    showProgress(`Reading page ${number} of ${count}…`);
    const drawn = documents.draw(number).catch((cause: unknown) => {
      throw new Error(`on page ${number}, ${causeOf(cause)}`, { cause });
    });
    // oxlint-disable-next-line no-await-in-loop -- One page at a time keeps the memory small.
    pages.push(await wait(wait(drawn).then(scanner.addPage)));
  }
  return wait(contentsFrom(await wait(scanner.closeBook()), pages));
}

async function readBackup(file: Blob, wait: Wait): Promise<Contents> {
  const { arrivals, damaged } = await wait(contentsOf(file));
  return {
    arrivals,
    remarks: damaged.length > 0 ? [`Damaged, and left out: ${some(damaged)}.`] : [],
  };
}

async function readText(text: Blob, wait: Wait): Promise<Contents> {
  if (text.size > LARGEST_TEXT_BYTES)
    throw new Error("it is no picture, and too large to be a puzzle's text");
  const { games: found, errors } = await wait(games.read(text));
  if (found.length === 0) throw new Error(errors[0]);
  const arrival = async (stored: string, index: number): Promise<Arrival> => ({
    kept: await keptOf(stored, numberOf(index, found.length)),
    from: "text",
  });
  const remarks = errors.slice(0, 1).map((error) => `Not all could be read: ${error}.`);
  return { arrivals: await wait(Promise.all(found.map(arrival))), remarks };
}
