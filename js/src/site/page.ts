/** The site's page. It draws the notebook's own table bundle at once, and starts Python beside it. */
import type * as TableBundle from "../widgets/table";
import { hashOf, linkedAction, linkTo } from "./links";
import { Loading } from "./loading";
import type { FileName, FromWorker, Site, ToWorker } from "./messages";
import { WorkerTransport } from "./transport";
import "./page.css";

const part = (id: string) => document.getElementById(id) as HTMLElement;
const site: Site = JSON.parse(part("site").textContent);
const base = new URL(".", location.href).href;
const address = (name: FileName) => base + site.files[name].path;

const loading = new Loading(part("loading"));
const { mount }: typeof TableBundle = await import(address("table.js"));
const worker = new Worker(address("python.js"), { type: "module" });
worker.postMessage({ type: "start", site, base } satisfies ToWorker);
worker.onerror = () => loading.fail("a script is missing, or this browser is too old for it.");
worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
  // Only once the files are in the browser's cache, so that none is fetched twice. Plain http has no service workers.
  if (data.type === "views" && !loading.done) navigator.serviceWorker?.register("offline.js").catch(console.warn);
  loading.hear(data);
  document.body.dataset.python = data.type;
};

part("table").replaceChildren();
const kernel = mount(part("table"), new WorkerTransport(worker, site.first), {
  troubleNote(health) {
    if (health === "gone") return null;
    return loading.done ? "Still thinking…" : "Golf is still loading, and will go on by itself.";
  },
  downloadsLessons: true,
  linkTo: (kind, text) => linkTo(location.href, kind, text),
});
part("table").querySelector<HTMLElement>(".golf-widget")?.focus({ preventScroll: true });

function followLink(): void {
  const action = linkedAction(location.hash, kernel.view.match?.steps.at(-1)?.id ?? 0);
  if (action) kernel.send(action);
}
followLink();
addEventListener("hashchange", followLink);

let dealt = false;
kernel.subscribe(() => {
  if (!loading.done || kernel.pending.length) return;
  // A link to a deal leaves the address once it is answered, so that a reload does not deal it again.
  const hash = hashOf(kernel.view);
  if (hash !== location.hash) history.replaceState(null, "", location.pathname + location.search + hash);
  if (kernel.view.match && !dealt) navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("dealt"));
  dealt ||= !!kernel.view.match;
});
