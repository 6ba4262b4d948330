/** Each suit of the Company has a costume. */

import type { Suit } from "../cards/names";
import { BRASS, DRESS, dots, GOLD, INK, type Shape, TRIM, WHITE, WOOD } from "./shapes";

/** A costume runs from the shoulders, at y = 76, to the hem. Sleeves and stockings are colours, left then right. */
export interface Costume {
  cape?: Shape[];
  body: Shape[];
  collar: Shape[];
  sleeves: [string, string];
  stockings: [string, string];
  shoes: string;
}

const DOUBLET = "M38 76q12-6 24 0l1 30H37z";

const BY_SUIT: Record<"h" | "d" | "s" | "c", Costume> = {
  // The lovers wear a full-skirted coat with lace and a sash.
  h: {
    body: [
      [dots(4, 32, 112, 39, 114, 46.3, 115, 53.7, 115, 61, 114, 68, 112), WHITE],
      ["M38 76q12-6 24 0l-3 17q11 6 13 18-22 7-44 0 2-12 13-18z", DRESS],
      ["M47 95h6l6 19q-9 1-18 0z", TRIM],
      ["M41 93.5h18", GOLD, 3.5],
    ],
    collar: [
      [dots(6, 37.5, 79, 62.5, 79), TRIM],
      ["M50 87c-14-8-8-18 0-12 8-6 14 4 0 12z", WHITE],
    ],
    sleeves: [DRESS, DRESS],
    stockings: [TRIM, TRIM],
    shoes: DRESS,
  },
  // The harlequins wear lozenges, and no two limbs are alike.
  d: {
    body: [
      ["M38 76q12-6 24 0l4 35-8-4-8 6-8-6-8 4z", DRESS],
      ["M43.5 80l6.5 7-6.5 7-6.5-7zm13 0l6.5 7-6.5 7-6.5-7zM43.5 94l6.5 7-6.5 7-6.5-7zm13 0l6.5 7-6.5 7-6.5-7z", TRIM],
      ["M50 89.5l4 4.5-4 4.5-4-4.5z", WHITE],
    ],
    collar: [["M40 70h20l8 8-9-1-2 7-7-5-7 5-2-7-9 1z", WHITE]],
    sleeves: [TRIM, DRESS],
    stockings: [DRESS, TRIM],
    shoes: INK,
  },
  // The tragedians wear a cape, a ruff and slashed breeches.
  s: {
    cape: [["M38 75h24q11 16 14 41-26 7-52 0 3-25 14-41z", TRIM]],
    body: [
      [DOUBLET + dots(8, 43, 105, 57, 105), DRESS],
      ["M40 102q-1 4 0 7m5.5-7v8m9-8v8m5.5-8q1 4 0 7", TRIM, 1.8],
      ["M38.5 96l11.5 3 11.5-3", GOLD, 2],
      [dots(1.4, 50, 84, 50, 88.5, 50, 93), GOLD],
    ],
    collar: [[dots(4.2, 37.5, 72, 43, 75, 50, 76, 57, 75, 62.5, 72), WHITE]],
    sleeves: [DRESS, DRESS],
    stockings: [DRESS, DRESS],
    shoes: INK,
  },
  // The rustics wear shirtsleeves, a waistcoat and a neckerchief.
  c: {
    body: [
      ["M37 98h26l3 17H52l-2-6-2 6H34z", DRESS],
      ["M38 76q12-6 24 0l1 23H37z", WHITE],
      ["M44 83h12m-12 5h12m-12 5h12", TRIM, 2.2],
      ["M37 76l7-3 2 20-4 5h-6zm26 0l-7-3-2 20 4 5h6z", DRESS],
      ["M38 99h24", WOOD, 3.6],
      ["M47 96.5h6v5h-6z", GOLD],
    ],
    collar: [
      ["M41 70h18q-2 7-9 7t-9-7", GOLD],
      ["M50 76l-5 7 5-2 5 2z", BRASS],
    ],
    sleeves: [TRIM, TRIM],
    stockings: [TRIM, TRIM],
    shoes: INK,
  },
};

/** The jokers wear the harlequins' motley, in their own colours. */
export const COSTUMES: Record<Suit, Costume> = { ...BY_SUIT, r: BY_SUIT.d, b: BY_SUIT.d };
