/** A selection tracks which move of a ranking the reader is looking at, and on which page. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Overlay } from "../board/Place";
import type { ComparedView, RankedMove, RankingView } from "../protocol";

export type Page = "moves" | "details" | "compare";

export interface Selection {
  page: Page;
  /** This row's reason is on show. It is the row pointed at, or else the one chosen, or played, or best. */
  row: RankedMove | undefined;
  /** A comparison sets the row against this one. */
  other: RankedMove | undefined;
  /** This holds the reason on show. A comparison has none until the coach has been asked about its two moves. */
  told: RankedMove | ComparedView | undefined;
  /** The board lights the cards that the reason names, and previews a row that is pointed at or forecast. */
  overlay: Pick<Overlay, "preview" | "lit" | "forecast">;
  point(place: string | null): void;
  /** A comparison keeps its moves whatever is chosen on the cloth, and only `pick` changes them. */
  choose(place: string): void;
  pick(side: number, place: string): void;
  turnTo(page: Page): void;
}

interface Places {
  moment: string;
  chosen?: string;
  pointed?: string | null;
  second?: string;
}

/** The selection starts afresh when `position` changes, or is looked back on. The page stays. */
export function useSelection(ranking: RankingView | null | undefined, position: unknown): Selection {
  const rows = ranking?.rows ?? [];
  const played = rows.find((each) => each.played);
  const moment = `${position} ${played?.place}`;
  const [last, setLast] = useState<Places>({ moment });
  const [wanted, setWanted] = useState<Page>("moves");
  const change = (to: Partial<Places>) =>
    setLast((old) => {
      const isSame = old.moment === moment && Object.entries(to).every(([key, at]) => old[key as keyof Places] === at);
      return isSame ? old : { ...(old.moment === moment && old), moment, ...to };
    });
  useLayoutEffect(() => change({}), [moment]);

  const page = wanted === "compare" && rows.length < 2 ? "moves" : wanted;
  const find = (place?: string | null) =>
    rows.find((row) => last.moment === moment && row.places.includes(place ?? ""));
  const pointed = page === "moves" ? find(last.pointed) : undefined;
  const row = pointed ?? find(last.chosen) ?? played ?? rows[0];
  const candidates = [find(last.second), rows.find((each) => each.move === row?.against), ...rows];
  const other = page === "compare" ? candidates.find((each) => each && each !== row) : undefined;
  const told = ranking && row && other ? between(ranking, row, other) : row;
  const forecast = row && page !== "moves" && ranking?.evidence.forecasts[rows.indexOf(row)];
  return {
    page,
    row,
    other,
    told,
    overlay: {
      preview: forecast ? row : pointed,
      lit: told?.lit,
      forecast: ranking && forecast ? { seat: ranking.evidence.seat, columns: forecast.columns } : undefined,
    },
    point: (place) => change({ pointed: place }),
    choose: (chosen) => page !== "compare" && change({ chosen }),
    pick: (side, place) => change(side ? { second: place } : { chosen: place, second: other?.place }),
    turnTo(to) {
      change({ chosen: row?.place, pointed: null, second: undefined });
      setWanted(to);
    },
  };
}

function between({ compared }: RankingView, row: RankedMove, other: RankedMove): Selection["told"] {
  if (row.against === other.move) return row;
  if (other.against === row.move) return other;
  return compared && [row, other].every(({ move }) => compared.moves.includes(move)) ? compared : undefined;
}
