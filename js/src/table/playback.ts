import { Store } from "../kernel/store";
import type { Line, Step } from "../protocol";

/** How long a step takes, as a multiple of its time at normal speed. */
export const PACE: Record<string, number> = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };

/** At normal speed, in milliseconds: a card's flight, the gap between cards, and the wait before the next step. */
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

/** Shows the kernel's steps one at a time. The kernel never waits for it. */
export class Playback extends Store {
  /** The step on show, and all those passed in getting to it from the step drawn before. */
  step: Step | undefined;
  passed: Step[] = [];
  /** False for a step that was already over when this view opened. */
  animate = false;
  pace = 1;
  /** Paused, no further step starts. Frozen, the cards in the air stop as well. */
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

  get said(): Line[] {
    return this.passed.map((step) => step.line);
  }

  /** Queue the steps not seen yet, or with `skip` go straight to the last. */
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

  /** Show the next step now. */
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

  /** Take charge of the present step's animations, ending those of the step before. */
  track(start: () => Animation[]): void {
    for (const flight of this.flights) flight.cancel();
    this.flights = start();
    if (this.freezes) this.holdFlights();
  }

  /** Add to the present step's animations, and keep the next step waiting until they end. */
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

  /** Stop everything where it is, until the function returned is called. */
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
