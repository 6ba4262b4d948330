/** Playback shows steps in order and on time. */

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Step } from "../src/protocol";
import { PACE, Playback, TIMES } from "../src/table/playback";

/** The steps are numbered from `first`. Playback reads only their ids and kinds. */
const steps = (first: number, ...kinds: Step["kind"][]) => kinds.map((kind, at) => ({ id: first + at, kind }) as Step);
const TURN = steps(1, "stock", "swap", "turn");

let playback: Playback;
const shownAfter = (ms: number) => vi.advanceTimersByTime(ms) && playback.step?.id;

beforeEach(() => {
  vi.useFakeTimers();
  playback = new Playback();
  playback.receive(steps(0, "turn"), true);
});
afterEach(() => vi.useRealTimers());

test("a view that opens late joins at the present, with no animation", () => {
  playback.receive(TURN, true);
  expect([playback.step?.id, playback.animate, playback.busy]).toEqual([3, false, false]);
});

test.each(["slow", "normal", "fast"])("at %s speed each step is held for its own time", (speed) => {
  playback.pace = PACE[speed];
  playback.receive(TURN, false);
  const [stock, swap] = [TIMES.stock.hold, TIMES.swap.hold].map((hold) => hold * playback.pace);
  expect([stock - 2, 2, swap - 2, 2].map(shownAfter)).toEqual([1, 2, 2, 3]);
  expect(playback.busy).toBe(false);
});

test("at instant speed the steps pass at once, and all are told", () => {
  playback.pace = PACE.instant;
  playback.receive(TURN, false);
  expect([playback.passed, vi.getTimerCount()]).toEqual([TURN, 0]);
});

test("even at instant speed the cards are seen face up before the scorecard", () => {
  playback.pace = PACE.instant;
  playback.receive(steps(1, "swap", "reveal", "score"), false);
  expect([400, 200].map(shownAfter)).toEqual([2, 3]);
});

test("steps that come again are shown once, and new ones wait their turn", () => {
  const shown: unknown[] = [];
  playback.subscribe(() => shown.push(...playback.passed.map((step) => step.id)));
  playback.receive(TURN, false);
  playback.receive(TURN, false);
  playback.receive([...TURN, ...steps(4, "pile")], false);
  vi.runAllTimers();
  expect(shown).toEqual([1, 2, 3, 4]);
});

test.each([
  ["an undo", steps(4, "undo")],
  ["a deal", steps(4, "deal")],
  ["a step after some that were missed", steps(9, "flip")],
])("%s cuts in", (_what, later) => {
  playback.receive(TURN, false);
  playback.receive(later, false);
  expect([playback.step, playback.busy]).toEqual([later[0], false]);
});

test("while paused, only Step moves on, and by one step", () => {
  playback.receive(TURN, false);
  playback.setPaused(true);
  playback.pace = PACE.instant;
  expect(shownAfter(60_000)).toBe(1);
  playback.next();
  expect(shownAfter(60_000)).toBe(2);
  playback.setPaused(false);
  expect(shownAfter(1)).toBe(3);
});

test("a freeze holds the cards in the air and keeps the time left, until the last one thaws", () => {
  const flight = {
    playState: "running",
    pause: () => Object.assign(flight, { playState: "paused" }),
    play: () => Object.assign(flight, { playState: "running" }),
  };
  playback.receive(TURN, false);
  playback.track(() => [flight as unknown as Animation]);
  vi.advanceTimersByTime(TIMES.stock.hold - 100);
  const [thawOne, thawOther] = [playback.freeze(), playback.freeze()];
  thawOne();
  expect([shownAfter(60_000), flight.playState]).toEqual([1, "paused"]);
  thawOther();
  expect([flight.playState, shownAfter(99), shownAfter(1)]).toEqual(["running", 1, 2]);
});

test("the next step waits for an act that outlasts this one", () => {
  const bow = { effect: { getComputedTiming: () => ({ endTime: 5000 }) } };
  playback.receive(TURN, false);
  playback.accompany([bow as unknown as Animation]);
  expect([4999, 1].map(shownAfter)).toEqual([1, 2]);
});

test("closing ends the animations and leaves no timer", () => {
  const flight = { cancel: vi.fn() };
  playback.receive(TURN, false);
  playback.track(() => [flight as unknown as Animation]);
  playback.close();
  expect([flight.cancel.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
});
