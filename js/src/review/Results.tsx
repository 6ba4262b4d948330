/** A table splits each player's result into luck and skill, above a line on what each figure means. */

import { useState } from "preact/hooks";
import type { ResultView } from "../protocol";
import { Button } from "../shell/Button";
import { counted } from "../shell/wording";
import { LineKey } from "./Chart";
import "./results.css";

export function Results({ players }: { players: ResultView[] }) {
  const [opened, open] = useState(false);
  const figures = (player?: ResultView) => (opened ? player?.details : player?.figures) ?? [];
  return (
    <section class="golf-results" aria-label="Luck and skill">
      <table>
        <thead>
          <tr>
            <th scope="col">Player</th>
            {figures(players[0]).map(({ label }) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
            {opened && <th scope="col">Moves</th>}
          </tr>
        </thead>
        <tbody>
          {players.map((player, seat) => (
            <tr key={seat} class="golf-result">
              <th scope="row">
                <LineKey player={player} /> <bdi>{player.name}</bdi>
              </th>
              {figures(player).map(({ label, value }) => (
                <td key={label} data-label={label}>
                  {value}
                </td>
              ))}
              {opened && (
                <td data-label="Moves">
                  <Grades player={player} />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="golf-results-foot">
        <div>
          {figures(players[0]).map(({ label, means }) => (
            <p key={label}>
              <b>{label}:</b> {means}
            </p>
          ))}
        </div>
        <Button label={opened ? "Fewer figures" : "Details"} onPress={() => open(!opened)} />
      </div>
    </section>
  );
}

function Grades({ player }: { player: ResultView }) {
  return (
    <span class="golf-tags">
      {Object.entries(player.grades).map(([grade, count]) => (
        <span key={grade} class="golf-tag" data-tone={grade}>
          {grade === "mistake" || grade === "blunder" ? counted(count, grade) : `${count} ${grade}`}
        </span>
      ))}
    </span>
  );
}
