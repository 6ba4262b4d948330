/** The position editor picks a place's new card from this deck. Cards that have been seen leave a gap. */

import { Card } from "../cards/Card";
import { spokenCard } from "../cards/names";
import type { EditorView } from "../protocol";
import { Button } from "../shell/Button";
import { Dialog } from "../shell/Dialog";
import type { Session } from "../table/session";

export function Picker({ session: { study, decision, send, close } }: { session: Session }) {
  const place = study.picking;
  const onPick = (card: string | null) => send({ type: "edit", decision, place, card });
  return <CardPicker editor={study.inspector?.editor} {...{ place, onPick, close }} />;
}

interface Props {
  editor?: EditorView | null;
  place: string;
  /** A null card turns the place's card face down. */
  onPick(card: string | null): void;
  close(): void;
}

export function CardPicker({ editor, place, onPick, close }: Props) {
  const { suits = [], unseen = [] } = editor ?? {};
  const deck = suits.flat();

  function pick(card: string | null) {
    onPick(card);
    close();
  }

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const cells = [...event.currentTarget.children] as HTMLElement[];
    const across = getComputedStyle(event.currentTarget).gridTemplateColumns.split(" ").length;
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    if (!by) return;
    event.preventDefault();
    let at = cells.indexOf(event.target as HTMLElement) + by;
    while (cells[at] && !cells[at]?.matches("button")) at += by;
    cells[at]?.focus();
  }

  const first = deck.find((card) => unseen.includes(card));
  const footer = place.startsWith("slot") && <Button label="Face down" onPress={() => pick(null)} />;
  return (
    <Dialog title="Pick an unseen card" shape="wide" footer={footer} onClose={close}>
      <div class="golf-picker" role="toolbar" aria-label="Unseen cards" onKeyDown={onKeyDown}>
        {deck.map((card) =>
          unseen.includes(card) ? (
            <button
              key={card}
              type="button"
              class="golf-place"
              aria-label={spokenCard(card)}
              data-look={card === first ? "item" : undefined}
              tabIndex={card === first ? 0 : -1}
              onClick={(event) => event.detail < 2 && pick(card)}
            >
              <Card card={card} />
            </button>
          ) : (
            <span key={card} class="golf-place" />
          ),
        )}
      </div>
    </Dialog>
  );
}
