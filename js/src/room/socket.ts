/** A guest's transport is a websocket to the host's kernel, which opens again whenever it drops. */

import type { Delivery, Letter, Listener, Transport } from "../kernel/transport";
import type { SettingView } from "../protocol";

/** A closing code in this range is a final refusal. These two constants match golf_widget/hosts/room/server.py. */
const FINAL_CODES = [4000, 4100] as const;
const MOST_LETTERS = 8;
const RETRY_MS = [300, 1000, 2000, 4000];
/** A socket that a sleeping phone has lost gives no sign, so it is pinged. */
const PING_MS = 4000;
const ANSWER_MS = 3500;

type Content = { settings: SettingView[] };

export interface Events {
  /** The words say why there is no connection just now. They are null when there is one. */
  trouble(words: string | null): void;
  refused(words: string): void;
}

/** The browser may refuse to store, and then nothing is remembered. */
function remembered(name: string, value?: string): string | null {
  try {
    if (value !== undefined) localStorage.setItem(name, value);
    return localStorage.getItem(name);
  } catch {
    return value ?? null;
  }
}

export class SocketTransport<View extends Content, Action> implements Transport<View, Action> {
  first!: Delivery<View>;
  private socket: WebSocket | undefined;
  private listener: Listener<View> | undefined;
  private readonly key =
    remembered("golf-key") ?? remembered("golf-key", crypto.getRandomValues(new Uint32Array(6)).join("").slice(-48));
  /** Each socket counts its views from 1, so the offset keeps revisions rising after a reconnection. */
  private revisionOffset = 0;
  private latestRevision = 0;
  private failures = 0;
  private ended = false;
  private timer: number | undefined;

  constructor(
    private readonly token: string,
    private readonly events: Events,
    private readonly opened: () => void,
  ) {
    this.connect();
    for (const type of ["online", "visibilitychange", "pageshow"]) addEventListener(type, this.check);
  }

  listen(listener: Listener<View>): () => void {
    this.listener = listener;
    return () => this.socket?.close();
  }

  post(outbox: Letter<Action>[]): void {
    this.send({ type: "post", outbox: outbox.slice(0, MOST_LETTERS) });
  }

  askForView(): void {
    this.post([]);
  }

  private send(message: object): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  private wait(work: () => void, ms: number): void {
    clearTimeout(this.timer);
    if (!this.ended) this.timer = setTimeout(work, ms);
  }

  private check = (): void => {
    if (this.ended) return;
    if (this.socket) {
      this.send({ type: "ping" });
      this.wait(() => this.drop(), ANSWER_MS);
    } else this.connect();
  };

  private connect(): void {
    const socket = new WebSocket(`ws://${location.host}/socket`);
    let isFirst = true;
    this.socket = socket;
    this.revisionOffset = this.latestRevision;
    this.wait(() => this.drop(), 2 * ANSWER_MS);
    socket.onopen = () =>
      this.send({ type: "hello", token: this.token, key: this.key, settings: JSON.parse(remembered("golf") ?? "{}") });
    socket.onclose = ({ code, reason }) => this.drop(code, reason);
    socket.onmessage = ({ data }) => {
      this.wait(this.check, PING_MS);
      const delivery: Delivery<View> | null = JSON.parse(data);
      if (!delivery) return;
      this.receive(delivery);
      if (isFirst) this.listener?.restored();
      isFirst = false;
    };
  }

  private receive(delivery: Delivery<View>): void {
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

  private drop(code = 0, reason = ""): void {
    if (this.socket) this.socket.onclose = this.socket.onmessage = null;
    this.socket?.close();
    this.socket = undefined;
    this.ended = code >= FINAL_CODES[0] && code < FINAL_CODES[1];
    this.wait(() => this.connect(), RETRY_MS[reason ? 3 : Math.min(this.failures++, 3)] ?? 0);
    if (this.ended) {
      this.listener?.lost();
      this.events.refused(reason);
    } else this.events.trouble(reason || "The host is out of reach. Trying again…");
  }
}
