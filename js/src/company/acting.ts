/** The Company acts out what a step brought: a new pair bows, and a player who goes out gets a flourish. */

import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { reducedMotion } from "../board/flights";
import { findPlace, slotPlace } from "../board/Place";
import { readCard } from "../cards/names";
import type { BoardView, Step } from "../protocol";
import { type Playback, TIMES } from "../table/playback";

/** The cues name the pairs just made, and the seat that has just gone out. */
export interface Cues {
  pairs: { seat: number; column: number; rank: string }[];
  out: number | null;
  reveal: boolean;
}

const NO_CUES: Cues = { pairs: [], out: null, reveal: false };

function pairRank(board: BoardView, seat: number, column: number): string | null {
  const { columns, cards } = board.seats[seat] ?? {};
  const card = columns?.[column]?.pair && cards?.[column];
  return card ? readCard(card).rank : null;
}

/** The cues are what the steps `passed` have changed since the board `seen`. A deal or an undo gives none. */
function findCues(seen: BoardView | undefined, passed: Step[]): Cues {
  const before = passed.findLast(({ kind }) => kind === "deal" || kind === "undo")?.board ?? seen;
  const step = passed.at(-1);
  if (!before || !step) return NO_CUES;
  const { board } = step;
  const pairs = board.seats.flatMap(({ columns }, seat) =>
    columns.flatMap((_, column) => {
      const rank = pairRank(board, seat, column);
      return rank && rank !== pairRank(before, seat, column) ? [{ seat, column, rank }] : [];
    }),
  );
  const out = board.last_turn && !before.last_turn ? board.seats.findIndex((seat) => seat.out) : null;
  return { pairs, out, reveal: step.kind === "reveal" };
}

/** An act lasts this long at normal speed. */
const ACT_MS = 1150;

/** These keyframes hold a pose between two moments of the act, given from 0 to 1. */
function pose(transform: string, from: number, to: number): Keyframe[] {
  return [
    { transform: "none", offset: 0 },
    { transform: "none", offset: Math.max(0, from - 0.2) },
    { transform, offset: from },
    { transform, offset: to },
    { transform: "none", offset: Math.min(1, to + 0.2) },
    { transform: "none", offset: 1 },
  ].map((frame) => ({ ...frame, easing: "ease-in-out" }));
}

const STEP_FORWARD = pose("scale(1.13)", 0.2, 0.8);
const BEND = pose("scale(1.04, 0.74)", 0.42, 0.6);
const NOD = pose("translateY(15px)", 0.42, 0.6);
const BLOW = pose("rotate(-12deg) scale(1.15)", 0.2, 0.7);
const FLOURISH = [0, -6, 5, -4, 3, 0].map((turn) => ({
  transform: `rotate(${turn}deg) scale(${turn ? 1.14 : 1})`,
  easing: "ease-in-out",
}));

/** The act starts `delay` milliseconds from now, and `pace` stretches the time that it takes. */
function act(root: Element, { pairs, out }: Cues, delay: number, pace: number): Animation[] {
  if (pace === 0 || reducedMotion()) return [];
  const move = (within: Element | null, part: string, frames: Keyframe[]) =>
    [...(within?.querySelectorAll(part) ?? [])].map((each) => each.animate(frames, { delay, duration: ACT_MS * pace }));
  const bows = pairs
    .flatMap(({ seat, column }) => [column + 1, column + 4].map((slot) => findPlace(root, slotPlace(seat, slot))))
    .flatMap((place) => [
      ...move(place, ".golf-card-front", STEP_FORWARD),
      ...move(place, ".golf-performer-trunk", BEND),
      ...move(place, ".golf-performer-head", NOD),
    ]);
  const flourish = out === null ? [] : move(root, `.golf-board [data-seat="${out}"] .golf-banner`, FLOURISH);
  const acts = [...bows, ...flourish];
  return acts.length ? [...acts, ...move(root, ".golf-herald", BLOW)] : [];
}

/** This hook returns the cues of the step on show. If the Company is `onStage`, it acts once the cards land. */
export function useCompany(root: RefObject<HTMLElement | null>, playback: Playback, onStage: boolean): Cues {
  const { step, pace } = playback;
  const seen = useRef<BoardView | undefined>(undefined);
  const cues = useMemo(() => (playback.animate ? findCues(seen.current, playback.passed) : NO_CUES), [step]);
  useLayoutEffect(() => {
    seen.current = step?.board;
    if (root.current && step && onStage)
      playback.accompany(act(root.current, cues, TIMES[step.kind].flight * pace, pace));
  }, [step]);
  return cues;
}
