/** In a notebook, actions travel up in the `actions` trait and views come down in the `view` trait. */

import type { AnyModel } from "@anywidget/types";
import type { Delivery, Letter, Listener, Transport } from "../transport";
import { type JupyterModel, jupyterModel, mendSlowLoad, syncNow, watchSocket } from "./jupyter";

/** Under Pyodide the view arrives as JSON text. */
function viewIn(model: AnyModel) {
  const view = model.get("view");
  return typeof view === "string" ? JSON.parse(view) : view;
}

export class TraitTransport<View, Action> implements Transport<View, Action> {
  readonly first: Delivery<View>;
  private readonly jupyter: JupyterModel | undefined;
  private listener: Listener<View> | undefined;

  constructor(private readonly model: AnyModel) {
    this.first = viewIn(model);
    this.jupyter = jupyterModel(model);
  }

  listen(listener: Listener<View>): () => void {
    const { model, jupyter } = this;
    const delivered = () => listener.delivered(viewIn(model));
    const restored = () => this.listener?.restored();
    const lost = () => listener.lost();
    this.listener = listener;
    model.on("change:view", delivered);
    model.on("comm_live_update", lost);
    const stopWatching = jupyter && watchSocket(jupyter, restored);
    if (jupyter) mendSlowLoad(jupyter).then((mended) => mended && restored());
    return () => {
      this.listener = undefined;
      model.off("change:view", delivered);
      model.off("comm_live_update", lost);
      stopWatching?.();
    };
  }

  post(outbox: Letter<Action>[]): void {
    this.model.set("actions", outbox);
    if (this.jupyter) syncNow(this.jupyter, { actions: outbox });
    else this.model.save_changes();
  }

  askForView(): void {
    try {
      this.model.send({ type: "repeat_view" });
    } catch {
      // Jupyter queues a message while its socket is down, and throws only for a kernel that was shut down or died.
      this.listener?.lost();
    }
  }
}
