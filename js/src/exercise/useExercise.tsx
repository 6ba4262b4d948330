/** An exercise is a lesson in front of a table or a review: one of the course, a drill, or some puzzles. */

import type { ComponentChildren, RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Onward, useLesson } from "../lesson/Lesson";
import type { ExerciseStep, LeaveExercise, SettingView, StudyView, TableView } from "../protocol";
import { Button } from "../shell/Button";
import { Question } from "../shell/Question";

/** An overlay takes the place of the table and gets its keys. `onKey` returns whether it used the key. */
export interface Overlay {
  content: ComponentChildren;
  onKey(key: string): boolean;
  /** The scene changes with whatever alters the overlay's height. */
  scene: string;
}

/** An exit names the place that an overlay is left for, and may offer something to follow an exercise's last page. */
export interface Exit {
  place: string;
  onward?: Onward;
}

/** A component leaves its key handler here, for the frame to call. */
export type KeyHandler = { current: Overlay["onKey"] | null };

interface Props {
  root: RefObject<HTMLElement | null>;
  study: StudyView;
  settings: SettingView[];
  exit: Exit;
  keys: KeyHandler;
  analyse?(ranks?: string[]): void;
  send(action: ExerciseStep | LeaveExercise): void;
}

/** This returns the open exercise, or null. Leaving it uncovers any review behind it, and otherwise takes `exit`. */
export function useExercise(
  root: Props["root"],
  { exercise, review, settings }: Pick<TableView, "exercise" | "review" | "settings">,
  send: Props["send"],
  exit?: Exit,
  analyse?: Props["analyse"],
): Overlay | null {
  const keys: KeyHandler = useRef(null);
  if (!exercise) return null;
  const props = { root, settings, keys, send, analyse, exit: review || !exit ? { place: "the review" } : exit };
  return {
    content: <Exercise key={exercise.title} study={exercise} {...props} />,
    onKey: (key) => keys.current?.(key) ?? false,
    scene: `${exercise.title} ${exercise.at}`,
  };
}

function Exercise({ root, study, settings, exit, keys, analyse, send }: Props) {
  const [confirming, setConfirming] = useState(false);
  const isKept = study.lesson !== null && study.saves;
  const leave = () => send({ type: "leaveexercise" });
  const wayOut = <Button look="tool" icon="close" label={`Back to ${exit.place}`} onPress={leave} />;
  const onward = exit.onward ?? { label: "Finish", press: leave };
  const lesson = useLesson(root, { study, settings }, (step) => send({ type: "exercisestep", step }), wayOut, onward, {
    analyse,
  });
  keys.current = (key) => {
    if (!confirming && lesson.onKey(key)) return true;
    if (key === "Escape") setConfirming(!confirming);
    return key === "Escape";
  };
  return (
    <>
      <div inert={confirming}>{lesson.content}</div>
      {confirming && (
        <Question
          title={`Leave ${study.title}?`}
          text={`You are on page ${study.at + 1} of ${study.contents.length}, and your place will ${isKept ? "" : "not "}be kept.`}
          yes="Leave"
          no="Carry on"
          onYes={leave}
          onNo={() => setConfirming(false)}
        />
      )}
      <div class="golf-unseen" aria-live="polite" aria-atomic="true">
        {lesson.announcement}
      </div>
    </>
  );
}
