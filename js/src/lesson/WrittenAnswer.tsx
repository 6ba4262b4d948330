/** This field takes an answer that is typed: a number, or a few sentences. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { QuestionView } from "../protocol";
import { Button } from "../shell/Button";
import { useFault } from "../shell/Notes";
import { keepDraft, readDraft } from "./drafts";

const MAX_ANSWER_LENGTH = 2000;

interface Props {
  question: QuestionView;
  /** The draft's name says whose words these are, and for which question. */
  draft: string;
  /** This is true if an answer outlasts Python. */
  saves: boolean;
  choose(choice: string): void;
  /** This is the teacher's sample answer. */
  children: ComponentChildren;
}

/** An answer that lasts only as long as Python does is never called saved. */
export function takenWord(saves: boolean): string {
  return saves ? "Saved" : "Noted";
}

/** Sentences are also sent when the field loses the focus, as it does in a reload. */
export function WrittenAnswer({ question: { written, reply, given }, draft, saves, choose, children }: Props) {
  const [isOpen, isLive] = [written === "open", given !== null];
  const taken = reply?.choice ?? given ?? "";
  const [unsent, setUnsent] = useState(() => readDraft(draft));
  const sent = useRef(taken);
  const fault = useFault("answer");
  const text = unsent ?? (isOpen || isLive ? taken : "");
  const isTaken = text.trim() === taken;

  useLayoutEffect(() => {
    sent.current = taken;
    if (!isTaken) return;
    keepDraft(draft, null);
    // Python trims an answer, which must not take a space from under the cursor.
    if (text === taken && (isOpen || isLive)) setUnsent(null);
  }, [taken, isTaken]);

  function submit() {
    sent.current = text.trim();
    // Python may spell a number its own way, so the draft cannot wait to be seen again.
    if (!isOpen) keepDraft(draft, null);
    choose(sent.current);
  }
  function sendIfChanged() {
    if (isOpen && text.trim() && text.trim() !== sent.current) submit();
  }
  useLayoutEffect(sendIfChanged, []);

  const shared = {
    ...fault.marks,
    class: "golf-field",
    "aria-label": "Your answer",
    value: text,
    onInput({ currentTarget }: Event) {
      const { value } = currentTarget as HTMLInputElement;
      keepDraft(draft, value.trim() === taken ? null : value);
      setUnsent(value);
    },
  };
  const label = isLive ? "Send" : !isOpen ? "Check" : saves ? "Save" : "Answer";
  const standing = isTaken ? takenWord(saves) : `Your changes are not ${takenWord(saves).toLowerCase()} yet`;
  return (
    <>
      <div class="golf-written">
        {isOpen ? (
          <textarea {...shared} maxLength={MAX_ANSWER_LENGTH} onBlur={sendIfChanged} />
        ) : (
          <input
            {...shared}
            autocomplete="off"
            enterkeyhint="done"
            placeholder="0.25, 1/4 or 25%"
            onKeyDown={(event) => event.key === "Enter" && submit()}
          />
        )}
        <Button look="primary" label={label} onPress={submit} />
        {fault.note}
      </div>
      {isOpen && reply && (
        <div class="golf-question-reply" data-right={reply.right}>
          <b>{reply.html ? `${standing}. A sample answer:` : standing}</b>
          {children}
        </div>
      )}
    </>
  );
}
