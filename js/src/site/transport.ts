/** The site's transport posts actions to the worker that holds Python, even while that is still loading. */

import type { Delivery, Letter, Listener, Transport } from "../kernel/transport";
import type { TableAction, TableView } from "../protocol";
import type { FromWorker } from "./messages";

export class WorkerTransport implements Transport<TableView, TableAction> {
  constructor(
    private readonly worker: Worker,
    readonly first: Delivery<TableView>,
  ) {}

  listen(listener: Listener<TableView>): () => void {
    const hear = ({ data }: MessageEvent<FromWorker>) => {
      if (data.type === "views") data.views.forEach(listener.delivered);
      if (data.type === "failed") listener.lost();
    };
    this.worker.addEventListener("message", hear);
    return () => this.worker.removeEventListener("message", hear);
  }

  post(outbox: Letter<TableAction>[]): void {
    this.worker.postMessage({ type: "post", outbox });
  }

  /** A worker loses no message. */
  askForView(): void {}
}
