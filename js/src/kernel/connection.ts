/** A connection sends actions to Python and holds the latest view. It loses no action on any transport. */

import type { Receipt } from "../protocol";
import { Observable } from "./observable";
import type { Delivery, Letter, Transport } from "./transport";

/** The kernel is "busy" and then "silent" while an action waits, and "gone" once it is known to be dead. */
export type Health = "well" | "busy" | "silent" | "gone";

const BUSY_AFTER_MS = 1200;
const SILENT_AFTER_MS = 10_000;
/** The wait doubles each time, since a busy kernel has every repeat to read later. */
const FIRST_REPEAT_MS = 1000;
const SLOWEST_REPEAT_MS = 60_000;

/**
 * Each post carries every action that the kernel has not acknowledged, and is repeated until it has. The kernel skips
 * those that it has seen. All views of a widget share one connection.
 */
export class Connection<View, Action> extends Observable {
  view: View;
  receipt: Receipt;
  health: Health = "well";
  private readonly client = crypto.getRandomValues(new Uint32Array(2)).join("-");
  private sent = 0;
  private outbox: Letter<Action>[] = [];
  private healthTimer: number | undefined;
  private repeatTimer: number | undefined;
  private readonly stopListening: () => void;

  constructor(private readonly transport: Transport<View, Action>) {
    super();
    this.view = transport.first.content;
    this.receipt = transport.first.receipt;
    this.stopListening = transport.listen({ delivered: this.receive, restored: this.catchUp, lost: this.lose });
  }

  get waiting(): boolean {
    return this.outbox.length > 0;
  }

  /** The kernel has not acknowledged these actions yet. The oldest comes first. */
  get pending(): Action[] {
    return this.outbox.map((letter) => letter.action);
  }

  send = (action: Action): void => {
    if (this.health === "gone") return;
    if (!this.waiting) this.watchHealth();
    this.outbox = [...this.outbox, { client: this.client, number: ++this.sent, action }];
    this.repeatAfter(FIRST_REPEAT_MS);
    this.transport.post(this.outbox);
    this.changed();
  };

  close(): void {
    this.stopTimers();
    this.stopListening();
  }

  private receive = ({ content, receipt }: Delivery<View>): void => {
    // After a break, a view that was held up can arrive behind a newer one.
    if (receipt.revision <= this.receipt.revision) return;
    this.view = content;
    this.receipt = receipt;
    const taken = receipt.acks[this.client] ?? 0;
    this.outbox = this.outbox.filter((letter) => letter.number > taken);
    if (this.waiting) this.watchHealth();
    else this.stopTimers();
    this.report("well");
  };

  /** Either an action or its answer may have been lost, so both go again. */
  private catchUp = (): void => {
    if (this.health === "gone") return;
    if (this.waiting) this.transport.post(this.outbox);
    this.transport.askForView();
  };

  private lose = (): void => {
    this.stopTimers();
    this.report("gone");
  };

  private repeatAfter(wait: number): void {
    clearTimeout(this.repeatTimer);
    this.repeatTimer = setTimeout(() => {
      this.repeatAfter(Math.min(2 * wait, SLOWEST_REPEAT_MS));
      this.catchUp();
    }, wait);
  }

  private watchHealth(): void {
    clearTimeout(this.healthTimer);
    this.healthTimer = setTimeout(() => {
      this.report("busy");
      this.healthTimer = setTimeout(() => this.report("silent"), SILENT_AFTER_MS - BUSY_AFTER_MS);
    }, BUSY_AFTER_MS);
  }

  private stopTimers(): void {
    clearTimeout(this.healthTimer);
    clearTimeout(this.repeatTimer);
  }

  private report(health: Health): void {
    this.health = health;
    this.changed();
  }
}
