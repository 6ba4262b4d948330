import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { useLesson } from "../lesson/Lesson";
import type { ReviewAction, ReviewPanel, SettingView, StudyView, TableAction } from "../protocol";
import { Button } from "../shell/Button";
import type { Filter } from "./filter";
import { Report } from "./Report";
import "./review.css";

/** What a part of the review is given. It leaves its key handler in `keys`. */
export interface Screen {
  root: RefObject<HTMLElement | null>;
  behind: ReviewPanel["behind"];
  keys: { current: ((key: string) => boolean) | null };
  send(action: ReviewAction): void;
}

function Drill({ root, behind, keys, send, ...view }: Screen & { study: StudyView; settings: SettingView[] }) {
  const leave = () => send({ type: "leave", what: "drill" });
  const back = <Button look="tool" icon="close" label={`Back to the ${behind}`} onPress={leave} />;
  const lesson = useLesson(root, view, (step) => send({ type: "drill", step }), back);
  keys.current = (key) => {
    if (lesson.onKey(key)) return true;
    if (key === "Escape") leave();
    return key === "Escape";
  };
  return (
    <>
      {lesson.content}
      <div class="golf-unseen" aria-live="polite" aria-atomic="true">
        {lesson.announcement}
      </div>
    </>
  );
}

function Progress({ value }: { value: number }) {
  return (
    <div class="golf-reviewing golf-cloth">
      <label>
        Reviewing the match
        <progress value={value} />
      </label>
    </div>
  );
}

/** A review, its progress or a drill, to go inside a frame. The content is null while none is open. */
export function useReview(
  root: Screen["root"],
  { desk, settings }: { desk: ReviewPanel | null; settings: SettingView[] },
  { send, pending }: { send: Screen["send"]; pending: TableAction[] },
) {
  const keys: Screen["keys"] = useRef(null);
  // Kept here, so that it outlasts a drill.
  const filter = useState<Filter | null>(null);
  keys.current = null;
  const screen = { root, keys, send, behind: desk?.behind ?? null };
  const asked = pending.findLast((action) => action.type === "look");
  let content = desk && <Progress value={desk.progress ?? 0} />;
  if (desk?.drill) content = <Drill {...screen} study={desk.drill} settings={settings} />;
  if (desk?.report) {
    const at = (asked ?? desk.report.moment)?.at ?? null;
    content = <Report {...screen} report={desk.report} at={at} filtering={filter} />;
  }
  return { content, onKey: (key: string) => keys.current?.(key) ?? false };
}
