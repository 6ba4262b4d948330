/** A drop-down chooses one of a ranking's moves, while the list is put away. */

import type { RankedMove } from "../protocol";

interface Props {
  label: string;
  rows: RankedMove[];
  row: RankedMove;
  pick(place: string): void;
}

export function MovePicker({ label, rows, row, pick }: Props) {
  return (
    <select
      class="golf-field"
      aria-label={label}
      value={row.place}
      onChange={(event) => pick(event.currentTarget.value)}
    >
      {rows.map((each) => (
        <option key={each.place} value={each.place}>
          {each.short_name}
        </option>
      ))}
    </select>
  );
}
