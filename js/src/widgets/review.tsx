import { useRef } from "preact/hooks";
import { defineWidget } from "../kernel/anywidget/widget";
import type { Connection } from "../kernel/connection";
import { useStore } from "../kernel/store";
import type { ReviewAction, ReviewView } from "../protocol";
import { useReview } from "../review/useReview";
import { Frame } from "../shell/Frame";

function Review({ kernel }: { kernel: Connection<ReviewView, ReviewAction> }) {
  useStore(kernel);
  const root = useRef<HTMLElement>(null);
  const { content, onKey } = useReview(root, kernel.view, kernel);
  return (
    <Frame
      root={root}
      label="Golf match review"
      kernel={kernel}
      settings={kernel.view.settings}
      data={{ ready: !kernel.waiting }}
      scene={`${!kernel.view.desk?.report?.moment}`}
      announcement=""
      onKey={onKey}
    >
      {content}
    </Frame>
  );
}

export default defineWidget(Review);
