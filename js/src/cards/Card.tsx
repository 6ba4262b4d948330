import { ClassicFace } from "./ClassicFace";
import { readCard } from "./names";
import "./card.css";

/** The art on one side of a card: its face, or its back for null. Every card on every board is drawn here. */
function CardFace({ card }: { card: string | null }) {
  if (card !== null) return <ClassicFace card={card} />;
  return (
    <svg class="golf-card-pattern" viewBox="0 0 100 140" aria-hidden="true">
      <circle cx="50" cy="70" r="26" fill="#7c1526" stroke="#f0d48a" stroke-width="2.5" />
      <path d="M46 53v29M37 84q13-5 26 0" fill="none" stroke="#f0d48a" stroke-width="2.5" stroke-linecap="round" />
      <path d="M46 53l18 7-18 7z" fill="#f0d48a" />
    </svg>
  );
}

/** A card with two sides, so that it can turn over. It is as wide as `--golf-card`. */
export function Card({ card }: { card: string | null }) {
  return (
    <span class="golf-card" data-card={card ?? undefined}>
      <span class="golf-card-sides">
        <span class="golf-card-side golf-card-back">
          <CardFace card={null} />
        </span>
        {card !== null && (
          <span class="golf-card-side golf-card-front" data-suit={readCard(card).suit}>
            <CardFace card={card} />
          </span>
        )}
      </span>
    </span>
  );
}
