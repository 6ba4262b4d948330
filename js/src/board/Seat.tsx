/** A seat shows one player's banner, cards and column sums. */

import { useContext } from "preact/hooks";
import { Card } from "../cards/Card";
import { capital, points, spokenCard } from "../cards/names";
import type { ColumnForecast, SeatView } from "../protocol";
import { Name } from "../shell/Name";
import { OverlayContext, Place, slotPlace } from "./Place";

function Forecast({ points, pair, word }: ColumnForecast & { word: string }) {
  return (
    <span
      class="golf-forecast"
      title={`After the selected move: expected to end on ${points}, with a ${pair} chance of a ${word}`}
    >
      <span>
        ends <b>{points}</b>
      </span>{" "}
      <span>
        {word} <b>{pair}</b>
      </span>
    </span>
  );
}

/** A layout draws a player's cards above their column sums. */
export function Layout({ seat, index, staysButton }: { seat: SeatView; index: number; staysButton?: boolean }) {
  const columns = seat.columns.length;
  const word = seat.cards.length > 2 * columns ? "set" : "pair";
  const { forecast } = useContext(OverlayContext);
  const forecasts = forecast?.seat === index ? forecast.columns : [];
  return (
    <div class="golf-layout" style={{ "--golf-columns": columns, "--golf-rows": seat.cards.length / columns }}>
      {seat.columns.map((column, at) => (
        <span key={at} class="golf-column" data-pair={column.pair} style={{ gridColumn: at + 1 }}>
          <span class="golf-column-sum">
            <span class="golf-unseen">Column {at + 1}: </span>
            {column.pair && <span class={column.points ? "golf-unseen" : "golf-column-word"}>{word} </span>}
            {column.points === null ? <span class="golf-unseen">face down</span> : points(column.points)}
          </span>
          {forecasts[at] && <Forecast {...forecasts[at]} word={word} />}
        </span>
      ))}
      {seat.cards.map((card, at) => (
        <div key={at} style={{ gridArea: `${Math.floor(at / columns) + 1} / ${(at % columns) + 1}` }}>
          <Place
            place={slotPlace(index, at + 1)}
            label={`Card ${at + 1}, ${spokenCard(card)}`}
            staysButton={staysButton}
          >
            <Card card={card} />
          </Place>
        </div>
      ))}
    </div>
  );
}

/** Extras are the points that house rules add to the columns. */
export function Extras({ seat }: { seat: SeatView }) {
  return (
    <>
      {seat.extras.map((extra) => (
        <span key={extra.label} class="golf-extra" data-bonus={extra.points < 0}>
          {extra.label} <b>{(extra.points > 0 ? "+" : "") + points(extra.points)}</b>
        </span>
      ))}
    </>
  );
}

interface Props {
  seat: SeatView;
  index: number;
  toPlay: boolean;
  bottom?: boolean;
}

export function Seat({ seat, index, toPlay, bottom }: Props) {
  const state = toPlay ? "To play" : seat.out && "Out";
  return (
    <fieldset class="golf-seat" aria-label={seat.name} data-seat={index} data-to-play={toPlay} data-out={seat.out}>
      <div class="golf-banner">
        {state && <span class="golf-banner-state">{state}</span>}
        <span class="golf-banner-player">
          <Name class="golf-banner-name" name={seat.name} />
          {seat.level && <span class="golf-banner-level">{capital(seat.level)}</span>}
        </span>
        <span class="golf-banner-figures">
          <span>
            <span class="golf-banner-word">Showing</span> <b>{points(seat.showing)}</b>
          </span>
          <span>
            <span class="golf-banner-word">Total</span> <b>{points(seat.total)}</b>
          </span>
        </span>
        <Extras seat={seat} />
      </div>
      <Layout seat={seat} index={index} staysButton={bottom} />
    </fieldset>
  );
}
