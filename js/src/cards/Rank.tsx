/** A card's rank inside an SVG, centred on x, in the current colour. */
export function Rank({ rank, x, y, size }: { rank: string; x: number; y: number; size: number }) {
  const squeezed = rank.length > 1 ? size * 0.86 : undefined;
  return (
    <text class="golf-rank" x={x} y={y} font-size={size} textLength={squeezed} lengthAdjust="spacingAndGlyphs">
      {rank}
    </text>
  );
}
