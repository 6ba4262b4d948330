import type { ComponentChildren } from "preact";
import { JOKER, spokenCard } from "../cards/names";
import type { PadKey } from "../protocol";

interface Props {
  keys: PadKey[];
  asking: boolean;
  onTap: (rank: string) => void;
  /** A button for the room that is left after the last rank. */
  children?: ComponentChildren;
}

/** The ranks, always in the same places. Every tap counts: two sevens in a row are not a double click. */
export function Pad({ keys, asking, onTap, children }: Props) {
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
          onClick={() => onTap(rank)}
        >
          {rank === JOKER ? "★" : rank}
        </button>
      ))}
      {children}
    </fieldset>
  );
}
