/** On the inspector's page of the map, the player picks the places whose cards vary. */

import type { MapPage as MapPageView, OpenCell, ShowMap } from "../protocol";
import { MoveMap } from "./MoveMap";

interface Props {
  page: MapPageView;
  send(action: ShowMap | OpenCell): void;
}

export function MapPage({ page: { map, options, places }, send }: Props) {
  if (!map) return <p class="golf-inspector-note">The hole is over, so there are no moves.</p>;

  /** Picking the place that the other list has makes the two change over. */
  function pick(at: number, place: string) {
    const picked = places.map((each) => (each === place ? (places[at] ?? "") : each));
    picked[at] = place;
    send({ type: "showmap", places: picked.filter(Boolean) });
  }

  return (
    <MoveMap map={map} withTable onOpen={(ranks) => send({ type: "opencell", ranks })}>
      {["Across", "Down"].map((label, at) => (
        <label key={label}>
          {label}
          <select class="golf-field" value={places[at] ?? ""} onChange={(event) => pick(at, event.currentTarget.value)}>
            {at > 0 && <option value="">nothing</option>}
            {options.map(({ value, label }) => (
              <option key={value} value={`${value}`}>
                {label}
              </option>
            ))}
          </select>
        </label>
      ))}
    </MoveMap>
  );
}
