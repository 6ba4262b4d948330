import type { AnyModel } from "@anywidget/types";
import type { Receipt } from "../protocol";
import { Store } from "./store";

/** How the kernel is answering: "busy" and then "silent" while an action waits, "gone" once it is known dead. */
export type Health = "well" | "busy" | "silent" | "gone";

const BUSY_AFTER_MS = 1200;
const SILENT_AFTER_MS = 10_000;

/**
 * The line to the kernel, shared by all views of a widget. Pending changes to a trait are merged, so the `actions`
 * trait always carries every action that the kernel has not acknowledged yet.
 */
export class Connection<View, Action> extends Store {
  view!: View;
  receipt!: Receipt;
  health: Health = "well";
  private readonly client = crypto.getRandomValues(new Uint32Array(2)).join("-");
  private sent = 0;
  private outbox: { client: string; number: number; action: Action }[] = [];
  private timer: number | undefined;

  constructor(private readonly model: AnyModel) {
    super();
    this.receive();
    model.on("change:view", this.receive);
    model.on("comm_live_update", this.lose);
  }

  get waiting(): boolean {
    return this.outbox.length > 0;
  }

  /** The actions that the kernel has not acknowledged yet, oldest first. */
  get pending(): Action[] {
    return this.outbox.map((letter) => letter.action);
  }

  send = (action: Action): void => {
    if (this.health === "gone") return;
    if (!this.waiting) this.watch();
    this.outbox = [...this.outbox, { client: this.client, number: ++this.sent, action }];
    this.model.set("actions", this.outbox);
    this.model.save_changes();
    this.changed();
  };

  close(): void {
    clearTimeout(this.timer);
    this.model.off("change:view", this.receive);
    this.model.off("comm_live_update", this.lose);
  }

  private receive = (): void => {
    ({ content: this.view, receipt: this.receipt } = this.model.get("view"));
    const taken = this.receipt.acks[this.client] ?? 0;
    this.outbox = this.outbox.filter((letter) => letter.number > taken);
    clearTimeout(this.timer);
    if (this.waiting) this.watch();
    this.report("well");
  };

  private lose = (): void => {
    clearTimeout(this.timer);
    this.report("gone");
  };

  private watch(): void {
    this.timer = setTimeout(() => {
      this.report("busy");
      this.timer = setTimeout(() => this.report("silent"), SILENT_AFTER_MS - BUSY_AFTER_MS);
    }, BUSY_AFTER_MS);
  }

  private report(health: Health): void {
    this.health = health;
    this.changed();
  }
}
