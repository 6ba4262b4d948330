/** Each step of a match plays its sound as it is shown. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Step } from "../protocol";
import type { Playback } from "../table/playback";
import { flick, lay, riffle, type Sound, slide, trumpet } from "./instruments";

const quietly = () => {};

/** Each view has a speaker. It holds no context until it is woken, and is silent where audio is missing or blocked. */
class Speaker {
  private context: AudioContext | undefined;
  private waiting: Sound[] = [];

  /** This must be called from a click or a key press, since browsers let audio start only then. */
  wake(): void {
    try {
      this.context ??= new AudioContext();
    } catch {
      return;
    }
    this.resume();
  }

  /** Sounds wait for a context that is still starting. Only the latest wait, so that none pile up. */
  play(sounds: Sound[]): void {
    if (!this.context) return;
    this.waiting = sounds;
    if (this.context.state === "running") this.flush();
    else this.resume();
  }

  /** The sound stops in mid-note, until `resume`. */
  suspend(): void {
    this.context?.suspend().catch(quietly);
  }

  resume(): void {
    this.context?.resume().then(() => this.flush(), quietly);
  }

  close(): void {
    this.context?.close().catch(quietly);
    this.context = undefined;
    this.waiting = [];
  }

  private flush(): void {
    for (const sound of this.waiting.splice(0)) if (this.context) sound(this.context);
  }
}

const SOUNDS: Partial<Record<Step["kind"], Sound[]>> = {
  deal: [trumpet, riffle],
  flip: [flick],
  stock: [slide],
  pile: [slide],
  swap: [lay],
  discard: [lay],
  undo: [slide],
  reveal: [riffle],
};

/** A view is silent until it has been clicked or typed at. Its sound pauses while the game is `hidden`. */
export function useSound(root: RefObject<HTMLElement | null>, playback: Playback, on: boolean, hidden: boolean): void {
  const [speaker] = useState(() => new Speaker());
  const touched = useRef(false);

  useLayoutEffect(() => {
    if (hidden) return speaker.suspend();
    const wake = () => on && touched.current && speaker.wake();
    const listening = new AbortController();
    const touch = () => {
      touched.current = true;
      wake();
    };
    for (const type of ["click", "keydown"]) {
      root.current?.addEventListener(type, touch, { capture: true, signal: listening.signal });
    }
    wake();
    return () => listening.abort();
  }, [on, hidden]);
  useLayoutEffect(() => () => speaker.close(), [on]);

  // At instant speed several steps pass at once: a deal is heard, or else the last card to move.
  useLayoutEffect(() => {
    const kinds = playback.passed.map((step) => step.kind);
    const kind = kinds.includes("deal") ? "deal" : kinds.findLast((each) => each in SOUNDS);
    if (kind && playback.animate && !hidden) speaker.play(SOUNDS[kind] ?? []);
  }, [playback.step]);
}
