import type { Cues } from "../company/cues";
import { Herald } from "../company/Herald";
import type { BoardView } from "../protocol";
import { Piles } from "./Piles";
import { type Overlay, OverlayContext } from "./Place";
import { Seat } from "./Seat";
import "./board.css";
import "./seat.css";

/** Any position on the cloth. With no `onChoose` it is a picture. */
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
          {board.house_rules.length > 0 && (
            <ul class="golf-board-rules" aria-label="House rules">
              {board.house_rules.map((rule) => (
                <li key={rule}>{rule}</li>
              ))}
            </ul>
          )}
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
        </div>
      </div>
    </OverlayContext.Provider>
  );
}
