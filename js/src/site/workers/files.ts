/** These functions move whole folders into and out of Pyodide's file system. */

/** The site uses this much of Emscripten's file system. */
export interface FileSystem {
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  stat(path: string): { mode: number };
  isDir(mode: number): boolean;
  readFile(path: string): Uint8Array;
  writeFile(path: string, content: Uint8Array): void;
  utime(path: string, accessed: number, modified: number): void;
  unlink(path: string): void;
}

/** Each file's content is keyed by its path within a folder. */
export type Files = Map<string, Uint8Array>;

export function listFolder(fs: FileSystem, folder: string): string[] {
  const names = fs.readdir(folder).filter((name) => name !== "." && name !== "..");
  return names.flatMap((name) => {
    const path = `${folder}/${name}`;
    return fs.isDir(fs.stat(path).mode) ? listFolder(fs, path).map((inner) => `${name}/${inner}`) : name;
  });
}

export function readFolder(fs: FileSystem, folder: string): Files {
  return new Map(listFolder(fs, folder).map((name) => [name, fs.readFile(`${folder}/${name}`)]));
}

/** Every file gets the same date on every visit, since Python checks its bytecode against the date of the source. */
export function writeFolder(fs: FileSystem, folder: string, files: Files): void {
  fs.mkdirTree(folder);
  for (const [name, content] of files) {
    const path = `${folder}/${name}`;
    fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fs.writeFile(path, content);
    fs.utime(path, 1e12, 1e12);
  }
}

export function areSame(these: Files, those: Files): boolean {
  return these.size === those.size && [...these].every(([name, content]) => isSame(content, those.get(name)));
}

function isSame(one: Uint8Array, other: Uint8Array | undefined): boolean {
  if (one.length !== other?.length) return false;
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  return at === one.length;
}

const BLOCK = 512;

/**
 * This reads what golf_widget/hosts/site/packs.py writes: a POSIX tar of plain files. Pyodide's `unpackArchive` cannot
 * serve, since it runs in Python, and the standard library must be laid out before Python starts. It also takes about
 * four times as long.
 */
export function untar(tar: Uint8Array): Files {
  const [files, decoder]: [Files, TextDecoder] = [new Map(), new TextDecoder()];
  for (let at = 0; tar[at]; ) {
    const field = (start: number, length: number) =>
      decoder.decode(tar.subarray(at + start, at + start + length)).replace(/\0.*/s, "");
    const [name, size, folder] = [field(0, 100), Number.parseInt(field(124, 12), 8), field(345, 155)];
    files.set(folder ? `${folder}/${name}` : name, tar.subarray(at + BLOCK, at + BLOCK + size));
    at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
  }
  return files;
}
