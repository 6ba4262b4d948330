/** The bundle of a map's widget starts here. */

import { useRef } from "preact/hooks";
import { useAnalysis } from "../analysis/useAnalysis";
import { defineWidget } from "../kernel/anywidget/widget";
import type { Connection } from "../kernel/connection";
import { useObservable } from "../kernel/observable";
import { MoveMap } from "../maps/MoveMap";
import type { BoardAction, OpenCell, SweepView } from "../protocol";
import { Frame } from "../shell/Frame";

function Sweep({ kernel }: { kernel: Connection<SweepView, BoardAction | OpenCell> }) {
  useObservable(kernel);
  const root = useRef<HTMLElement>(null);
  const { map, analysis, settings } = kernel.view;
  const board = useAnalysis(root, analysis, settings, kernel);
  return (
    <Frame
      root={root}
      label="Golf map"
      kernel={kernel}
      settings={settings}
      data={{ ready: !kernel.waiting }}
      scene={board?.scene ?? "map"}
      announcement=""
      onKey={(key) => board?.onKey(key) ?? false}
    >
      {board?.content ?? (
        <>
          <h2 class="golf-map-title tex2jax_ignore mathjax_ignore">{map.title}</h2>
          <MoveMap map={map} withTable onOpen={(ranks) => kernel.send({ type: "opencell", ranks })} />
        </>
      )}
    </Frame>
  );
}

export default defineWidget(Sweep);
