/** The board draws any position on the cloth. */

import type { Cues } from "../company/acting";
import { Herald } from "../company/Herald";
import type { BoardView } from "../protocol";
import { Arrows } from "./Arrows";
import { Piles } from "./Piles";
import { type Overlay, OverlayContext } from "./Place";
import { Seat } from "./Seat";
import "./board.css";
import "./seat.css";
import "./short.css";

export function RulesInForce({ board }: { board: BoardView }) {
  if (!board.house_rules.length) return null;
  return (
    <ul class="golf-board-rules" aria-label="House rules">
      {board.house_rules.map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </ul>
  );
}

/** A board with no `onChoose` is only a picture. */
export function Board({ board, cues, ...overlay }: { board: BoardView; cues?: Cues } & Overlay) {
  const { seats, bottom, turn } = board;
  const columns = seats[0]?.columns.length ?? 0;
  const [near, ...far] = seats.map((_, offset) => {
    const index = (bottom + offset) % seats.length;
    const seat = seats[index];
    return seat && <Seat key={offset} seat={seat} index={index} toPlay={index === turn} bottom={offset === 0} />;
  });
  return (
    <OverlayContext.Provider value={overlay}>
      <div class="golf-board golf-cloth" style={{ "--golf-columns": columns }}>
        <div class="golf-board-play">
          <RulesInForce board={board} />
          <div class="golf-board-far" style={{ "--golf-far-seats": far.length }}>
            {far}
          </div>
          <div class="golf-board-near" data-wide={columns > 3}>
            <div class="golf-board-middle">
              <div class="golf-board-call">
                <Herald lastTurn={board.last_turn} cues={cues} />
              </div>
              <Piles board={board} />
            </div>
            {near}
          </div>
          {overlay.arrows?.length ? <Arrows arrows={overlay.arrows} board={board} /> : null}
        </div>
      </div>
    </OverlayContext.Provider>
  );
}
