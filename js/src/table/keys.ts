/** These keys choose a place on the board, at the table and in a lesson. */

import { findPlace, slotPlace } from "../board/Place";
import { focused } from "../shell/focus";

/** Each value of the `key_layout` setting has its own keys for the two piles. */
export const PILE_KEYS: Record<string, { stock: string[]; pile: string[] }> = {
  stock: { stock: ["s"], pile: ["d", "p"] },
  deck: { stock: ["d"], pile: ["p"] },
};

/** This returns the place that a key clicks when `seat` is to play. */
export function placeForKey(key: string, layout: string, seat: number): string | undefined {
  if (/^[1-9]$/.test(key)) return slotPlace(seat, Number(key));
  if (key === "k") return "knock";
  return Object.entries(PILE_KEYS[layout] ?? {}).find(([, keys]) => keys.includes(key))?.[0];
}

/** Each arrow moves this many cards across and down. */
const ARROWS: Record<string, [number, number]> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

/** An arrow moves the focus among a seat's cards, starting on the first. The result is false for any other key. */
export function moveFocus(root: HTMLElement, key: string, seat: number): boolean {
  const arrow = ARROWS[key];
  const layout = findPlace(root, slotPlace(seat, 1))?.closest(".golf-layout");
  if (!arrow || !layout) return false;
  const cards = [...layout.querySelectorAll<HTMLElement>(".golf-place")];
  const width = layout.querySelectorAll(".golf-column").length;
  const at = cards.indexOf(focused(root) as HTMLElement);
  const rowStart = (at - (at % width) + arrow[1] * width + cards.length) % cards.length;
  cards[at < 0 ? 0 : rowStart + ((at + arrow[0] + width) % width)]?.focus({ preventScroll: true });
  return true;
}
