/** The chart follows one player's margin along the line, and leads to the moves at which they lost most. */

import { Drawing } from "../chart/Drawing";
import { Button } from "../shell/Button";
import type { Analysing } from "./analysing";

export function Chart({ analysing: { view, node, send } }: { analysing: Analysing }) {
  const { player, svg, keys, nodes, slips, worst, is_complete } = view.chart;
  const left = (at: number) => `${(100 * at) / Math.max(nodes.length - 1, 1)}%`;

  function visit({ clientX, currentTarget }: MouseEvent & { currentTarget: HTMLElement }) {
    const { x, width } = currentTarget.getBoundingClientRect();
    const nearest = nodes[Math.round(((clientX - x) / width) * (nodes.length - 1))];
    if (nearest) send({ type: "visit", node: nearest });
  }

  return (
    <div class="golf-margin" data-complete={is_complete}>
      <div class="golf-margin-head">
        <bdi>{player}</bdi>
        <Button
          look="link"
          label="Worst move"
          disabled={worst === null}
          onPress={() => worst && send({ type: "visit", node: worst })}
        />
      </div>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the arrow keys move along the same line */}
      <div class="golf-margin-plot" role="img" aria-label={`The margin of ${player} along this line`} onClick={visit}>
        <Drawing svg={svg} />
        {slips.map(({ at, grade }) => (
          <i key={at} class="golf-margin-slip" data-tone={grade} style={{ left: left(at) }} />
        ))}
        <i class="golf-margin-cursor" style={{ left: left(nodes.indexOf(node)) }} />
      </div>
      <div class="golf-margin-keys">
        {keys.map((key) => (
          <span key={key.name}>
            <Drawing svg={key.svg} name="golf-margin-key" />
            {key.name} <b>{key.value}</b>
          </span>
        ))}
      </div>
    </div>
  );
}
