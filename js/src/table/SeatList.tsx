/** A form chooses who sits in each seat with this list: a named person, or a computer of some level. */

import { capital } from "../cards/names";
import type { FormView, SeatSetup } from "../protocol";
import { Button } from "../shell/Button";
import { useFault } from "../shell/Notes";

export const person = (name: string): SeatSetup => ({ name, level: null });
export const computer = (level: string): SeatSetup => ({ name: "", level });
export const isPerson = (seat: SeatSetup): boolean => seat.level === null;

/** A new person in seat 3 is "Player 3", or takes the next number that nobody has. */
export function newPerson(seats: SeatSetup[], number: number): SeatSetup {
  const name = `Player ${number}`;
  return seats.some((seat) => seat.name.trim() === name) ? newPerson(seats, number + 1) : person(name);
}

/** A mode is a way to play, given as its number of people: 0, 1, or 2 for more than one. */
export const modeOf = (seats: SeatSetup[]): number => Math.min(seats.filter(isPerson).length, 2);

/** A mode starts with these seats. It keeps the first of the `names` that someone typed on the form. */
export function seatsFor(mode: number, names: string[]): SeatSetup[] {
  const name = names.find((each) => each.trim() && each !== "You" && !/^Player \d+$/.test(each));
  if (mode === 0) return [computer("expert"), computer("hard")];
  if (mode === 1) return [person(name ?? "You"), ...Array<SeatSetup>(3).fill(computer("standard"))];
  return [person(name ?? "Player 1"), person("Player 2")];
}

const PERSON = "person";

interface RowProps {
  number: number;
  seat: SeatSetup;
  /** The row knows every seat, so that a new person gets a name of their own. */
  seats: SeatSetup[];
  levels: string[];
  onChange: (seat: SeatSetup) => void;
  onRemove?: () => void;
}

function SeatRow({ number, seat, seats, levels, onChange, onRemove }: RowProps) {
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

interface Props {
  form: FormView;
  seats: SeatSetup[];
  onChange: (seats: SeatSetup[]) => void;
}

export function SeatList({ form, seats, onChange }: Props) {
  const added = seats.at(-1)?.level;
  return (
    <div class="golf-form-seats">
      {seats.map((seat, at) => (
        <SeatRow
          key={at}
          number={at + 1}
          seat={seat}
          seats={seats}
          levels={form.levels}
          onChange={(changed) => onChange(seats.with(at, changed))}
          onRemove={seats.length > 2 ? () => onChange(seats.toSpliced(at, 1)) : undefined}
        />
      ))}
      {seats.length < form.most_seats && (
        <Button
          icon="plus"
          label="Add a player"
          onPress={() => onChange([...seats, added ? computer(added) : newPerson(seats, seats.length + 1)])}
        />
      )}
    </div>
  );
}
