import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { counted } from "../keeping/asking";
import { useLesson } from "../lesson/Lesson";
import { Prose } from "../lesson/Words";
import type { AssignmentView, PartView, StudyView } from "../protocol";
import { Button, singleClick } from "../shell/Button";
import { Dialog } from "../shell/Dialog";
import { Icon } from "../shell/Icon";
import { Question } from "../shell/Question";
import { useSaving } from "../shell/useSaving";
import type { Session } from "../table/session";
import { Naming } from "./Naming";
import "./homework.css";

const KINDS = { lesson: "Lesson", puzzles: "Puzzles", deal: "Deal" };

interface Props {
  root: RefObject<HTMLElement | null>;
  session: Session;
  page: AssignmentView;
  /** Where it leaves its key handler. */
  keys: { current: ((key: string) => boolean) | null };
}

const isDone = ({ done, steps }: PartView) => done >= steps;

function OpenPart({ root, session: { view, send }, keys, study }: Props & { study: StudyView }) {
  const leave = () => send({ type: "openpart", part: null });
  const back = <Button look="icon" icon="close" label="Back to the assignment" onPress={leave} />;
  const shown = { study, settings: view.settings };
  const lesson = useLesson(root, shown, (step) => send({ type: "workon", step }), back, {
    label: "Done",
    press: leave,
  });
  keys.current = lesson.onKey;
  return (
    <>
      {lesson.content}
      <div class="golf-unseen" aria-live="polite" aria-atomic="true">
        {lesson.announcement}
      </div>
    </>
  );
}

function Parts({ parts, open }: { parts: PartView[]; open?: (part: number) => void }) {
  const next = open ? parts.findIndex((part) => !isDone(part)) : -1;
  return (
    <ol class="golf-parts">
      {parts.map((part, at) => (
        <li key={at}>
          <button
            type="button"
            class="golf-part"
            data-done={isDone(part)}
            disabled={!open}
            aria-current={at === next || undefined}
            onClick={singleClick(() => open?.(at))}
          >
            <span class="golf-part-number">{isDone(part) ? <Icon name="tick" /> : at + 1}</span>
            <span>
              <b>{part.title}</b>{" "}
              <small>
                {KINDS[part.kind]} · {part.about}
              </small>
            </span>
            <Icon name="forward" />
          </button>
        </li>
      ))}
    </ol>
  );
}

function Overview({ session: { send }, page, keys }: Props) {
  const { student, parts, file } = page;
  const [panel, setPanel] = useState<"name" | "early" | null>(null);
  const expectFile = useSaving(file);
  const left = parts.filter((part) => !isDone(part)).length;
  const close = () => setPanel(null);
  useLayoutEffect(close, [student]);
  keys.current = (key) => {
    if (key === "Escape") close();
    return key === "Escape";
  };
  function handIn() {
    close();
    expectFile();
    send({ type: "handin" });
  }
  const sign = (name: string, correct: boolean) => send({ type: "sign", name, correct });
  const standing = left
    ? `${parts.length - left} of ${counted(parts.length, "part")} done.`
    : "All done. Now hand it in.";
  return (
    <>
      <div class="golf-assignment" inert={panel !== null}>
        <div class="golf-toolbar">
          <Button look="tool" icon="back" label="Home" onPress={() => send({ type: "go", to: "home" })} />
          <h2 class="golf-assignment-title">{page.title}</h2>
        </div>
        <div class="golf-assignment-page golf-cloth">
          <div class="golf-assignment-sheet tex2jax_ignore mathjax_ignore">
            <Prose html={page.html} />
            <p class="golf-assignment-help">{page.help}</p>
            {student === null ? (
              <Naming student={null} sign={sign} />
            ) : (
              <p class="golf-assignment-student">
                <bdi>{student}</bdi>
                <Button look="link" label="Not you?" onPress={() => setPanel("name")} />
              </p>
            )}
          </div>
          <Parts parts={parts} open={student === null ? undefined : (part) => send({ type: "openpart", part })} />
        </div>
        {student !== null && (
          <div class="golf-status">
            <p class="golf-status-line" aria-live="polite">
              {file ? `Downloaded ${file.name}. Send that file to your teacher.` : standing}
            </p>
            <Button
              look={left ? "plain" : "primary"}
              label="Hand in"
              onPress={left ? () => setPanel("early") : handIn}
            />
          </div>
        )}
      </div>
      {panel === "name" && (
        <Dialog title={`This is the work of ${student}`} onClose={close}>
          <p class="golf-dialog-text">Each name keeps its own work on this computer.</p>
          <Naming student={student} sign={sign} />
        </Dialog>
      )}
      {panel === "early" && (
        <Question
          title="Hand in now?"
          text={`${counted(left, "part is", "parts are")} not done. You can go on afterwards, and hand in again.`}
          yes="Hand in anyway"
          no="Keep working"
          onYes={handIn}
          onNo={close}
        />
      )}
    </>
  );
}

/** An assignment's list of parts, or the lesson or the puzzles that are open. Its deals are played at the table. */
export function Assignment(props: Props) {
  const { study } = props.page;
  return study ? <OpenPart key={study.title} {...props} study={study} /> : <Overview {...props} />;
}
