/** The Classic art for the jack, queen, king and joker is drawn here. */

import type { ComponentChildren } from "preact";
import type { Suit } from "./names";
import { Pip } from "./symbols";

const GOLD = "#e9b63f";
const SKIN = "#fbe3c8";
const LINEN = "#fffdf6";
const INK = "#2a2233";
const TRIM = "var(--golf-court-trim)";

function Head({ lips }: { lips: string }) {
  return (
    <>
      <path d="M46 42h10v9l-5 4-5-4z" fill={SKIN} />
      <path d="M41.5 27h19v9c0 6-4.5 10.5-9.5 10.5S41.5 42 41.5 36z" fill={SKIN} />
      <path d="M44.5 31.8q2-1.3 4 0m5 0q2-1.3 4 0M51 34l-1 4.2h2" fill="none" stroke-width=".7" />
      <path d="M46.6 34h.01m8.8 0h.01" stroke-width="2" />
      <path d="M48.7 41.3q2.3 1.7 4.6 0" fill="none" stroke={lips} stroke-width="1.3" />
    </>
  );
}

function Robe() {
  return (
    <>
      <path d="M20 70c1-12 9-18 23-21h16c13 3 20 9 21 21z" fill="currentColor" />
      <path d="M42 50l9 5 9-5-2 20H43z" fill={TRIM} />
      <path d="M35 51.5l7-2.5 3 21h-7zm32 0L60 49l-4 21h7z" fill={GOLD} />
      <path d="M39.5 55h.01m.8 5h.01m.8 5h.01m21.4-10h.01m-1.2 5h.01m-1 5h.01" stroke-width="1.7" />
      <path d="M26 68q1-8 6-11m43 11q-1-8-5-11" fill="none" stroke={GOLD} stroke-width="1.2" stroke-dasharray="0 3" />
      <path d="M50.5 60l2.7 4-2.7 4-2.7-4z" fill={GOLD} stroke="none" />
    </>
  );
}

/** Each figure draws its upper half. The lower half is the same, upside down. */
const FIGURES: Record<string, () => ComponentChildren> = {
  K: () => (
    <>
      <path d="M40 26c-4 7-2 12-5 17 0 4 5 5 8 3h16c3 2 8 1 8-3-3-5-1-10-5-17z" fill="#d9d6dc" />
      <Robe />
      <Head lips="#b5403f" />
      <path d="M41.5 36c0 10 3 16 9.5 21 6.5-5 9.5-11 9.5-21-2 5-5 7.5-9.5 7.5S43.5 41 41.5 36z" fill={LINEN} />
      <path d="M51 39c-3-1-5 1-7 3 3 .5 5.5 0 7-1.5 1.5 1.5 4 2 7 1.5-2-2-4-4-7-3z" fill={LINEN} stroke-width=".6" />
      <path d="M48 46l1 5m5-5l-1 5" stroke-width=".5" />
      <path d="M41 22c0-10 20-10 20 0z" fill="currentColor" />
      <path d="M39.5 28L36 14l8.5 7L51 11l6.5 10 8.5-7-3.5 14z" fill={GOLD} />
      <path d="M38.8 24.5h24.4" />
      <path d="M76 52V19l2.5-6 2.5 6v33z" fill="#e3eaf2" />
      <path d="M72 51h13v3H72zm5 3h3v10h-3z" fill={GOLD} />
      <rect x="74.5" y="55.5" width="7.5" height="6" rx="2.5" fill={SKIN} />
    </>
  ),
  Q: () => (
    <>
      <path d="M41 24c-8 7-3 14-8 22-1 5 3 8 8 8h20c5 0 9-3 8-8-5-8 0-15-8-22z" fill="#b4652c" />
      <Robe />
      <path d="M42 49.5l4-1.5h10l4 1.5q-2 9-9 9t-9-9z" fill={SKIN} />
      <Head lips="#c8283c" />
      <path d="M44.5 50.5q6.5 8 13 0" fill="none" stroke={TRIM} stroke-width="2" stroke-dasharray="0 2.6" />
      <path d="M40.5 36q-1-11 10.5-11t10.5 11Q59 29 51 27q-8 2-10.5 9z" fill="#b4652c" />
      <path d="M41 26l-3-9 6 4 2-7 5 6 5-6 2 7 6-4-3 9q-10-3-20 0z" fill={GOLD} />
      <path d="M38 16h.01M46 13h.01M56 13h.01M64 16h.01" stroke="currentColor" stroke-width="3" />
      <path d="M77 62q3-12 2-24m0 12q6-1 7-7-6 1-7 7z" fill="#4f9a55" stroke="#2c6636" stroke-width="1.1" />
      <path
        d="M76 30a3.2 3.2 0 1 1 6 0 3.2 3.2 0 1 1 2 5.5 3.2 3.2 0 1 1-5 3.5 3.2 3.2 0 1 1-5-3.5 3.2 3.2 0 1 1 2-5.5z"
        fill="#ef7f8b"
      />
      <circle cx="79" cy="34" r="2.2" fill={GOLD} />
      <rect x="73.5" y="56" width="7" height="5.5" rx="2.5" fill={SKIN} />
    </>
  ),
  Jk: () => (
    <>
      <Robe />
      <Head lips="#b5403f" />
      <path d="M41 46l10 3 10-3 8 11-10-3-8 10-8-10-10 3z" fill={LINEN} />
      <path d="M45 25q0-10 6-13 6 3 6 13z" fill={GOLD} />
      <path d="M40 30q0-9-6-5 0-13 10-8 6 4 7 13z" fill="currentColor" />
      <path d="M62 30q0-9 8-4-1-14-12-9-6 4-7 13z" fill={TRIM} />
      <path d="M40 27h22v3.5H40z" fill={GOLD} />
      <path d="M34 27h.01M51 11.5h.01M70 28h.01M33 58h.01M69 58h.01" stroke={GOLD} stroke-width="4.5" />
      <path d="M77.8 38h2.4v28h-2.4z" fill="#b4652c" />
      <circle cx="79" cy="38" r="4.5" fill={SKIN} />
      <path d="M74 36l-1-7 4 3 2-6 2 6 4-3-1 7z" fill="currentColor" />
      <path d="M77.3 38h.01m3.4 0h.01M77.5 40q1.5 1.2 3 0" fill="none" />
      <rect x="75" y="55" width="7.5" height="6" rx="2.5" fill={SKIN} />
    </>
  ),
  J: () => (
    <>
      <path d="M40 26c-3 6-3 10-4 14 0 4 4 5 7 4h16c3 1 7 0 7-4-1-4-1-8-4-14z" fill={GOLD} />
      <Robe />
      <Head lips="#b5403f" />
      <path d="M41 48l5-1.5 5 5 5-5 5 1.5-3 8-7-4.5-7 4.5z" fill={LINEN} />
      <path d="M55 21q2-11 16-10-2 9-16 10z" fill={LINEN} />
      <path d="M39 26c-8-7 4-11 13-10s17 5 11 10z" fill="currentColor" />
      <path d="M39.5 24.5h23V29h-23z" fill={TRIM} />
      <circle cx="57" cy="25" r="2.4" fill={GOLD} />
      <path d="M77.3 24h2.4v42h-2.4z" fill="#b4652c" />
      <path d="M78.5 12l3 8-3 5-3-5zm1.2 15q4 0 7-3 2.5 6 0 12-3-3-7-3z" fill="#e3eaf2" />
      <rect x="74.5" y="55" width="7.5" height="6" rx="2.5" fill={SKIN} />
    </>
  ),
};

/** The figure stands in a frame that leaves the two corner indices clear. */
export function Court({ rank, suit }: { rank: string; suit: Suit | null }) {
  const Figure = FIGURES[rank];
  if (!Figure) return null;
  return (
    <g stroke={INK} stroke-width=".8" stroke-linejoin="round" stroke-linecap="round">
      <path d="M29 7h64v81H71v45H7V52h22z" fill="#fbf1d6" stroke="#c9a24a" />
      <Figure />
      <g transform="rotate(180 50 70)">
        <Figure />
      </g>
      <path d="M19.5 67h61v6h-61z" fill={GOLD} />
      {[28, 39, 50, 61, 72].map((x) => (
        <Pip key={x} suit={suit} x={x} y={70} size={4} />
      ))}
    </g>
  );
}
