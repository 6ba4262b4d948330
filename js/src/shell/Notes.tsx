/** The kernel's errors and notices appear under the field that caused them, or else float over the table. */

import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Health } from "../kernel/connection";
import type { Receipt } from "../protocol";
import { Button } from "./Button";
import { HostContext } from "./host";
import "./notes.css";

const HEALTH_NOTES: Record<Health, string | null> = {
  well: null,
  busy: "The kernel is busy. Your move will be played as soon as it is free.",
  silent: "The kernel is not answering. It may still be busy; if it was restarted, run this cell again.",
  gone: "The kernel has stopped or restarted. Run this cell again to play.",
};

const SAVED = "Your match is saved: the home screen will offer to resume it.";
const GAP = 8;

function kernelNote(health: Health, saved?: boolean): string | null {
  const note = HEALTH_NOTES[health];
  return note && saved && health !== "busy" ? `${note} ${SAVED}` : note;
}

/** This hook holds the kernel's latest message, which is `claimed` while a field shows it. */
export function useMessage({ error, notice, field, told }: Receipt) {
  const [dismissed, setDismissed] = useState(-1);
  const [claimed, claim] = useState(false);
  const text = dismissed === told ? null : (error ?? notice);
  return { text, good: !error, field, told, claimed, claim, dismiss: () => setDismissed(told) };
}

type Message = ReturnType<typeof useMessage>;

export const MessageContext = createContext<Message | null>(null);

/** A field that the kernel may refuse spreads `marks` on its input, and puts `note` under it. */
export function useFault(field: string) {
  const message = useContext(MessageContext);
  const text = message?.field === field ? message.text : null;
  const [id] = useState(() => `golf-${Math.random()}`);
  const note = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (!text) return;
    message?.claim(true);
    const dialog = note.current?.closest(".golf-dialog");
    note.current?.scrollIntoView({ block: "nearest" });
    dialog?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    return () => {
      message?.claim(false);
      message?.dismiss();
    };
  }, [text && message?.told]);
  return {
    marks: text ? { "aria-invalid": true, "aria-describedby": id, onBeforeInput: message?.dismiss } : {},
    note: text && (
      <p ref={note} id={id} class="golf-fault" role="alert">
        {text}
      </p>
    ),
  };
}

/** A control lay here when it was pressed, measured from the top of the root. */
export interface PressedControl {
  top: number;
  bottom: number;
}

interface Props {
  message: Message;
  health: Health;
  saved?: boolean;
  pressed: { current: PressedControl | null };
}

/** A message that belongs to no field floats just above the control that was pressed last, or just below. */
export function Notes({ message, health, saved, pressed }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const { troubleNote } = useContext(HostContext);
  const note = troubleNote && health !== "well" ? troubleNote(health) : kernelNote(health, saved);
  const text = message.claimed ? null : message.text;
  useLayoutEffect(() => {
    const notes = box.current;
    if (!notes?.parentElement || !pressed.current || !(text || note)) return;
    const above = pressed.current.top - notes.offsetHeight - GAP;
    const lowest = notes.parentElement.offsetHeight - notes.offsetHeight - GAP;
    notes.style.top = `${Math.max(0, Math.min(above >= GAP ? above : pressed.current.bottom + GAP, lowest))}px`;
  }, [text, message.told, note]);
  return (
    <div ref={box} class="golf-notes" role="alert">
      {note && (
        <div class="golf-note">
          <span class="golf-note-text">{note}</span>
        </div>
      )}
      {text && (
        <div class="golf-note" data-good={message.good}>
          <span class="golf-note-text">{text}</span>
          <Button icon="close" label="Dismiss" look="icon" onPress={message.dismiss} />
        </div>
      )}
    </div>
  );
}
