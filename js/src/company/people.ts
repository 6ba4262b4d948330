/** Each card of the Company has a person of its own, with their own skin, hair and face. */

import { dots, INK, SHADE, type Shape, WHITE } from "./shapes";

/** The head is centred on (50, 57). `behind` is the hair that falls behind the shoulders. */
export interface Person {
  skin: string;
  behind: Shape[];
  head: Shape[];
}

const SKINS = ["#f9d3b4", "#a9683f", "#eab68a", "#86502f", "#fbdcc6", "#cf9160"];
const DARK_HAIR = ["#2b2028", "#45291c", "#2b2028", "#d5d2d8"];
const FAIR_HAIR = ["#c8561f", "#5d3520", "#dba135", "#2b2028", "#8c4a22"];

const SWEPT = "M35 58C31 36 69 35 65 58q-4-4-6-9-9 6-19 3-3 2-5 6z";
const PARTED = "M35 60C31 35 69 35 65 60q-11-4-15-12-4 8-15 12z";
const FRINGE = "M35 58C31 35 69 35 65 58l-3-5.5H38z";
const CURLS = dots(4.6, 37.5, 50, 42.5, 46, 50, 44.5, 57.5, 46, 62.5, 50);

const BEARD = "M35.5 58c-1 13 6 20 14.5 21 8.5-1 15.5-8 14.5-21-3 7-7 5-14.5 4-7.5 1-11.5 3-14.5-4z";
const MOUSTACHE = "M50 62c-4-2-6 3-11-1 1 6 8 6 11 3 3 3 10 3 11-3-5 4-7-1-11 1z";
const GOATEE = "M46 69.5h8L50 77z";

interface Hair {
  top: string;
  behind?: string;
  whiskers?: string;
}

const LONG: Hair[] = [
  { top: PARTED, behind: "M35 52c-6 12-1 18-7 27q8 5 15 0h14q7 5 15 0c-6-9-1-15-7-27z" },
  { top: CURLS, behind: dots(7.5, 35, 47, 31.5, 56, 34, 65, 65, 47, 68.5, 56, 66, 65, 44, 42, 56, 42) },
  { top: FRINGE, behind: "M35 50c-5 10-6 21 2 22h26c8-1 7-12 2-22z" },
  { top: PARTED, behind: dots(3.8, 35, 63, 33, 68.5, 31, 74, 65, 63, 67, 68.5, 69, 74) },
  { top: SWEPT, behind: dots(6.5, 32, 61, 68, 61) },
];
const SHORT: Hair[] = [
  { top: SWEPT, whiskers: BEARD },
  { top: CURLS },
  { top: SWEPT, whiskers: MOUSTACHE },
  { top: CURLS, whiskers: BEARD },
  { top: SWEPT },
  { top: FRINGE, whiskers: MOUSTACHE + GOATEE },
];

const OPEN_EYES: Shape[] = [
  [dots(1.9, 44, 58, 56, 58), INK],
  [dots(0.6, 44.6, 57.3, 56.6, 57.3), WHITE],
];
const EYES: Shape[][] = [
  OPEN_EYES,
  [["M41.7 59q2.3-3.5 4.6 0m7.4 0q2.3-3.5 4.6 0", INK, 1.4]],
  OPEN_EYES,
  [...OPEN_EYES, [`${dots(4.4, 44, 58, 56, 58)}M48.5 57.5h3`, INK, 0.9]],
  OPEN_EYES,
  [
    ["M53.7 58.5q2.3-2.5 4.6 0", INK, 1.4],
    [dots(1.9, 44, 58), INK],
  ],
  OPEN_EYES,
];
const GRIN: Shape[] = [
  ["M45.5 64.3h9a4.5 4.5 0 0 1-9 0", "#8c2332"],
  ["M46.3 64.3h7.4l-.7 1.8h-6z", WHITE],
];
const MOUTHS: Shape[][] = [GRIN, [["M46 65q4 3.5 8 0", "#6d1622", 1.4]], GRIN, [[dots(2.2, 50, 66.3), "#8c2332"]]];

const pick = <Item>(items: Item[], number: number): Item => items[number % items.length] as Item;

/** The same two numbers always give the same person, and the four who share a role differ in skin and hair. */
export function person(role: number, suit: number, hairLength?: "long" | "short"): Person {
  const skinNumber = (role * 5 + suit) % SKINS.length;
  const skin = pick(SKINS, skinNumber);
  const colour = pick(skinNumber % 2 ? DARK_HAIR : FAIR_HAIR, role + suit * 3);
  const long = hairLength ? hairLength === "long" : (role + (suit >> 1)) % 2 === 0;
  const { top, behind, whiskers } = pick(long ? LONG : SHORT, (role >> 1) * 3 + suit);
  const hair = (path?: string): Shape[] => (path ? [[path, colour]] : []);
  return {
    skin,
    behind: hair(behind),
    head: [
      [dots(14.5, 50, 57) + dots(3, 35.5, 59, 64.5, 59), skin],
      [dots(2.8, 40.5, 63, 59.5, 63), "#f0506055"],
      ["M48.5 61q1.5 1.5 3 0", SHADE, 1.3],
      ...hair(top),
      ...hair(whiskers),
      ...pick(EYES, role * 2 + suit * 3),
      ...(whiskers ? GRIN.slice(0, whiskers === BEARD ? 2 : 0) : pick(MOUTHS, role + suit * 3)),
    ],
  };
}
