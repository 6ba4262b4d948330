import { reducedMotion } from "../board/flights";
import { findPlace, slotPlace } from "../board/Place";
import type { Cues } from "./cues";

/** At normal speed, in milliseconds. */
const ACT_MS = 1150;

/** Into a pose between two moments of the act, and out of it again. */
function pose(transform: string, from: number, to: number): Keyframe[] {
  return [
    { transform: "none", offset: 0 },
    { transform: "none", offset: Math.max(0, from - 0.2) },
    { transform, offset: from },
    { transform, offset: to },
    { transform: "none", offset: Math.min(1, to + 0.2) },
    { transform: "none", offset: 1 },
  ].map((frame) => ({ ...frame, easing: "ease-in-out" }));
}

const STEP_FORWARD = pose("scale(1.13)", 0.2, 0.8);
const BEND = pose("scale(1.04, 0.74)", 0.42, 0.6);
const NOD = pose("translateY(15px)", 0.42, 0.6);
const BLOW = pose("rotate(-12deg) scale(1.15)", 0.2, 0.7);
const FLOURISH = [0, -6, 5, -4, 3, 0].map((turn) => ({
  transform: `rotate(${turn}deg) scale(${turn ? 1.14 : 1})`,
  easing: "ease-in-out",
}));

/** Act out the cues on the board in `root`, `delay` milliseconds from now. `pace` stretches the time that it takes. */
export function act(root: Element, { pairs, out }: Cues, delay: number, pace: number): Animation[] {
  if (pace === 0 || reducedMotion()) return [];
  const move = (within: Element | null, part: string, frames: Keyframe[]) =>
    [...(within?.querySelectorAll(part) ?? [])].map((each) => each.animate(frames, { delay, duration: ACT_MS * pace }));
  const bows = pairs
    .flatMap(({ seat, column }) => [column + 1, column + 4].map((slot) => findPlace(root, slotPlace(seat, slot))))
    .flatMap((place) => [
      ...move(place, ".golf-card-front", STEP_FORWARD),
      ...move(place, ".golf-performer-trunk", BEND),
      ...move(place, ".golf-performer-head", NOD),
    ]);
  const flourish = out === null ? [] : move(root, `.golf-board [data-seat="${out}"] .golf-banner`, FLOURISH);
  const acts = [...bows, ...flourish];
  return acts.length ? [...acts, ...move(root, ".golf-herald", BLOW)] : [];
}
