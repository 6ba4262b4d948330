/** Two panels help a player: one explains the game, and one lists the keys. */

import { Card } from "../cards/Card";
import { capital, spokenCard } from "../cards/names";
import { KNOCK_KEY, usesPad } from "../real/useRealKeys";
import { Dialog } from "../shell/Dialog";
import { PILE_KEYS } from "./keys";
import { type Session, setting } from "./session";
import "./help.css";

export function HowToPlay({ session }: { session: Session }) {
  const { game, layout, values, house_rules, steps } = session.view.help;
  return (
    <Dialog title="How to play" shape="wide" onClose={session.close}>
      <p class="golf-help-text">
        <b>{game} Golf.</b> {layout}, and want the <b>lowest</b> total. Nobody may look at a face-down card.
      </p>
      <div class="golf-values">
        {values.map(({ cards, worth }) => (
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
      {house_rules.length > 0 && (
        <ul class="golf-help-text golf-help-steps golf-help-house" aria-label="House rules at this table">
          {house_rules.map(({ name, label, text }) => (
            <li key={name}>
              <b>{label}.</b> {text}
            </li>
          ))}
        </ul>
      )}
      <ol class="golf-help-text golf-help-steps">
        {steps.map(({ lead, rest }) => (
          <li key={lead}>
            <b>{lead}</b>
            {rest}
          </li>
        ))}
      </ol>
      <p class="golf-help-text">
        Whatever you can click has a yellow edge. If in doubt, ask for a hint. The game and its house rules are chosen
        on the new-match form.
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
    [[`1 to ${session.study.board?.seats[0]?.cards.length ?? 6}`], "Choose one of your cards"],
    [[usesPad(session) ? KNOCK_KEY : "k"], "Knock, where the rules allow it"],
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
  return <KeysDialog rows={rows} close={session.close} />;
}

export function KeysDialog({ rows, close }: { rows: [keys: string[], does: string][]; close(): void }) {
  return (
    <Dialog title="Keys" onClose={close}>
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
