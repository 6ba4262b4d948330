/** The stock, the pile and the card in hand lie in the middle of the board. */

import { Card } from "../cards/Card";
import { spokenCard } from "../cards/names";
import type { BoardView } from "../protocol";
import { Place } from "./Place";

/** Each pile also draws its second card, which shows while the top one flies. */
export function Piles({ board: { stock, pile, hand } }: { board: BoardView }) {
  const top = pile.at(-1);
  const under = pile.at(-2);
  return (
    <div class="golf-piles">
      <div class="golf-pile">
        <Place place="stock" label={`Stock, ${stock} ${stock === 1 ? "card" : "cards"}`} staysButton>
          {stock > 1 && (
            <span class="golf-under golf-under-stock">
              <Card card={null} />
            </span>
          )}
          {stock > 0 && <Card card={null} />}
        </Place>
        <span aria-hidden="true">
          Stock <b>{stock}</b>
        </span>
      </div>
      <div class="golf-pile">
        <Place place="pile" label={`Pile, ${top ? spokenCard(top) : "empty"}`} staysButton>
          {under && (
            <span class="golf-under">
              <Card card={under} />
            </span>
          )}
          {top && <Card card={top} />}
        </Place>
        <span aria-hidden="true">Pile</span>
      </div>
      <div class="golf-pile">
        <Place place="hand" label={`In hand, ${hand ? spokenCard(hand) : "nothing"}`}>
          {hand && <Card card={hand} />}
        </Place>
        <span aria-hidden="true">In hand</span>
      </div>
    </div>
  );
}
