/** A place is where a card lies: a slot, the stock, the pile or the hand. It is a button if it offers a move. */

import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { Card } from "../cards/Card";
import type { ArrowView, Choice, ColumnForecast, Mark } from "../protocol";
import { singleClick } from "../shell/Button";

/** A preview shows, in its place, the card that a move would put there. */
interface Preview {
  place: string;
  card: string | null;
}

/** An overlay holds the moves that a board offers, and the marks that it shows. */
export interface Overlay {
  choices?: Choice[];
  marks?: Mark[];
  /** An author's own marks lie on top of their cards, clear of any score. */
  labels?: Mark[];
  arrows?: ArrowView[];
  preview?: Preview;
  /** The coach speaks of the cards in these places. */
  lit?: string[];
  forecast?: { seat: number; columns: ColumnForecast[] };
  onChoose?: (choice: Choice) => void;
}

export const OverlayContext = createContext<Overlay>({});

export const slotPlace = (seat: number, slot: number): string => `slot-${seat}-${slot}`;

export function findPlace(root: Element, place: string): HTMLElement | null {
  return root.querySelector(`.golf-board [data-place="${place}"]`);
}

interface Props {
  place: string;
  label: string;
  /** The place stays a button between turns, so that it keeps the focus. */
  staysButton?: boolean;
  children?: ComponentChildren;
}

export function Place({ place, label, staysButton, children }: Props) {
  const { choices, marks, labels, preview, lit, onChoose } = useContext(OverlayContext);
  const choice = choices?.find((each) => each.place === place);
  const mark = marks?.find((each) => each.place === place);
  const note = labels?.find((each) => each.place === place);
  const shared = {
    class: "golf-place",
    "data-place": place,
    "data-marked": mark && "",
    "data-lit": lit?.includes(place) ? "" : undefined,
    "data-tone": mark?.tone || undefined,
    "aria-label": [label, choice?.label, mark?.label, note && `Marked ${note.label}`.trim()].filter(Boolean).join(". "),
  };
  const content = (
    <>
      {children}
      {preview?.place === place && <span class="golf-preview">{preview.card && <Card card={preview.card} />}</span>}
      {mark?.share ? <span class="golf-share-bar" style={{ height: `${100 * mark.share}%` }} /> : null}
      {mark && <span class="golf-mark">{mark.label}</span>}
      {note && <span class="golf-noted">{note.label && <span class="golf-noted-label">{note.label}</span>}</span>}
    </>
  );
  if (!onChoose || !(choice || staysButton)) {
    return (
      <div {...shared} role="img">
        {content}
      </div>
    );
  }
  const choose = singleClick(() => choice && onChoose(choice));
  return (
    <button {...shared} type="button" data-move={choice?.move} aria-disabled={!choice} onClick={choose}>
      {content}
    </button>
  );
}

const BUTTONS: Record<string, string> = { discard: "Discard it", pass: "Pass", knock: "Knock" };

/** Some moves have a button as well as a place. This finds the one on offer, if there is one. */
export function buttonChoice(choices: Choice[] = []): Choice | undefined {
  const choice = choices.find(({ move }) => move in BUTTONS);
  return choice && { ...choice, label: BUTTONS[choice.move] ?? choice.label };
}
