import { useState } from "preact/hooks";
import { capital } from "../cards/names";
import { Resume } from "../keeping/Past";
import type { SeatSetup } from "../protocol";
import { Button } from "../shell/Button";
import { Options } from "../shell/Options";
import { HouseRules } from "./HouseRules";
import type { Session } from "./session";
import "./form.css";

const PERSON = "person";
const person = (name: string): SeatSetup => ({ name, level: null });
const computer = (level: string): SeatSetup => ({ name: "", level });

/** The seats that each way to play starts with, by the number of people in it. */
const MODES = [
  { value: 1, label: "Computer", seats: [person("You"), ...Array<SeatSetup>(3).fill(computer("standard"))] },
  { value: 2, label: "Friends", seats: [person("Player 1"), person("Player 2")] },
  { value: 0, label: "Watch", seats: [computer("expert"), computer("hard")] },
];

interface RowProps {
  number: number;
  seat: SeatSetup;
  levels: string[];
  onChange: (seat: SeatSetup) => void;
  onRemove?: () => void;
}

function SeatRow({ number, seat, levels, onChange, onRemove }: RowProps) {
  return (
    <div class="golf-form-seat">
      <select
        class="golf-field"
        aria-label={`Seat ${number}`}
        value={seat.level ?? PERSON}
        onChange={({ currentTarget: { value } }) =>
          onChange(value === PERSON ? person(`Player ${number}`) : computer(value))
        }
      >
        <option value={PERSON}>Person</option>
        {levels.map((level) => (
          <option key={level} value={level}>
            {capital(level)} computer
          </option>
        ))}
      </select>
      {seat.level === null && (
        <input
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
  );
}

export function MatchForm({ session }: { session: Session }) {
  const { view, decision, send } = session;
  const { form } = view;
  const [seats, setSeats] = useState(form.seats);
  const [holes, setHoles] = useState(form.holes);
  const [rules, setRules] = useState(form.rules);
  const people = seats.filter((seat) => seat.level === null).length;
  const added = seats.at(-1)?.level;
  const text = rules.map(({ name, value }) => `${name}=${value}`).join(", ");
  const deal = () => send({ type: "start", decision, seats, holes, rules: text });
  return (
    <div class="golf-form">
      <Resume session={session} />
      <Options
        label="Play"
        value={Math.min(people, 2)}
        options={MODES}
        onChange={(value) => setSeats(MODES.find((mode) => mode.value === value)?.seats ?? seats)}
      />
      <div class="golf-options">
        <span class="golf-options-label">Seats</span>
        <div class="golf-form-seats">
          {seats.map((seat, at) => (
            <SeatRow
              key={at}
              number={at + 1}
              seat={seat}
              levels={form.levels}
              onChange={(changed) => setSeats(seats.with(at, changed))}
              onRemove={seats.length > 2 ? () => setSeats(seats.toSpliced(at, 1)) : undefined}
            />
          ))}
          {seats.length < 4 && (
            <Button
              icon="plus"
              label="Add a player"
              onPress={() => setSeats([...seats, added ? computer(added) : person(`Player ${seats.length + 1}`)])}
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
      <Button look="primary" label="Deal" onPress={deal} />
    </div>
  );
}
