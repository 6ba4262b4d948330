/** A report has the chart, the list of decisions, and either the summary or the table at one decision. */

import type { RefObject } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { Sentence } from "../cards/Sentence";
import type { KeyHandler } from "../exercise/useExercise";
import type { Analyse, ReportView, ReviewAction } from "../protocol";
import { Ranking } from "../ranking/Ranking";
import type { Coach } from "../ranking/Reason";
import { useSelection } from "../ranking/useSelection";
import { Button } from "../shell/Button";
import { Dialog } from "../shell/Dialog";
import { Icon } from "../shell/Icon";
import { KeyboardNote } from "../shell/KeyboardNote";
import { Chart } from "./Chart";
import { Decisions, Tags } from "./Decisions";
import { type Filter, firstFilter, neighbours, passing } from "./filter";
import { Summary } from "./Summary";

const HELP = [
  ["The chart", "each player's chance of winning the match, move by move"],
  ["Loses", "how much worse a move was than the best one, in points or, in %, in chance of winning the match"],
  ["← →", "the move before or after"],
  ["B, N", "the one before or after in the list"],
  ["S, R, Escape", "summary, retry mistakes, leave"],
];

/** A review at a table can be left for the `place` behind it. */
export interface WayOut {
  place: string;
  leave(): void;
}

interface Props {
  root: RefObject<HTMLElement | null>;
  report: ReportView;
  /** This decision was asked for last. The kernel's view of it may still be on its way. */
  at: number | null;
  filtering: [Filter | null, (filter: Filter) => void];
  wayOut?: WayOut;
  keys: KeyHandler;
  send(action: ReviewAction | Analyse): void;
}

export function Report({ report, at, filtering: [chosen, setFilter], root, wayOut, keys, send }: Props) {
  const { players, decisions, moment } = report;
  const filter = chosen && (chosen.seat ?? 0) < players.length ? chosen : firstFilter(report);
  const listed = passing(decisions, filter);
  const selection = useSelection(moment?.ranking, `${moment?.at} ${moment?.what_if?.text}`);
  const [help, setHelp] = useState(false);
  const decision = moment && decisions[moment.at];
  const played = moment?.ranking.rows.find((row) => row.played);
  const now = at ?? -1;
  const [previous, next] = neighbours(listed, now, filter);
  const { retries } = players[filter.seat ?? -1] ?? report;

  const look = (to?: number | null) =>
    to !== undefined && (to === null || decisions[to]) && send({ type: "look", at: to });
  function pick(to: number) {
    look(to);
    // On a narrow screen the list is a long way below the table.
    root.current?.querySelector(".golf-chart")?.scrollIntoView({ block: "nearest" });
  }
  const retry = () => retries && send({ type: "retry", seat: filter.seat });
  const presses: Record<string, () => unknown> = help
    ? { escape: () => setHelp(false) }
    : {
        arrowleft: () => look(now - 1),
        arrowright: () => look(now + 1),
        b: () => look(previous),
        n: () => look(next),
        s: () => look(null),
        r: retry,
        "?": () => setHelp(true),
        escape: moment?.what_if ? () => look(now) : (wayOut?.leave ?? (() => look(null))),
      };
  function onKey(key: string): boolean {
    const press = presses[key.toLowerCase()];
    press?.();
    return press !== undefined;
  }
  keys.current = onKey;
  const coach: Coach = {
    wonder: moment?.what_if ? undefined : (move, show) => send({ type: "suppose", at: now, move, show }),
    compare: moment?.what_if
      ? undefined
      : (move, against) => send({ type: "suppose", at: now, move, show: false, against }),
    lesson: (principle) => send({ type: "takeup", principle, what: "lesson", seat: null }),
  };

  return (
    <>
      <div class="golf-review" inert={help} data-at={moment?.at ?? "summary"}>
        <div class="golf-toolbar">
          <h2 class="golf-toolbar-hole">
            <Icon name="flag" />
            {report.title}
          </h2>
          <KeyboardNote />
          {moment && (
            <Button
              look="tool"
              icon="branch"
              label="Analyse"
              onPress={() => send({ type: "analyse", source: "review" })}
            />
          )}
          <Button look="tool" icon="scores" label="Summary" disabled={!moment} onPress={() => look(null)} />
          <Button look="tool" icon="hint" label="Explain" onPress={() => setHelp(true)} />
          {wayOut && <Button look="tool" icon="close" label={`Back to ${wayOut.place}`} onPress={wayOut.leave} />}
        </div>
        {report.chart && <Chart report={report} svg={report.chart} at={at} listed={listed} look={look} />}
        {moment ? (
          <Board
            board={moment.board}
            marks={moment.ranking.marks}
            forecast={selection.overlay.forecast}
            lit={moment.what_if ? moment.lit : selection.overlay.lit}
            preview={selection.row && played && { place: selection.row.place, card: null }}
          />
        ) : (
          <Summary players={players} look={look} send={send} />
        )}
        <div class="golf-status">
          {moment && !moment.what_if && (
            <Button label="Previous" repeats disabled={previous === undefined} onPress={() => look(previous)} />
          )}
          <p class="golf-status-line" aria-live="polite">
            {moment?.what_if ? (
              <>
                <b>What if:</b> <Sentence line={moment.what_if} />
              </>
            ) : decision ? (
              <>
                Hole {decision.hole}: <Sentence line={decision.line} /> <Tags decision={decision} players={players} />
              </>
            ) : (
              "Choose a moment on the chart or in the list."
            )}
          </p>
          {moment?.what_if && <Button look="primary" label="As it was" onPress={() => look(now)} />}
          {moment && !moment.what_if && (
            <Button label="Next" repeats disabled={next === undefined} onPress={() => look(next)} />
          )}
        </div>
        <div class="golf-review-side">
          <div>
            {moment && <Ranking ranking={moment.ranking} selection={selection} coach={coach} />}
            <Decisions
              report={report}
              at={moment ? at : null}
              listed={listed}
              filter={filter}
              setFilter={setFilter}
              look={pick}
              onKey={onKey}
            />
            <Button
              look={retries ? "primary" : "plain"}
              label={retries ? `Retry mistakes (${retries})` : "No mistakes to retry"}
              disabled={!retries}
              onPress={retry}
            />
          </div>
        </div>
      </div>
      {help && (
        <Dialog title="Reading a review" onClose={() => setHelp(false)}>
          {HELP.map(([term, means]) => (
            <span key={term}>
              <b>{term}:</b> {means}
            </span>
          ))}
        </Dialog>
      )}
    </>
  );
}
