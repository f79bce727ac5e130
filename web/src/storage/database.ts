// IndexedDB. To change what is stored, raise VERSION and migrate in `upgrade`.

const NAME = "sudoku-scan";
const VERSION = 1;

export type StoreName = "puzzles" | "pictures";

function upgrade(database: IDBDatabase, from: number): void {
  if (from < 1) {
    database.createObjectStore("puzzles");
    database.createObjectStore("pictures");
  }
}

let opened: Promise<IDBDatabase> | undefined;

function open(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, VERSION);
    request.addEventListener("upgradeneeded", (event) => upgrade(request.result, event.oldVersion));
    request.addEventListener("error", () => reject(request.error));
    request.addEventListener("success", () => {
      // Makes way for a newer release in another tab.
      request.result.addEventListener("versionchange", () => request.result.close());
      request.result.addEventListener("close", () => (opened = undefined));
      resolve(request.result);
    });
  });
}

/** Runs one transaction, and gives the result of `work`'s request once it is committed. */
export async function transact<T>(
  name: StoreName,
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => IDBRequest<T>,
): Promise<T> {
  const transaction = (await (opened ??= open())).transaction(name, mode);
  const request = work(transaction.objectStore(name));
  return new Promise((resolve, reject) => {
    transaction.addEventListener("complete", () => resolve(request.result));
    transaction.addEventListener("abort", () => reject(transaction.error));
  });
}
