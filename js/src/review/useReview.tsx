/** A review shows a bar while the match is being graded, and then its report. */

import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import type { KeyHandler, Overlay } from "../exercise/useExercise";
import type { Analyse, ReviewAction, ReviewPanel, TableAction } from "../protocol";
import type { Filter } from "./filter";
import { Report, type WayOut } from "./Report";
import "./review.css";

/** This returns the open review, or null. A review that has a widget to itself has no `wayOut`. */
export function useReview(
  root: RefObject<HTMLElement | null>,
  review: ReviewPanel | null,
  { send, pending }: { send(action: ReviewAction | Analyse): void; pending: TableAction[] },
  wayOut?: WayOut,
): Overlay | null {
  const keys: KeyHandler = useRef(null);
  // The filter is kept here, so that it outlasts an exercise.
  const filtering = useState<Filter | null>(null);
  if (!review) return null;
  const { report, graded } = review;
  if (!report) return { content: <GradingBar share={graded ?? 0} />, onKey: () => false, scene: "grading" };
  const at = (pending.findLast((action) => action.type === "look") ?? report.moment)?.at ?? null;
  return {
    content: <Report {...{ root, report, at, filtering, wayOut, keys, send }} />,
    onKey: (key) => keys.current?.(key) ?? false,
    scene: report.moment ? "review's moment" : "review's summary",
  };
}

function GradingBar({ share }: { share: number }) {
  return (
    <div class="golf-reviewing golf-cloth">
      <label>
        Reviewing the match
        <progress value={share} />
      </label>
    </div>
  );
}
