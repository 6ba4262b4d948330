/** The coach gives the reason for a move, with buttons that lead to its figures, a comparison, a what-if and a lesson. */

import { useEffect } from "preact/hooks";
import { Sentence } from "../cards/Sentence";
import type { RankedMove, RankingView } from "../protocol";
import { Button } from "../shell/Button";
import type { Page, Selection } from "./useSelection";
import "./reason.css";

/** A reader may ask these of the coach. A button is left out if its function is missing. */
export interface Coach {
  wonder?(move: string, show: boolean): void;
  /** This asks for the reason between two moves, which comes as the ranking's `compared`. */
  compare?(move: string, against: string): void;
  lesson?(principle: string): void;
}

interface Props {
  ranking: RankingView;
  selection: Selection;
  row: RankedMove;
  coach: Coach;
}

export function Reason({ ranking: { rows }, selection, row, coach: { wonder, compare, lesson } }: Props) {
  const { page, other, told, turnTo } = selection;
  const missing = !told && other?.move;
  useEffect(() => void (missing && compare?.(row.move, missing)), [row.move, missing]);
  // With no coach to ask, the worse of two moves is set against the best.
  const worse = rows.findLast((each) => each === row || each === other);
  const shown = told ?? (compare ? undefined : worse);
  const own = rows.find((each) => each === shown);
  const { principle } = shown ?? {};
  const what_if = page === "details" ? null : own?.what_if;
  const way = (to: Page, label: string) => (
    <Button label={page === to ? "All moves" : label} onPress={() => turnTo(page === to ? "moves" : to)} />
  );
  return (
    <div class="golf-reason" aria-live="polite">
      {page === "moves" && (
        <p class="golf-reason-verdict" data-tone={row.grade}>
          <b>
            <Sentence line={row.name} />
          </b>{" "}
          {row.judgement}.
        </p>
      )}
      {page !== "details" && shown && (
        <p class="golf-reason-text">
          {principle && (
            <b class="golf-principle" title={principle.rule}>
              {principle.name}
            </b>
          )}
          {!told && "Against the best move: "}
          <Sentence line={shown.reason} />
        </p>
      )}
      {what_if && <p class="golf-what-if">{what_if.text}</p>}
      <div class="golf-reason-asks">
        {way("details", "Details")}
        {rows.length > 1 && way("compare", "Compare")}
        {wonder && own && rows.length > 1 && page !== "details" && (
          <Button
            look={what_if?.found ? "primary" : "plain"}
            label={what_if?.found ? "Show me" : "What if?"}
            disabled={what_if?.found === false}
            onPress={() => wonder(own.move, Boolean(what_if))}
          />
        )}
        {lesson && principle && <Button label="Lesson" onPress={() => lesson(principle.key)} />}
      </div>
    </div>
  );
}
