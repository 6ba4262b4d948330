/** These panels open over a lesson: its contents, its keys and the copies that can be printed. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { MoveList } from "../moves/MoveList";
import type { LessonAction, Print, StudyView } from "../protocol";
import { Button } from "../shell/Button";
import { Dialog } from "../shell/Dialog";
import { useSaving } from "../shell/useSaving";
import { PILE_KEYS } from "../table/keys";

const OUTCOMES = { right: "Right", helped: "Right, with help", shown: "Shown", written: "Written" };

export function Contents({ study, go, close }: { study: StudyView; go(page: number): void; close(): void }) {
  const box = useRef<HTMLDivElement>(null);
  // The microtask runs after the dialog has taken the focus.
  useLayoutEffect(() => queueMicrotask(() => box.current?.querySelector<HTMLElement>("[role=listbox]")?.focus()), []);
  const rows = study.contents.map(({ outcome, ...row }) => ({
    ...row,
    lead: `${row.node + 1}`,
    asks: row.asks && !outcome,
    tags: outcome && <b data-outcome={outcome}>{OUTCOMES[outcome]}</b>,
  }));
  return (
    <Dialog title="Contents" onClose={close}>
      <div ref={box} class="golf-contents">
        <MoveList label="Pages" list={{ rows, at: study.at }} onPick={go} />
      </div>
    </Dialog>
  );
}

export function Keys({ layout, close }: { layout: string; close(): void }) {
  const named = (keys: string[] = []) => keys.join(" or ").replace(/\b\w\b/g, (key) => key.toUpperCase());
  const rows = [
    ["N or →, B or ←", "next page, back"],
    ["Home, End, C", "first page, last page, contents"],
    [named(PILE_KEYS[layout]?.stock), "answer: the stock"],
    [named(PILE_KEYS[layout]?.pile), "answer: the pile, discard or pass"],
    ["1 to 9", "answer: a card or an option"],
    ["Arrows, then Enter", "choose a card, while one is asked for"],
    ["H, A", "a hint, the answer"],
  ];
  return (
    <Dialog title="Keys" onClose={close}>
      <dl class="golf-lesson-keys">
        {rows.flatMap(([keys, does]) => [<dt key={keys}>{keys}</dt>, <dd key={does}>{does}</dd>])}
      </dl>
    </Dialog>
  );
}

const COPIES: [Print["copy"], string, string][] = [
  ["student", "Student copy", "The questions, with room to write. No hints and no answers."],
  ["key", "Answer key", "Every hint and answer, under its question."],
  ["handout", "Handout", "The whole lesson, with the answers at the end."],
  ["interactive", "Web page", "To step through in any browser, with Expert's scores and questions that answer back."],
];

interface PrintProps {
  study: StudyView;
  send(action: LessonAction): void;
  close(): void;
}

export function PrintChoices({ study: { download, copy_notes }, send, close }: PrintProps) {
  const expectFile = useSaving(download);
  function ask(copy: Print["copy"]) {
    expectFile();
    send({ type: "print", copy });
  }
  return (
    <Dialog title="Print or export" onClose={close}>
      {COPIES.map(([copy, label, about]) => (
        <div key={copy} class="golf-print-choice">
          <Button label={label} onPress={() => ask(copy)} />
          <span>{about}</span>
        </div>
      ))}
      <p class="golf-dialog-note" aria-live="polite">
        {download ? `Downloaded ${download.name}.` : "Each is one file to open, print or send."}
      </p>
      {copy_notes.length > 0 && (
        <section class="golf-copy-notes" aria-label="Before you hand it out">
          <b>Before you hand it out</b>
          <ul>
            {copy_notes.map((note, at) => (
              <li key={at}>{note}</li>
            ))}
          </ul>
        </section>
      )}
    </Dialog>
  );
}
