/** The bundle of the review widget starts here. */

import { useRef } from "preact/hooks";
import { useAnalysis } from "../analysis/useAnalysis";
import { useExercise } from "../exercise/useExercise";
import { defineWidget } from "../kernel/anywidget/widget";
import type { Connection } from "../kernel/connection";
import { useObservable } from "../kernel/observable";
import type { ReviewScreenAction, ReviewView } from "../protocol";
import { useReview } from "../review/useReview";
import { Frame } from "../shell/Frame";

function Review({ kernel }: { kernel: Connection<ReviewView, ReviewScreenAction> }) {
  useObservable(kernel);
  const root = useRef<HTMLElement>(null);
  const review = useReview(root, kernel.view.review, kernel);
  const analyse = (ranks: string[] = []) => kernel.send({ type: "analyse", source: "lesson", ranks });
  const exercise = useExercise(root, kernel.view, kernel.send, undefined, analyse);
  const board = useAnalysis(root, kernel.view.analysis, kernel.view.settings, kernel);
  const shown = board ?? exercise ?? review;
  return (
    <Frame
      root={root}
      label="Golf match review"
      kernel={kernel}
      settings={kernel.view.settings}
      data={{ ready: !kernel.waiting }}
      scene={board?.scene ?? `${!kernel.view.review.report?.moment}`}
      announcement=""
      onKey={(key) => shown?.onKey(key) ?? false}
    >
      {shown?.content}
    </Frame>
  );
}

export default defineWidget(Review);
