import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { Sentence } from "../cards/Sentence";
import type { ReportView } from "../protocol";
import { Ranking } from "../ranking/Ranking";
import type { Coach } from "../ranking/Reason";
import { useSelection } from "../ranking/useSelection";
import { Button } from "../shell/Button";
import { Dialog } from "../shell/Dialog";
import { Icon } from "../shell/Icon";
import { KeyboardNote } from "../shell/KeyboardNote";
import { Advice } from "./Advice";
import { Chart } from "./Chart";
import { Decisions, Tags } from "./Decisions";
import { type Filter, firstFilter, neighbours, passing } from "./filter";
import { Results } from "./Results";
import type { Screen } from "./useReview";

const HELP = [
  ["Margin", "the others' mean total minus yours, over the finished holes"],
  ["Luck", "what the cards brought, against an average card each time"],
  ["Skill", "what the others' choices gave you, less what your own cost"],
  ["Remainder", "the advantage of leading, and the engine's own error"],
  ["← →", "the decision before or after"],
  ["B, N", "the one before or after in the list"],
  ["S, R, Escape", "summary, retry mistakes, leave"],
];

interface Props extends Screen {
  report: ReportView;
  /** The decision asked for last. The kernel's moment may still be on its way. */
  at: number | null;
  filtering: [Filter | null, (filter: Filter) => void];
}

/** The chart, over the players' results or the table at one moment, beside the list of decisions. */
export function Report({ report, at, filtering: [chosen, setFilter], root, back, keys, send }: Props) {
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
  const leave = () => send({ type: "leave", what: "review" });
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
        escape: moment?.what_if ? () => look(now) : back ? leave : () => look(null),
      };
  function onKey(key: string): boolean {
    const press = presses[key.toLowerCase()];
    press?.();
    return press !== undefined;
  }
  keys.current = onKey;
  const coach: Coach = {
    wonder: moment?.what_if ? undefined : (move, show) => send({ type: "suppose", at: now, move, show }),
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
          <Button look="tool" icon="scores" label="Summary" disabled={!moment} onPress={() => look(null)} />
          <Button look="tool" icon="hint" label="Explain" onPress={() => setHelp(true)} />
          {back && <Button look="tool" icon="close" label={back} onPress={leave} />}
        </div>
        {decisions.length > 0 && <Chart report={report} at={at} listed={listed} look={look} />}
        {moment ? (
          <Board
            board={moment.board}
            marks={moment.ranking.marks}
            forecast={selection.overlay.forecast}
            lit={moment.what_if ? moment.lit : selection.overlay.lit}
            preview={selection.row && played && { place: selection.row.place, card: null }}
          />
        ) : (
          <div class="golf-summary golf-cloth">
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
            <div tabIndex={0} data-scrolls>
              <Advice players={players} look={look} send={send} />
              <Results players={players} />
            </div>
          </div>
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
            {moment && <Ranking ranking={moment.ranking} selection={selection} coach={coach} still />}
            <Decisions
              report={report}
              at={at}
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
