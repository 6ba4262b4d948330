/** Playback shows the kernel's steps one at a time, at the chosen speed. The kernel never waits for it. */

import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { fly } from "../board/flights";
import { Observable, useObservable } from "../kernel/observable";
import type { Line, MatchView, Step } from "../protocol";

/** Each speed multiplies the time that a step takes. */
export const PACE: Record<string, number> = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };

/**
 * `flight` is a card's time in the air, `stagger` the gap between cards, and `hold` the wait before the next step. All
 * are in milliseconds at normal speed.
 */
export const TIMES: Record<Step["kind"], { flight: number; stagger: number; hold: number }> = {
  deal: { flight: 320, stagger: 22, hold: 900 },
  flip: { flight: 320, stagger: 0, hold: 340 },
  stock: { flight: 340, stagger: 0, hold: 700 },
  pile: { flight: 340, stagger: 0, hold: 700 },
  swap: { flight: 420, stagger: 90, hold: 750 },
  discard: { flight: 340, stagger: 0, hold: 600 },
  pass: { flight: 0, stagger: 0, hold: 400 },
  knock: { flight: 420, stagger: 120, hold: 900 },
  turn: { flight: 0, stagger: 0, hold: 0 },
  undo: { flight: 260, stagger: 0, hold: 0 },
  reveal: { flight: 520, stagger: 0, hold: 1700 },
  score: { flight: 0, stagger: 0, hold: 0 },
};

/** Even at instant speed, the cards are seen face up before the scorecard covers them. */
const LEAST_REVEAL_MS = 500;

export class Playback extends Observable {
  /** `step` is on show. `passed` holds every step since the one drawn before, and ends with `step`. */
  step: Step | undefined;
  passed: Step[] = [];
  /** A step is not animated if it was already over when this view opened. */
  animate = false;
  pace = 1;
  /** While playback is paused, no further step starts. While it is frozen, the cards in the air stop as well. */
  paused = false;
  private freezes = 0;
  private flights: Animation[] = [];
  private queue: Step[] = [];
  private seen = -1;
  private wait = 0;
  private timer: { id: number; since: number } | undefined;

  get busy(): boolean {
    return this.queue.length > 0;
  }

  get passedLines(): Line[] {
    return this.passed.map((step) => step.line);
  }

  /** Steps not seen yet join the queue. With `skip`, only the last does. */
  receive(steps: Step[], skip: boolean): void {
    const fresh = steps.filter((step) => step.id > this.seen).slice(skip ? -1 : 0);
    const [first] = fresh;
    if (!first) return;
    const missed = first.id !== this.seen + 1;
    const cuts = !this.busy || missed || first.kind === "deal" || first.kind === "undo";
    this.seen = first.id + fresh.length - 1;
    this.animate = !skip;
    this.queue = cuts ? fresh : [...this.queue, ...fresh];
    if (cuts) this.next();
  }

  /** The next step is shown at once. */
  next = (): void => {
    this.stop();
    this.passed = [];
    do {
      const step = this.queue.shift();
      if (!step) break;
      this.step = step;
      this.passed.push(step);
      this.wait = Math.max(TIMES[step.kind].hold * this.pace, step.kind === "reveal" ? LEAST_REVEAL_MS : 0);
    } while (this.wait === 0 && !this.paused);
    this.run();
    this.changed();
  };

  /** The animations of the step before end, and those that `start` returns take their place. */
  track(start: () => Animation[]): void {
    for (const flight of this.flights) flight.cancel();
    this.flights = start();
    if (this.freezes) this.holdFlights();
  }

  /** These animations join the present step's, and the next step waits until they end. */
  accompany(animations: Animation[]): void {
    this.stop();
    this.flights.push(...animations);
    this.wait = Math.max(this.wait, ...animations.map((each) => Number(each.effect?.getComputedTiming().endTime)));
    if (this.freezes) this.holdFlights();
    this.run();
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.stop();
    this.run();
    this.changed();
  }

  /** Everything stops where it is, until the returned function is called. */
  freeze(): () => void {
    this.freezes += 1;
    this.stop();
    this.holdFlights();
    return () => {
      this.freezes -= 1;
      if (this.freezes) return;
      for (const flight of this.flights) if (flight.playState === "paused") flight.play();
      this.run();
    };
  }

  close(): void {
    this.queue = [];
    this.stop();
    this.track(() => []);
  }

  private holdFlights(): void {
    for (const flight of this.flights) if (flight.playState === "running") flight.pause();
  }

  private run(): void {
    if (!this.busy || this.paused || this.freezes) return;
    this.timer = { id: setTimeout(this.next, this.wait), since: performance.now() };
  }

  private stop(): void {
    if (!this.timer) return;
    clearTimeout(this.timer.id);
    this.wait = Math.max(0, this.wait - (performance.now() - this.timer.since));
    this.timer = undefined;
  }
}

type MatchSteps = Pick<MatchView, "steps" | "watching">;

/**
 * This hook plays a match's steps on the board inside `root`. A new view joins at the present, unless it is only
 * watching. While the game is `hidden`, everything stands still and new steps wait.
 */
export function usePlayback(
  root: RefObject<HTMLElement | null>,
  match: MatchSteps | null,
  speed: string,
  hidden = false,
): Playback {
  const pace = PACE[speed] ?? 1;
  const [playback] = useState(() => {
    const opened = new Playback();
    opened.pace = pace;
    if (match) opened.receive(match.steps, !match.watching);
    return opened;
  });
  useObservable(playback);
  playback.pace = pace;
  if (match && !match.watching) playback.paused = false;
  if (match && !hidden) playback.receive(match.steps, false);
  useLayoutEffect(() => (hidden ? playback.freeze() : undefined), [hidden]);

  const { step } = playback;
  useLayoutEffect(() => {
    const element = root.current;
    if (!element || !step || !playback.animate) return;
    const { flight, stagger } = TIMES[step.kind];
    playback.track(() => fly(element, step.flights, flight * playback.pace, stagger * playback.pace));
  }, [step]);
  useLayoutEffect(() => () => playback.close(), []);
  return playback;
}
