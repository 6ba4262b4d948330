import { useState } from "preact/hooks";
import type { Preview } from "../board/Place";
import { capital } from "../cards/names";
import { Sentence } from "../cards/Sentence";
import type { RankedMove, RankingView } from "../protocol";
import { ListBox } from "../shell/ListBox";
import "./ranking.css";

export interface Selection {
  /** The row whose reason is on show: the one last pointed at, or else the one played, or else the best. */
  row: RankedMove | undefined;
  /** For the board, while a row is pointed at. */
  preview: Preview | undefined;
  point(place: string | null): void;
}

/** Which move of a ranking the reader is looking at. It starts afresh whenever `position` changes. */
export function useSelection(ranking: RankingView | null | undefined, position: unknown): Selection {
  const [last, setLast] = useState<{ position: unknown; place: string; held: boolean } | null>(null);
  const rows = ranking?.rows ?? [];
  const chosen = last?.position === position ? rows.find((row) => row.place === last?.place) : undefined;
  return {
    row: chosen ?? rows.find((row) => row.played) ?? rows[0],
    preview: last?.held ? chosen : undefined,
    point: (place) => setLast((old) => (place ? { position, place, held: true } : old && { ...old, held: false })),
  };
}

/** Every move with its loss, best first, over the reason for the one selected. */
export function Ranking({ ranking, selection }: { ranking: RankingView; selection: Selection }) {
  const { rows, own_level } = ranking;
  const { row } = selection;
  return (
    <div class="golf-ranking" data-own={own_level !== null}>
      <div class="golf-ranking-head" aria-hidden="true">
        <span class="golf-ranking-method">{capital(ranking.method)}</span>
        <span>{own_level ? "Expert" : "Loss"}</span>
        {own_level && <span>{capital(own_level)}</span>}
      </div>
      {ranking.note && <p class="golf-ranking-note">{ranking.note}</p>}
      <ListBox
        label="Moves, best first"
        selected={row ? rows.indexOf(row) : 0}
        onPoint={(at) => selection.point(at === null ? null : (rows[at]?.place ?? null))}
        rows={rows.map((each) => (
          <span key={each.move} class="golf-ranked" data-ranked={each.move} data-tone={each.grade}>
            <span class="golf-ranked-name">
              <Sentence line={each.name} />
            </span>
            <span class="golf-ranked-bar" style={{ "--golf-bar": each.bar }}>
              {each.verdict}
              {each.played && <b class="golf-ranked-played">played</b>}
            </span>
            <b class="golf-ranked-loss">{each.loss}</b>
            {each.own !== null && (
              <span class="golf-ranked-own">
                <span class="golf-unseen">{own_level} </span>
                {each.own}
              </span>
            )}
          </span>
        ))}
      />
      {row && (
        <div class="golf-reason" aria-live="polite">
          <div class="golf-move-figures">
            {row.figures.map(({ label, value }) => (
              <span key={label}>
                {label} <b>{value}</b>
              </span>
            ))}
          </div>
          <p class="golf-reason-text">
            <Sentence line={row.reason} />
          </p>
        </div>
      )}
    </div>
  );
}
