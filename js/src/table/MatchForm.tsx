import { useRef, useState } from "preact/hooks";
import { capital } from "../cards/names";
import { Resume } from "../keeping/Past";
import type { SeatSetup } from "../protocol";
import { Button } from "../shell/Button";
import { Dialog } from "../shell/Dialog";
import { useFault } from "../shell/Notes";
import { Options } from "../shell/Options";
import { HouseRules } from "./HouseRules";
import { LeavingNote } from "./Leaving";
import { computer, isPerson, modeOf, newPerson, person, seatsFor } from "./seats";
import type { Session } from "./session";
import "./form.css";

const PERSON = "person";
const MODES = [
  { value: 1, label: "Computer" },
  { value: 2, label: "Friends" },
  { value: 0, label: "Watch" },
];

interface RowProps {
  number: number;
  seat: SeatSetup;
  /** Every seat, so that a new person gets a name of their own. */
  seats?: SeatSetup[];
  levels: string[];
  onChange: (seat: SeatSetup) => void;
  onRemove?: () => void;
}

export function SeatRow({ number, seat, seats = [], levels, onChange, onRemove }: RowProps) {
  const fault = useFault(`name ${number}`);
  return (
    <>
      <div class="golf-form-seat">
        <select
          class="golf-field"
          aria-label={`Seat ${number}`}
          value={seat.level ?? PERSON}
          onChange={({ currentTarget: { value } }) =>
            onChange(value === PERSON ? newPerson(seats, number) : computer(value))
          }
        >
          <option value={PERSON}>Person</option>
          {levels.map((level) => (
            <option key={level} value={level}>
              {capital(level)} computer
            </option>
          ))}
        </select>
        {isPerson(seat) && (
          <input
            {...fault.marks}
            class="golf-field"
            aria-label={`Name in seat ${number}`}
            value={seat.name}
            onInput={({ currentTarget }) => onChange(person(currentTarget.value))}
          />
        )}
        <Button
          look="icon"
          icon="close"
          label={`Remove seat ${number}`}
          disabled={!onRemove}
          onPress={() => onRemove?.()}
        />
      </div>
      {fault.note}
    </>
  );
}

export function MatchForm({ session }: { session: Session }) {
  const { view, decision, send, close } = session;
  const { form } = view;
  const [seats, setSeats] = useState(form.seats);
  const [holes, setHoles] = useState(form.holes);
  const [rules, setRules] = useState(form.rules);
  /** The seats as they were left in each way to play. */
  const left = useRef(new Map<number, SeatSetup[]>()).current;
  const added = seats.at(-1)?.level;
  const text = rules.map(({ name, value }) => `${name}=${value}`).join(", ");
  const deal = () => send({ type: "start", decision, seats, holes, rules: text });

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
          <div class="golf-form-seats">
            {seats.map((seat, at) => (
              <SeatRow
                key={at}
                number={at + 1}
                seat={seat}
                seats={seats}
                levels={form.levels}
                onChange={(changed) => setSeats(seats.with(at, changed))}
                onRemove={seats.length > 2 ? () => setSeats(seats.toSpliced(at, 1)) : undefined}
              />
            ))}
            {seats.length < form.most_seats && (
              <Button
                icon="plus"
                label="Add a player"
                onPress={() => setSeats([...seats, added ? computer(added) : newPerson(seats, seats.length + 1)])}
              />
            )}
          </div>
        </div>
        <Options
          label="Holes"
          value={holes}
          options={form.hole_choices.map((value) => ({ value, label: `${value}` }))}
          onChange={setHoles}
        />
        <HouseRules rules={rules} onChange={setRules} />
        <LeavingNote session={session} />
      </div>
    </Dialog>
  );
}
