/** A performer is a person who wears a suit's costume and plays a rank's role. */

import type { Costume } from "./costumes";
import type { Person } from "./people";
import type { Limb, Role } from "./roles";
import { draw, type Shape } from "./shapes";

const STANDING: [Limb, Limb] = [
  [44, 116, 44, 127],
  [56, 116, 56, 127],
];

interface Props {
  person: Person;
  costume: Costume;
  role: Omit<Role, "troupe">;
}

/** The trunk and the head are groups of their own, so that they can bow. */
export function Performer({ person, costume, role }: Props) {
  const legs = (role.legs ?? STANDING).flatMap(([bendX, bendY, x, y], side): Shape[] => [
    [`M${side ? 56 : 44} 104Q${bendX} ${bendY} ${x} ${y}`, costume.stockings[side] ?? "", 7],
    [`M${x} ${y + 1}h${side ? 5 : -5}`, costume.shoes, 6.5],
  ]);
  const arms = role.arms.map(
    ([bendX, bendY, x, y], side): Shape => [
      `M${side ? 60 : 40} 79Q${bendX} ${bendY} ${x} ${y}`,
      costume.sleeves[side] ?? "",
      7,
    ],
  );
  const hands = role.arms.map(([, , x, y]): Shape => [`M${x} ${y}h.01`, person.skin, 8]);
  const head = (shapes: Shape[]) => (
    <g class="golf-performer-head">
      <g transform={`rotate(${role.tilt} 50 70)`}>{draw(shapes)}</g>
    </g>
  );
  return (
    <g class="golf-performer">
      {draw([...(costume.cape ?? []), ...legs])}
      <g class="golf-performer-trunk">
        {head(person.behind)}
        {draw([...arms, ...costume.body, ...costume.collar, ...role.props, ...hands])}
        {head([...person.head, ...role.hat])}
      </g>
    </g>
  );
}
