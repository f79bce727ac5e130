// The kept puzzles. Whatever storage refuses stays in this tab, and is tried again.

import { signal } from "@preact/signals";
import { endWarning, warn } from "../app/notices";
import type { Pictures } from "../engine/types";
import { database } from "./database";
import type { Kept } from "./kept";

/** Counts the changes to the shelf, in this tab or another. */
export const changes = signal(0);
export const changedElsewhere = signal<{ id: string } | null>(null);
/** Whether the browser has refused to promise that it keeps the shelf. */
export const mayBeCleared = signal(false);

const unsaved = new Map<string, Kept>();
const unsavedPictures = new Map<string, Promise<Pictures | undefined>>();
const lostPictures = new Set<string>();
const otherTabs = new BroadcastChannel("sudoku-scan");
let isReported = false;

function report(error: unknown): undefined {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const cause = isFull ? "full. Delete some puzzles to make room" : "blocked in this browser";
  if (!isReported)
    warn(`Storage is ${cause}. For now, your changes are lost when you close this tab.`);
  isReported = true;
}

function recover(): void {
  if (isReported) endWarning();
  isReported = false;
}

function announce(id: string): void {
  changes.value += 1;
  otherTabs.postMessage(id);
}

export async function list(): Promise<Kept[]> {
  const saved = await database()
    .then((open) => open.getAll("puzzles"))
    .catch(report);
  const all = [...(saved ?? []).filter(({ id }) => !unsaved.has(id)), ...unsaved.values()];
  return all.toSorted((a, b) => b.changed - a.changed);
}

export async function get(id: string): Promise<Kept | undefined> {
  return (
    unsaved.get(id) ??
    database()
      .then((open) => open.get("puzzles", id))
      .catch(report)
  );
}

/** Gives false, and changes nothing, if `isWanted` refuses the record that is there. */
async function write(kept: Kept, isWanted: (old?: Kept) => boolean): Promise<boolean> {
  try {
    const { store, done } = (await database()).transaction("puzzles", "readwrite");
    const putting = store.get(kept.id).then(async (old) => {
      if (!unsaved.has(kept.id) && !isWanted(old)) return false;
      await store.put(kept, kept.id);
      return true;
    });
    const [isPut] = await Promise.all([putting, done]);
    if (!isPut) return false;
    unsaved.delete(kept.id);
    if (unsaved.size === 0 && lostPictures.size === 0) recover();
  } catch (error) {
    unsaved.set(kept.id, kept);
    report(error);
  }
  announce(kept.id);
  return true;
}

export async function add(kept: Kept): Promise<void> {
  await write(kept, () => true);
  void askToLast();
}

/** Gives false if another tab has changed or deleted the puzzle since `kept` was read. */
export function replace(kept: Kept): Promise<boolean> {
  const next = { ...kept, revision: kept.revision + 1 };
  return write(next, (old) => old?.revision === kept.revision);
}

/** Gives the new record, unless the puzzle is gone or `changed` gives none. */
export async function change(
  id: string,
  changed: (kept: Kept) => Kept | Promise<Kept | undefined>,
): Promise<Kept | undefined> {
  const old = await get(id);
  const kept = old && (await changed(old));
  return !kept || (await replace(kept)) ? kept : change(id, changed);
}

/** Whether the puzzle and its photo will outlive this tab. It waits for a photo that is on its way. */
export async function isStored(id: string): Promise<boolean> {
  const coming = unsavedPictures.get(id);
  if (coming && !lostPictures.has(id)) await putPictures(id, coming);
  return !unsaved.has(id) && !lostPictures.has(id);
}

export async function remove(id: string): Promise<void> {
  unsaved.delete(id);
  unsavedPictures.delete(id);
  lostPictures.delete(id);
  await database()
    .then((open) => Promise.all([open.delete("puzzles", id), open.delete("pictures", id)]))
    .catch(report);
  announce(id);
  await saveTheUnsaved();
}

export async function putPictures(
  id: string,
  coming: Promise<Pictures | undefined>,
): Promise<void> {
  unsavedPictures.set(id, coming);
  const pictures = await coming;
  if (unsavedPictures.get(id) !== coming) return;
  try {
    if (pictures) await (await database()).put("pictures", pictures, id);
    if (unsavedPictures.get(id) === coming) unsavedPictures.delete(id);
    if (lostPictures.delete(id) && lostPictures.size + unsaved.size === 0) recover();
  } catch (error) {
    lostPictures.add(id);
    report(error);
  }
}

export async function getPictures(id: string): Promise<Pictures | undefined> {
  return (
    unsavedPictures.get(id) ??
    database()
      .then((open) => open.get("pictures", id))
      .catch(report)
  );
}

/** Gives whether all moves and photos are saved now. */
export async function saveTheUnsaved(): Promise<boolean> {
  await Promise.all([...unsaved.values()].map((kept) => write(kept, () => true)));
  await Promise.all([...unsavedPictures].map(([id, coming]) => putPictures(id, coming)));
  return unsaved.size + lostPictures.size === 0;
}

/** Safari otherwise deletes a site's data after seven days without use. */
async function askToLast(): Promise<void> {
  mayBeCleared.value = !(await navigator.storage?.persist?.().catch(() => false));
}

void navigator.storage?.persisted?.().then(
  (lasts) => (mayBeCleared.value = !lasts),
  () => {},
);
otherTabs.addEventListener("message", ({ data: id }: MessageEvent<string>) => {
  changes.value += 1;
  changedElsewhere.value = { id };
});
document.addEventListener("visibilitychange", () => void saveTheUnsaved());
addEventListener(
  "beforeunload",
  (event) => unsaved.size + lostPictures.size > 0 && event.preventDefault(),
);
