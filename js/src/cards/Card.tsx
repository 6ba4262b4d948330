import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { CompanyBack, CompanyFace } from "../company/CompanyFace";
import { ClassicBack, ClassicFace } from "./ClassicFace";
import { readCard } from "./names";
import "./card.css";

/** Whether cards show the Company, or else Classic faces. */
export const CompanyContext = createContext(true);

/** The art on one side of a card: its face, or its back for null. Every card on every board is drawn here. */
function CardFace({ card }: { card: string | null }) {
  const company = useContext(CompanyContext);
  return useMemo(() => {
    const [Face, Back] = company ? [CompanyFace, CompanyBack] : [ClassicFace, ClassicBack];
    return card === null ? <Back /> : <Face card={card} />;
  }, [card, company]);
}

/** A card with two sides, so that it can turn over. It is as wide as `--golf-card`. */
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
