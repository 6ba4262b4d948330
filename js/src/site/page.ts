/** The site's page draws the notebook's own table bundle at once, and starts Python beside it. */

import type * as TableBundle from "../widgets/table";
import { ensureLatest } from "./freshness";
import { followHistory } from "./history";
import { linkTo } from "./links";
import { Loading } from "./loading";
import type { FileName, FromWorker, Site, ToWorker } from "./messages";
import { Persistence } from "./persistence";
import { WorkerTransport } from "./transport";
import "./page.css";

const byId = (id: string) => document.getElementById(id) as HTMLElement;
const site: Site = JSON.parse(byId("site").textContent);
const base = new URL(".", location.href).href;
const address = (name: FileName) => base + site.files[name].path;

const isLatest = ensureLatest(site);
const loading = new Loading(byId("loading"));
const { mount }: typeof TableBundle = await import(address("table.js"));
await isLatest; // A page that is about to be replaced must not start Python on files that are gone.
const worker = new Worker(address("python.js"), { type: "module" });
worker.postMessage({ type: "start", site, base } satisfies ToWorker);
worker.onerror = () => loading.fail("a script is missing, or this browser is too old for it.");
worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
  // The service worker starts only once the browser has cached the files, so that none is fetched twice. Plain HTTP has
  // no service workers.
  if (data.type === "views" && !loading.done) navigator.serviceWorker?.register("offline.js").catch(console.warn);
  loading.hear(data);
  document.body.dataset.python = data.type;
};

const persistence = new Persistence(navigator);
byId("table").replaceChildren();
const kernel = mount(byId("table"), new WorkerTransport(worker, site.first), {
  troubleNote(health) {
    if (health === "gone") return null;
    return loading.done ? "Still thinking…" : "Golf is still loading, and will go on by itself.";
  },
  downloadsLessons: true,
  watchStorage: persistence.watch,
  linkTo: (kind, text) => linkTo(location.href, kind, text),
});
byId("table").querySelector<HTMLElement>(".golf-widget")?.focus({ preventScroll: true });

// A link may be to an assignment that only the latest build has.
const settleHistory = followHistory(kernel, isLatest, () => ensureLatest(site));

let dealt = false;
kernel.subscribe(() => {
  // Until the visitor does something, there is nothing to keep.
  if (kernel.waiting) void persistence.ask();
  if (!loading.done || kernel.pending.length) return;
  settleHistory();
  if (kernel.view.match && !dealt) navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("dealt"));
  dealt ||= !!kernel.view.match;
});
