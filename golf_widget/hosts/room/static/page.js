// src/room/socket.ts
var FINAL_CODES = [4e3, 4100];
var MOST_LETTERS = 8;
var RETRY_MS = [300, 1e3, 2e3, 4e3];
var PING_MS = 4e3;
var ANSWER_MS = 3500;
function remembered(name, value) {
  try {
    if (value !== void 0) localStorage.setItem(name, value);
    return localStorage.getItem(name);
  } catch {
    return value ?? null;
  }
}
var SocketTransport = class {
  constructor(token2, events, opened) {
    this.token = token2;
    this.events = events;
    this.opened = opened;
    this.connect();
    for (const type of ["online", "visibilitychange", "pageshow"]) addEventListener(type, this.check);
  }
  token;
  events;
  opened;
  first;
  socket;
  listener;
  key = remembered("golf-key") ?? remembered("golf-key", crypto.getRandomValues(new Uint32Array(6)).join("").slice(-48));
  /** Each socket counts its views from 1, so the offset keeps revisions rising after a reconnection. */
  revisionOffset = 0;
  latestRevision = 0;
  failures = 0;
  ended = false;
  timer;
  listen(listener) {
    this.listener = listener;
    return () => this.socket?.close();
  }
  post(outbox) {
    this.send({ type: "post", outbox: outbox.slice(0, MOST_LETTERS) });
  }
  askForView() {
    this.post([]);
  }
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }
  wait(work, ms) {
    clearTimeout(this.timer);
    if (!this.ended) this.timer = setTimeout(work, ms);
  }
  check = () => {
    if (this.ended) return;
    if (this.socket) {
      this.send({ type: "ping" });
      this.wait(() => this.drop(), ANSWER_MS);
    } else this.connect();
  };
  connect() {
    const socket = new WebSocket(`ws://${location.host}/socket`);
    let isFirst = true;
    this.socket = socket;
    this.revisionOffset = this.latestRevision;
    this.wait(() => this.drop(), 2 * ANSWER_MS);
    socket.onopen = () => this.send({ type: "hello", token: this.token, key: this.key, settings: JSON.parse(remembered("golf") ?? "{}") });
    socket.onclose = ({ code, reason }) => this.drop(code, reason);
    socket.onmessage = ({ data }) => {
      this.wait(this.check, PING_MS);
      const delivery = JSON.parse(data);
      if (!delivery) return;
      this.receive(delivery);
      if (isFirst) this.listener?.restored();
      isFirst = false;
    };
  }
  receive(delivery) {
    const { content, receipt } = delivery;
    receipt.revision += this.revisionOffset;
    this.latestRevision = receipt.revision;
    receipt.told += this.revisionOffset;
    this.failures = 0;
    this.events.trouble(null);
    remembered("golf", JSON.stringify(Object.fromEntries(content.settings.map(({ name, value }) => [name, value]))));
    this.first ??= delivery;
    if (this.listener) this.listener.delivered(delivery);
    else this.opened();
  }
  drop(code = 0, reason = "") {
    if (this.socket) this.socket.onclose = this.socket.onmessage = null;
    this.socket?.close();
    this.socket = void 0;
    this.ended = code >= FINAL_CODES[0] && code < FINAL_CODES[1];
    this.wait(() => this.connect(), RETRY_MS[reason ? 3 : Math.min(this.failures++, 3)] ?? 0);
    if (this.ended) {
      this.listener?.lost();
      this.events.refused(reason);
    } else this.events.trouble(reason || "The host is out of reach. Trying again…");
  }
};

// src/room/page.ts
var byId = (id) => document.getElementById(id);
var [line, table, door] = [byId("line"), byId("table"), byId("door")];
var token = location.hash.slice(1);
var { mount } = await import(new URL("widget.js", location.href).href);
function trouble(words) {
  line.hidden = words === null;
  line.textContent = words;
}
function refused(words) {
  trouble(door.isConnected ? null : words);
  if (!door.isConnected) return;
  byId("why").textContent = words;
  door.hidden = false;
}
door.onsubmit = (event) => {
  event.preventDefault();
  location.hash = byId("code").value.split("#").at(-1)?.replace(/\s/g, "") ?? "";
};
addEventListener("hashchange", () => location.reload());
if (token) {
  const transport = new SocketTransport(token, { trouble, refused }, () => {
    table.replaceChildren();
    mount(table, transport, { troubleNote: (health) => health === "silent" ? "The host is not answering." : null });
    table.querySelector(".golf-widget")?.focus({ preventScroll: true });
  });
} else refused("");
