import { counted, day } from "../keeping/asking";
import type { HandicapPoint, LevelHandicap } from "../protocol";

/** The handicap match by match, in a band of its interval, across a line for each level. */
export function HandicapChart({ trend, levels }: { trend: HandicapPoint[]; levels: LevelHandicap[] }) {
  const [first, last] = [trend[0], trend.at(-1)];
  const top = 1.15 * Math.max(...[...levels, ...trend].map(({ points }) => points));
  const x = (at: number) => (100 * (at + 0.5)) / trend.length;
  const y = (points: number) => 100 - (100 * Math.min(Math.max(points, 0), top)) / top;
  const edge = (side: number) => trend.map(({ points, error }, at) => [x(at), y(points + side * error)]);
  const ends = first && last ? [first, last].map((end) => `${Math.round(end.points)} on ${day(end.ended)}`) : [];
  const beside = levels.map(({ label, points }) => `${label} ${points}`).join(", ");
  return (
    <div class="golf-handicap-chart">
      <div class="golf-trend-plot" role="img" aria-label={`${ends.join(", then ") || "No match yet"}. ${beside}.`}>
        {levels.map(({ label, points }) => (
          <small key={label} style={{ top: `${y(points)}%` }}>
            {label} {points}
          </small>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="golf-trend-grid" d={levels.map(({ points }) => `M0 ${y(points)}h100`).join("")} />
          {first && <path class="golf-trend-band" d={`M${[...edge(1), ...edge(-1).reverse()].join(" ")}z`} />}
          {first && <path d={`M${edge(0).join(" ")}`} />}
        </svg>
        {trend.map(({ points, error, matches, ended }, at) => (
          <i
            key={at}
            style={{ left: `${x(at)}%`, top: `${y(points)}%` }}
            title={`${Math.round(points)} ± ${Math.round(error)}: ${counted(matches, "match", "matches")}, ${day(ended)}`}
          />
        ))}
      </div>
      {first && last && (
        <div class="golf-trend-days golf-kept-quiet">
          <span>{day(first.ended)}</span>
          <span>{day(last.ended)}</span>
        </div>
      )}
    </div>
  );
}

/** A figure over time, as bars that stand on `least` and are full at `most`. */
export function Bars({ values, least = 0, most }: { values: number[]; least?: number; most: number }) {
  const told = `Over time: ${values.map((value) => Math.round(value)).join(", ")}`;
  return (
    <span class="golf-bars" role="img" aria-label={told} title={told}>
      {values.map((value, at) => (
        <i key={at} style={{ height: `${(100 * (value - least)) / (most - least)}%` }} />
      ))}
    </span>
  );
}
