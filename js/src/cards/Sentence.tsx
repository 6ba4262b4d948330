/** A line from the kernel names cards in braces. It is drawn here with small cards, or put into words. */

import { useMemo } from "preact/hooks";
import type { Line } from "../protocol";
import { readCard, spokenCard } from "./names";
import { Pip } from "./symbols";
import "./card.css";

const CARD = /\{(\w+)\}/g;
/** This also matches the punctuation after a card, which must not wrap alone. */
const CARD_AND_STOP = /\{(\w+)\}([.,;:?!)]*)/;

export function spokenLine({ who, text }: Line): string {
  return who + text.replace(CARD, (_, card: string) => `the ${spokenCard(card)}`);
}

function Chip({ card }: { card: string }) {
  const { rank, suit } = readCard(card);
  return (
    <span class="golf-chip" data-suit={suit} role="img" aria-label={spokenCard(card)}>
      {rank}
      <svg viewBox="0 0 22 22" aria-hidden="true">
        <Pip suit={suit} x={11} y={11} size={20} />
      </svg>
    </span>
  );
}

export function Sentence({ line: { who, text } }: { line: Line }) {
  return useMemo(
    () => (
      <>
        {who && <bdi class="golf-who">{who}</bdi>}
        {text.split(CARD_AND_STOP).map((part, index, parts) => {
          if (index % 3 !== 1) return index % 3 === 0 && part;
          return (
            <span key={index} class="golf-unbroken">
              <Chip card={part} />
              {parts[index + 1]}
            </span>
          );
        })}
      </>
    ),
    [who, text],
  );
}
