/** The browser keeps Python's store folder between visits, and keeps it alike in every tab. */

import { committed, openObjectStore, result } from "./database";
import { areSame, type FileSystem, type Files, readFolder, writeFolder } from "./files";

export const STORE = "/store";

const FAILURE_REASONS: Record<string, string> = {
  QuotaExceededError: "this browser has no room left for this site",
  VersionError: "this browser's saved matches are from a newer version of this site",
  OvertakenError: "another tab has saved since this one last could",
};

export class BrowserStore {
  /** These are the files as they were last fetched or kept, and the stamp that went with them. */
  private files: Files = new Map();
  private stamp: string | undefined;

  constructor(
    private readonly fs: FileSystem,
    private readonly base: string,
  ) {
    fs.mkdirTree(STORE);
  }

  /**
   * This fetches the latest files, runs `work` and keeps what it changes. One transaction spans all three, which holds
   * other tabs back. Without storage the work is still done, in memory. The result says why nothing was kept, or is
   * empty.
   */
  async change(work: () => void): Promise<string> {
    let failure = "";
    const note = (error: Error | null) => {
      failure = FAILURE_REASONS[error?.name ?? ""] ?? "this browser does not let this site store anything";
    };
    const objectStore = await this.fetch().catch(note);
    work();
    if (objectStore) await this.keep(objectStore).catch(note);
    return failure;
  }

  private async fetch(): Promise<IDBObjectStore> {
    const objectStore = await openObjectStore(this.base, "store");
    const stamp = await result(objectStore.get("stamp"));
    if (stamp === undefined) this.files = new Map();
    else if (stamp !== this.stamp) {
      // This tab and another have both made changes, and neither may overwrite the other.
      if (!areSame(readFolder(this.fs, STORE), this.files)) throw new DOMException("", "OvertakenError");
      const files: Files = await result(objectStore.get("files"));
      for (const name of this.files.keys()) this.fs.unlink(`${STORE}/${name}`);
      writeFolder(this.fs, STORE, files);
      [this.files, this.stamp] = [files, stamp];
    }
    return objectStore;
  }

  private async keep(objectStore: IDBObjectStore): Promise<void> {
    const [files, stamp] = [readFolder(this.fs, STORE), crypto.getRandomValues(new Uint32Array(2)).join("-")];
    if (areSame(files, this.files)) return;
    objectStore.put(files, "files");
    objectStore.put(stamp, "stamp");
    await committed(objectStore);
    [this.files, this.stamp] = [files, stamp];
  }
}
