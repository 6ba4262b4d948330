/** A ranking opens on the moves and their losses, above the selected one's reason. Its figures are a click away. */

import { capital } from "../cards/names";
import { Sentence } from "../cards/Sentence";
import type { RankedMove, RankingView } from "../protocol";
import { ListBox } from "../shell/ListBox";
import { Comparison } from "./Comparison";
import { Figures } from "./Figures";
import { MovePicker } from "./MovePicker";
import { type Coach, Reason } from "./Reason";
import type { Selection } from "./useSelection";
import "./ranking.css";

interface Props {
  ranking: RankingView;
  selection: Selection;
  coach?: Coach;
}

function Moves({ ranking, selection }: Props) {
  const { rows, own_level } = ranking;
  const { row } = selection;
  // Looking back, the reason stays on the move that was played until another is clicked.
  const still = rows.some((each) => each.played);
  const place = (at: number) => rows[at]?.place ?? "";
  return (
    <>
      <div class="golf-ranking-head" aria-hidden="true">
        <span class="golf-ranking-method">{own_level ? "" : capital(ranking.method)}</span>
        <span>{own_level ? `${ranking.loss_heading}: Expert` : ranking.loss_heading}</span>
        {own_level && <span class="golf-ranking-own">{capital(own_level)}</span>}
      </div>
      {ranking.note && <p class="golf-ranking-note">{ranking.note}</p>}
      <ListBox
        label="Moves, best first"
        selected={row ? rows.indexOf(row) : 0}
        onPoint={(at) => still || selection.point(at === null ? null : place(at))}
        onSelect={(at) => selection.choose(place(at))}
        selectsOnFocus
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
    </>
  );
}

function Details({ ranking, selection, row }: Props & { row: RankedMove }) {
  return (
    <div class="golf-details">
      <MovePicker label="Move" rows={ranking.rows} row={row} pick={selection.choose} />
      <Figures figures={row.figures} />
      <p class="golf-means">
        After “<Sentence line={row.name} />
        ”, {ranking.evidence.columns_meaning}
      </p>
    </div>
  );
}

export function Ranking({ coach = {}, ...props }: Props) {
  const { ranking, selection } = props;
  const { row, page } = selection;
  if (!row) return null;
  return (
    <div class="golf-ranking" data-own={ranking.own_level !== null} data-page={page}>
      {page === "moves" && <Moves {...props} />}
      {page === "details" && <Details {...props} row={row} />}
      {page === "compare" && <Comparison {...props} row={row} />}
      <Reason {...props} row={row} coach={coach} />
    </div>
  );
}
