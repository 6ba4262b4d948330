/** The worker downloads Pyodide and Python's files here, and starts Python. */

import type { FileName, Site } from "../messages";
import { BYTECODE } from "./bytecode";
import { type FileSystem, type Files, untar, writeFolder } from "./files";

export interface Pyodide {
  FS: FileSystem;
  runPython(code: string): unknown;
  pyimport<Module>(name: string): Module;
}

export const PACKS = ["stdlib.bin", "libraries.bin", "golf.bin"] as const;
const EMPTY_ZIP = `data:application/zip;base64,${btoa("PK\x05\x06".padEnd(22, "\0"))}`;

async function download(address: string, arrived: (bytes: number) => void): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`the host answered ${response.status} for ${address}`);
  const counter = new TransformStream({
    transform(chunk, output) {
      arrived(chunk.length);
      output.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

export async function startPyodide(
  { files, lock, library }: Site,
  base: string,
  bytecode: Promise<Files>,
  progress: (loaded: number, total: number) => void,
): Promise<{ pyodide: Pyodide; assignments: string }> {
  const wanted = ["wasm.bin", "assignments.bin", ...PACKS] as const;
  const address = (name: FileName) => base + files[name].path;
  const total = wanted.reduce((sum, name) => sum + files[name].size, 0);
  let loaded = 0;
  const arrived = (bytes: number) => {
    loaded += bytes;
    progress(loaded, total);
  };
  const [{ loadPyodide }, emscripten, [wasm, assignments, ...packs], compiled] = await Promise.all([
    import(address("pyodide.js")),
    import(address("emscripten.js")),
    Promise.all(wanted.map((name) => download(address(name), arrived))),
    bytecode,
  ]);

  // Pyodide insists on fetching its WebAssembly itself, uncompressed and with a type that not every host gives.
  const fetchFile = fetch;
  self.fetch = async (file) =>
    `${file}`.endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : fetchFile(file);
  const pyodide: Pyodide = await loadPyodide({
    indexURL: base,
    packageBaseUrl: base,
    lockFileContents: lock,
    createPyodideModule: emscripten.default,
    // Python keeps no bytecode for modules in a zip, so the standard library is laid out with the rest.
    stdLibURL: EMPTY_ZIP,
    env: { PYTHONPATH: library, PYTHONPYCACHEPREFIX: BYTECODE },
    async fsInit(fs: FileSystem) {
      for (const pack of packs) writeFolder(fs, "", untar(pack));
      writeFolder(fs, BYTECODE, compiled);
    },
  });
  self.fetch = fetchFile;
  pyodide.runPython("import sys; sys.dont_write_bytecode = False");
  return { pyodide, assignments: new TextDecoder().decode(assignments) };
}

/** This download blocks, since Python cannot wait for a promise. It returns whether the file came whole. */
export function fetchNow(fs: FileSystem, address: string, size: number, path: string): boolean {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return false;
  }
  if (request.response?.byteLength !== size) return false;
  fs.writeFile(path, new Uint8Array(request.response));
  return true;
}
