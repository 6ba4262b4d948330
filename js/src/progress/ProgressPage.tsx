/** The Progress page shows one player's handicap, costs, puzzles and lessons, and what to practise next. */

import { Trend } from "../chart/Drawing";
import type { CostView, ProgressPageView } from "../protocol";
import { Button } from "../shell/Button";
import { Name } from "../shell/Name";
import { counted, day } from "../shell/wording";
import type { Session } from "../table/session";
import { HandicapFigure } from "./Scale";
import { Transfer } from "./Transfer";
import "./progress.css";

export function ProgressPage({ session, page }: { session: Session; page: ProgressPageView }) {
  const { view, send, open } = session;
  return (
    <div class="golf-progress">
      <div class="golf-toolbar">
        <Button look="tool" icon="back" label="Home" onPress={() => send({ type: "go", to: "home" })} />
        <h2 class="golf-course-title">Progress</h2>
        <Name class="golf-progress-player" name={view.progress.player} />
        <Button look="tool" icon="edit" label="Change player" onPress={() => open("players")} />
      </div>
      <div class="golf-progress-page golf-cloth">
        <div class="golf-play-card" data-area="practise">
          <div class="golf-play-about">
            <b>Your next ten minutes</b>
            <ol>
              {page.plan.map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ol>
          </div>
          <Button
            look="primary"
            icon="play"
            label="Practise"
            onPress={() => send({ type: "track", what: "practise" })}
          />
        </div>
        <Handicap page={page} />
        <PuzzlesAndLessons session={session} page={page} />
        <Costs costs={page.costs} />
      </div>
      <div class="golf-home-links">
        <Button look="link" label="Statistics and past matches" onPress={() => open("statistics")} />
        <Transfer session={session} />
      </div>
    </div>
  );
}

function Handicap({ page }: { page: ProgressPageView }) {
  const { handicap, basis, ungraded } = page;
  const waiting = ungraded > 0 && `Grading ${counted(ungraded, "match", "matches")}…`;
  return (
    <section class="golf-progress-card" data-area="handicap" aria-label="Handicap">
      <h3>Handicap</h3>
      {handicap && (
        <p class="golf-progress-figure">
          <HandicapFigure {...handicap} />
        </p>
      )}
      <p class="golf-kept-quiet">
        {page.handicap_meaning}{" "}
        {waiting ||
          (handicap
            ? `${basis} The dots follow your matches, and the shading shows how far off each could be.`
            : "Finish a match to get yours.")}
      </p>
      <HandicapChart page={page} />
    </section>
  );
}

function HandicapChart({ page: { chart, trend, levels } }: { page: ProgressPageView }) {
  const [first, last] = [trend[0], trend.at(-1)];
  const ends = first && last ? [first, last].map((end) => `${Math.round(end.points)} on ${day(end.ended)}`) : [];
  const beside = levels.map(({ label, points }) => `${label} ${points}`).join(", ");
  const points = trend.map(({ ended, points, error, matches }) => ({
    ended,
    tip: `${Math.round(points)}, give or take ${Math.round(error)}: ${counted(matches, "match", "matches")}`,
  }));
  return (
    <div class="golf-handicap-chart">
      <Trend svg={chart} label={`${ends.join(", then ") || "No match yet"}. ${beside}.`} points={points} />
    </div>
  );
}

function Costs({ costs }: { costs: CostView[] }) {
  const most = Math.max(...costs.flatMap(({ trend }) => trend));
  return (
    <section class="golf-progress-card" data-area="costs" aria-label="Where your points go">
      <h3>Where your points go</h3>
      <p class="golf-kept-quiet">
        {costs.length
          ? "Points lost in nine holes by going against each piece of advice. The bars run from your first matches to your latest."
          : "Each piece of advice that you go against in a match will be listed here, with the points that it lost."}
      </p>
      {costs.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <ol class="golf-costs" tabIndex={0} data-scrolls>
          {costs.map(({ name, rule, lately, trend }) => (
            <li key={name}>
              <span title={rule}>{name}</span>
              <Bars values={trend} most={most} />
              <b>{lately.toFixed(1)}</b>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

function PuzzlesAndLessons({ session: { send, open }, page }: { session: Session; page: ProgressPageView }) {
  const { ratings, lessons, puzzles, solved } = page;
  const rating = ratings.at(-1);
  return (
    <>
      <section class="golf-progress-card" data-area="puzzles" aria-label="Puzzle rating">
        <h3>Puzzle rating</h3>
        <p class="golf-kept-quiet">
          Everyone starts at 1200, and 1800 is a hard puzzle.{puzzles > 1 && " The bars show yours over time."}
        </p>
        <p class="golf-progress-figure">
          <b>{rating === undefined ? "–" : Math.round(rating)}</b>
          <span class="golf-kept-quiet">{puzzles ? `${solved} of ${puzzles} solved` : "Not rated yet"}</span>
        </p>
        <div class="golf-progress-foot">
          {puzzles > 1 && <Bars values={ratings} least={Math.min(...ratings) - 100} most={Math.max(...ratings)} />}
          <Button label="Puzzles" onPress={() => open("puzzles")} />
        </div>
      </section>
      <section class="golf-progress-card" data-area="lessons" aria-label="Lessons">
        <h3>Lessons</h3>
        <p class="golf-progress-figure">
          <b>{lessons.filter(Boolean).length}</b> <span class="golf-kept-quiet">of {lessons.length} done</span>
        </p>
        <div class="golf-progress-foot">
          <span class="golf-lesson-dots" aria-hidden="true">
            {lessons.map((done, at) => (
              <i key={at} data-done={done} />
            ))}
          </span>
          <Button label="Learn" onPress={() => send({ type: "go", to: "course" })} />
        </div>
      </section>
    </>
  );
}

/** This shows a figure over time, as bars that stand on `least` and are full at `most`. */
function Bars({ values, least = 0, most }: { values: number[]; least?: number; most: number }) {
  const told = `Over time: ${values.map((value) => Math.round(value)).join(", ")}`;
  return (
    <span class="golf-bars" role="img" aria-label={told} title={told}>
      {values.map((value, at) => (
        <i key={at} style={{ height: `${(100 * (value - least)) / (most - least)}%` }} />
      ))}
    </span>
  );
}
