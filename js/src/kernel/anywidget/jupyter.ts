/**
 * This file works round three faults that anywidget's public interface cannot reach.
 *
 * A sync lost with a socket blocks all later ones, nothing reports a reconnection, and a slow load cuts a widget off
 * from its kernel. The cures use private members of the ipywidgets model, which no other file names, so
 * tests/widget/test_bundle.py checks that they exist. A host without that model, such as marimo, has no such faults.
 */

import type { AnyModel } from "@anywidget/types";

type StatusSlot = (kernel: unknown, status: string) => void;

export interface JupyterModel {
  comm?: { on_msg(handler: (message: unknown) => void): void };
  widget_manager: {
    kernel?: { connectionStatusChanged?: { connect(slot: StatusSlot): void; disconnect(slot: StatusSlot): void } };
  };
  callbacks(): object;
  send_sync_message(state: object, callbacks: object): void;
  _handle_comm_msg(message: unknown): Promise<void>;
}

export function jupyterModel(model: AnyModel): JupyterModel | undefined {
  // anywidget hands over a proxy, but Backbone's `set` returns the model itself. This one changes nothing.
  const behind = model.set("actions", model.get("actions")) as Partial<JupyterModel> | undefined;
  return behind?.send_sync_message && behind._handle_comm_msg ? (behind as JupyterModel) : undefined;
}

/**
 * The traits are sent at once. `save_changes` would wait until the kernel had finished with the sync before, which it
 * never does if that one was lost with a socket.
 */
export function syncNow(model: JupyterModel, traits: object): void {
  model.send_sync_message(traits, model.callbacks());
}

/** `reconnected` is called whenever the kernel's socket opens again, until the returned function is called. */
export function watchSocket(model: JupyterModel, reconnected: () => void): () => void {
  const signal = model.widget_manager.kernel?.connectionStatusChanged;
  const slot: StatusSlot = (_, status) => status === "connected" && reconnected();
  signal?.connect(slot);
  return () => signal?.disconnect(slot);
}

/**
 * If a module takes over two seconds to load, anywidget refuses every later message from the kernel. An empty message
 * detects that, and the rest then go straight to ipywidgets. The result is true if any may have been refused.
 */
export async function mendSlowLoad(model: JupyterModel): Promise<boolean> {
  try {
    await model._handle_comm_msg({ content: { data: {} } });
    return false;
  } catch {
    const anywidgetClass = Object.getPrototypeOf(model);
    const ipywidgetsClass: JupyterModel = Object.getPrototypeOf(anywidgetClass);
    model.comm?.on_msg((message) => ipywidgetsClass._handle_comm_msg.call(model, message));
    return true;
  }
}
