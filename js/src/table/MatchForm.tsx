import { useRef, useState } from "preact/hooks";
import { Resume } from "../keeping/Past";
import type { SeatSetup } from "../protocol";
import { Button } from "../shell/Button";
import { Dialog } from "../shell/Dialog";
import { Options } from "../shell/Options";
import { HouseRules } from "./HouseRules";
import { LeavingNote } from "./Leaving";
import { rulesOf, rulesText } from "./rules";
import { SeatList } from "./SeatList";
import { isPerson, modeOf, seatsFor } from "./seats";
import type { Session } from "./session";
import "./form.css";

const MODES = [
  { value: 1, label: "Computer" },
  { value: 2, label: "Friends" },
  { value: 0, label: "Watch" },
];

export function MatchForm({ session }: { session: Session }) {
  const { view, decision, send, close } = session;
  const { form } = view;
  const [seats, setSeats] = useState(form.seats);
  const [holes, setHoles] = useState(form.holes);
  const [rules, setRules] = useState(rulesOf(form));
  /** The seats as they were left in each way to play. */
  const left = useRef(new Map<number, SeatSetup[]>()).current;
  const deal = () => send({ type: "start", decision, seats, holes, rules: rulesText(rules) });

  function switchTo(mode: number) {
    left.set(modeOf(seats), seats);
    const names = [seats, ...left.values()].flatMap((each) => each.filter(isPerson).map(({ name }) => name));
    setSeats(left.get(mode) ?? seatsFor(mode, names));
  }

  function dealOnEnter({ key, repeat, isComposing, target }: KeyboardEvent) {
    if (key === "Enter" && !repeat && !isComposing && (target as Element).matches("input")) deal();
  }

  return (
    <Dialog title="New match" footer={<Button look="primary" label="Deal" onPress={deal} />} onClose={close}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it listens to its fields */}
      <div class="golf-form" onKeyDown={dealOnEnter}>
        <Resume session={session} />
        <Options label="Play" value={modeOf(seats)} options={MODES} onChange={switchTo} />
        <div class="golf-options">
          <span class="golf-options-label">Seats</span>
          <SeatList form={form} seats={seats} onChange={setSeats} />
        </div>
        <Options
          label="Holes"
          value={holes}
          options={form.hole_choices.map((value) => ({ value, label: `${value}` }))}
          onChange={setHoles}
        />
        <HouseRules session={session} chosen={rules} onChange={setRules} />
        <LeavingNote session={session} />
      </div>
    </Dialog>
  );
}
