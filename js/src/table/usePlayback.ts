import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { fly } from "../board/flights";
import { useStore } from "../kernel/store";
import type { MatchView } from "../protocol";
import { PACE, Playback, TIMES } from "./playback";

type Told = Pick<MatchView, "steps" | "watching">;

/**
 * Play a match's steps on the board inside `root`. A new view joins at the present, unless it is only watching.
 * While `resting`, everything stands still and new steps wait.
 */
export function usePlayback(
  root: RefObject<HTMLElement | null>,
  match: Told | null,
  speed: string,
  resting = false,
): Playback {
  const pace = PACE[speed] ?? 1;
  const [playback] = useState(() => {
    const opened = new Playback();
    opened.pace = pace;
    if (match) opened.receive(match.steps, !match.watching);
    return opened;
  });
  useStore(playback);
  playback.pace = pace;
  if (match && !match.watching) playback.paused = false;
  if (match && !resting) playback.receive(match.steps, false);
  useLayoutEffect(() => (resting ? playback.freeze() : undefined), [resting]);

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
