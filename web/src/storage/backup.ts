// The whole shelf as a ZIP file: shelf.json, and two JPEG pictures for each scanned puzzle.

import { strToU8, type Unzipped, unzipSync, type Zippable, zipSync } from "fflate";
import type { Pictures } from "../engine/types";
import type { Arrival } from "./adding";
import { type Kept, keptOf } from "./kept";
import * as shelf from "./shelf";

/** The keys that version 0.3 added may be missing, so its backups are version 1 too. */
const VERSION = 1;
const LIST = "shelf.json";
const MOST_UNPACKED_BYTES = 1 << 30;

type Listed = Kept & { placement?: unknown };

export async function backup(): Promise<Blob> {
  const [files, puzzles]: [Zippable, Listed[]] = [{}, []];
  for (const [index, kept] of (await shelf.list()).entries()) {
    const pictures = await shelf.getPictures(kept.id);
    for (const name of ["photo", "flat"] as const) {
      const bytes = pictures && new Uint8Array(await new Blob([pictures[name]]).arrayBuffer());
      if (bytes) files[`${index}-${name}.jpg`] = [bytes, { level: 0 }];
    }
    puzzles.push({ ...kept, placement: pictures?.placement });
  }
  files[LIST] = strToU8(JSON.stringify({ version: VERSION, puzzles }));
  return new Blob([zipSync(files).slice()], { type: "application/zip" });
}

export interface Contents {
  arrivals: Arrival[];
  /** The titles of the games that can't be opened. */
  damaged: string[];
}

function unpacked(zip: Uint8Array): (name: string) => Uint8Array | undefined {
  let [room, files] = [MOST_UNPACKED_BYTES, {} as Unzipped];
  try {
    files = unzipSync(zip, { filter: ({ originalSize }) => (room -= originalSize) >= 0 });
  } catch (cause) {
    throw new Error("the ZIP file is damaged or cut short", { cause });
  }
  if (room < 0) throw new Error("it holds more than 1 GiB");
  // A backup that was unpacked and zipped again has its files in a folder.
  const list = Object.keys(files).find((path) => path.split(/[/\\]/).at(-1) === LIST);
  if (list === undefined) throw new Error("it is a ZIP file, but no backup of this page");
  return (name) => files[list.slice(0, -LIST.length) + name];
}

function listed(list: Uint8Array | undefined): Listed[] {
  let [version, puzzles]: unknown[] = [];
  try {
    ({ version, puzzles } = JSON.parse(new TextDecoder().decode(list)) as Record<string, unknown>);
  } catch {}
  if (Number(version) > VERSION)
    throw new Error("a newer version made this backup; update to open it");
  if (!Array.isArray(puzzles)) throw new Error("its list of puzzles is damaged");
  return puzzles.map((one: Listed | null) => one ?? ({} as Listed));
}

export async function contentsOf(zip: Blob): Promise<Contents> {
  const file = unpacked(new Uint8Array(await zip.arrayBuffer()));
  const arrival = async (own: Listed, index: number): Promise<Arrival> => {
    const fresh = await keptOf(own.stored);
    const [id, origin] = [own.id, own.origin].map((text) => /^[\d-]+$/.exec(String(text))?.[0]);
    const kept = {
      ...fresh,
      id: id ?? fresh.id,
      origin,
      title: String(own.title),
      renamed: Number(own.renamed) || undefined,
      changed: new Date(own.changed).getTime() || Date.now(),
      isMending: Boolean(own.isMending),
      seconds: Number(own.seconds) || 0,
      hints: Number(own.hints) || 0,
    };
    const [photo, flat] = ["photo", "flat"].map(
      (name) => file(`${index}-${name}.jpg`)?.slice().buffer,
    );
    const pictures: Pictures | undefined = photo &&
      flat && { photo, flat, placement: own.placement };
    return { kept, from: "backup", pictures: pictures && Promise.resolve(pictures) };
  };
  const puzzles = listed(file(LIST));
  const all = await Promise.all(puzzles.map((own, index) => arrival(own, index).catch(() => {})));
  return {
    arrivals: all.filter((one) => one !== undefined),
    damaged: puzzles
      .filter((_, index) => !all[index])
      .map(({ title }) => title ?? "a puzzle without a title"),
  };
}
