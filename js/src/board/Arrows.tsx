/** Arrows lie over the cloth, each from one place to another. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ArrowView, BoardView } from "../protocol";

/** This outlines an arrow between two cards. It stops short of their centres, to leave their faces clear. */
function outline(from: DOMRect, to: DOMRect, origin: DOMRect): string {
  const [x, y] = [from.x + from.width / 2, from.y + from.height / 2];
  const [across, down] = [to.x + to.width / 2 - x, to.y + to.height / 2 - y];
  const length = Math.hypot(across, down) || 1;
  const [cos, sin] = [across / length, down / length];
  const unit = Math.min(Math.max(from.width, to.width), 70) / 14;
  const tip = length - to.width / 8;
  const half = [
    [from.width / 8, 0.6 * unit],
    [tip - 4 * unit, unit],
    [tip - 4.4 * unit, 2.7 * unit],
  ] as const;
  const corners = [...half, [tip, 0], ...half.map(([along, out]) => [along, -out] as const).reverse()] as const;
  return corners
    .map(([along, out]) => `${x - origin.x + along * cos - out * sin},${y - origin.y + along * sin + out * cos}`)
    .join(" ");
}

export function spokenPlace(place: string, board: BoardView): string {
  const [, seat, slot] = place.split("-");
  return slot ? `card ${slot} of ${board.seats[Number(seat)]?.name}` : `the ${place}`;
}

export function spokenArrow({ start, end }: ArrowView, board: BoardView): string {
  return `From ${spokenPlace(start, board)} to ${spokenPlace(end, board)}`;
}

/** The cards are measured where they lie, so the arrows follow any size and any seating. */
export function Arrows({ arrows, board }: { arrows: ArrowView[]; board: BoardView }) {
  const ref = useRef<SVGSVGElement>(null);
  const [outlines, setOutlines] = useState<string[]>([]);
  useLayoutEffect(() => {
    const cloth = ref.current?.parentElement;
    if (!cloth) return;
    const box = (place: string) => cloth.querySelector(`[data-place="${place}"]`)?.getBoundingClientRect();
    function measure() {
      const origin = cloth?.getBoundingClientRect();
      const ends = arrows.map(({ start, end }) => [box(start), box(end)]);
      setOutlines(ends.map(([from, to]) => (from && to && origin ? outline(from, to, origin) : "")));
    }
    measure();
    const watch = new ResizeObserver(measure);
    watch.observe(cloth);
    return () => watch.disconnect();
  }, [arrows, board]);
  const label = `Arrows. ${arrows.map((arrow) => spokenArrow(arrow, board)).join(". ")}`;
  return (
    <svg ref={ref} class="golf-arrows" role="img" aria-label={label}>
      {outlines.map((points, at) => (
        <polygon key={at} points={points} />
      ))}
    </svg>
  );
}
