import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Step } from "../protocol";
import { flick, lay, riffle, type Sound, slide, trumpet } from "../sound/instruments";
import { Speaker } from "../sound/speaker";
import type { Playback } from "./playback";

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

/** Sound each step as it is shown, once this view has been clicked or typed at. While `resting`, sound stands still. */
export function useSound(root: RefObject<HTMLElement | null>, playback: Playback, on: boolean, resting: boolean): void {
  const [speaker] = useState(() => new Speaker());
  const touched = useRef(false);

  useLayoutEffect(() => {
    if (resting) return speaker.suspend();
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
  }, [on, resting]);
  useLayoutEffect(() => () => speaker.close(), [on]);

  // At instant speed several steps pass at once: a deal is heard, or else the last card to move.
  useLayoutEffect(() => {
    const kinds = playback.passed.map((step) => step.kind);
    const kind = kinds.includes("deal") ? "deal" : kinds.findLast((each) => each in SOUNDS);
    if (kind && playback.animate && !resting) speaker.play(SOUNDS[kind] ?? []);
  }, [playback.step]);
}
