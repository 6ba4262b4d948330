// src/site/links.ts
function linkTo(page, kind, text) {
  const encoded = `${new URLSearchParams({ [kind]: text.trim() })}`.replace(/[*._-]$/, (last) => {
    return `%${last.charCodeAt(0).toString(16)}`;
  });
  return `${page.split("#")[0]}#${encoded}`;
}
function linkedAction(hash, decision) {
  const [[kind, text] = ["", ""]] = new URLSearchParams(hash.slice(1));
  if (kind === "deal") return { type: "shared", decision, code: text };
  if (kind === "position") return { type: "studyposition", text, edit: false };
  if (kind === "lesson") return { type: "learn", name: text };
  if (kind === "assignment") return { type: "assigned", name: text, parts: false };
  return null;
}
function hashOf({ homework, home }) {
  const assignment = homework.page?.name ?? (home ? null : homework.playing);
  return assignment === null ? "" : linkTo("", "assignment", assignment);
}

// src/site/loading.ts
var DOWNLOADING = 0.8;
var megabytes = (bytes) => (bytes / 1e6).toFixed(1);
var Loading = class {
  constructor(strip) {
    this.strip = strip;
    [this.words, this.bar, this.retry] = strip.children;
    this.retry.onclick = () => location.reload();
    this.words.textContent = "Loading…";
    strip.hidden = false;
  }
  strip;
  words;
  bar;
  retry;
  done = false;
  hear(message) {
    if (message.type === "loading") this.advance(message.loaded, message.total);
    if (message.type === "views") this.done = this.strip.hidden = true;
    if (message.type === "failed") this.fail(message.cause);
  }
  fail(cause) {
    this.words.textContent = `Golf ${this.done ? "has stopped" : "could not be loaded"}: ${cause}`;
    this.strip.hidden = this.retry.hidden = false;
    this.bar.hidden = true;
  }
  advance(loaded, total) {
    if (this.bar.hidden) return;
    const words = loaded < total ? `Loading ${megabytes(total)} MB` : "Shuffling…";
    if (words !== this.words.textContent) this.words.textContent = words;
    this.bar.value = DOWNLOADING * loaded / total;
  }
};

// src/site/transport.ts
var WorkerTransport = class {
  constructor(worker2, first) {
    this.worker = worker2;
    this.first = first;
  }
  worker;
  first;
  listen(listener) {
    const hear = ({ data }) => {
      if (data.type === "views") data.views.forEach(listener.delivered);
      if (data.type === "failed") listener.lost();
    };
    this.worker.addEventListener("message", hear);
    return () => this.worker.removeEventListener("message", hear);
  }
  post(outbox) {
    this.worker.postMessage({ type: "post", outbox });
  }
  /** A worker loses no message. */
  askForView() {
  }
};

// src/site/page.ts
var part = (id) => document.getElementById(id);
var site = JSON.parse(part("site").textContent);
var base = new URL(".", location.href).href;
var address = (name) => base + site.files[name].path;
var loading = new Loading(part("loading"));
var { mount } = await import(address("table.js"));
var worker = new Worker(address("python.js"), { type: "module" });
worker.postMessage({ type: "start", site, base });
worker.onerror = () => loading.fail("a script is missing, or this browser is too old for it.");
worker.onmessage = ({ data }) => {
  if (data.type === "views" && !loading.done) navigator.serviceWorker?.register("offline.js").catch(console.warn);
  loading.hear(data);
  document.body.dataset.python = data.type;
};
part("table").replaceChildren();
var kernel = mount(part("table"), new WorkerTransport(worker, site.first), {
  troubleNote(health) {
    if (health === "gone") return null;
    return loading.done ? "Still thinking…" : "Golf is still loading, and will go on by itself.";
  },
  downloadsLessons: true,
  linkTo: (kind, text) => linkTo(location.href, kind, text)
});
part("table").querySelector(".golf-widget")?.focus({ preventScroll: true });
function followLink() {
  const action = linkedAction(location.hash, kernel.view.match?.steps.at(-1)?.id ?? 0);
  if (action) kernel.send(action);
}
followLink();
addEventListener("hashchange", followLink);
var dealt = false;
kernel.subscribe(() => {
  if (!loading.done || kernel.pending.length) return;
  const hash = hashOf(kernel.view);
  if (hash !== location.hash) history.replaceState(null, "", location.pathname + location.search + hash);
  if (kernel.view.match && !dealt) navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("dealt"));
  dealt ||= !!kernel.view.match;
});
