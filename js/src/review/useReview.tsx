import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Onward, useLesson } from "../lesson/Lesson";
import type { ReviewAction, ReviewPanel, SettingView, StudyView, TableAction } from "../protocol";
import { Button } from "../shell/Button";
import { Question } from "../shell/Question";
import type { Filter } from "./filter";
import { Report } from "./Report";
import "./review.css";

/** What a part of the review is given. It leaves its key handler in `keys`. */
export interface Screen {
  root: RefObject<HTMLElement | null>;
  /** The label of the way out, if there is one. */
  back: string | null;
  keys: { current: ((key: string) => boolean) | null };
  send(action: ReviewAction): void;
}

/** The place that a review or a drill is left for, and what follows a drill's last page. */
export interface Exit {
  place: string;
  onward?: Onward;
}

type DrillProps = Screen & { study: StudyView; settings: SettingView[]; exit?: Exit };

function Drill({ root, back, keys, send, exit, ...view }: DrillProps) {
  const [asking, setAsking] = useState(false);
  const { at, contents, title } = view.study;
  const leave = () => send({ type: "leave", what: "drill" });
  const wayOut = back && <Button look="tool" icon="close" label={back} onPress={leave} />;
  const onward = exit?.onward ?? { label: "Finish", press: leave };
  const lesson = useLesson(root, view, (step) => send({ type: "drill", step }), wayOut, onward);
  keys.current = (key) => {
    if (!asking && lesson.onKey(key)) return true;
    if (key === "Escape") setAsking(!asking);
    return key === "Escape";
  };
  return (
    <>
      <div inert={asking}>{lesson.content}</div>
      {asking && (
        <Question
          title={`Leave ${title}?`}
          text={`You are on page ${at + 1} of ${contents.length}, and your place will not be kept.`}
          yes="Leave"
          no="Carry on"
          onYes={leave}
          onNo={() => setAsking(false)}
        />
      )}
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
  exit?: Exit,
) {
  const keys: Screen["keys"] = useRef(null);
  // Kept here, so that it outlasts a drill.
  const filter = useState<Filter | null>(null);
  keys.current = null;
  const back = desk?.behind ? `Back to ${desk.behind === "table" && exit ? exit.place : `the ${desk.behind}`}` : null;
  const screen = { root, keys, send, back };
  const asked = pending.findLast((action) => action.type === "look");
  let content = desk && <Progress value={desk.progress ?? 0} />;
  if (desk?.drill)
    content = (
      <Drill
        key={desk.drill.title}
        {...screen}
        study={desk.drill}
        settings={settings}
        exit={desk.behind === "table" ? exit : undefined}
      />
    );
  if (desk?.report) {
    const at = (asked ?? desk.report.moment)?.at ?? null;
    content = <Report {...screen} report={desk.report} at={at} filtering={filter} />;
  }
  return { content, onKey: (key: string) => keys.current?.(key) ?? false };
}
