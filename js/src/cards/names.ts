/** These functions read a card's text, and put cards and scores into words. */

/** A joker has a colour, red or black, in place of a suit. */
export type Suit = "c" | "d" | "h" | "s" | "r" | "b";

export const JOKER = "Jk";

const SUITS: Record<Suit, string> = { c: "clubs", d: "diamonds", h: "hearts", s: "spades", r: "red", b: "black" };
const RANKS: Record<string, string> = { A: "ace", J: "jack", Q: "queen", K: "king", [JOKER]: "joker" };

/** The suit is null for a card in a position that was typed without suits. */
export function readCard(card: string): { rank: string; suit: Suit | null } {
  const last = card.slice(-1);
  return last in SUITS ? { rank: card.slice(0, -1), suit: last as Suit } : { rank: card, suit: null };
}

export function spokenCard(card: string | null): string {
  if (card === null) return "face down";
  const { rank, suit } = readCard(card);
  const name = RANKS[rank] ?? rank;
  if (!suit) return name;
  return rank === JOKER ? `${SUITS[suit]} ${name}` : `${name} of ${SUITS[suit]}`;
}

/** A score is written with a true minus sign. */
export function points(value: number): string {
  return String(value).replace("-", "−");
}

export function capital(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
