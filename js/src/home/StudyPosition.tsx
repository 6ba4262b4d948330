/** This dialog takes a position as text, and opens it in the inspector. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../shell/Button";
import { Dialog } from "../shell/Dialog";
import { useFault } from "../shell/Notes";
import { LeavingNote } from "../table/Leaving";
import type { Session } from "../table/session";

export function StudyPosition({ session }: { session: Session }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const fault = useFault("position");
  // The text starts selected, so that a paste replaces it.
  useLayoutEffect(() => {
    field.current?.focus({ preventScroll: true });
    field.current?.select();
  }, []);
  const study = (edit: boolean) => session.send({ type: "studyposition", text: field.current?.value ?? "", edit });
  const footer = (
    <>
      <Button icon="edit" label="Edit the cards" onPress={() => study(true)} />
      <Button look="primary" label="Study" onPress={() => study(false)} />
    </>
  );
  return (
    <Dialog title="Study a position" footer={footer} onClose={session.close}>
      <textarea
        {...fault.marks}
        ref={field}
        class="golf-field golf-position-text"
        aria-label="Position"
        spellcheck={false}
        autocapitalize="off"
        defaultValue={session.view.position_text}
      />
      {fault.note}
      <p class="golf-dialog-note">
        A line for each player, with <code>/</code> between rows and <code>??</code> for a face-down card. Suits are
        optional. You can add lines such as <code>turn: Ben</code> and <code>drawn: 7</code>.
      </p>
      <LeavingNote session={session} />
    </Dialog>
  );
}
