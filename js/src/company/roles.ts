/** Each rank of the Company plays a role, which gives it a pose, a hat and props. */

import {
  BRASS,
  DRESS,
  dots,
  GOLD,
  INK,
  LINEN,
  ROSE,
  SHADE,
  type Shape,
  STEEL,
  star,
  TEAL,
  TRIM,
  WHITE,
  WOOD,
} from "./shapes";

/** A limb bends towards its first point and ends at its second. */
export type Limb = [bendX: number, bendY: number, x: number, y: number];

/** Limbs are listed left then right, as the audience sees them. */
export interface Role {
  /** The Herald calls a pair of this rank by this name. */
  troupe: string;
  arms: [Limb, Limb];
  legs?: [Limb, Limb];
  /** The head tilts by this many degrees. */
  tilt: number;
  hat: Shape[];
  props: Shape[];
  hair?: "long" | "short";
}

const ON_HIP: Limb = [22, 90, 37, 96];
const RAISED: Limb = [76, 86, 80, 74];
const ASTRIDE: Role["legs"] = [
  [36, 112, 36, 126],
  [64, 112, 64, 126],
];
const HEEL_OUT: Role["legs"] = [
  [45, 116, 45, 127],
  [62, 114, 67, 125],
];
const mask = (x: number, y: number) => `M${x - 10} ${y}q10 4 20 0c2 15-4 23-10 23s-12-8-10-23z`;

export const ROLES: Record<string, Role> = {
  A: {
    troupe: "Stars",
    arms: [
      [24, 80, 18, 66],
      [76, 80, 82, 66],
    ],
    legs: HEEL_OUT,
    tilt: -5,
    hat: [
      ["M37 48q13-9 26 0", GOLD, 3],
      [star(50, 33, 13), GOLD],
      [star(50, 33, 5.5), WHITE],
    ],
    props: [[star(14, 51, 7.5) + star(86, 51, 7.5) + star(13, 92, 5) + star(87, 92, 5), GOLD]],
  },
  2: {
    troupe: "Mimes",
    arms: [
      [24, 94, 17, 86],
      [76, 94, 83, 86],
    ],
    tilt: 6,
    hat: [
      ["M38 45c-2-19 26-19 24 0z", INK],
      ["M38.5 41.5h23", TRIM, 3],
      ["M33 44q17 5 34 0", INK, 3.2],
    ],
    props: [
      ["M17 70v22M83 70v22", WOOD, 2.2],
      [mask(17, 51), GOLD],
      [mask(83, 51), TEAL],
      ["M11 60q2-3 4 0m4 0q2-3 4 0", INK, 1.6],
      ["M11.5 64h11c-1 8-10 8-11 0", INK],
      ["M77 60.5l4-2m4 0l4 2M79 69q4-6 8 0", WHITE, 1.8],
    ],
  },
  3: {
    troupe: "Jugglers",
    arms: [
      [26, 96, 17, 85],
      [76, 90, 83, 78],
    ],
    legs: [
      [45, 116, 46, 127],
      [78, 106, 68, 120],
    ],
    tilt: -8,
    hat: [
      ["M38 47L53 22l9 25q-12-4-24 0", DRESS],
      [dots(3.4, 53, 22) + dots(2, 51.5, 33, 50.5, 40.5), GOLD],
    ],
    props: [
      ["M14 63q0-4 2-8m66 7q1 3 1 6", SHADE, 1.5],
      [dots(6.5, 15, 73), TEAL],
      [dots(6.5, 22, 46), ROSE],
      [dots(6.5, 80, 51), GOLD],
      ["M11 72q1-3 4-3m3-24q1-3 4-3m54 8q1-3 4-3", WHITE, 1.4],
    ],
  },
  4: {
    troupe: "Drummers",
    arms: [
      [22, 92, 21, 78],
      [80, 84, 76, 91],
    ],
    tilt: 0,
    hat: [
      ["M50 29c-6-7-2-12 0-14 2 2 6 7 0 14", ROSE],
      ["M38 47l-2-20h28l-2 20z", DRESS],
      ["M37.5 32q12.5 13 25 0M37 27.5h26", GOLD, 2],
      ["M35 46h30q-15 9-30 0", INK],
    ],
    props: [
      ["M32 97h36v18q-18 8-36 0z", ROSE],
      ["M33 101l6 15 5.5-13 5.5 15 5.5-15 5.5 13 6-15", WHITE, 1.4],
      ["M32 97c0-7 36-7 36 0s-36 7-36 0", LINEN],
      ["M32 97c0-7 36-7 36 0s-36 7-36 0m0 18q18 8 36 0", GOLD, 2.6],
      ["M23 82L14 59m66 31l-21 5", WOOD, 2.4],
      [dots(3.6, 14, 58) + dots(3, 58, 95), BRASS],
    ],
  },
  5: {
    troupe: "Minstrels",
    arms: [
      [18, 92, 35, 99],
      [76, 96, 74, 80],
    ],
    legs: HEEL_OUT,
    tilt: 8,
    hat: [
      ["M55 40q2-15 18-15-1 13-18 15", TEAL],
      ["M37 48C22 42 38 32 52 34s20 10 11 13q-13-3-26 1", DRESS],
      [dots(2.4, 57, 41), GOLD],
    ],
    props: [
      ["M54 92l28-17", "#5d3520", 4.5],
      ["M81 75l7-1", "#5d3520", 6.5],
      ["M61 87c-3 12-8 25-21 25-14-1-16-18-6-23 8-4 18-3 27-2", "#e0973a"],
      [dots(4, 47, 96), "#5d3520"],
      ["M37 102l45-27", LINEN, 0.9],
      [`M14 66V52l10-3v14h-1.6v-9.5l-6.8 2V66z${dots(2.8, 12.8, 66, 21.2, 63)}`, INK],
    ],
  },
  6: {
    troupe: "Conjurors",
    arms: [
      [22, 90, 19, 78],
      [70, 100, 80, 97],
    ],
    tilt: -6,
    hat: [
      ["M39 46l-2-22h26l-2 22z", INK],
      ["M38.4 38h23.2l-.5 6H39z", ROSE],
      ["M32 44q18 6 36 0", INK, 3.2],
    ],
    props: [
      ["M20 82l-5-22", INK, 2.8],
      ["M15.7 63l-.7-3", WHITE, 2.8],
      [star(14, 49, 6) + star(24, 55, 3.5), GOLD],
      ["M78 70l-2-12m8 12l3-12", STEEL, 7],
      [dots(8.8, 81, 75), STEEL],
      ["M78 70l-2-12m8 12l3-12", WHITE, 5.4],
      [dots(8, 81, 75), WHITE],
      ["M77 65l-1-6m9 6l2-6M81 77h.01", "#f59bab", 2.2],
      [`${dots(1.1, 77.8, 74, 84.2, 74)}M69 80h24v3h-3.5l1 12h-19l1-12H69z`, INK],
    ],
  },
  7: {
    troupe: "Dancers",
    arms: [
      [26, 86, 14, 82],
      [76, 76, 76, 60],
    ],
    legs: [
      [48, 116, 50, 127],
      [70, 116, 84, 108],
    ],
    tilt: -10,
    hat: [
      ["M35 49q15-13 30 0", TEAL, 2.5],
      [dots(4.2, 37, 46, 50, 40, 63, 46), ROSE],
      [dots(3.6, 43, 42, 57, 42), WHITE],
      [dots(1.5, 37, 46, 43, 42, 50, 40, 57, 42, 63, 46), GOLD],
    ],
    props: [
      ["M76 60l3-14", WOOD, 1.8],
      ["M79 46c16-8 17 9 9 16s9 12 2 20-9 8-3 14", ROSE, 3.4],
      ["M14 82c-11 10 11 12 1 21s8 8 4 15", TEAL, 3.4],
    ],
  },
  8: {
    troupe: "Weightlifters",
    arms: [
      [24, 102, 29, 86],
      [76, 102, 71, 86],
    ],
    legs: ASTRIDE,
    tilt: 0,
    hat: [
      ["M36 50q14-7 28 0", TRIM, 4.5],
      ["M64 49l9-6v7zl8 8-6 1z", TRIM],
    ],
    props: [
      ["M14 88q36-6 72 0", STEEL, 3.6],
      [dots(11, 14.5, 88, 85.5, 88), INK],
      ["M8 86q1-5 6-5m65 5q1-5 6-5", STEEL, 1.8],
      ["M25 56q-5 7 0 7t0-7", "#55b7e8"],
    ],
  },
  9: {
    troupe: "Fire-eaters",
    arms: [ON_HIP, [74, 94, 81, 85]],
    legs: ASTRIDE,
    tilt: 7,
    hat: [
      ["M35 52c-3-22 33-22 30 0q-15-7-30 0m1-3l-11-1 4 6-3 7 9-5z", DRESS],
      [dots(1.5, 42, 44, 49, 40, 57, 43), WHITE],
    ],
    props: [
      ["M81 94V70", WOOD, 3.4],
      ["M81 70c-16-3-11-16-7-23l3 5q-1-10 7-16c-1 9 9 13 9 23q0 9-12 11", "#f26a21"],
      ["M81 69c-9-3-4-9 1-17 1 6 10 14-1 17", "#ffd94a"],
      ["M74.5 68h13l-3.5 7h-6z", BRASS],
    ],
  },
  10: {
    troupe: "Fencers",
    arms: [ON_HIP, [70, 94, 79, 90]],
    legs: [
      [38, 118, 28, 126],
      [70, 106, 68, 126],
    ],
    tilt: -4,
    hat: [
      ["M55 39c-3-14 10-19 18-10-7 0-8 8-18 10", ROSE],
      ["M39 45c-1-16 21-16 22-2l12-5c-3 14-30 14-47 9z", DRESS],
      ["M40 43.5q10 1 20-2", GOLD, 2.4],
    ],
    props: [
      ["M78.5 84L89 38l-6 47z", STEEL],
      ["M72.5 84q9-8 16 3z", GOLD],
      ["M86 86q1 11-8 10", GOLD, 1.8],
    ],
  },
  J: {
    troupe: "Knights",
    arms: [
      [24, 84, 26, 94],
      [68, 98, 75, 94],
    ],
    legs: HEEL_OUT,
    tilt: -3,
    hat: [
      ["M48 37c-5-17 14-21 21-9-9-2-13 2-16 9z", DRESS],
      ["M34 62C28 26 72 26 66 62l-4-11H38z", STEEL],
      ["M35 43q15-5 30 0v8q-15-3-30 0z", "#cfd8e4"],
      ["M42 44v3m5.3-3.7v3m5.4-3v3M58 44v3", INK, 1.3],
    ],
    props: [
      ["M78 78l-7 48", WOOD, 2.8],
      ["M78 56q-13 6-8 25h6z", INK],
      ["M73 83q-2-17 5-24l1-8 5 7q6 3 12 14c1 6-7 7-12 1l-1 10z", "#c98443"],
      [dots(1.4, 84, 64), INK],
      ["M92 67l-4 8-13 3", ROSE, 1.5],
      ["M11 84h26c1 16-4 23-13 28-9-5-14-12-13-28", GOLD],
      ["M14 87h10v10h9.5q-2 8-9.5 12V97h-9.5z", DRESS],
    ],
  },
  Q: {
    troupe: "Queens",
    arms: [ON_HIP, [74, 98, 79, 87]],
    tilt: 6,
    hair: "long",
    hat: [
      ["M39 46l-1-12 6 5 7-12 6 12 8-5-3 12q-12-4-23 0", GOLD],
      [dots(2.4, 38, 33, 51, 26, 65, 33), ROSE],
      [dots(2.4, 50, 38.5, 35, 65, 65, 65), TEAL],
    ],
    props: [
      ["M79 87L64 70q16-17 32 3z", TEAL],
      ["M79 87l-8-20m8 20l1-23m-1 23l10-19", LINEN, 1],
      ["M64.5 70q16-16 31 3", GOLD, 2.6],
    ],
  },
  K: {
    troupe: "Kings",
    arms: [[24, 100, 19, 92], RAISED],
    tilt: 0,
    hair: "short",
    hat: [
      ["M38 40c-2-19 26-19 24 0z", DRESS],
      ["M37 47l-4-19 10 9 7-12 7 12 10-9-4 19z", GOLD],
      ["M37 47h26", WHITE, 5],
      ["M40 46.3v1.4m6.7-1.4v1.4m6.6-1.4v1.4m6.7-1.4v1.4", INK, 1.4],
      [dots(2.4, 50, 38), ROSE],
    ],
    props: [
      ["M80 127V54", BRASS, 3],
      [dots(6.5, 80, 51, 18, 83), GOLD],
      ["M80 45v-6m-3 2.5h6M18 77v-6m-3 2.5h6M12 83h12", BRASS, 2],
      [dots(3, 80, 51), TEAL],
    ],
  },
  Jk: {
    troupe: "Jesters",
    arms: [[22, 88, 16, 74], RAISED],
    legs: [
      [22, 106, 24, 118],
      [58, 116, 54, 127],
    ],
    tilt: 9,
    hat: [
      ["M42 46q-1-16 7-23 9 7 9 23z", GOLD],
      ["M36 51q-1-11-11-5 2-17 16-11 8 4 9 14z", DRESS],
      ["M64 51q1-11 11-5-2-17-16-11-8 4-9 14z", TRIM],
      ["M36 50q14-5 28 0", WHITE, 3.5],
      [dots(3, 25, 48, 49, 22, 75, 48), BRASS],
    ],
    props: [
      ["M79 84l5-20", WOOD, 2.4],
      ["M79 60l-1-9 5 4 3-7 2 8 5-3-3 9z", TEAL],
      [dots(5.5, 84.5, 63), WHITE],
      ["M82.5 62h.01m4.5 .8h.01M82 65q2 2 4.5 .6", INK, 1.2],
      [star(13, 60, 5) + star(84, 104, 5), GOLD],
    ],
  },
};
