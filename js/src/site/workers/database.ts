/** The site keeps its data in IndexedDB. Sites in different folders of one host each have their own database. */

const VERSION = 1;
const OBJECT_STORES = ["store", "bytecode"] as const;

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

/** This begins a transaction, which waits for those of other tabs. The connection closes when it ends. */
export async function openObjectStore(base: string, name: (typeof OBJECT_STORES)[number]): Promise<IDBObjectStore> {
  const opening = indexedDB.open(`golf-widget ${new URL(base).pathname}`, VERSION);
  opening.onupgradeneeded = () => OBJECT_STORES.map((each) => opening.result.createObjectStore(each));
  const database = await result(opening);
  const transaction = database.transaction(name, "readwrite");
  database.close();
  return transaction.objectStore(name);
}
