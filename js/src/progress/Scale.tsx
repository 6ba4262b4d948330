/** The last scorecard shows what each person's own choices lost, on a scale with the computer levels. */

import { useLayoutEffect } from "preact/hooks";
import type { LevelHandicap, OwnHandicap } from "../protocol";
import type { Session } from "../table/session";
import "./scale.css";

export function MatchHandicaps({ session: { view, send } }: { session: Session }) {
  const found = view.progress.after_match;
  useLayoutEffect(() => void (found || send({ type: "assess" })), []);
  if (!found?.expected) return null;
  return (
    <section class="golf-match-handicaps" aria-label="Handicap">
      <p class="golf-kept-text">
        <b>Handicap in this match</b>{" "}
        <span class="golf-kept-quiet">{found.people.length < found.expected ? "Working it out…" : found.meaning}</span>
      </p>
      <Scale people={found.people} levels={found.levels} />
    </section>
  );
}

/** Each handicap and its interval lie on one line with those of the levels. The best is on the left. */
function Scale({ people, levels }: { people: OwnHandicap[]; levels: LevelHandicap[] }) {
  const worst = (among: { points: number }[]) => Math.max(...among.map(({ points }) => points));
  // A handicap far beyond the levels stays at the end of the line, or their labels would be squeezed together.
  const top = 1.08 * Math.min(worst([...levels, ...people]), levels.length ? 1.5 * worst(levels) : Infinity);
  const along = (points: number) => `${(100 * Math.min(Math.max(points, 0), top)) / top}%`;
  const ordered = [...levels].sort((one, other) => one.points - other.points);
  return (
    <div class="golf-scale">
      {people.map((own) => (
        <div key={own.name} class="golf-scale-row">
          <span class="golf-scale-name">
            <bdi>{own.name}</bdi> <HandicapFigure {...own} />
          </span>
          <span class="golf-scale-track" aria-hidden="true">
            <s
              style={{ left: along(own.points - own.error), right: `calc(100% - ${along(own.points + own.error)})` }}
            />
            <i style={{ left: along(own.points) }} />
          </span>
        </div>
      ))}
      <div class="golf-scale-levels">
        {ordered.map(({ label, points }, at) => (
          <small key={label} style={{ left: along(points) }} data-lower={at % 2 === 1}>
            {label} {points}
          </small>
        ))}
      </div>
    </div>
  );
}

export function HandicapFigure({ points, doubt }: OwnHandicap) {
  return (
    <>
      <b>{Math.round(points)}</b> <span class="golf-handicap-doubt">{doubt}</span>
    </>
  );
}
