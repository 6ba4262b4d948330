import { Card } from "../cards/Card";
import { capital, spokenCard } from "../cards/names";
import { Dialog } from "../shell/Dialog";
import { PILE_KEYS } from "./keys";
import { type Session, setting } from "./session";
import "./help.css";

const VALUES: [cards: string[], worth: string][] = [
  [["2h"], "−2"],
  [["Ks"], "0"],
  [["Ad"], "1"],
  [["3c", "10d"], "3 to 10"],
  [["Js", "Qh"], "10"],
  [["9c", "9h"], "Pair: 0"],
];

const JOKERS: (typeof VALUES)[number] = [["Jkr"], "Joker: −2"];

export function HowToPlay({ session }: { session: Session }) {
  const rules = session.view.match?.house_rules ?? [];
  const on = (name: string) => rules.some((rule) => rule.name === name);
  return (
    <Dialog title="How to play" shape="wide" onClose={session.close}>
      <p class="golf-help-text">
        You have six cards in three columns, and want the <b>lowest</b> total. Nobody may look at a face-down card.
      </p>
      <div class="golf-values">
        {(on("jokers") ? [JOKERS, ...VALUES] : VALUES).map(([cards, worth]) => (
          <div key={worth} class="golf-value">
            <span class="golf-value-cards" role="img" aria-label={cards.map(spokenCard).join(", ")}>
              {cards.map((card) => (
                <Card key={card} card={card} />
              ))}
            </span>
            {worth}
          </div>
        ))}
      </div>
      {rules.length > 0 && (
        <ul class="golf-help-text golf-help-steps golf-help-house" aria-label="House rules at this table">
          {rules.map(({ name, label, text }) => (
            <li key={name}>
              <b>{label}.</b> {text}
            </li>
          ))}
        </ul>
      )}
      <ol class="golf-help-text golf-help-steps">
        <li>
          <b>Open</b> by turning up any two of your cards.
        </li>
        <li>
          <b>On your turn</b>, draw from the stock or take the pile's top card. It replaces one of your six, which goes
          on the pile. A card from the stock may be discarded instead.
        </li>
        <li>
          <b>Make pairs.</b> Two cards of one rank in a column score 0, {on("paired_twos_count") ? "except" : "even"}{" "}
          twos. Rows do not pair.
        </li>
        <li>
          <b>Go out</b> by having all six face up.{" "}
          {on("last_turn") ? "At once" : "Everyone else gets one last turn, then"} all cards are turned up and scored.
        </li>
        <li>
          <b>Win</b> with the lowest total after the last hole.
        </li>
      </ol>
      <p class="golf-help-text">
        Whatever you can click has a yellow edge. If in doubt, ask for a hint. House rules are chosen on the new-match
        form.
      </p>
    </Dialog>
  );
}

const REAL_KEYS: [keys: string[], does: string][] = [
  [["a", "2 to 10", "j", "q", "k", "*"], "Name a card, while the pad is lit; * is a joker"],
  [["c"], "Correct a card"],
];

export function KeyList({ session }: { session: Session }) {
  const piles = PILE_KEYS[setting(session.view, "key_layout")];
  const rows: [keys: string[], does: string][] = [
    [piles?.stock ?? [], "Draw from the stock"],
    [piles?.pile ?? [], "Take the pile's card, discard on it, or pass"],
    [["1 to 6"], "Choose one of your cards"],
    [["arrows"], "Move among your cards"],
    [["enter", "space"], "Choose that card, or go on to the next hole"],
    ...(session.view.real ? REAL_KEYS : []),
    [["u"], "Undo"],
    [["h", "b"], "More of the hint, and back"],
    [["i"], "Open or close the inspector"],
    [[",", "."], "Inspect the move before, or after"],
    [["esc"], "Close a panel"],
    [[setting(session.view, "panic_key")], "Intermission: hide the game, and bring it back"],
    [["esc twice"], "The same, over this window only"],
    [["?"], "List the keys"],
  ];
  return (
    <Dialog title="Keys" onClose={session.close}>
      <dl class="golf-keys">
        {rows.map(([keys, does]) => (
          <div key={does}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{capital(key)}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
