/** The scorecard shows every score of the match, and under those the hands of the hole just finished. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Extras, Layout } from "../board/Seat";
import { points } from "../cards/names";
import { spokenLine } from "../cards/Sentence";
import { MatchHandicaps } from "../progress/Scale";
import type { BoardView, MatchView } from "../protocol";
import { Button } from "../shell/Button";
import { Dialog } from "../shell/Dialog";
import { Name } from "../shell/Name";
import { GoOnButton } from "./StatusBar";
import type { Session } from "./session";
import "./scorecard.css";

function Hands({ board, scores }: { board: BoardView; scores: number[] }) {
  return (
    <div class="golf-hands" style={{ "--golf-across": board.seats.flatMap((seat) => seat.columns).length }}>
      {board.seats.map((seat, index) => (
        <div key={index} class="golf-hand">
          <span class="golf-hand-head">
            <Name class="golf-score-name" name={seat.name} />
            <b>{points(scores[index] ?? 0)}</b>
          </span>
          <Layout seat={seat} index={index} />
          <Extras seat={seat} />
        </div>
      ))}
    </div>
  );
}

interface Scores {
  board: BoardView;
  match: MatchView;
  scores: number[][];
  winners: number[];
}

/** A match from a position has one column for all the holes before its first. */
function ScoreTable({ board, match: { first_hole: first, before }, scores, winners }: Scores) {
  // A match that has ended early has no columns for the holes that were not played.
  const holes = Array.from({ length: winners.length ? scores.length : board.holes - first + 1 }, (_, at) => at);
  const hasEarlier = before.some(Boolean);
  const scroller = useRef<HTMLDivElement>(null);
  // If the holes do not all fit, the latest scrolls to just before the totals.
  useLayoutEffect(() => {
    const latest = scroller.current?.querySelector("[data-latest=true]")?.getBoundingClientRect();
    const totals = scroller.current?.querySelector("td:last-child")?.getBoundingClientRect();
    if (latest && totals) scroller.current?.scrollBy(latest.right - totals.left, 0);
  }, []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div ref={scroller} class="golf-scores-scroll" tabIndex={0} data-scrolls>
      <table class="golf-scores" aria-label="Scores hole by hole">
        <thead>
          <tr>
            <th scope="col">Hole</th>
            {hasEarlier && <th scope="col">Before</th>}
            {holes.map((at) => (
              <th key={at} scope="col">
                {at + first}
              </th>
            ))}
            <th scope="col">Total</th>
          </tr>
        </thead>
        <tbody>
          {board.seats.map((seat, index) => (
            <tr key={index}>
              <th scope="row">
                <span class="golf-scores-player">
                  <Name class="golf-score-name" name={seat.name} />
                  {winners.includes(index) && <span class="golf-winner">Winner</span>}
                </span>
              </th>
              {hasEarlier && <td>{points(before[index] ?? 0)}</td>}
              {holes.map((at) => {
                const score = scores[at]?.[index];
                return (
                  <td key={at} data-latest={at === scores.length - 1}>
                    {score !== undefined && points(score)}
                  </td>
                );
              })}
              <td>{points(seat.total)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Scorecard({ session }: { session: Session }) {
  const { shown, prompt, close } = session;
  if (!shown) return null;
  const { board } = shown.step;
  // The kernel may be ahead of the cards on show.
  const finished = board.scored && prompt;
  const earlierHoles = board.hole - shown.match.first_hole;
  const scores = shown.match.scores.slice(0, board.scored ? earlierHoles + 1 : earlierHoles);
  const winners = finished ? shown.match.winners : [];
  const canDealAgain = winners.length > 0 && !session.view.real && session.view.room.role === "host";
  const mayStudy = !session.view.homework.withheld.includes("inspector");
  const analyse = mayStudy && (
    <Button label="Analyse" onPress={() => session.send({ type: "analyse", source: "scorecard" })} />
  );
  const footer = !finished ? (
    analyse
  ) : (
    <>
      {analyse}
      {mayStudy && <Button label="Review" onPress={() => session.send({ type: "startreview" })} />}
      {mayStudy && <Button label="Save as lesson" onPress={() => session.command("save_lesson")} />}
      {canDealAgain && <Button label="Expert in your seat" onPress={() => session.open("yourSeat")} />}
      {canDealAgain && <Button label="Replay this deal" onPress={() => session.command("replay")} />}
      <GoOnButton session={session} />
    </>
  );
  return (
    <Dialog title={finished ? spokenLine(prompt.status) : "Scorecard"} shape="wide" footer={footer} onClose={close}>
      {finished && prompt.early_ending && <p class="golf-dialog-text">{prompt.early_ending}</p>}
      <ScoreTable board={board} match={shown.match} scores={scores} winners={winners} />
      {board.scored && <Hands board={board} scores={scores.at(-1) ?? []} />}
      {winners.length > 0 && <MatchHandicaps session={session} />}
    </Dialog>
  );
}
