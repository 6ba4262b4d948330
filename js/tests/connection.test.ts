/** A connection plays every action once, whatever its transport loses. */

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection } from "../src/kernel/connection";
import type { Delivery, Letter, Listener, Transport } from "../src/kernel/transport";

/** This fake kernel's view is the list of actions played. Its line can lose messages either way. */
class Line implements Transport<string[], string> {
  losing: "up" | "down" | null = null;
  posts = 0;
  played: string[] = [];
  listener: Listener<string[]> | undefined;
  private acks: Record<string, number> = {};
  private revision = 1;
  first = this.view();

  listen(listener: Listener<string[]>) {
    this.listener = listener;
    return () => {
      this.listener = undefined;
    };
  }

  post(outbox: Letter<string>[]) {
    this.posts += 1;
    if (this.losing === "up") return;
    for (const { client, number, action } of outbox) {
      if (number <= (this.acks[client] ?? 0)) continue;
      this.acks[client] = number;
      this.play(action);
    }
  }

  askForView() {
    if (this.losing === null) this.listener?.delivered(this.view());
  }

  play(action: string) {
    this.played.push(action);
    this.revision += 1;
    if (this.losing !== "down") this.listener?.delivered(this.view());
  }

  view(): Delivery<string[]> {
    const receipt = { revision: this.revision, acks: { ...this.acks }, error: null, notice: null };
    return { content: [...this.played], receipt };
  }
}

let line: Line;
let kernel: Connection<string[], string>;

beforeEach(() => {
  vi.useFakeTimers();
  line = new Line();
  kernel = new Connection(line);
});
afterEach(() => vi.useRealTimers());

test("on a good line each action is posted once, and no timer is left", () => {
  kernel.send("stock");
  kernel.send("stock");
  expect([kernel.view, kernel.pending, line.posts]).toEqual([["stock", "stock"], [], 2]);
  expect(vi.getTimerCount()).toBe(0);
});

test("a post carries the actions lost before it, in order", () => {
  line.losing = "up";
  kernel.send("flip 1");
  expect(kernel.pending).toEqual(["flip 1"]);
  line.losing = null;
  kernel.send("flip 2");
  expect(line.played).toEqual(["flip 1", "flip 2"]);
});

for (const direction of ["up", "down"] as const) {
  const recoveries = { "says so": () => line.listener?.restored(), "says nothing": () => vi.runOnlyPendingTimers() };
  for (const [how, recover] of Object.entries(recoveries)) {
    test(`a message lost on its way ${direction} is made good when the line comes back and ${how}`, () => {
      line.losing = direction;
      kernel.send("stock");
      vi.advanceTimersByTime(20_000);
      expect(kernel.view).toEqual([]);
      line.losing = null;
      recover();
      expect([line.played, kernel.view, kernel.waiting, kernel.health]).toEqual([["stock"], ["stock"], false, "well"]);
    });
  }
}

test("a view lost with no action waiting is asked for when the line comes back", () => {
  line.losing = "down";
  line.play("from Python");
  line.losing = null;
  line.listener?.restored();
  expect([kernel.view, line.posts]).toEqual([["from Python"], 0]);
});

test("views that answer something else do not put off the repeat of a lost action", () => {
  line.losing = "up";
  kernel.send("stock");
  line.losing = null;
  for (let tick = 0; tick < 20; tick++) {
    line.play("progress");
    vi.advanceTimersByTime(100);
  }
  expect(line.played).toContain("stock");
});

test("a late view does not replace a newer one", () => {
  kernel.send("stock");
  const late = line.view();
  kernel.send("discard");
  line.listener?.delivered(late);
  expect(kernel.view).toEqual(["stock", "discard"]);
});

test("another browser's acknowledgements are not taken for this one's", () => {
  line.post([{ client: "other", number: 5, action: "flip 1" }]);
  line.losing = "up";
  kernel.send("flip 2");
  line.play("from Python");
  expect(kernel.pending).toEqual(["flip 2"]);
});

test("a kernel that does not answer is busy, then silent, and is not flooded", () => {
  line.losing = "up";
  kernel.send("stock");
  const healthAfter = (ms: number) => vi.advanceTimersByTime(ms) && kernel.health;
  expect([1000, 1000, 8000].map(healthAfter)).toEqual(["well", "busy", "silent"]);
  vi.advanceTimersByTime(10 * 60_000);
  expect(line.posts).toBeLessThan(20);
});

test("nothing is sent to a kernel that is gone", () => {
  line.losing = "up";
  kernel.send("stock");
  line.listener?.lost();
  kernel.send("pile");
  line.listener?.restored();
  expect([kernel.health, line.posts, vi.getTimerCount()]).toEqual(["gone", 1, 0]);
});

test("closing leaves no timer and no listener", () => {
  line.losing = "up";
  kernel.send("stock");
  kernel.close();
  expect([vi.getTimerCount(), line.listener]).toEqual([0, undefined]);
});
