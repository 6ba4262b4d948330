/** A comparison sets the forecasts for two moves side by side. */

import { points } from "../cards/names";
import { Sentence } from "../cards/Sentence";
import type { ForecastView, RankedMove, RankingView } from "../protocol";
import { MovePicker } from "./MovePicker";
import type { Selection } from "./useSelection";
import "./comparison.css";

const SIDES = ["First move", "Second move"];

/** Bars in pairs show each move's chance of every final score. */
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
  selection: Selection;
  row: RankedMove;
}

/** The first move is the selected one. The second starts as the move that its reason sets it against. */
export function Comparison({ ranking: { rows, evidence }, row, selection }: Props) {
  const both = [row, selection.other ?? row];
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
      <div class="golf-comparison-moves">
        {both.map((each, side) => (
          <span key={side} data-side={side}>
            <MovePicker
              label={SIDES[side] ?? ""}
              rows={rows}
              row={each}
              pick={(place) => selection.pick(side, place)}
            />
          </span>
        ))}
      </div>
      <table>
        <thead>
          <tr>
            <th scope="col">On average</th>
            {both.map(({ name }, side) => (
              <th key={side} scope="col" data-side={side}>
                <Sentence line={name} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">Loses</th>
            {both.map(({ loss }, side) => (
              <td key={side}>
                <b>{loss}</b>
              </td>
            ))}
          </tr>
          {forecasts[0]?.columns.map((_, at) =>
            line(
              `Column ${at + 1}`,
              ({ columns }) => columns[at]?.points,
              ({ columns }) => columns[at]?.pair,
            ),
          )}
          {line("Final score", (each) => each.score)}
          {line(`${evidence.next_player} (next) scores`, (each) => each.next_score)}
          {line("Own turns left", (each) => each.turns)}
          {line("Out before others", (each) => each.goes_out)}
        </tbody>
      </table>
      <Spread bands={evidence.bands} forecasts={forecasts} />
      <p class="golf-means">The taller a bar, the likelier that final score.</p>
    </div>
  );
}
