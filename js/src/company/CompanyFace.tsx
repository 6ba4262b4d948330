/** The Company is the card art in which every card is a performer. Its faces and its back are drawn here. */

import { JOKER, readCard } from "../cards/names";
import { Pip, Rank } from "../cards/symbols";
import { COSTUMES } from "./costumes";
import { Performer } from "./Performer";
import { person } from "./people";
import { ROLES } from "./roles";
import { BRASS, dots, draw, GOLD, INK, LINEN, SHADE, type Shape, star } from "./shapes";
import "./company.css";

const STAGE: Shape[] = [
  ["M4 124V78a46 46 0 0 1 92 0v46z", "var(--golf-backdrop)"],
  ["M4 121h92v10q0 5-5 5H9q-5 0-5-5z", "#dcb27a"],
  ["M24 130c0-5 52-5 52 0s-52 5-52 0", SHADE],
];

/** The performer stands under the rank and suit. A very small card shows only the head and shoulders. */
export function CompanyFace({ card }: { card: string }) {
  const { rank, suit } = readCard(card);
  const role = ROLES[rank];
  const worn = suit ?? (rank === JOKER ? "b" : "s");
  const cast = person(Object.keys(ROLES).indexOf(rank), Object.keys(COSTUMES).indexOf(worn), role?.hair);
  return (
    <svg class="golf-company" viewBox="0 0 100 140" aria-hidden="true">
      <g class="golf-company-stage">
        {draw(STAGE)}
        {role && <Performer person={cast} costume={COSTUMES[worn]} role={role} />}
      </g>
      <g class="golf-company-rank">
        <Rank rank={rank} x={18.5} y={31} size={34} />
      </g>
      <g class="golf-company-suit">
        <Pip suit={suit} x={83} y={19} size={24} />
      </g>
    </svg>
  );
}

const CLOAK = "#2c2550";
const HAIR = "#a8431c";
const CLOAKED_FIGURE: Shape[] = [
  ["M10 5h80q5 0 5 5v112H5V10q0-5 5-5", "#9c1f33"],
  ["M14 12v108M32 12v108M50 12v108M68 12v108M86 12v108", "#7f1628", 7],
  ["M5 120h90v10q0 5-5 5H10q-5 0-5-5z", "#4d1420"],
  [dots(36, 50, 70), "#eba868"],
  ["M5 16v-6q0-5 5-5h80q5 0 5 5v6q-15 13-30 0-15 13-30 0-15 13-30 0", "#641021"],
  ["M6 17q14 12 29-1 15 13 30 0 15 13 29 1", GOLD, 1.8],
  ["M22 128c0-6 56-6 56 0s-56 6-56 0", "#ffc46b55"],
  ["M44 112v14h-2m14-14v14h2", INK, 7],
  ["M39 72h22q11 18 13 44-24 8-48 0 2-26 13-44", CLOAK],
  ["M27 115q23 8 46 0", GOLD, 2.2],
  ["M37 96l-2 16m28-16l2 16", "#453c78", 1.8],
  [dots(3.2, 35, 60, 65, 60), "#fbdcc6"],
  [dots(14.5, 50, 57), HAIR],
  ["M39 56q1 8 8 11m14-11q-1 8-8 11m-7.5-11l3 9m6-9l-3 9", "#dd8040", 1.1],
  ["M36 70q14 8 28 0l5 14q-19 9-38 0z", "#453c78"],
  ["M36 70q14 8 28 0", GOLD, 2],
  ["M50 68c-9 9-3 17 1 22 0-7 8-13-1-22", HAIR],
  ["M50 71l-8-4.5v9l16-9v9z", LINEN],
  [star(50, 104, 8), GOLD],
  ["M44 42C44 27 30 24 23 32c8 0 10 9 21 10", LINEN],
  ["M38 47c-1-19 25-19 24 0l12 1c-6 11-42 11-48 0z", CLOAK],
  ["M38.5 45.5q11.5 4 23 0", BRASS, 3],
];

/** Every face-down card is this one figure, cloaked and facing the curtain. */
export function CompanyBack() {
  return (
    <svg class="golf-company" viewBox="0 0 100 140" aria-hidden="true">
      {draw(CLOAKED_FIGURE)}
    </svg>
  );
}
