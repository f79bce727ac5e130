// IndexedDB. To change what is stored, raise VERSION and migrate in `upgrade`.

import { type IDBPDatabase, openDB } from "idb";
import type { Pictures } from "../engine/types";
import type { Kept } from "./kept";

/** Version 2 has the stores of version 1, with records that release 0.2 would not understand. */
const VERSION = 2;

interface Stores {
  puzzles: { key: string; value: Kept };
  pictures: { key: string; value: Pictures };
}

let opened: Promise<IDBPDatabase<Stores>> | undefined;

export async function database(): Promise<IDBPDatabase<Stores>> {
  opened ??= openDB<Stores>("sudoku-scan", VERSION, {
    upgrade(made, from) {
      if (from > 0) return;
      made.createObjectStore("puzzles");
      made.createObjectStore("pictures");
    },
    // Makes way for a newer release in another tab.
    blocking: () => void opened?.then((open) => open.close()),
    terminated: () => (opened = undefined),
  });
  return opened.catch((error: unknown) => {
    opened = undefined;
    throw error;
  });
}
