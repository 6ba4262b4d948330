/** The corrector mends a real card that was tapped wrongly: a player chooses the card, then its true rank. */

import { useState } from "preact/hooks";
import type { NamedView, PadKey } from "../protocol";
import { Button } from "../shell/Button";
import type { Session } from "../table/session";
import { Pad } from "./Pad";

export function Corrector({ session, named, keys }: { session: Session; named: NamedView; keys: PadKey[] }) {
  const { decision, send } = session;
  const [index, setIndex] = useState<number>();
  const chosen = named.cards.find((card) => card.index === index);
  const list = (hole: number | null) => send({ type: "listnamed", hole });
  const correct = (card: string) => chosen && send({ type: "correct", decision, index: chosen.index, card });
  return (
    <>
      <div class="golf-real-named">
        <div class="golf-real-named-head">
          <Button
            look="icon"
            icon="back"
            label="Earlier hole"
            disabled={named.hole === 1}
            onPress={() => list(named.hole - 1)}
          />
          <b>Hole {named.hole}, latest first</b>
          <Button
            look="icon"
            icon="forward"
            label="Later hole"
            disabled={named.hole === named.holes}
            onPress={() => list(named.hole + 1)}
          />
        </div>
        <div class="golf-real-named-cards" data-scrolls>
          {named.cards.map((card) => (
            <button key={card.index} type="button" aria-pressed={card === chosen} onClick={() => setIndex(card.index)}>
              <b>{card.rank}</b> <bdi>{card.where}</bdi>
            </button>
          ))}
        </div>
      </div>
      <div class="golf-real-panel">
        <div class="golf-status">
          <p class="golf-status-line">
            {chosen ? `It was not ${chosen.rank}. Tap what it really was.` : "Which card was tapped wrongly?"}
          </p>
        </div>
        <Pad keys={keys.map((key) => ({ ...key, possible: true }))} asking={chosen !== undefined} onTap={correct}>
          <Button label="Cancel" onPress={() => list(null)} />
        </Pad>
      </div>
    </>
  );
}
