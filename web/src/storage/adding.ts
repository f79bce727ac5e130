// Puts games on the shelf. A game is replaced only by its own later state, and changed only by a
// new photo of it. In every other case, both are kept.

import { games } from "../engine";
import type { Cell, Pictures } from "../engine/types";
import { after, type Kept, keptOf, newId } from "./kept";
import * as shelf from "./shelf";

export interface Arrival {
  kept: Kept;
  from: "photo" | "text" | "backup";
  pictures?: Promise<Pictures | undefined>;
}

export interface Shelved {
  /** The game that holds the arrival. */
  kept: Kept;
  /** Another game of the same puzzle, if the arrival was added beside it. */
  beside?: Kept;
  /** If it was a new photo of that game, the cells that it changed. */
  changed?: Cell[];
  /** Whether it was a further photo of that game, which was uncertain. */
  isCombined?: boolean;
}

// One batch at a time, or two copies of a puzzle would each miss the other.
let batches: Promise<unknown> = Promise.resolve();

export function shelve(arrivals: Arrival[]): Promise<Shelved[]> {
  const all = batches.then(() => shelveNow(arrivals));
  batches = all.catch(() => {});
  return all;
}

async function shelveNow(arrivals: Arrival[]): Promise<Shelved[]> {
  let known = await Promise.all((await shelf.list()).map(withKeys));
  const all: Shelved[] = [];
  for (const arrival of arrivals) {
    const place = { photo: placePhoto, text: placeText, backup: placeCopy }[arrival.from];
    const shelved = await place(arrival, known);
    known = [shelved.kept, ...known.filter(({ id }) => id !== shelved.kept.id)];
    all.push(shelved);
  }
  return all;
}

async function add({ kept, pictures }: Arrival, known: Kept[], beside?: Kept): Promise<Shelved> {
  let { title } = kept;
  const titles = new Set(known.map((other) => other.title));
  for (let number = 2; titles.has(title); number += 1) title = `${kept.title} (${number})`;
  const added = { ...kept, title };
  await shelf.add(added);
  if (pictures) void shelf.putPictures(added.id, pictures);
  return { kept: added, beside };
}

const ofItsPuzzle = ({ keys }: Kept, known: Kept[]): Kept[] =>
  known.filter((other) => other.keys?.includes(keys?.at(-1) ?? ""));

/** A damaged game stands in no relation to any other. */
const compare = (own: Kept, other: Kept) => games.compare(own.stored, other.stored).catch(() => {});

async function placeText(arrival: Arrival, known: Kept[]): Promise<Shelved> {
  const same = ofItsPuzzle(arrival.kept, known);
  for (const kept of same) if ((await compare(kept, arrival.kept))?.knowsIt) return { kept };
  return add(arrival, known, same[0]);
}

async function placePhoto(arrival: Arrival, known: Kept[]): Promise<Shelved> {
  const taken = await continueWithPhoto(arrival, known);
  if (taken) return taken;
  const same = ofItsPuzzle(arrival.kept, known);
  for (const kept of same) if ((await compare(kept, arrival.kept))?.isLater) return { kept };
  return (await settleWithPhoto(arrival, known)) ?? add(arrival, known, same[0]);
}

/** Adds a photo to the latest uncertain game that shows the same puzzle, if there is one. */
async function settleWithPhoto(
  { kept: photo, pictures }: Arrival,
  known: Kept[],
): Promise<Shelved | undefined> {
  const adding = async (old: Kept): Promise<Kept> => {
    const played = await games.play(
      old.stored,
      { "add-photo": photo.stored },
      { difficulty: true },
    );
    return after({ ...old, changed: Date.now() }, played);
  };
  for (const { id } of known.filter(({ summary }) => summary.status === "uncertain")) {
    const kept = await shelf.change(id, adding).catch(() => {});
    if (kept && pictures) void shelf.putPictures(id, pictures);
    if (kept) return { kept, isCombined: true };
  }
  return undefined;
}

/** Brings a photo into the latest game that it is a new photo of, if there is one. */
export async function continueWithPhoto(
  { kept: photo, pictures }: Arrival,
  known: Kept[],
): Promise<Shelved | undefined> {
  const sound = known.filter(({ id, summary }) => id !== photo.id && summary.status === "unique");
  const keys = sound.map((other) => other.keys?.at(-1) ?? "");
  const isShown = await games.shown(photo.stored, keys);
  for (const { id } of sound.filter((_, index) => isShown[index])) {
    let changed: Cell[] = [];
    const taking = async (old: Kept): Promise<Kept> => {
      const played = await games.play(old.stored, { "take-photo": photo.stored }, {});
      changed = played.changed;
      return after({ ...old, changed: Date.now() }, played, old.summary.difficulty);
    };
    const kept = await shelf.change(id, taking).catch(() => {});
    if (kept && pictures) void shelf.putPictures(id, pictures);
    if (kept) return { kept, changed };
  }
  return undefined;
}

async function placeCopy(arrival: Arrival, known: Kept[]): Promise<Shelved> {
  const { kept: copy, pictures } = arrival;
  const origin = copy.origin ?? copy.id;
  // Release 0.2 gave a restored game a new id, so there its title tells.
  const isSameGame = (own: Kept): boolean =>
    (own.origin ?? own.id) === origin || (own.title === copy.title && own.stored === copy.stored);
  const copies = known
    .filter(isSameGame)
    .toSorted((a, b) => Number(b.id === copy.id) - Number(a.id === copy.id));
  for (const relation of ["isLater", "isEarlier"] as const)
    for (const { id } of copies) {
      const joining = async (own: Kept): Promise<Kept | undefined> =>
        (await compare(own, copy))?.[relation]
          ? joined(own, copy, relation === "isLater")
          : undefined;
      const kept = await shelf.change(id, joining);
      if (!kept) continue;
      if (pictures && (relation === "isEarlier" || !(await shelf.getPictures(id))))
        void shelf.putPictures(id, pictures);
      return { kept };
    }
  const isTaken = known.some(({ id }) => id === copy.id);
  const kept = isTaken ? { ...copy, id: newId(), origin } : copy;
  return add({ ...arrival, kept }, known, copies[0]);
}

/** The later game, with the later title and all the time that was played. */
function joined(own: Kept, copy: Kept, isOwnLater: boolean): Kept {
  const { stored, keys, summary, isMending } = isOwnLater ? own : copy;
  // Backups of version 1 don't say when a game was renamed.
  const lead = (copy.renamed ?? 0) - (own.renamed ?? 0) || copy.changed - own.changed;
  const { title, renamed } = lead > 0 ? copy : own;
  const most = (key: "seconds" | "hints" | "changed"): number =>
    Math.max(own[key] ?? 0, copy[key] ?? 0);
  const counts = { seconds: most("seconds"), hints: most("hints"), changed: most("changed") };
  return { ...own, stored, keys, summary, isMending, title, renamed, ...counts };
}

/** A damaged game has none, and must not keep others off the shelf. */
async function withKeys(kept: Kept): Promise<Kept> {
  const keys = kept.keys ?? (await keptOf(kept.stored).catch(() => kept)).keys;
  return { ...kept, keys };
}
