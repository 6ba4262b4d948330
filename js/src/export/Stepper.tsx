/** The stepper is the root of an exported page: the move list, the cloth, and the words or the scores beside it. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { fly } from "../board/flights";
import { Sentence } from "../cards/Sentence";
import { spoken } from "../lesson/Lesson";
import { Words } from "../lesson/Words";
import { cursorKey, MoveList, type SendToCursor } from "../moves/MoveList";
import type { ExportView, RankedMove } from "../protocol";
import { Ranking } from "../ranking/Ranking";
import { useSelection } from "../ranking/useSelection";
import { Button } from "../shell/Button";
import { Frame } from "../shell/Frame";
import { Icon } from "../shell/Icon";
import { placeForKey } from "../table/keys";
import { TIMES } from "../table/playback";
import { useReading } from "./useReading";
import "./stepper.css";

/** The stops are read in the author's order, side lines and all. */
const STEPS = { back: -1, up: -1, forward: 1, down: 1, start: -Infinity, end: Infinity };

const NOTHING = { who: "", text: "" };

/** Expert's verdict on the move that was just played stands under the author's words. */
function Played({ move }: { move: RankedMove }) {
  return (
    <div class="golf-stepper-played" data-tone={move.grade}>
      <p>
        <span class="golf-words-label">Expert</span>
        <b>{move.verdict}</b>
        {Number.parseFloat(move.loss) !== 0 && <span class="golf-move-loss">loses {move.loss}</span>}
      </p>
      <p class="golf-reason-text">
        <Sentence line={move.reason} />
      </p>
    </div>
  );
}

export function Stepper({ view }: { view: ExportView }) {
  const { study, stops, settings } = view;
  const root = useRef<HTMLElement>(null);
  const reading = useReading(view);
  const { at, stop, page, go, step, choose, help } = reading;
  const shown = page.steps.at(-1);
  const open = page.question?.outcome === null;
  const isLast = at === stops.length - 1;
  // A hand with no words opens on its scores.
  const [wantsScores, setWantsScores] = useState(() => stops.every((each) => !each.page.html && !each.key));
  const available = reading.isGuarded ? null : stop.ranking;
  const ranking = wantsScores && !open ? available : null;
  const selection = useSelection(ranking, at);

  useLayoutEffect(() => {
    if (!root.current || !shown || !reading.hasStepped) return;
    const flying = fly(root.current, shown.flights, TIMES[shown.kind].flight, TIMES[shown.kind].stagger);
    return () => flying.forEach((each) => void each.cancel());
  }, [at]);

  const send: SendToCursor = (action) => {
    if (action.type === "visit") go(action.node);
    if (action.type === "walk") step(STEPS[action.way]);
  };
  function onKey(pressed: string): boolean {
    const key = pressed.toLowerCase();
    const place = placeForKey(key, "stock", shown?.board.turn ?? 0);
    const option = page.question?.options[Number(key) - 1];
    const choice = option?.text ?? page.choices.find((each) => each.place === place)?.move;
    if (choice) choose(choice);
    else if (key === "h" || key === "a") help(key === "h" ? "hint" : "answer");
    else if (key === "i") setWantsScores(!wantsScores);
    else return cursorKey(key, send);
    return true;
  }

  const status = open ? stop.page.status : isLast ? { who: "", text: view.ending } : page.played[0];
  // The status line has the move, unless it is needed for something else.
  const played = open || isLast ? page.played : [];
  const mainLine = stop.row.depth ? stops.findIndex(({ row }, number) => number > at && !row.depth) : -1;
  const words = { ...page, played, resume: mainLine < 0 ? null : mainLine };
  const overlay = ranking
    ? { marks: ranking.marks, labels: page.marks.filter((mark) => !mark.tone), ...selection.overlay }
    : { marks: page.marks, choices: page.choices };
  return (
    <Frame
      root={root}
      label={`Golf lesson: ${study.title}`}
      kernel={{ health: "well", receipt: reading.receipt }}
      settings={settings}
      data={{ stop: at, page: stop.at, ready: true }}
      announcement={spoken({ ...page, status: open ? page.status : NOTHING }, false)}
      onKey={onKey}
    >
      <div
        class="golf-lesson golf-stepper"
        data-board={shown !== undefined}
        data-totals={page.totals}
        data-scores={ranking !== null}
      >
        <div class="golf-toolbar">
          <Icon name="flag" />
          <h2 class="golf-lesson-title">{study.title}</h2>
          <span class="golf-lesson-progress" style={{ "--golf-progress": (at + 1) / stops.length }}>
            {at + 1} / {stops.length}
          </span>
          {stops.some((each) => each.ranking) && (
            <Button
              look="tool"
              icon={ranking ? "log" : "inspect"}
              label={ranking ? "Notes" : "Scores"}
              disabled={open || !available}
              onPress={() => setWantsScores(!ranking)}
            />
          )}
        </div>
        {shown && (
          <Board board={shown.board} arrows={stop.page.arrows} onChoose={({ move }) => choose(move)} {...overlay} />
        )}
        <div class="golf-status">
          <Button label="Back" repeats disabled={at === 0} onPress={() => step(-1)} />
          <p class="golf-status-line">{status && <Sentence line={status} />}</p>
          <Button
            look={open || isLast ? "plain" : "primary"}
            label={open && !isLast ? "Skip" : "Next"}
            repeats
            disabled={isLast}
            onPress={() => step(1)}
          />
        </div>
        {ranking ? (
          <div class="golf-words">
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
            <div class="golf-words-sheet golf-stepper-scores" tabIndex={0} data-scrolls>
              <Ranking ranking={ranking} selection={selection} />
            </div>
          </div>
        ) : (
          <Words study={{ ...study, at: stop.at, page: words }} bare={!shown} {...{ go, choose, help }}>
            {stop.played && !open && <Played move={stop.played} />}
          </Words>
        )}
        <div class="golf-stepper-moves">
          <MoveList list={{ rows: reading.rows, at }} send={send} />
        </div>
      </div>
    </Frame>
  );
}
