/** Players name a real card by tapping its rank on this pad. */

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { JOKER, spokenCard } from "../cards/names";
import type { PadKey } from "../protocol";

interface Props {
  keys: PadKey[];
  asking: boolean;
  onTap: (rank: string) => void;
  /** A button may fill the space after the last rank. */
  children?: ComponentChildren;
}

/** Safari on a phone does not count a finger's taps, so two this close together are taken as a double tap. */
const DOUBLE_TAP_MS = 300;

/** The ranks never change places. A double click or a double tap names one card. */
export function Pad({ keys, asking, onTap, children }: Props) {
  const touch = useRef({ rank: "", at: 0, isSecond: false });
  function noteTouch(rank: string, { pointerType, timeStamp: at }: PointerEvent) {
    const isSecond = pointerType === "touch" && rank === touch.current.rank && at - touch.current.at < DOUBLE_TAP_MS;
    touch.current = { rank, at, isSecond };
  }
  function tap(rank: string, { detail: clicks }: MouseEvent) {
    // A key of the keyboard makes no clicks.
    if (clicks === 0 || (clicks === 1 && !touch.current.isSecond)) onTap(rank);
  }
  return (
    <fieldset class="golf-pad" aria-label="Ranks" data-asking={asking}>
      {keys.map(({ rank, possible }) => (
        <button
          key={rank}
          type="button"
          class="golf-pad-key"
          aria-label={spokenCard(rank)}
          aria-disabled={!asking}
          data-rank={rank}
          data-possible={possible}
          onPointerDown={(event) => noteTouch(rank, event)}
          onClick={(event) => tap(rank, event)}
        >
          {rank === JOKER ? "★" : rank}
        </button>
      ))}
      {children}
    </fieldset>
  );
}
