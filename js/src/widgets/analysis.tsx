/** The bundle of the analysis board's widget starts here. */

import { useRef } from "preact/hooks";
import { useAnalysis } from "../analysis/useAnalysis";
import { defineWidget } from "../kernel/anywidget/widget";
import type { Connection } from "../kernel/connection";
import { useObservable } from "../kernel/observable";
import type { AnalysisScreenView, BoardAction } from "../protocol";
import { Frame } from "../shell/Frame";

function Analysis({ kernel }: { kernel: Connection<AnalysisScreenView, BoardAction> }) {
  useObservable(kernel);
  const root = useRef<HTMLElement>(null);
  const { analysis, settings } = kernel.view;
  const shown = useAnalysis(root, analysis, settings, kernel);
  return (
    <Frame
      root={root}
      label="Golf analysis board"
      kernel={kernel}
      settings={settings}
      data={{ ready: !kernel.waiting }}
      scene={shown?.scene}
      announcement=""
      onKey={(key) => shown?.onKey(key) ?? false}
    >
      {shown?.content}
    </Frame>
  );
}

export default defineWidget(Analysis);
