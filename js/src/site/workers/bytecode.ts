/** Python's compiled modules, kept between visits. Without them a visit is only slower, so failures pass unsaid. */
import { committed, openShelf, result } from "./database";
import { type FileSystem, type Files, listFolder, readFolder } from "./files";

export const BYTECODE = "/bytecode";

export class KeptBytecode {
  private count = 0;

  /** `build` names the sources. */
  constructor(
    private readonly base: string,
    private readonly build: string,
  ) {}

  async fetch(): Promise<Files> {
    const files: Files | undefined = await openShelf(this.base, "bytecode")
      .then((shelf) => result(shelf.get(this.build)))
      .catch(() => undefined);
    this.count = files?.size ?? 0;
    return files ?? new Map();
  }

  /** If any more modules have been compiled. */
  async keep(fs: FileSystem): Promise<void> {
    const count = listFolder(fs, BYTECODE).length;
    if (count === this.count) return;
    this.count = count;
    await openShelf(this.base, "bytecode")
      .then((shelf) => {
        shelf.clear();
        shelf.put(readFolder(fs, BYTECODE), this.build);
        return committed(shelf);
      })
      .catch(() => undefined);
  }
}
