// src/site/workers/database.ts
var VERSION = 1;
var OBJECT_STORES = ["store", "bytecode"];
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
function committed({ transaction }) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}
async function openObjectStore(base, name) {
  const opening = indexedDB.open(`golf-widget ${new URL(base).pathname}`, VERSION);
  opening.onupgradeneeded = () => OBJECT_STORES.map((each) => opening.result.createObjectStore(each));
  const database = await result(opening);
  const transaction = database.transaction(name, "readwrite");
  database.close();
  return transaction.objectStore(name);
}

// src/site/workers/files.ts
function listFolder(fs, folder) {
  const names = fs.readdir(folder).filter((name) => name !== "." && name !== "..");
  return names.flatMap((name) => {
    const path = `${folder}/${name}`;
    return fs.isDir(fs.stat(path).mode) ? listFolder(fs, path).map((inner) => `${name}/${inner}`) : name;
  });
}
function readFolder(fs, folder) {
  return new Map(listFolder(fs, folder).map((name) => [name, fs.readFile(`${folder}/${name}`)]));
}
function writeFolder(fs, folder, files) {
  fs.mkdirTree(folder);
  for (const [name, content] of files) {
    const path = `${folder}/${name}`;
    fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fs.writeFile(path, content);
    fs.utime(path, 1e12, 1e12);
  }
}
function areSame(these, those) {
  return these.size === those.size && [...these].every(([name, content]) => isSame(content, those.get(name)));
}
function isSame(one, other) {
  if (one.length !== other?.length) return false;
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  return at === one.length;
}
var BLOCK = 512;
function untar(tar) {
  const [files, decoder] = [/* @__PURE__ */ new Map(), new TextDecoder()];
  for (let at = 0; tar[at]; ) {
    const field = (start, length) => decoder.decode(tar.subarray(at + start, at + start + length)).replace(/\0.*/s, "");
    const [name, size, folder] = [field(0, 100), Number.parseInt(field(124, 12), 8), field(345, 155)];
    files.set(folder ? `${folder}/${name}` : name, tar.subarray(at + BLOCK, at + BLOCK + size));
    at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
  }
  return files;
}

// src/site/workers/bytecode.ts
var BYTECODE = "/bytecode";
var BytecodeCache = class {
  /** `build` identifies the sources that were compiled. */
  constructor(base, build) {
    this.base = base;
    this.build = build;
  }
  base;
  build;
  count = 0;
  async fetch() {
    const files = await openObjectStore(this.base, "bytecode").then((objectStore) => result(objectStore.get(this.build))).catch(() => void 0);
    this.count = files?.size ?? 0;
    return files ?? /* @__PURE__ */ new Map();
  }
  /** The cache is written only if more modules have been compiled. */
  async keep(fs) {
    const count = listFolder(fs, BYTECODE).length;
    if (count === this.count) return;
    this.count = count;
    await openObjectStore(this.base, "bytecode").then((objectStore) => {
      objectStore.clear();
      objectStore.put(readFolder(fs, BYTECODE), this.build);
      return committed(objectStore);
    }).catch(() => void 0);
  }
};

// src/site/workers/runtime.ts
var PACKS = ["stdlib.bin", "libraries.bin", "golf.bin"];
var EMPTY_ZIP = `data:application/zip;base64,${btoa("PK".padEnd(22, "\0"))}`;
async function download(address, arrived) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`the host answered ${response.status} for ${address}`);
  const counter = new TransformStream({
    transform(chunk, output) {
      arrived(chunk.length);
      output.enqueue(chunk);
    }
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}
async function startPyodide({ files, lock, library }, base, bytecode, progress) {
  const wanted = ["wasm.bin", "assignments.bin", ...PACKS];
  const address = (name) => base + files[name].path;
  const total = wanted.reduce((sum, name) => sum + files[name].size, 0);
  let loaded = 0;
  const arrived = (bytes) => {
    loaded += bytes;
    progress(loaded, total);
  };
  const [{ loadPyodide }, emscripten, [wasm, assignments, ...packs], compiled] = await Promise.all([
    import(address("pyodide.js")),
    import(address("emscripten.js")),
    Promise.all(wanted.map((name) => download(address(name), arrived))),
    bytecode
  ]);
  const fetchFile = fetch;
  self.fetch = async (file) => `${file}`.endsWith(".wasm") ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } }) : fetchFile(file);
  const pyodide = await loadPyodide({
    indexURL: base,
    packageBaseUrl: base,
    lockFileContents: lock,
    createPyodideModule: emscripten.default,
    // Python keeps no bytecode for modules in a zip, so the standard library is laid out with the rest.
    stdLibURL: EMPTY_ZIP,
    env: { PYTHONPATH: library, PYTHONPYCACHEPREFIX: BYTECODE },
    async fsInit(fs) {
      for (const pack of packs) writeFolder(fs, "", untar(pack));
      writeFolder(fs, BYTECODE, compiled);
    }
  });
  self.fetch = fetchFile;
  pyodide.runPython("import sys; sys.dont_write_bytecode = False");
  return { pyodide, assignments: new TextDecoder().decode(assignments) };
}
function fetchNow(fs, address, size, path) {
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

// src/site/workers/store.ts
var STORE = "/store";
var FAILURE_REASONS = {
  QuotaExceededError: "this browser has no room left for this site",
  VersionError: "this browser's saved matches are from a newer version of this site",
  OvertakenError: "another tab has saved since this one last could"
};
var BrowserStore = class {
  constructor(fs, base) {
    this.fs = fs;
    this.base = base;
    fs.mkdirTree(STORE);
  }
  fs;
  base;
  /** These are the files as they were last fetched or kept, and the stamp that went with them. */
  files = /* @__PURE__ */ new Map();
  stamp;
  /**
   * This fetches the latest files, runs `work` and keeps what it changes. One transaction spans all three, which holds
   * other tabs back. Without storage the work is still done, in memory. The result says why nothing was kept, or is
   * empty.
   */
  async change(work) {
    let failure = "";
    const note = (error) => {
      failure = FAILURE_REASONS[error?.name ?? ""] ?? "this browser does not let this site store anything";
    };
    const objectStore = await this.fetch().catch(note);
    work();
    if (objectStore) await this.keep(objectStore).catch(note);
    return failure;
  }
  async fetch() {
    const objectStore = await openObjectStore(this.base, "store");
    const stamp = await result(objectStore.get("stamp"));
    if (stamp === void 0) this.files = /* @__PURE__ */ new Map();
    else if (stamp !== this.stamp) {
      if (!areSame(readFolder(this.fs, STORE), this.files)) throw new DOMException("", "OvertakenError");
      const files = await result(objectStore.get("files"));
      for (const name of this.files.keys()) this.fs.unlink(`${STORE}/${name}`);
      writeFolder(this.fs, STORE, files);
      [this.files, this.stamp] = [files, stamp];
    }
    return objectStore;
  }
  async keep(objectStore) {
    const [files, stamp] = [readFolder(this.fs, STORE), crypto.getRandomValues(new Uint32Array(2)).join("-")];
    if (areSame(files, this.files)) return;
    objectStore.put(files, "files");
    objectStore.put(stamp, "stamp");
    await committed(objectStore);
    [this.files, this.stamp] = [files, stamp];
  }
};

// src/site/workers/python.ts
var IDLE_AFTER_MS = 1e3;
var outbox;
var wake = () => {
};
var tell = (message) => postMessage(message);
function waitForPost(milliseconds) {
  return new Promise((resolve) => {
    wake = resolve;
    if (outbox) resolve();
    else if (milliseconds !== void 0) setTimeout(resolve, milliseconds);
  });
}
async function run(site, base) {
  const bytecode = new BytecodeCache(base, PACKS.map((name) => site.files[name].path).join());
  const { pyodide, assignments } = await startPyodide(
    site,
    base,
    bytecode.fetch(),
    (loaded, total) => tell({ type: "loading", loaded, total })
  );
  const { Page } = pyodide.pyimport("golf_widget.hosts.site.page");
  const { fetch_when_needed } = pyodide.pyimport("golf_widget.hosts.site.page");
  fetch_when_needed((name, to) => fetchNow(pyodide.FS, base + site.files[name].path, site.files[name].size, to));
  const store = new BrowserStore(pyodide.FS, base);
  let page;
  async function change(work) {
    const failure = await store.change(work);
    page.note_storage(failure);
    tell({ type: "views", views: JSON.parse(page.take_views()) });
  }
  async function compileAhead() {
    const { compile_one_more } = pyodide.pyimport("golf_widget.hosts.site.page");
    while (!outbox && compile_one_more()) await waitForPost(0);
    await bytecode.keep(pyodide.FS);
  }
  await change(() => {
    page = Page(STORE, assignments);
  });
  await bytecode.keep(pyodide.FS);
  for (; ; ) {
    const posted = outbox;
    outbox = void 0;
    if (posted) await change(() => page.receive(posted));
    else if (page.has_work()) await change(() => page.work());
    else if (!page.work_ahead()) {
      await waitForPost(IDLE_AFTER_MS);
      if (outbox) continue;
      await compileAhead();
      if (!outbox) tell({ type: "idle" });
      await waitForPost();
    }
    await waitForPost(0);
  }
}
addEventListener("message", ({ data }) => {
  if (data.type === "post") {
    outbox = JSON.stringify(data.outbox);
    wake();
  } else {
    run(data.site, data.base).catch((error) => {
      console.error(error);
      tell({ type: "failed", cause: `${error.message ?? error}`.trim().split("\n").at(-1) ?? "" });
    });
  }
});
