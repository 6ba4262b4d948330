import type { LessonAction, Print, StudyView } from "../protocol";
import { Button } from "../shell/Button";
import { Dialog } from "../shell/Dialog";
import { useSaving } from "../shell/useSaving";

const COPIES: [Print["copy"], string, string][] = [
  ["student", "Student copy", "The questions, with room to write. No hints and no answers."],
  ["key", "Answer key", "Every hint and answer, under its question."],
  ["handout", "Handout", "The whole lesson, with the answers at the end."],
];

interface Props {
  study: StudyView;
  send(action: LessonAction): void;
  close(): void;
}

export function PrintChoices({ study: { download }, send, close }: Props) {
  const expectFile = useSaving(download);
  function ask(copy: Print["copy"]) {
    expectFile();
    send({ type: "print", copy });
  }
  return (
    <Dialog title="Print" onClose={close}>
      {COPIES.map(([copy, label, about]) => (
        <div key={copy} class="golf-print-choice">
          <Button label={label} onPress={() => ask(copy)} />
          <span>{about}</span>
        </div>
      ))}
      <p class="golf-dialog-note" aria-live="polite">
        {download ? `Downloaded ${download.name}. Open it, and print it.` : "Each is one file to open and print."}
      </p>
    </Dialog>
  );
}
