/** The move log lists this hole's decisions so far, and choosing one inspects it. */

import { MoveList } from "../moves/MoveList";
import type { Session } from "./session";
import "./log.css";

export function MoveLog({ session: { view, shown, study, send, close } }: { session: Session }) {
  const entries = shown?.match.log.slice(0, shown.step.logged) ?? [];
  const rows = entries.map(({ index, seat, line }, at) => ({
    node: index,
    line,
    opens: seat !== entries[at - 1]?.seat,
  }));

  function inspect(index: number) {
    if (view.room.role === "host") send({ type: "recall", index });
    close();
  }

  return (
    <div class="golf-log">
      <h2 class="golf-log-title">Moves</h2>
      {rows.length === 0 ? (
        <p class="golf-inspector-note">No moves yet.</p>
      ) : (
        <MoveList label="Moves this hole" list={{ rows, at: study.inspector?.index ?? null }} onPick={inspect} grows />
      )}
    </div>
  );
}
