import { committed, openShelf, result } from "./database";
import { areSame, type FileSystem, type Files, readFolder, writeFolder } from "./files";

export const STORE = "/store";

const BECAUSE: Record<string, string> = {
  QuotaExceededError: "this browser has no room left for this site",
  VersionError: "this browser's saved matches are from a newer version of this site",
  OvertakenError: "another tab has saved since this one last could",
};

/** Keeps Python's store folder in the browser, and alike in every tab. */
export class KeptStore {
  /** The folder as it was last fetched or kept, and the stamp that went with it. */
  private files: Files = new Map();
  private stamp: string | undefined;

  constructor(
    private readonly fs: FileSystem,
    private readonly base: string,
  ) {
    fs.mkdirTree(STORE);
  }

  /**
   * Run `work` on the latest files, and keep what it changes. One transaction spans all three, which holds other tabs
   * back meanwhile. Without storage the work is still done, in memory. Returns why nothing was kept, or "".
   */
  async change(work: () => void): Promise<string> {
    let failure = "";
    const note = (error: Error | null) => {
      failure = BECAUSE[error?.name ?? ""] ?? "this browser does not let this site store anything";
    };
    const shelf = await this.fetch().catch(note);
    work();
    if (shelf) await this.keep(shelf).catch(note);
    return failure;
  }

  private async fetch(): Promise<IDBObjectStore> {
    const shelf = await openShelf(this.base, "store");
    const stamp = await result(shelf.get("stamp"));
    if (stamp === undefined) this.files = new Map();
    else if (stamp !== this.stamp) {
      // Both have changes of their own, and neither may overwrite the other.
      if (!areSame(readFolder(this.fs, STORE), this.files)) throw new DOMException("", "OvertakenError");
      const files: Files = await result(shelf.get("files"));
      for (const name of this.files.keys()) this.fs.unlink(`${STORE}/${name}`);
      writeFolder(this.fs, STORE, files);
      [this.files, this.stamp] = [files, stamp];
    }
    return shelf;
  }

  private async keep(shelf: IDBObjectStore): Promise<void> {
    const [files, stamp] = [readFolder(this.fs, STORE), crypto.getRandomValues(new Uint32Array(2)).join("-")];
    if (areSame(files, this.files)) return;
    shelf.put(files, "files");
    shelf.put(stamp, "stamp");
    await committed(shelf);
    [this.files, this.stamp] = [files, stamp];
  }
}
