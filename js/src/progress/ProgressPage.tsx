import { counted } from "../keeping/asking";
import type { CostView, ProgressView } from "../protocol";
import { Button } from "../shell/Button";
import type { Session } from "../table/session";
import { Carry } from "./Carry";
import { Bars, HandicapChart } from "./Charts";
import { Figure } from "./Scale";
import "./progress.css";

function Handicap({ page: { handicap, basis, trend, levels, ungraded } }: { page: ProgressView }) {
  const waiting = ungraded > 0 && `Grading ${counted(ungraded, "match", "matches")}…`;
  return (
    <section class="golf-progress-card" data-area="handicap" aria-label="Handicap">
      <h3>Handicap</h3>
      <p class="golf-progress-figure">
        {handicap && <Figure {...handicap} />}
        <span class="golf-kept-quiet">
          {handicap ? "Points" : "Finish a match to get yours: the points"} that your own choices give up in nine holes.
          Lower is better. {waiting || (handicap && basis)}
        </span>
      </p>
      <HandicapChart trend={trend} levels={levels} />
    </section>
  );
}

function Costs({ costs }: { costs: CostView[] }) {
  const most = Math.max(...costs.flatMap(({ trend }) => trend));
  return (
    <section class="golf-progress-card" data-area="costs" aria-label="Where your points go">
      <h3>Where your points go</h3>
      <p class="golf-kept-quiet">
        {costs.length
          ? "Each principle's cost in nine holes: over time, and lately."
          : "Each principle that you go against in a match will be listed here, with what it costs you."}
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

function Study({ session: { send }, page }: { session: Session; page: ProgressView }) {
  const { ratings, lessons, puzzles, solved } = page;
  const rating = ratings.at(-1);
  return (
    <>
      <section class="golf-progress-card" data-area="puzzles" aria-label="Puzzle rating">
        <h3>Puzzle rating</h3>
        <p class="golf-progress-figure">
          <b>{rating === undefined ? "–" : Math.round(rating)}</b>
          <span class="golf-kept-quiet">{puzzles ? `${solved} of ${puzzles} solved` : "Not rated yet"}</span>
        </p>
        <div class="golf-progress-foot">
          {puzzles > 1 && <Bars values={ratings} least={Math.min(...ratings) - 100} most={Math.max(...ratings)} />}
          <Button label="Puzzles" onPress={() => send({ type: "open", what: "puzzles" })} />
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

export function ProgressPage({ session, page }: { session: Session; page: ProgressView }) {
  const { view, send, open } = session;
  return (
    <div class="golf-progress">
      <div class="golf-toolbar">
        <Button look="tool" icon="back" label="Home" onPress={() => send({ type: "go", to: "home" })} />
        <h2 class="golf-course-title">Progress</h2>
        <bdi class="golf-progress-player">{view.progress.player}</bdi>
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
        <Study session={session} page={page} />
        <Costs costs={page.costs} />
      </div>
      <div class="golf-home-links">
        <Button look="link" label="Statistics and past matches" onPress={() => open("statistics")} />
        <Carry session={session} />
      </div>
    </div>
  );
}
