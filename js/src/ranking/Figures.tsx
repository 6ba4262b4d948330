/** Figures stand under their names, each with a line that says what it means. */

import type { Figure } from "../protocol";

export function Figures({ figures }: { figures: Figure[] }) {
  return (
    <dl class="golf-move-figures">
      {figures.map(({ label, value, means }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
          <dd class="golf-means">{means}</dd>
        </div>
      ))}
    </dl>
  );
}
