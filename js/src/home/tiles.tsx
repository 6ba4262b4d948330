/** The front page has a tile for everything that it leads to besides Play. */

import type { ComponentType } from "preact";
import { Card, CompanyContext } from "../cards/Card";
import { playToday } from "../table/Leaving";
import type { Session } from "../table/session";

interface Tile {
  label: string;
  about: string;
  Art: ComponentType;
  press(session: Session): void;
}

export const TILES: Tile[] = [
  {
    label: "Learn",
    about: "Short lessons, from the first hole up",
    Art: () => <Spread cards={["9c", "9h"]} badge="0" tone="pair" />,
    press: ({ send }) => send({ type: "go", to: "course" }),
  },
  {
    label: "Puzzles",
    about: "Find the best move, on any theme",
    Art: () => <Spread cards={["Jd", null]} badge="?" />,
    press: ({ open }) => open("puzzles"),
  },
  {
    label: "Progress",
    about: "How far you have come, and what to practise",
    Art: ChartPicture,
    press: ({ send }) => send({ type: "track", what: "open" }),
  },
  {
    label: "Real cards",
    about: "Scores and hints for a game with your own deck",
    Art: () => (
      <CompanyContext.Provider value={false}>
        <Spread cards={[null, null, "Ah"]} />
      </CompanyContext.Provider>
    ),
    press: ({ open }) => open("real"),
  },
  {
    label: "Analyse",
    about: "Try any line, choose the cards, and write on it",
    Art: () => <Spread cards={["3h", "8s", "Qd"]} badge="!?" tone="mark" />,
    press: ({ send }) => send({ type: "analyse", source: "home" }),
  },
  {
    label: "Study a position",
    about: "Type, paste or edit one, and see every move's score",
    Art: () => <Spread cards={["4s", "Kd"]} badge="+2.1" tone="mark" />,
    press: ({ open }) => open("position"),
  },
  {
    label: "Today's deal",
    about: "The same cards for everyone, all day",
    Art: () => <Spread cards={[null, null, null]} badge={`${new Date().getUTCDate()}`} />,
    press: playToday,
  },
];

/** This picture spreads a few cards out, and may put a badge on them. */
function Spread({ cards, badge, tone }: { cards: (string | null)[]; badge?: string; tone?: string }) {
  return (
    <span class="golf-spread">
      {cards.map((card, at) => (
        <span key={at} style={{ "--golf-turn": at - (cards.length - 1) / 2 }}>
          <Card card={card} />
        </span>
      ))}
      {badge && <span class="golf-spread-badge" data-badge={badge} data-tone={tone} />}
    </span>
  );
}

function ChartPicture() {
  return (
    <svg class="golf-tile-chart" viewBox="0 0 96 72" aria-hidden="true">
      <rect x="2" y="2" width="92" height="68" rx="6" fill="#fffefa" />
      <path d="M12 20h72M12 38h72M12 56h72" stroke="#d9d5c3" />
      <path d="M14 54l16-12 14 5 18-17 14-4v34H14z" fill="#7be8a1" opacity=".45" />
      <path d="M14 54l16-12 14 5 18-17 14-4" fill="none" stroke="#12693c" stroke-width="3.5" stroke-linejoin="round" />
      <path d="M76 9l14 5-14 5z" fill="#c8202f" />
      <path d="M76 26V8" stroke="#1b2133" stroke-width="2" />
    </svg>
  );
}
