/** A card's rank and its suit's pip are drawn here, inside an SVG and in the current colour. */

import type { Suit } from "./names";

/** The rank is centred on x. */
export function Rank({ rank, x, y, size }: { rank: string; x: number; y: number; size: number }) {
  const squeezed = rank.length > 1 ? size * 0.86 : undefined;
  return (
    <text class="golf-rank" x={x} y={y} font-size={size} textLength={squeezed} lengthAdjust="spacingAndGlyphs">
      {rank}
    </text>
  );
}

const STAR = "M0-10L3-3.4 10-2.6 4.8 2.3 6.2 9.4 0 5.9-6.2 9.4-4.8 2.3-10-2.6-3-3.4Z";

/** Each suit's shape fits a box from -10 to 10. */
const SHAPES: Record<Suit, string> = {
  r: STAR,
  b: STAR,
  h: "M0 10C-2 6-9.5 1-9.5-4.4-9.5-7.6-7.3-9.5-4.8-9.5-2.4-9.5-.6-8 0-5.6.6-8 2.4-9.5 4.8-9.5 7.3-9.5 9.5-7.6 9.5-4.4 9.5 1 2 6 0 10Z",
  d: "M0-10.5Q3.4-4.6 8.2 0 3.4 4.6 0 10.5-3.4 4.6-8.2 0-3.4-4.6 0-10.5Z",
  s: "M0-10.5C2-6.5 9-2.5 9 2.4 9 5 7.2 6.7 4.9 6.7 3.2 6.7 1.8 5.9 1 4.5 1.1 7 1.9 8.8 3.6 10H-3.6C-1.9 8.8-1.1 7-1 4.5-1.8 5.9-3.2 6.7-4.9 6.7-7.2 6.7-9 5-9 2.4-9-2.5-2-6.5 0-10.5Z",
  c: "M-2.7-1.8A4.6 4.6 0 1 1 2.7-1.8 4.6 4.6 0 1 1 .9 4.2C1 7 1.9 8.8 3.6 10H-3.6C-1.9 8.8-1 7-.9 4.2A4.6 4.6 0 1 1-2.7-1.8Z",
};

interface PipProps {
  suit: Suit | null;
  x: number;
  y: number;
  size: number;
  inverted?: boolean;
}

/** The pip is centred on x and y. */
export function Pip({ suit, x, y, size, inverted }: PipProps) {
  const transform = `translate(${x} ${y}) scale(${((inverted ? -1 : 1) * size) / 20})`;
  return suit && <path d={SHAPES[suit]} transform={transform} fill="currentColor" stroke="none" />;
}
