/** This form starts a match with real cards. It opens as the last such match was set up. */

import { useState } from "preact/hooks";
import { gameRules } from "../table/rules";
import { SetupForm } from "../table/SetupForm";
import type { Session } from "../table/session";

export function RealSetup({ session }: { session: Session }) {
  const { form, real_form: last } = session.view;
  const [seats, setSeats] = useState(last?.seats ?? []);
  if (!last) return null;
  return (
    <SetupForm
      session={session}
      title="Real cards"
      start={{ label: "Start", type: "startreal" }}
      last={{ ...last, rules: gameRules(form, last.game) }}
      seats={seats}
      onSeats={setSeats}
      lead={
        <p class="golf-dialog-note">
          Play with your own deck, and tap each card's rank as it is shown. List the players in the order of play.
        </p>
      }
    />
  );
}
