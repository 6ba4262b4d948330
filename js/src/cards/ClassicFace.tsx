/** The Classic art draws the face and the back of a plain playing card. */

import { Court } from "./Court";
import { readCard } from "./names";
import { Pip, Rank } from "./symbols";

type Spot = [x: number, y: number];

const sides = (...rows: number[]): Spot[] =>
  rows.flatMap((y): Spot[] => [
    [35.5, y],
    [64.5, y],
  ]);
const middle = (...rows: number[]): Spot[] => rows.map((y) => [50, y]);

const PIPS: Record<string, Spot[]> = {
  A: middle(70),
  2: middle(32, 108),
  3: middle(32, 70, 108),
  4: sides(32, 108),
  5: [...sides(32, 108), ...middle(70)],
  6: sides(32, 70, 108),
  7: [...sides(32, 70, 108), ...middle(51)],
  8: [...sides(32, 70, 108), ...middle(51, 89)],
  9: [...sides(30, 57, 83, 110), ...middle(70)],
  10: [...sides(30, 57, 83, 110), ...middle(43.5, 96.5)],
};

/** A very small card shows a large index instead of its pips (see card.css). */
export function ClassicFace({ card }: { card: string }) {
  const { rank, suit } = readCard(card);
  const spots = PIPS[rank];
  return (
    <svg class="golf-classic" viewBox="0 0 100 140" aria-hidden="true">
      <g class="golf-classic-full">
        {spots?.map(([x, y]) => (
          <Pip
            key={`${x} ${y}`}
            suit={suit}
            x={x}
            y={y}
            size={rank === "A" ? 48 : spots.length > 8 ? 18 : 21}
            inverted={y > 70}
          />
        )) ?? <Court rank={rank} suit={suit} />}
        {[0, 180].map((turn) => (
          <g key={turn} transform={`rotate(${turn} 50 70)`}>
            <Rank rank={rank} x={15} y={28} size={28} />
            <Pip suit={suit} x={14.5} y={41} size={15} />
          </g>
        ))}
      </g>
      <g class="golf-classic-small">
        <Rank rank={rank} x={50} y={64} size={68} />
        <Pip suit={suit} x={50} y={103} size={50} />
      </g>
    </svg>
  );
}

export function ClassicBack() {
  return (
    <svg class="golf-card-pattern" viewBox="0 0 100 140" aria-hidden="true">
      <circle cx="50" cy="70" r="26" fill="#7c1526" stroke="#f0d48a" stroke-width="2.5" />
      <path d="M46 53v29M37 84q13-5 26 0" fill="none" stroke="#f0d48a" stroke-width="2.5" stroke-linecap="round" />
      <path d="M46 53l18 7-18 7z" fill="#f0d48a" />
    </svg>
  );
}
