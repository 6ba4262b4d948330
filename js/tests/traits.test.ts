/** The notebook's transport works with and without Jupyter's own model. */

import { expect, test, vi } from "vitest";
import { TraitTransport } from "../src/kernel/anywidget/traits";

const OUTBOX = [{ client: "a", number: 1, action: "stock" }];

/** This model has only anywidget's own interface, which is all that marimo gives. */
function plainModel(behind?: object) {
  const traits: Record<string, unknown> = { view: { turn: 1 }, actions: [] };
  const handlers = new Map<string, () => void>();
  return {
    traits,
    handlers,
    get: (name: string) => traits[name],
    set(name: string, value: unknown) {
      traits[name] = value;
      return behind;
    },
    on: (event: string, handler: () => void) => handlers.set(event, handler),
    off: (event: string) => handlers.delete(event),
    save_changes: vi.fn(),
    send: vi.fn(),
  };
}

class IpywidgetsModel {
  heard: unknown[] = [];
  slots = new Set<(kernel: unknown, status: string) => void>();
  comm = { on_msg: vi.fn() };
  widget_manager = {
    kernel: {
      connectionStatusChanged: {
        connect: this.slots.add.bind(this.slots),
        disconnect: this.slots.delete.bind(this.slots),
      },
    },
  };
  callbacks = () => ({});
  send_sync_message = vi.fn();

  async _handle_comm_msg(message: unknown) {
    this.heard.push(message);
  }
}

class AnywidgetModel extends IpywidgetsModel {
  gaveUp = false;

  override async _handle_comm_msg(message: unknown) {
    if (this.gaveUp) throw new Error("Failed to initialize model.");
    return super._handle_comm_msg(message);
  }
}

function open(behind?: AnywidgetModel) {
  const model = plainModel(behind);
  const transport = new TraitTransport(model);
  const listener = { delivered: vi.fn(), restored: vi.fn(), lost: vi.fn() };
  return { model, transport, listener, stop: transport.listen(listener) };
}

const settle = () => new Promise((done) => setTimeout(done));

test("views come down one trait, and the outbox goes up another", () => {
  const { model, transport, listener } = open();
  model.traits.view = { turn: 2 };
  model.handlers.get("change:view")?.();
  transport.post(OUTBOX);
  expect([transport.first, listener.delivered.mock.calls]).toEqual([{ turn: 1 }, [[{ turn: 2 }]]]);
  expect(model.traits.actions).toEqual(OUTBOX);
  expect(model.save_changes).toHaveBeenCalledOnce();
});

test("a view that travels as text, as in JupyterLite, keeps its nulls", () => {
  const { model, listener } = open();
  model.traits.view = '{"held": null}';
  model.handlers.get("change:view")?.();
  expect(listener.delivered).toHaveBeenCalledWith({ held: null });
});

test("in Jupyter a post does not wait behind the one before", () => {
  const behind = new AnywidgetModel();
  const { model, transport } = open(behind);
  transport.post(OUTBOX);
  expect(behind.send_sync_message).toHaveBeenCalledWith({ actions: OUTBOX }, expect.anything());
  expect(model.save_changes).not.toHaveBeenCalled();
});

test("a socket that opens again restores the line, and a module that loaded in time is left alone", async () => {
  const behind = new AnywidgetModel();
  const { listener } = open(behind);
  await settle();
  for (const status of ["connecting", "connected"]) for (const slot of behind.slots) slot(null, status);
  expect(listener.restored).toHaveBeenCalledOnce();
  expect(behind.comm.on_msg).not.toHaveBeenCalled();
});

test("once anywidget has given up, messages go round it", async () => {
  const behind = new AnywidgetModel();
  behind.gaveUp = true;
  const { listener } = open(behind);
  await settle();
  await behind.comm.on_msg.mock.lastCall?.[0]("update");
  expect(behind.heard).toEqual(["update"]);
  expect(listener.restored).toHaveBeenCalledOnce();
});

test("a kernel that restarts is lost, and so is one that can take no message", () => {
  const { model, transport, listener } = open();
  model.handlers.get("comm_live_update")?.();
  model.send.mockImplementation(() => {
    throw new Error("Cannot send");
  });
  transport.askForView();
  expect(listener.lost).toHaveBeenCalledTimes(2);
});

test("stopping leaves no listener", () => {
  const behind = new AnywidgetModel();
  const { model, stop } = open(behind);
  expect([model.handlers.size, behind.slots.size]).toEqual([2, 1]);
  stop();
  expect([model.handlers.size, behind.slots.size]).toEqual([0, 0]);
});
