import type { TrendPoint } from "../protocol";
import { counted, day } from "./asking";

/** Points lost per decision, oldest match first. */
export function Trend({ trend, lost }: { trend: TrendPoint[]; lost: number | null }) {
  const [first, last] = [trend[0], trend.at(-1)];
  if (!first || !last) return null;
  const top = Math.ceil(5 * Math.max(0.2, ...trend.map((point) => point.lost))) / 5;
  const x = (at: number) => (100 * (at + 0.5)) / trend.length;
  const y = (value: number) => 100 - (100 * value) / top;
  const told = `From ${first.lost.toFixed(2)} on ${day(first.ended)} to ${last.lost.toFixed(2)} on ${day(last.ended)}`;
  return (
    <figure class="golf-trend">
      <figcaption>
        <b>Points lost per decision</b>{" "}
        <span class="golf-kept-quiet">
          {lost?.toFixed(2)} in all, {last.lost.toFixed(2)} lately. Lower is better.
        </span>
      </figcaption>
      <div class="golf-trend-plot" role="img" aria-label={told}>
        {[0, top / 2, top].map((value) => (
          <small key={value} style={{ top: `${y(value)}%` }}>
            {value.toFixed(1)}
          </small>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="golf-trend-grid" d="M0 0h100M0 50h100M0 100h100" />
          <path d={`M${trend.map((point, at) => [x(at), y(point.lost)]).join(" ")}`} />
        </svg>
        {trend.map((point, at) => (
          <i
            key={at}
            style={{ left: `${x(at)}%`, top: `${y(point.lost)}%` }}
            title={`${point.lost.toFixed(2)}: ${counted(point.matches, "match", "matches")}, ${day(point.ended)}`}
          />
        ))}
      </div>
      <div class="golf-trend-days golf-kept-quiet">
        <span>{day(first.ended)}</span>
        <span>{day(last.ended)}</span>
      </div>
    </figure>
  );
}
