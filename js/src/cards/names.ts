export type Suit = "c" | "d" | "h" | "s";

const SUITS: Record<Suit, string> = { c: "clubs", d: "diamonds", h: "hearts", s: "spades" };
const RANKS: Record<string, string> = { A: "ace", J: "jack", Q: "queen", K: "king" };

/** The rank and suit in a card's text. A position typed without suits has cards with none. */
export function readCard(card: string): { rank: string; suit: Suit | null } {
  const last = card.slice(-1);
  return last in SUITS ? { rank: card.slice(0, -1), suit: last as Suit } : { rank: card, suit: null };
}

export function spokenCard(card: string | null): string {
  if (card === null) return "face down";
  const { rank, suit } = readCard(card);
  return `${RANKS[rank] ?? rank}${suit ? ` of ${SUITS[suit]}` : ""}`;
}

/** A score with a true minus sign. */
export function points(value: number): string {
  return String(value).replace("-", "−");
}

export function capital(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
