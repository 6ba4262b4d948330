import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { Card } from "../cards/Card";
import type { Choice, ColumnForecast, Mark } from "../protocol";
import { singleClick } from "../shell/Button";

/** A place that is being pointed at from elsewhere, and the card that would go there. */
export interface Preview {
  place: string;
  card: string | null;
}

/** What can be done on a board, and what is marked on it. */
export interface Overlay {
  choices?: Choice[];
  marks?: Mark[];
  preview?: Preview;
  /** The cards that the coach speaks of. */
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
  /** Stays a button between turns, so that it keeps the focus. */
  steady?: boolean;
  children?: ComponentChildren;
}

/** Where a card lies: a slot, the stock, the pile or the hand. */
export function Place({ place, label, steady, children }: Props) {
  const { choices, marks, preview, lit, onChoose } = useContext(OverlayContext);
  const choice = choices?.find((each) => each.place === place);
  const mark = marks?.find((each) => each.place === place);
  const shared = {
    class: "golf-place",
    "data-place": place,
    "data-marked": mark && "",
    "data-lit": lit?.includes(place) ? "" : undefined,
    "data-tone": mark?.tone || undefined,
    "aria-label": [label, choice?.label, mark?.label].filter(Boolean).join(". "),
  };
  const content = (
    <>
      {children}
      {preview?.place === place && <span class="golf-preview">{preview.card && <Card card={preview.card} />}</span>}
      {mark?.share ? <span class="golf-share-bar" style={{ height: `${100 * mark.share}%` }} /> : null}
      {mark && <span class="golf-mark">{mark.label}</span>}
    </>
  );
  if (!onChoose || !(choice || steady)) {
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
