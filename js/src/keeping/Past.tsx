/** Stored matches are listed here, to be resumed, reviewed, exported or deleted. */

import { useState } from "preact/hooks";
import { capital, points } from "../cards/names";
import type { ArchiveView, Handle, PastMatch } from "../protocol";
import { Button } from "../shell/Button";
import { counted, day } from "../shell/wording";
import type { Session } from "../table/session";
import { useDownload } from "./asking";

interface Props {
  session: Session;
  archive: ArchiveView;
  page: number;
  turn(page: number): void;
  /** This closes the panel, and then sends a last action. */
  leave(last: Handle): void;
}

export function Past({ session, archive, page, turn, leave }: Props) {
  const [deleting, setDeleting] = useState<number | null>(null);
  const expectFile = useDownload(session);

  function handle(verb: Handle["verb"], id: number) {
    if (verb === "export") expectFile();
    if (verb === "resume") leave({ type: "handle", verb, id });
    else session.send({ type: "handle", verb, id });
  }

  function exportAll() {
    expectFile();
    session.send({ type: "fetch", what: "results" });
  }

  if (!archive.matches.length && !page) return <p class="golf-kept-empty">No match has been played yet.</p>;
  return (
    <>
      <ul class="golf-kept-list">
        {archive.matches.map((match) => {
          const { id } = match;
          const verb = match.finished ? "review" : "resume";
          const asking = deleting === id;
          return (
            <li key={id} class="golf-past">
              <Summary match={match} />
              <span class="golf-kept-buttons">
                {asking ? (
                  <Button label="Delete for good" onPress={() => handle("delete", id)} />
                ) : (
                  <>
                    <Button label={capital(verb)} onPress={() => handle(verb, id)} />
                    <Button label="Export" onPress={() => handle("export", id)} />
                  </>
                )}
                <Button label={asking ? "Keep" : "Delete"} onPress={() => setDeleting(asking ? null : id)} />
              </span>
            </li>
          );
        })}
      </ul>
      <div class="golf-kept-buttons">
        <Button label="Export all results" onPress={exportAll} />
        {(page > 0 || archive.older) && (
          <>
            <Button label="Newer" disabled={!page} onPress={() => turn(page - 1)} />
            <Button label="Older" disabled={!archive.older} onPress={() => turn(page + 1)} />
          </>
        )}
      </div>
    </>
  );
}

/** The new-match form offers the match that was left unfinished. */
export function Resume({ session: { view, send } }: { session: Session }) {
  const match = view.store.resume;
  return (
    match && (
      <div class="golf-past golf-resume">
        <Summary match={match} />
        <Button label="Resume" onPress={() => send({ type: "handle", verb: "resume", id: match.id })} />
      </div>
    )
  );
}

function Summary({ match }: { match: PastMatch }) {
  const length = match.finished ? counted(match.holes, "hole") : `Hole ${match.hole} of ${match.holes}`;
  return (
    <div class="golf-past-summary">
      <span class="golf-past-seats">
        {match.names.map((name, seat) => (
          <span key={name} title={`${name}, ${capital(match.levels[seat] ?? "a person")}`}>
            <bdi>{name}</bdi> <b>{points(match.totals[seat] ?? 0)}</b>
            {match.winners.includes(name) && <span class="golf-winner">Won</span>}
          </span>
        ))}
      </span>
      <span class="golf-kept-quiet">{[length, day(match.saved), match.kind].join(" · ")}</span>
    </div>
  );
}
