/** This form sets up a dealt match. */

import { useRef, useState } from "preact/hooks";
import { Resume } from "../keeping/Past";
import type { SeatSetup } from "../protocol";
import { Options } from "../shell/Options";
import { rulesOf } from "./rules";
import { isPerson, modeOf, seatsFor } from "./SeatList";
import { SetupForm } from "./SetupForm";
import type { Session } from "./session";

const MODES = [
  { value: 1, label: "Computer" },
  { value: 2, label: "Friends" },
  { value: 0, label: "Watch" },
];

export function MatchForm({ session }: { session: Session }) {
  const { form } = session.view;
  const [seats, setSeats] = useState(form.seats);
  /** Each way to play remembers the seats as they were left. */
  const left = useRef(new Map<number, SeatSetup[]>()).current;

  function switchTo(mode: number) {
    left.set(modeOf(seats), seats);
    const names = [seats, ...left.values()].flatMap((each) => each.filter(isPerson).map(({ name }) => name));
    setSeats(left.get(mode) ?? seatsFor(mode, names));
  }

  return (
    <SetupForm
      session={session}
      title="New match"
      start={{ label: "Deal", type: "start" }}
      last={{ ...form, rules: rulesOf(form) }}
      seats={seats}
      onSeats={setSeats}
      lead={<Resume session={session} />}
    >
      <Options label="Play" value={modeOf(seats)} options={MODES} onChange={switchTo} />
    </SetupForm>
  );
}
