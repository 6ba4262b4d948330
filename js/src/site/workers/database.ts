/** The site's IndexedDB database. Sites in different folders of one host each have their own. */

const VERSION = 1;
const SHELVES = ["store", "bytecode"] as const;

export function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export function committed({ transaction }: IDBObjectStore): Promise<unknown> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/** Begins a transaction, which waits for those of other tabs. The connection closes with it. */
export async function openShelf(base: string, shelf: (typeof SHELVES)[number]): Promise<IDBObjectStore> {
  const opening = indexedDB.open(`golf-widget ${new URL(base).pathname}`, VERSION);
  opening.onupgradeneeded = () => SHELVES.map((name) => opening.result.createObjectStore(name));
  const database = await result(opening);
  const transaction = database.transaction(shelf, "readwrite");
  database.close();
  return transaction.objectStore(shelf);
}
