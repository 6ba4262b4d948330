import { useLayoutEffect, useRef } from "preact/hooks";
import { Extras, Layout } from "../board/Seat";
import { points } from "../cards/names";
import { spokenLine } from "../cards/Sentence";
import { MatchHandicaps } from "../progress/Scale";
import type { BoardView } from "../protocol";
import { Button } from "../shell/Button";
import { Dialog } from "../shell/Dialog";
import { GoOn } from "./StatusBar";
import type { Session } from "./session";
import "./scorecard.css";

/** Each player's cards and column sums for the hole just finished. */
function Hands({ board, scores }: { board: BoardView; scores: number[] }) {
  return (
    <div class="golf-hands" style={{ "--golf-across": board.seats.flatMap((seat) => seat.columns).length }}>
      {board.seats.map((seat, index) => (
        <div key={index} class="golf-hand">
          <span class="golf-hand-head">
            <bdi class="golf-score-name">{seat.name}</bdi>
            <b>{points(scores[index] ?? 0)}</b>
          </span>
          <Layout seat={seat} index={index} />
          <Extras seat={seat} />
        </div>
      ))}
    </div>
  );
}

function Holes({ board, scores, winners }: { board: BoardView; scores: number[][]; winners: number[] }) {
  const holes = Array.from({ length: board.holes }, (_, at) => at);
  const scroller = useRef<HTMLDivElement>(null);
  // Where the holes do not all fit, bring the latest to just before the totals.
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
            {holes.map((at) => (
              <th key={at} scope="col">
                {at + 1}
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
                  <bdi class="golf-score-name">{seat.name}</bdi>
                  {winners.includes(index) && <span class="golf-winner">Winner</span>}
                </span>
              </th>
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
  const scores = shown.match.scores.slice(0, board.scored ? board.hole : board.hole - 1);
  const winners = finished ? shown.match.winners : [];
  const canDealAgain = winners.length > 0 && !session.view.real && session.view.room.role === "host";
  const mayStudy = !session.view.homework.withheld.includes("inspector");
  const footer = finished && (
    <>
      {mayStudy && <Button label="Review" onPress={() => session.send({ type: "open", what: "review" })} />}
      {mayStudy && <Button label="Save as lesson" onPress={() => session.command("save_lesson")} />}
      {canDealAgain && <Button label="Expert in your seat" onPress={() => session.open("yourSeat")} />}
      {canDealAgain && <Button label="Replay this deal" onPress={() => session.command("replay")} />}
      <GoOn session={session} />
    </>
  );
  return (
    <Dialog title={finished ? spokenLine(prompt.status) : "Scorecard"} shape="wide" footer={footer} onClose={close}>
      {finished && prompt.early_ending && <p class="golf-dialog-text">{prompt.early_ending}</p>}
      {board.scored && <Hands board={board} scores={scores.at(-1) ?? []} />}
      <Holes board={board} scores={scores} winners={winners} />
      {winners.length > 0 && <MatchHandicaps session={session} />}
    </Dialog>
  );
}
