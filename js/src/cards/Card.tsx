/** Every card on every board is drawn here, with Company or Classic art. */

import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { CompanyBack, CompanyFace } from "../company/CompanyFace";
import { ClassicBack, ClassicFace } from "./ClassicFace";
import { readCard } from "./names";
import "./card.css";

/** Cards show the Company when this is true, and Classic faces otherwise. */
export const CompanyContext = createContext(true);

/** This draws the art on one side of a card. A null card gives the back. */
function CardFace({ card }: { card: string | null }) {
  const company = useContext(CompanyContext);
  return useMemo(() => {
    const [Face, Back] = company ? [CompanyFace, CompanyBack] : [ClassicFace, ClassicBack];
    return card === null ? <Back /> : <Face card={card} />;
  }, [card, company]);
}

/** A card has two sides, so that it can turn over. It is as wide as `--golf-card`. */
export function Card({ card }: { card: string | null }) {
  const face = card && readCard(card);
  return (
    <span class="golf-card" data-card={card ?? undefined}>
      <span class="golf-card-sides">
        <span class="golf-card-side golf-card-back">
          <CardFace card={null} />
        </span>
        {face && (
          <span class="golf-card-side golf-card-front" data-suit={face.suit} data-index={face.rank}>
            <CardFace card={card} />
          </span>
        )}
      </span>
    </span>
  );
}
