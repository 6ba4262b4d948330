/** With real cards, the cloth shows one player's cards large beside the piles, and the others' small above. */

import { RulesInForce } from "../board/Board";
import { Piles } from "../board/Piles";
import { type Overlay, OverlayContext } from "../board/Place";
import { Extras, Layout } from "../board/Seat";
import { capital, points, spokenCard } from "../cards/names";
import type { BoardView, SeatView } from "../protocol";
import { Name } from "../shell/Name";

function NameAndTotal({ seat }: { seat: SeatView }) {
  return (
    <span class="golf-real-tally">
      <Name name={seat.name} />
      <b title="Total">
        <span class="golf-unseen">Total </span>
        {points(seat.total)}
      </b>
    </span>
  );
}

/** A waiting player shows their total, and enough of their cards to check against the real ones. */
function WaitingSeat({ seat }: { seat: SeatView }) {
  return (
    <div class="golf-real-resting" data-out={seat.out}>
      <NameAndTotal seat={seat} />
      <div class="golf-real-tiles" role="img" aria-label={seat.cards.map(spokenCard).join(", ")}>
        {seat.cards.map((card, at) => (
          <span key={at} data-down={card === null} data-pair={seat.columns[at % seat.columns.length]?.pair}>
            {card}
          </span>
        ))}
      </div>
    </div>
  );
}

/** The seat `near` is the one that is drawn large. */
export function Cloth({ board, near, ...overlay }: { board: BoardView; near: number } & Overlay) {
  const seat = board.seats[near];
  const others = [...board.seats.slice(near + 1), ...board.seats.slice(0, near)];
  if (!seat) return null;
  return (
    <OverlayContext.Provider value={overlay}>
      <div
        class="golf-board golf-cloth golf-real-cloth"
        style={{ "--golf-columns": seat.columns.length, "--golf-rows": seat.cards.length / seat.columns.length }}
      >
        <RulesInForce board={board} />
        <div class="golf-real-others">
          {others.map((other) => (
            <WaitingSeat key={other.name} seat={other} />
          ))}
        </div>
        <div class="golf-real-near">
          <div class="golf-real-beside">
            <div class="golf-real-mover">
              <NameAndTotal seat={seat} />
              <span>
                {seat.level && `${capital(seat.level)} · `}Showing {points(seat.showing)}
              </span>
              <Extras seat={seat} />
            </div>
            <Piles board={board} />
          </div>
          <Layout seat={seat} index={near} staysButton />
        </div>
      </div>
    </OverlayContext.Provider>
  );
}
