// src/site/freshness.ts
var TIMEOUT_MS = 3e3;
async function ensureLatest({ build }) {
  const link = location.href;
  const latest = await hostsBuild(link.split("#")[0] ?? link).catch(() => void 0);
  if (!latest || latest === build || history.state?.reloadedFor === latest) return;
  history.replaceState({ reloadedFor: latest }, "", link);
  location.reload();
  await new Promise(() => {
  });
}
async function hostsBuild(address2) {
  const response = await fetch(address2, { cache: "reload", signal: AbortSignal.timeout(TIMEOUT_MS) });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return JSON.parse(page.getElementById("site")?.textContent ?? "{}").build;
}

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
  if (kind === "lesson") return { type: "learn", name: text, resume: true };
  if (kind === "assignment") return { type: "assigned", name: text, parts: false };
  return null;
}
function trailOf({ homework, home, exercise, review }) {
  const assignment = homework.page?.name ?? (home ? null : homework.playing);
  if (assignment === null) return exercise?.lesson ? ["", linkTo("", "lesson", exercise.lesson)] : [""];
  const hash = linkTo("", "assignment", assignment);
  const inPart = !homework.page || homework.page.study || review || exercise;
  return inPart ? ["", hash, hash] : ["", hash];
}

// src/site/history.ts
function depthHere() {
  return history.state?.depth;
}
function followHistory(kernel2, ready, prepare) {
  let isReturning = false;
  let linksWaiting = 0;
  const linked = () => linkedAction(location.hash, kernel2.view.match?.steps.at(-1)?.id ?? 0);
  function arrive() {
    const [action, { view }] = [linked(), kernel2];
    if (!action && depthHere() !== 0) return;
    document.querySelector("textarea:focus")?.closest(".golf-widget")?.focus({ preventScroll: true });
    if (view.exercise) kernel2.send({ type: "leaveexercise" });
    if (action) kernel2.send(action.type === "assigned" ? { ...action, parts: depthHere() === 1 } : action);
    else if (view.homework.page || view.homework.playing && !view.home) {
      if (view.review) kernel2.send({ type: "leavereview" });
      kernel2.send({ type: "go", to: "home" });
    }
  }
  function settle() {
    if (isReturning || linksWaiting) return;
    const [trail, here] = [trailOf(kernel2.view), depthHere() ?? 0];
    const address2 = (depth) => location.pathname + location.search + trail[depth];
    if (here >= trail.length) {
      isReturning = true;
      history.go(trail.length - 1 - here);
      return;
    }
    if (depthHere() === void 0 || location.hash !== trail[here])
      history.replaceState({ depth: here }, "", address2(here));
    for (let depth = here + 1; depth < trail.length; depth++) history.pushState({ depth }, "", address2(depth));
  }
  async function after(wait, follow) {
    linksWaiting++;
    await wait;
    linksWaiting--;
    follow();
  }
  addEventListener("popstate", () => {
    const isOwn = isReturning;
    isReturning = false;
    if (isOwn) settle();
    else if (depthHere() === void 0) void after(prepare(), arrive);
    else arrive();
  });
  void after(ready, () => {
    const action = linked();
    if (action) kernel2.send(action);
  });
  return settle;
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
    if (message.type === "views") {
      this.done = true;
      this.strip.hidden = true;
    }
    if (message.type === "failed") this.fail(message.cause);
  }
  fail(cause) {
    this.words.textContent = `Golf ${this.done ? "has stopped" : "could not be loaded"}: ${cause}`;
    this.strip.hidden = false;
    this.retry.hidden = false;
    this.bar.hidden = true;
  }
  advance(loaded, total) {
    if (this.bar.hidden) return;
    const words = loaded < total ? `Loading ${megabytes(total)} MB` : "Shuffling…";
    if (words !== this.words.textContent) this.words.textContent = words;
    this.bar.value = DOWNLOADING * loaded / total;
  }
};

// src/site/persistence.ts
var ADVICE = "To keep a copy, use Export under Progress, and hand homework in as you go.";
function caveatFor(userAgent) {
  const isSafari = userAgent.includes("AppleWebKit/") && !/Chrom(e|ium)\//.test(userAgent);
  return isSafari ? `Safari deletes what is saved here after seven days without a visit. ${ADVICE}` : `This browser may delete what is saved here if it runs short of space. ${ADVICE}`;
}
var Persistence = class {
  /** Plain HTTP has no `navigator.storage`. */
  constructor(browser) {
    this.browser = browser;
  }
  browser;
  hear;
  asked = false;
  watch = (hear) => {
    this.hear = hear;
    void this.tell(this.browser.storage?.persisted?.());
    return () => {
      this.hear = void 0;
    };
  };
  /** The browser is asked once a visit. Firefox puts the question to the visitor. */
  async ask() {
    if (this.asked) return;
    this.asked = true;
    await this.tell(this.browser.storage?.persist?.());
  }
  async tell(answer) {
    const isKept = await answer?.catch(() => false);
    this.hear?.(isKept ? null : caveatFor(this.browser.userAgent));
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
var byId = (id) => document.getElementById(id);
var site = JSON.parse(byId("site").textContent);
var base = new URL(".", location.href).href;
var address = (name) => base + site.files[name].path;
var isLatest = ensureLatest(site);
var loading = new Loading(byId("loading"));
var { mount } = await import(address("table.js"));
await isLatest;
var worker = new Worker(address("python.js"), { type: "module" });
worker.postMessage({ type: "start", site, base });
worker.onerror = () => loading.fail("a script is missing, or this browser is too old for it.");
worker.onmessage = ({ data }) => {
  if (data.type === "views" && !loading.done) navigator.serviceWorker?.register("offline.js").catch(console.warn);
  loading.hear(data);
  document.body.dataset.python = data.type;
};
var persistence = new Persistence(navigator);
byId("table").replaceChildren();
var kernel = mount(byId("table"), new WorkerTransport(worker, site.first), {
  troubleNote(health) {
    if (health === "gone") return null;
    return loading.done ? "Still thinking…" : "Golf is still loading, and will go on by itself.";
  },
  downloadsLessons: true,
  watchStorage: persistence.watch,
  linkTo: (kind, text) => linkTo(location.href, kind, text)
});
byId("table").querySelector(".golf-widget")?.focus({ preventScroll: true });
var settleHistory = followHistory(kernel, isLatest, () => ensureLatest(site));
var dealt = false;
kernel.subscribe(() => {
  if (kernel.waiting) void persistence.ask();
  if (!loading.done || kernel.pending.length) return;
  settleHistory();
  if (kernel.view.match && !dealt) navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("dealt"));
  dealt ||= !!kernel.view.match;
});
