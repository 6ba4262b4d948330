import { useState } from "preact/hooks";
import { capital } from "../cards/names";
import { Sentence } from "../cards/Sentence";
import type { RankingView } from "../protocol";
import { ListBox } from "../shell/ListBox";
import { Comparison } from "./Comparison";
import { type Coach, Reason } from "./Reason";
import type { Selection } from "./useSelection";
import "./ranking.css";

interface Props {
  ranking: RankingView;
  selection: Selection;
  coach?: Coach;
  /** Deaf to a pointer that merely rests on a row, for a list that appears under one. */
  still?: boolean;
}

function Moves({ ranking, selection, still }: Props) {
  const { rows, own_level } = ranking;
  const { row } = selection;
  const place = (at: number) => rows[at]?.place ?? "";
  return (
    <>
      <div class="golf-ranking-head" aria-hidden="true">
        <span class="golf-ranking-method">{capital(ranking.method)}</span>
        <span>{own_level ? "Expert" : "Loss"}</span>
        {own_level && <span>{capital(own_level)}</span>}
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

/** Every move with its loss, best first, or two of them side by side; over the reason for the one selected. */
export function Ranking({ coach = {}, ...props }: Props) {
  const { ranking, selection } = props;
  const { row, choose } = selection;
  const [wanted, setWanted] = useState(false);
  const canCompare = ranking.rows.length > 1;
  const comparing = wanted && canCompare;
  return (
    <div class="golf-ranking" data-own={ranking.own_level !== null}>
      {row && comparing ? <Comparison ranking={ranking} row={row} choose={choose} /> : <Moves {...props} />}
      {row && (
        <Reason
          row={row}
          coach={coach}
          comparing={comparing}
          onCompare={canCompare ? () => setWanted(!wanted) : undefined}
        />
      )}
    </div>
  );
}
