/** This dialog rewords a node's question, or makes it one with options, a number or an open answer. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { AnswerForm, QuestionForm } from "../protocol";
import { Button } from "../shell/Button";
import { Dialog } from "../shell/Dialog";
import { useFault } from "../shell/Notes";
import { Options } from "../shell/Options";
import type { Analysing } from "./analysing";

type Kind = QuestionForm["kind"];

const KINDS: { value: Kind; label: string }[] = [
  { value: "move", label: "Move" },
  { value: "options", label: "Options" },
  { value: "number", label: "Number" },
  { value: "open", label: "Open" },
];

const blank = (right: boolean): AnswerForm => ({ choice: "", right, reply: "" });
const BLANKS: Record<Kind, AnswerForm[]> = {
  move: [],
  options: [blank(true), blank(false)],
  number: [blank(true)],
  open: [blank(true)],
};

function Field({ label, value, onText }: { label: string; value: string; onText(text: string): void }) {
  return (
    <textarea
      class="golf-field"
      aria-label={label}
      placeholder={label}
      value={value}
      onInput={({ currentTarget }) => onText(currentTarget.value)}
    />
  );
}

interface RowProps {
  analysing: Analysing;
  kind: Kind;
  number: number;
  answer: AnswerForm;
  onChange(answer: AnswerForm | null): void;
}

function AnswerRow({ analysing, kind, number, answer, onChange }: RowProps) {
  const reply = (text: string) => onChange({ ...answer, reply: text });
  if (kind === "open") return <Field label="A sample answer, if you like" value={answer.reply} onText={reply} />;
  const choice = {
    class: "golf-field",
    "aria-label": `Answer ${number}`,
    value: answer.choice,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      onChange({ ...answer, choice: currentTarget.value }),
  };
  return (
    <div class="golf-answer-row">
      <label>
        <input type="checkbox" checked={answer.right} onChange={() => onChange({ ...answer, right: !answer.right })} />
        Right
      </label>
      {kind === "move" ? (
        <select {...choice}>
          {analysing.view.ranking?.rows.map(({ move, short_name }) => (
            <option key={move} value={move}>
              {short_name}
            </option>
          ))}
        </select>
      ) : (
        <input {...choice} placeholder={kind === "number" ? "4/45, or 5.9 ± 0.1" : `Option ${number}`} />
      )}
      <Field label={`Reply to answer ${number}`} value={answer.reply} onText={reply} />
      <Button look="icon" icon="close" label={`Remove answer ${number}`} onPress={() => onChange(null)} />
    </div>
  );
}

const replaced = <Item,>(items: Item[], at: number, item: Item | null): Item[] =>
  items.flatMap((each, index) => (index !== at ? [each] : item === null ? [] : [item]));

export function QuestionEditor({ analysing, question }: { analysing: Analysing; question: QuestionForm }) {
  const { view, node, waiting, send, open } = analysing;
  const [{ kind, prompt, hints }, setForm] = useState(question);
  // Each kind keeps its own answers, so a look at another kind loses none.
  const [byKind, setByKind] = useState({ ...BLANKS, [question.kind]: question.answers });
  const answers = kind === "open" && !byKind.open.length ? BLANKS.open : byKind[kind];
  const change = (to: Partial<QuestionForm>) => setForm({ kind, prompt, hints, answers, ...to });
  const setAnswers = (to: AnswerForm[]) => setByKind({ ...byKind, [kind]: to });
  const fault = useFault("question");
  const form = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => form.current?.querySelector("textarea")?.focus({ preventScroll: true }), []);

  // The dialog closes once the kernel has taken the question, and stays open if it refuses.
  const sent = useRef(false);
  const isChanged = JSON.stringify({ kind, prompt, hints, answers }) !== JSON.stringify(question);
  useLayoutEffect(() => {
    if (waiting) return;
    if (sent.current && !fault.note) open(null);
    sent.current = false;
  }, [waiting]);
  function submit(asked: QuestionForm | null) {
    sent.current = true;
    send({ type: "setquestion", node, question: asked });
  }
  const finish = () => (isChanged ? submit({ kind, prompt, hints, answers }) : open(null));

  const unlisted = view.ranking?.rows.find(({ move }) => answers.every(({ choice }) => choice !== move))?.move;
  const add = () => setAnswers([...answers, { ...blank(false), choice: kind === "move" ? (unlisted ?? "") : "" }]);
  const footer = (
    <>
      <Button label="Remove the question" onPress={() => submit(null)} />
      <Button label="Cancel" onPress={() => open(null)} />
      <Button look="primary" label="Done" onPress={finish} />
    </>
  );
  return (
    <Dialog title="Ask here" shape="wide" footer={footer} onClose={finish}>
      <div ref={form} class="golf-question-form">
        <Options
          label="Answer"
          value={kind}
          options={view.ranking ? KINDS : KINDS.slice(1)}
          onChange={(to) => change({ kind: to })}
        />
        <Field label="The question" value={prompt} onText={(text) => change({ prompt: text })} />
        {hints.map((hint, at) => (
          <div key={at} class="golf-answer-row" data-hint>
            <span>Hint {at + 1}</span>
            <Field
              label={`Hint ${at + 1}`}
              value={hint}
              onText={(text) => change({ hints: replaced(hints, at, text) })}
            />
            <Button
              look="icon"
              icon="close"
              label={`Remove hint ${at + 1}`}
              onPress={() => change({ hints: replaced(hints, at, null) })}
            />
          </div>
        ))}
        {answers.map((answer, at) => (
          <AnswerRow
            key={`${kind} ${at}`}
            {...{ analysing, kind, answer }}
            number={at + 1}
            onChange={(to) => setAnswers(replaced(answers, at, to))}
          />
        ))}
        <div class="golf-annotations-row">
          <Button icon="plus" label="Add a hint" onPress={() => change({ hints: [...hints, ""] })} />
          {kind !== "open" && (
            <Button icon="plus" label="Add an answer" disabled={kind === "move" && !unlisted} onPress={add} />
          )}
        </div>
        {fault.note}
      </div>
    </Dialog>
  );
}
