import { readCard } from "../cards/names";
import type { BoardView, Step } from "../protocol";

/** What the Company has to act out: the pairs just made, and the seat that has just gone out. */
export interface Cues {
  pairs: { seat: number; column: number; rank: string }[];
  out: number | null;
  reveal: boolean;
}

export const NO_CUES: Cues = { pairs: [], out: null, reveal: false };

function pairRank(board: BoardView, seat: number, column: number): string | null {
  const { columns, cards } = board.seats[seat] ?? {};
  const card = columns?.[column]?.pair && cards?.[column];
  return card ? readCard(card).rank : null;
}

/** What is new after the steps `passed`, for someone who last saw `seen`. A deal or an undo is nobody's doing. */
export function findCues(seen: BoardView | undefined, passed: Step[]): Cues {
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
