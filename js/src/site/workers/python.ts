/** This worker holds Python. It does one short thing at a time, and a visitor's action always comes first. */

import type { FileName, FromWorker, Site, ToWorker } from "../messages";
import { BytecodeCache } from "./bytecode";
import { fetchNow, PACKS, startPyodide } from "./runtime";
import { BrowserStore, STORE } from "./store";

/** This mirrors golf_widget/hosts/site/page.py. */
interface Page {
  take_views(): string;
  receive(outbox: string): void;
  has_work(): boolean;
  work(): void;
  work_ahead(): boolean;
  note_storage(failure: string): void;
}

/** This mirrors golf_widget/hosts/site/page.py. */
interface Networks {
  fetch_when_needed(fetch: (name: FileName, path: string) => boolean): void;
}

/** The visitor must be idle for this long before more modules are compiled. */
const IDLE_AFTER_MS = 1000;

/** Only the latest post is kept, since it holds every action that the earlier ones did. */
let outbox: string | undefined;
let wake = () => {};

const tell = (message: FromWorker) => postMessage(message);

/** The wait ends at the next post, or after `milliseconds` if that is given. */
function waitForPost(milliseconds?: number): Promise<void> {
  return new Promise((resolve) => {
    wake = resolve;
    if (outbox) resolve();
    else if (milliseconds !== undefined) setTimeout(resolve, milliseconds);
  });
}

async function run(site: Site, base: string): Promise<never> {
  const bytecode = new BytecodeCache(base, PACKS.map((name) => site.files[name].path).join());
  const { pyodide, assignments } = await startPyodide(site, base, bytecode.fetch(), (loaded, total) =>
    tell({ type: "loading", loaded, total }),
  );
  const { Page } = pyodide.pyimport<{ Page(store: string, assignments: string): Page }>("golf_widget.hosts.site.page");
  const { fetch_when_needed } = pyodide.pyimport<Networks>("golf_widget.hosts.site.page");
  fetch_when_needed((name, to) => fetchNow(pyodide.FS, base + site.files[name].path, site.files[name].size, to));
  const store = new BrowserStore(pyodide.FS, base);
  let page!: Page;

  /** A view acknowledges a move, so it goes out only when the move has been kept. */
  async function change(work: () => void): Promise<void> {
    const failure = await store.change(work);
    page.note_storage(failure);
    tell({ type: "views", views: JSON.parse(page.take_views()) });
  }

  async function compileAhead(): Promise<void> {
    const { compile_one_more } = pyodide.pyimport<{ compile_one_more(): boolean }>("golf_widget.hosts.site.page");
    while (!outbox && compile_one_more()) await waitForPost(0);
    await bytecode.keep(pyodide.FS);
  }

  await change(() => {
    page = Page(STORE, assignments);
  });
  await bytecode.keep(pyodide.FS);
  for (;;) {
    const posted = outbox;
    outbox = undefined;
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

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "post") {
    outbox = JSON.stringify(data.outbox);
    wake();
  } else {
    run(data.site, data.base).catch((error) => {
      console.error(error);
      // The last line of a Python traceback is the cause.
      tell({ type: "failed", cause: `${error.message ?? error}`.trim().split("\n").at(-1) ?? "" });
    });
  }
});
