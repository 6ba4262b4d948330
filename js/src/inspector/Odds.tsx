/** Two pages of the inspector give the odds: the cards not yet seen, and what each next card would bring. */

import { useState } from "preact/hooks";
import { Sentence } from "../cards/Sentence";
import type { InspectorView, RankCount } from "../protocol";
import { ListBox } from "../shell/ListBox";
import "./odds.css";

function Counts({ title, counts }: { title: string; counts: [rank: string, count: number, copies: number][] }) {
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  return (
    <>
      <p class="golf-counts-title">
        <b>{total}</b> {title}
      </p>
      <ul class="golf-counts">
        {counts.map(([rank, count, copies]) => (
          <li key={rank} class="golf-count" data-gone={count === 0}>
            <b class="golf-count-rank">{rank}</b>
            <span class="golf-count-pips" aria-hidden="true">
              {Array.from({ length: copies }, (_, at) => (
                <i key={at} data-left={at < count} />
              ))}
            </span>
            <span>{count} left</span>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Unseen cards are counted by rank. After a reshuffle the stock and the face-down cards are two pools. */
export function Unseen({ ranks }: { ranks: RankCount[] }) {
  const reshuffled = ranks.some((each) => each.stock !== null);
  return (
    <>
      <Counts
        title={reshuffled ? "never seen, all face down" : "unseen, face down or in the stock"}
        counts={ranks.map((each) => [each.rank, each.unseen, each.copies])}
      />
      {reshuffled && (
        <Counts
          title="in the reshuffled stock"
          counts={ranks.map((each) => [each.rank, each.stock ?? 0, each.copies])}
        />
      )}
    </>
  );
}

/** Each row gives a rank's chance of being drawn, the best reply, and what the position is then worth. */
export function NextCards({ inspector, onPoint }: { inspector: InspectorView; onPoint(place: string | null): void }) {
  const cards = inspector.next_cards;
  const [selected, select] = useState(0);
  if (cards.length === 0) return <p class="golf-inspector-note">This map is for a player with no card in hand.</p>;
  return (
    <div class="golf-next">
      <div class="golf-next-row golf-next-head" aria-hidden="true">
        <span>Draw</span>
        <span>Chance</span>
        <span>Best reply</span>
        <span>{inspector.next_value}</span>
      </div>
      <ListBox
        label={`Each rank, its chance, the best reply and the ${inspector.next_value.toLowerCase()}`}
        selected={Math.min(selected, cards.length - 1)}
        onPoint={(at) => {
          if (at !== null) select(at);
          onPoint(at === null ? null : (cards[at]?.place ?? null));
        }}
        rows={cards.map((card) => (
          <span key={card.rank} class="golf-next-row">
            <b>{card.rank}</b>
            <span>{card.chance}</span>
            <span>
              <Sentence line={card.reply} />
            </span>
            <b class="golf-next-value" style={{ "--golf-bar": card.bar }}>
              {card.value}
            </b>
          </span>
        ))}
      />
    </div>
  );
}
