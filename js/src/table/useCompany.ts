import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { act } from "../company/acting";
import { type Cues, findCues, NO_CUES } from "../company/cues";
import type { BoardView } from "../protocol";
import { type Playback, TIMES } from "./playback";

/** The cues in the step on show. If the Company is `onStage`, it acts them out once the cards have landed. */
export function useCompany(root: RefObject<HTMLElement | null>, playback: Playback, onStage: boolean): Cues {
  const { step, pace } = playback;
  const seen = useRef<BoardView | undefined>(undefined);
  const cues = useMemo(() => (playback.animate ? findCues(seen.current, playback.passed) : NO_CUES), [step]);
  useLayoutEffect(() => {
    seen.current = step?.board;
    if (root.current && step && onStage)
      playback.accompany(act(root.current, cues, TIMES[step.kind].flight * pace, pace));
  }, [step]);
  return cues;
}
