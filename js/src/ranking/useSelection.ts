import { useState } from "preact/hooks";
import type { Overlay } from "../board/Place";
import type { RankedMove, RankingView } from "../protocol";

export interface Selection {
  /** The row whose reason is on show: the one pointed at, or else the one chosen, or played, or else the best. */
  row: RankedMove | undefined;
  /** For the board: the row's forecast, the cards that its reason speaks of, and while it is pointed at, its card. */
  overlay: Pick<Overlay, "preview" | "lit" | "forecast">;
  point(place: string | null): void;
  choose(place: string): void;
}

/** Which move of a ranking the reader is looking at. It starts afresh whenever `position` changes. */
export function useSelection(ranking: RankingView | null | undefined, position: unknown): Selection {
  const [last, setLast] = useState<{ position: unknown; chosen?: string; pointed?: string | null }>({ position });
  const rows = ranking?.rows ?? [];
  const find = (place?: string | null) => rows.find((row) => last.position === position && row.place === place);
  const row = find(last.pointed) ?? find(last.chosen) ?? rows.find((each) => each.played) ?? rows[0];
  const forecast = row && ranking?.evidence.forecasts[rows.indexOf(row)];
  const change = (to: Partial<typeof last>) =>
    setLast((old) => ({ ...(old.position === position && old), position, ...to }));
  return {
    row,
    overlay: {
      preview: find(last.pointed),
      lit: row?.lit,
      forecast: ranking && forecast ? { seat: ranking.evidence.seat, columns: forecast.columns } : undefined,
    },
    point: (pointed) => change({ pointed }),
    choose: (chosen) => change({ chosen }),
  };
}
