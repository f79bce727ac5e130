// The kept puzzles. Whatever storage refuses stays in this tab's memory, with a notice.

import type { Pictures, View } from "../engine/types";
import { notify } from "../parts/notices";
import { transact } from "./database";

export interface Kept {
  id: string;
  title: string;
  /** The library's own stored game, which has a version of its own. */
  stored: string;
  /** Counts the changes, so that a tab can tell that another was first. */
  revision: number;
  changed: number;
  isMending: boolean;
  summary: Summary;
}

/** Enough to list a puzzle without opening it. */
export interface Summary extends Pick<
  View,
  "status" | "difficulty" | "remaining" | "isFinished" | "rules"
> {
  /** For each cell: `g` for a given, `e` for an entry, or `.`. */
  shape: string;
}

const unsaved = new Map<string, Kept>();
const picturesInTab = new Map<string, Promise<Pictures>>();
const otherTabs = new BroadcastChannel("sudoku-scan");

function report(error: unknown): undefined {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const cause = isFull
    ? "Storage is full; deleting puzzles makes room."
    : "Storage is blocked in this browser.";
  notify(`${cause} Changes last only until this tab closes, so save your puzzle as a file.`, {
    label: "OK",
  });
  return undefined;
}

export async function list(): Promise<Kept[]> {
  const saved =
    (await transact<Kept[]>("puzzles", "readonly", (store) => store.getAll()).catch(report)) ?? [];
  const all = [...saved.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()];
  return all.toSorted((a, b) => b.changed - a.changed);
}

export async function get(id: string): Promise<Kept | undefined> {
  return (
    unsaved.get(id) ??
    transact<Kept | undefined>("puzzles", "readonly", (store) => store.get(id)).catch(report)
  );
}

/** Gives false, and changes nothing, if another tab has changed the puzzle meanwhile. */
export async function put(kept: Kept): Promise<boolean> {
  const isNext = (old?: Kept): boolean => !old || old.revision < kept.revision;
  try {
    const old = await transact<Kept | undefined>("puzzles", "readwrite", (store) => {
      const request = store.get(kept.id);
      request.addEventListener("success", () => isNext(request.result) && store.put(kept, kept.id));
      return request;
    });
    unsaved.delete(kept.id);
    otherTabs.postMessage(kept.id);
    return isNext(old);
  } catch (error) {
    unsaved.set(kept.id, kept);
    report(error);
    return true;
  }
}

export async function remove(id: string): Promise<void> {
  unsaved.delete(id);
  picturesInTab.delete(id);
  const stores = ["puzzles", "pictures"] as const;
  await Promise.all(
    stores.map((name) => transact(name, "readwrite", (store) => store.delete(id))),
  ).catch(report);
  otherTabs.postMessage(id);
}

export async function putPictures(id: string, coming: Promise<Pictures>): Promise<void> {
  picturesInTab.set(id, coming);
  const pictures = await coming;
  await transact("pictures", "readwrite", (store) => store.put(pictures, id)).then(
    () => picturesInTab.delete(id),
    report,
  );
}

export async function getPictures(id: string): Promise<Pictures | undefined> {
  return (
    picturesInTab.get(id) ??
    transact<Pictures | undefined>("pictures", "readonly", (store) => store.get(id)).catch(report)
  );
}

export function onChangeElsewhere(listener: (id: string) => void, signal: AbortSignal): void {
  otherTabs.addEventListener("message", ({ data }: MessageEvent<string>) => listener(data), {
    signal,
  });
}
