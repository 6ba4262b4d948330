import { useState } from "preact/hooks";
import { points } from "../cards/names";
import type { ForecastView, RankedMove, RankingView } from "../protocol";
import "./comparison.css";

const SIDES = ["First move", "Second move"];

/** Each move's chance of every final score, as bars that stand in twos. */
function Spread({ bands, forecasts }: { bands: number[]; forecasts: ForecastView[] }) {
  const tallest = Math.max(...forecasts.flatMap((each) => each.spread));
  const every = Math.ceil(bands.length / 7);
  return (
    <div class="golf-outcomes" role="img" aria-label="The spread of final scores after each move">
      {bands.map((band, at) => (
        <span key={band} data-score={at % every === 0 ? points(band) : undefined}>
          {forecasts.map(({ spread }, side) => (
            <i key={side} data-side={side} style={{ height: `${(100 * (spread[at] ?? 0)) / tallest}%` }} />
          ))}
        </span>
      ))}
    </div>
  );
}

interface Props {
  ranking: RankingView;
  row: RankedMove;
  choose(place: string): void;
}

/** Two moves side by side: the chosen one, and at first the one that its reason sets it against. */
export function Comparison({ ranking: { rows, evidence }, row, choose }: Props) {
  const [picked, pick] = useState("");
  const other = rows.find((each) => each.place === picked) ?? rows.find((each) => each.move === row.against) ?? row;
  const both = [row, other];
  const forecasts = both.flatMap((each) => evidence.forecasts[rows.indexOf(each)] ?? []);
  const line = (label: string, value: (forecast: ForecastView) => string | undefined, more?: typeof value) => (
    <tr key={label}>
      <th scope="row">{label}</th>
      {forecasts.map((forecast, side) => (
        <td key={side}>
          <b>{value(forecast)}</b> {more && <small>{more(forecast)} pair</small>}
        </td>
      ))}
    </tr>
  );
  return (
    <div class="golf-comparison">
      <table>
        <thead>
          <tr>
            <th scope="col">Expect</th>
            {both.map(({ place }, side) => (
              <th key={side} scope="col" data-side={side}>
                <select
                  class="golf-field"
                  aria-label={SIDES[side]}
                  value={place}
                  onChange={({ currentTarget: { value } }) => (side ? pick(value) : choose(value))}
                >
                  {rows.map((each) => (
                    <option key={each.place} value={each.place}>
                      {each.short_name}
                    </option>
                  ))}
                </select>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {forecasts[0]?.columns.map((_, at) =>
            line(
              `Column ${at + 1}`,
              ({ columns }) => columns[at]?.points,
              ({ columns }) => columns[at]?.pair,
            ),
          )}
          {line("Final score", (each) => each.score)}
          {line(`${evidence.next_player}'s score`, (each) => each.next_score)}
          {line("Turns left", (each) => each.turns)}
          {line("Goes out", (each) => each.goes_out)}
        </tbody>
      </table>
      <Spread bands={evidence.bands} forecasts={forecasts} />
    </div>
  );
}
