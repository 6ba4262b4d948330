/** A review's summary opens on one player's advice. Everybody's luck and skill are a click away. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Sentence } from "../cards/Sentence";
import type { PointView, ResultView, ReviewAction } from "../protocol";
import { Button } from "../shell/Button";
import { Options } from "../shell/Options";
import { Results } from "./Results";
import "./advice.css";

const PAGES = ["Advice", "Luck and skill"].map((label) => ({ label, value: label }));

interface Props {
  players: ResultView[];
  look(at: number): void;
  send(action: ReviewAction): void;
}

export function Summary({ players, look, send }: Props) {
  const [page, setPage] = useState("Advice");
  return (
    <div class="golf-summary golf-cloth">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div tabIndex={0} data-scrolls>
        <div class="golf-summary-sheet">
          <Options label="Summary" value={page} options={PAGES} onChange={setPage} />
          {page === "Advice" ? <Advice players={players} look={look} send={send} /> : <Results players={players} />}
        </div>
      </div>
    </div>
  );
}

/** The advice says what one player should work on. Each point leads to its example, its lesson and its drill. */
function Advice({ players, look, send }: Props) {
  const seat = players.findIndex((player) => player.advice);
  const { advice, retries } = players[seat] ?? {};
  if (!advice) return null;
  const { leaks, best } = advice;
  const takeUp = ({ principle }: PointView, what: "lesson" | "drill") =>
    send({ type: "takeup", principle: principle.key, what, seat });
  return (
    <section class="golf-advice" aria-label="Advice">
      <header>
        <h3>{leaks.length ? "What to work on" : retries ? "No one habit stands out" : "No costly moves"}</h3>
        <select
          class="golf-field"
          aria-label="Advice for"
          value={seat}
          onChange={({ currentTarget }) => send({ type: "advise", seat: Number(currentTarget.value) })}
        >
          {players.map(({ name }, at) => (
            <option key={at} value={at}>
              {name}
            </option>
          ))}
        </select>
      </header>
      <ol>
        {leaks.map((leak, at) => (
          <Point key={leak.principle.key} point={leak} sign={at + 1}>
            <Button label="Example" onPress={() => look(leak.at)} />
            <Button label="Lesson" onPress={() => takeUp(leak, "lesson")} />
            <Button label="Drill" onPress={() => takeUp(leak, "drill")} />
          </Point>
        ))}
        {best && (
          <Point point={best} sign="★">
            <Button label="Best move" onPress={() => look(best.at)} />
          </Point>
        )}
      </ol>
    </section>
  );
}

function Point({ point, sign, children }: { point: PointView; sign: string | number; children: ComponentChildren }) {
  return (
    <li class="golf-point">
      <span class="golf-point-sign" data-praise={typeof sign === "string"} aria-hidden="true">
        {sign}
      </span>
      <p>
        <b>{point.principle.name}</b> <small>{point.amount}</small>
        <br />
        <Sentence line={point.line} />
      </p>
      <span class="golf-point-ways">{children}</span>
    </li>
  );
}
