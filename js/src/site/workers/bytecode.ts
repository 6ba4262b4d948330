/** The browser caches Python's compiled modules. Without them a visit is only slower, so failures are ignored. */

import { committed, openObjectStore, result } from "./database";
import { type FileSystem, type Files, listFolder, readFolder } from "./files";

export const BYTECODE = "/bytecode";

export class BytecodeCache {
  private count = 0;

  /** `build` identifies the sources that were compiled. */
  constructor(
    private readonly base: string,
    private readonly build: string,
  ) {}

  async fetch(): Promise<Files> {
    const files: Files | undefined = await openObjectStore(this.base, "bytecode")
      .then((objectStore) => result(objectStore.get(this.build)))
      .catch(() => undefined);
    this.count = files?.size ?? 0;
    return files ?? new Map();
  }

  /** The cache is written only if more modules have been compiled. */
  async keep(fs: FileSystem): Promise<void> {
    const count = listFolder(fs, BYTECODE).length;
    if (count === this.count) return;
    this.count = count;
    await openObjectStore(this.base, "bytecode")
      .then((objectStore) => {
        objectStore.clear();
        objectStore.put(readFolder(fs, BYTECODE), this.build);
        return committed(objectStore);
      })
      .catch(() => undefined);
  }
}
