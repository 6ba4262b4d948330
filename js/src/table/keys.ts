import { findPlace, slotPlace } from "../board/Place";
import { focused } from "../shell/focus";

/** For each value of the `key_layout` setting, the keys for the two piles. */
export const PILE_KEYS: Record<string, { stock: string[]; pile: string[] }> = {
  stock: { stock: ["s"], pile: ["d", "p"] },
  deck: { stock: ["d"], pile: ["p"] },
};

/** The place that a key clicks when `seat` is to play. */
export function placeForKey(key: string, layout: string, seat: number): string | undefined {
  if (/^[1-6]$/.test(key)) return slotPlace(seat, Number(key));
  return Object.entries(PILE_KEYS[layout] ?? {}).find(([, keys]) => keys.includes(key))?.[0];
}

const ARROWS: Record<string, (at: number) => number> = {
  arrowleft: (at) => at - (at % 3) + ((at + 2) % 3),
  arrowright: (at) => at - (at % 3) + ((at + 1) % 3),
  arrowup: (at) => (at + 3) % 6,
  arrowdown: (at) => (at + 3) % 6,
};

/** Move the focus among a seat's cards, starting on the first. Returns whether the key was an arrow. */
export function moveFocus(root: HTMLElement, key: string, seat: number): boolean {
  const arrow = ARROWS[key];
  if (!arrow) return false;
  const cards = [1, 2, 3, 4, 5, 6].map((slot) => findPlace(root, slotPlace(seat, slot)));
  const at = cards.indexOf(focused(root));
  cards[at < 0 ? 0 : arrow(at)]?.focus({ preventScroll: true });
  return true;
}
