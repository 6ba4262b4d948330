/** The fan spreads out every rank that a move could show, with its chance, the best reply and what that is worth. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Card } from "../cards/Card";
import { JOKER, spokenCard } from "../cards/names";
import { Sentence, spokenLine } from "../cards/Sentence";
import type { FanCard, FanView } from "../protocol";
import { singleClick } from "../shell/Button";
import { focused } from "../shell/focus";
import "./fan.css";

const RANK_KEYS: Record<string, string> = { "1": "10", "0": "10", t: "10", "*": JOKER };

/** This handles a key while the fan is out, and returns whether it used the key. */
export function fanKey(root: HTMLElement, fan: FanView, key: string, pick: (rank: string | null) => void): boolean {
  const cards = [...root.querySelectorAll<HTMLElement>("button.golf-chance")];
  const by = { arrowleft: -1, arrowup: -1, arrowright: 1, arrowdown: 1 }[key];
  const rank = RANK_KEYS[key] ?? key.toUpperCase();
  if (by) {
    const at = cards.indexOf(focused(root) as HTMLElement);
    cards.at(at < 0 ? Math.min(by, 0) : (at + by) % cards.length)?.focus({ preventScroll: true });
  } else if (key === "d" || key === "enter") pick(null);
  else if (fan.cards.some((card) => card.rank === rank)) pick(rank);
  else return false;
  return true;
}

function spoken({ rank, chance, reply, worth, followed }: FanCard): string {
  const then = reply && `${spokenLine(reply)}, margin ${worth}`;
  return [`${spokenCard(rank)}, ${chance}`, then, followed && "In the list already"].filter(Boolean).join(". ");
}

function Face({ card }: { card: FanCard }) {
  return (
    <>
      <b class="golf-chance-odds">{card.count ? card.chance : "none"}</b>
      <span class="golf-chance-copies">
        {Array.from({ length: card.copies }, (_, at) => (
          <i key={at} data-left={at < card.count} />
        ))}
      </span>
      <span class="golf-chance-card">
        {card.count ? <Card card={card.card} /> : card.rank}
        {card.followed && <span class="golf-chance-seen">✓</span>}
      </span>
      {card.worth && <b class="golf-chance-worth">{card.worth}</b>}
      <span class="golf-chance-reply">{card.reply && <Sentence line={card.reply} />}</span>
    </>
  );
}

interface Props {
  fan: FanView;
  /** The fan lies over the half of the cloth where the mover is not. */
  side: "far" | "near";
  onPick(rank: string): void;
  onPoint(card: FanCard | null): void;
}

export function Fan({ fan, side, onPick, onPoint }: Props) {
  const ref = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    // Enter must deal a card, and not press again the card that opened the fan.
    const root = ref.current?.closest<HTMLElement>(".golf-widget");
    if (root?.contains(focused(root))) {
      root.focus({ preventScroll: true });
      ref.current?.scrollIntoView({ block: "nearest" });
    }
    return () => onPoint(null);
  }, []);
  const middle = (fan.cards.length - 1) / 2;
  return (
    <fieldset ref={ref} class="golf-chances" data-side={side} aria-label="Cards that could come">
      <div class="golf-chances-cards" style={{ "--golf-ranks": fan.cards.length }}>
        {fan.cards.map((card, at) => {
          const style = { "--golf-turn": at - middle, "--golf-swing": Math.abs(card.swing) };
          return card.count ? (
            <button
              key={card.rank}
              type="button"
              class="golf-chance"
              style={style}
              data-rank={card.rank}
              data-good={card.swing > 0}
              aria-label={spoken(card)}
              onClick={singleClick(() => onPick(card.rank))}
              onPointerEnter={() => onPoint(card)}
              onPointerLeave={() => onPoint(null)}
              onFocus={() => onPoint(card)}
            >
              <Face card={card} />
            </button>
          ) : (
            <span key={card.rank} class="golf-chance" style={style} data-gone role="img" aria-label={`No ${card.rank}`}>
              <Face card={card} />
            </span>
          );
        })}
      </div>
      <p class="golf-chances-about">{fan.about}</p>
    </fieldset>
  );
}
