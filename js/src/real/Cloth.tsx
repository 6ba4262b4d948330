import { Piles } from "../board/Piles";
import { type Overlay, OverlayContext } from "../board/Place";
import { Extras, Layout } from "../board/Seat";
import { capital, points, spokenCard } from "../cards/names";
import type { BoardView, SeatView } from "../protocol";

function Tally({ seat }: { seat: SeatView }) {
  return (
    <span class="golf-real-tally">
      <bdi>{seat.name}</bdi>
      <b title="Total">
        <span class="golf-unseen">Total </span>
        {points(seat.total)}
      </b>
    </span>
  );
}

/** A player who is not to play: their total, and enough of their cards to check against the real ones. */
function Resting({ seat }: { seat: SeatView }) {
  return (
    <div class="golf-real-resting" data-out={seat.out}>
      <Tally seat={seat} />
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

/** The cards of seat `near` large beside the piles, and the others' above them. */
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
        <div class="golf-real-others">
          {others.map((other) => (
            <Resting key={other.name} seat={other} />
          ))}
        </div>
        <div class="golf-real-near">
          <div class="golf-real-beside">
            <div class="golf-real-mover">
              <Tally seat={seat} />
              <span>
                {seat.level && `${capital(seat.level)} · `}Showing {points(seat.showing)}
              </span>
              <Extras seat={seat} />
            </div>
            <Piles board={board} />
          </div>
          <Layout seat={seat} index={near} steady />
        </div>
      </div>
    </OverlayContext.Provider>
  );
}
