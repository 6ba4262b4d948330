import { capital } from "../cards/names";
import type { FormView, SeatSetup } from "../protocol";
import { Button } from "../shell/Button";
import { useFault } from "../shell/Notes";
import { computer, isPerson, newPerson, person } from "./seats";

const PERSON = "person";

interface RowProps {
  number: number;
  seat: SeatSetup;
  /** Every seat, so that a new person gets a name of their own. */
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

/** Who sits where, on a form. */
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
