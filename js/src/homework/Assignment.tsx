/** A student gives their name, works through an assignment's parts and hands it in on this page. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLesson } from "../lesson/Lesson";
import { Prose } from "../lesson/Words";
import type { AssignmentView, PartView, StudyView } from "../protocol";
import { Button, singleClick } from "../shell/Button";
import { Dialog } from "../shell/Dialog";
import { Icon } from "../shell/Icon";
import { useFault } from "../shell/Notes";
import { Question } from "../shell/Question";
import { useSaving } from "../shell/useSaving";
import { counted } from "../shell/wording";
import type { Session } from "../table/session";
import "./homework.css";

const KINDS = { lesson: "Lesson", puzzles: "Puzzles", deal: "Deal" };
/** No hand-in has more bytes than this. */
const MOST_READ = 2_000_000;

interface NameFormProps {
  /** This is the name on the work now, if there is one. */
  student: string | null;
  sign(name: string, correct: boolean): void;
  goOnFrom(handIn: string): void;
}

function NameForm({ student, sign, goOnFrom }: NameFormProps) {
  const picker = useRef<HTMLInputElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const fault = useFault("student");
  const press = (correct: boolean) => sign(field.current?.value ?? "", correct);
  async function load({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const text = await input.files?.[0]?.slice(0, MOST_READ).text();
    input.value = "";
    if (text !== undefined) goOnFrom(text);
  }
  return (
    <div class="golf-naming">
      <label>
        Your name
        <input
          {...fault.marks}
          ref={field}
          class="golf-field"
          autocomplete="name"
          enterkeyhint="go"
          onKeyDown={(event) => event.key === "Enter" && student === null && press(false)}
        />
      </label>
      {student !== null && <Button label="Correct my name" onPress={() => press(true)} />}
      <Button look="primary" label={student === null ? "Start" : "I am someone else"} onPress={() => press(false)} />
      {fault.note}
      <p class="golf-naming-elsewhere">
        Began on another device?{" "}
        <Button look="link" label="Open your hand-in" onPress={() => picker.current?.click()} />
        <input ref={picker} type="file" hidden onChange={load} />
      </p>
    </div>
  );
}

interface Props {
  root: RefObject<HTMLElement | null>;
  session: Session;
  page: AssignmentView;
  /** The page puts its key handler here, for the table to call. */
  keys: { current: ((key: string) => boolean) | null };
}

const isDone = ({ done, steps }: PartView) => done >= steps;

function OpenPart({ root, session: { view, send }, page, keys, study }: Props & { study: StudyView }) {
  const leave = () => send({ type: "openpart", part: null });
  const back = <Button look="icon" icon="close" label="Back to the assignment" onPress={leave} />;
  const saves = view.store.storing && !view.store.warning;
  const shown = { study: { ...study, saves, learner: page.student }, settings: view.settings };
  const done = { label: "Done", press: leave };
  const analyse = (ranks: string[] = []) => send({ type: "analyse", source: "lesson", ranks });
  const lesson = useLesson(root, shown, (step) => send({ type: "workon", step }), back, done, { analyse });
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
  useLayoutEffect(close, [student, parts.map((part) => part.done).join()]);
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
  const goOnFrom = (text: string) => send({ type: "goonfrom", text });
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
              <NameForm student={null} sign={sign} goOnFrom={goOnFrom} />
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
          <NameForm student={student} sign={sign} goOnFrom={goOnFrom} />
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

/** The page shows the list of parts, or the lesson or puzzles that are open. Deals are played at the table. */
export function Assignment(props: Props) {
  const { study } = props.page;
  return study ? <OpenPart key={study.title} {...props} study={study} /> : <Overview {...props} />;
}
