import { points } from "../cards/names";
import type { ResultView } from "../protocol";
import { LineKey } from "./Chart";
import "./results.css";

function Result({ player, seat }: { player: ResultView; seat: number }) {
  return (
    <div class="golf-result">
      <div class="golf-result-head">
        <LineKey seat={seat} />
        <h3>{player.name}</h3>
        Total <b>{points(player.total)}</b>
      </div>
      <div class="golf-shares">
        {player.shares.map(({ label, value, bar }) => (
          <div key={label} style={{ "--golf-bar": bar }} data-gain={bar > 0}>
            <span>{label}</span>
            <b>{value}</b>
          </div>
        ))}
        <div>
          <span>Margin</span>
          <b>{player.margin}</b>
        </div>
      </div>
      <div class="golf-result-figures">
        {player.figures.map(({ label, value }) => (
          <div key={label}>
            <span>{label}</span>
            <b>{value}</b>
          </div>
        ))}
      </div>
      <p>{player.skill_note}</p>
      <p class="golf-result-grades">
        {Object.entries(player.grades).map(([grade, count]) => (
          <span key={grade} class="golf-tag" data-tone={grade}>
            {grade} {count}
          </span>
        ))}
      </p>
    </div>
  );
}

/** Each player's result, split into luck and skill. */
export function Results({ players }: { players: ResultView[] }) {
  return (
    <div class="golf-results">
      {players.map((player, seat) => (
        <Result key={seat} player={player} seat={seat} />
      ))}
    </div>
  );
}
