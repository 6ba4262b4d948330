/** The table warns before another match takes the place of one that is under way. */

import { Question } from "../shell/Question";
import type { Session } from "./session";

function leavingText({ view: { store } }: Session): string {
  return store.saved
    ? "The match in play is saved, and you can resume it later."
    : "The match in play is not being saved, so it will be lost.";
}

export function Leaving({ session }: { session: Session }) {
  const { leaving, close } = session;
  if (!leaving) return null;
  function go() {
    close();
    leaving?.go();
  }
  return (
    <Question
      title="Leave this match?"
      text={leavingText(session)}
      yes={leaving.label}
      no="Keep playing"
      onYes={go}
      onNo={close}
    />
  );
}

/** A panel whose own button replaces the match gives the warning as a note. */
export function LeavingNote({ session }: { session: Session }) {
  return session.view.match?.under_way ? <p class="golf-dialog-note">{leavingText(session)}</p> : null;
}

export function playToday({ leave, send, decision }: Session): void {
  leave("Deal", () => send({ type: "shared", decision, code: null }));
}

export function replay({ leave, command }: Session): void {
  leave("Replay", () => command("replay"));
}
