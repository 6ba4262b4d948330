/** These are the analysis board's small dialogs: its menu, its keys, Save, and the list of unsaved work. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DraftEntry } from "../protocol";
import { Button } from "../shell/Button";
import { Dialog } from "../shell/Dialog";
import { useFault } from "../shell/Notes";
import { Question } from "../shell/Question";
import { day } from "../shell/wording";
import { KeysDialog } from "../table/Help";
import { PILE_KEYS } from "../table/keys";
import type { Analysing } from "./analysing";

export function Menu({ analysing, expectFile }: { analysing: Analysing; expectFile(): void }) {
  const { view, command, press, open } = analysing;
  const item = (label: string, act: () => void, disabled = false) => (
    <Button
      look="item"
      label={label}
      disabled={disabled}
      onPress={() => {
        open(null);
        act();
      }}
    />
  );
  return (
    <Dialog title="Menu" shape="menu" onClose={() => open(null)}>
      {item("Set up", () => command("set_up"))}
      {item("Preview", () => command("preview"))}
      {item("Export a web page", () => {
        expectFile();
        command("export");
      })}
      {item("Turn the table", () => command("turn_table"))}
      {item("Expert's notes", () => press("add_notes"))}
      {item("Unsaved work", () => command("list_drafts"))}
      {item("Discard changes", () => open("revert"), !view.file.has_changes)}
      {item("Keys", () => open("keys"))}
    </Dialog>
  );
}

export function Keys({ layout, close }: { layout: string; close(): void }) {
  const piles = PILE_KEYS[layout];
  const rows: [keys: string[], does: string][] = [
    [["←", "→"], "Go back or on; Home and End go all the way"],
    [["↑", "↓"], "Go up or down the list, into its side lines"],
    [[...(piles?.stock ?? []), ...(piles?.pile ?? []), "1 to 9", "k"], "Play, as at the table"],
    [["A to K", "enter"], "In the fan: pick that rank, or deal one"],
    [["e", "o"], "Expert's move, and play it out"],
    [["w"], "Go to the worst move"],
    [["l", "delete"], "Make this the main line, and delete from here"],
    [["c", "q"], "Write a comment, and ask a question"],
    [["m", "a"], "Mark a card, and draw an arrow"],
    [["i"], "Switch between Scores and Notes"],
    [["u"], "Undo"],
    [["v", "f"], "Preview, and save to a file"],
    [["esc"], "Leave a field, a tool, a panel or the board"],
  ];
  return <KeysDialog rows={rows} close={close} />;
}

export function Revert({ analysing: { command, open } }: { analysing: Analysing }) {
  return (
    <Question
      title="Discard your changes?"
      text="Everything since this was opened or last saved will go, and Undo will not bring it back."
      yes="Discard"
      no="Keep them"
      onYes={() => {
        open(null);
        command("revert");
      }}
      onNo={() => open(null)}
    />
  );
}

export function Save({ analysing, expectFile }: { analysing: Analysing; expectFile(): void }) {
  const { view, send, open } = analysing;
  const { file } = view;
  const [title, setTitle] = useState(view.title);
  const [name, setName] = useState(file.name);
  const [tried, setTried] = useState("");
  const fault = useFault("file");
  const first = useRef<HTMLInputElement>(null);
  const savesBefore = useRef(file.saves).current;
  useLayoutEffect(() => first.current?.focus({ preventScroll: true }), []);
  useLayoutEffect(() => void (file.saves > savesBefore && open(null)), [file.saves]);

  function save(overwrite: boolean) {
    if (file.downloads) expectFile();
    setTried(name);
    send({ type: "saveboard", title, name, overwrite });
  }
  const clash = tried === name && file.clash;
  const field = (value: string, set: (text: string) => void) => ({
    class: "golf-field",
    value,
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) => set(currentTarget.value),
    onKeyDown: ({ key }: KeyboardEvent) => key === "Enter" && save(false),
  });
  const footer = (
    <>
      {clash && <Button label="Replace it" onPress={() => save(true)} />}
      <Button look="primary" label={file.downloads ? "Download" : "Save the lesson"} onPress={() => save(false)} />
    </>
  );
  return (
    <Dialog title="Save as a lesson" footer={footer} onClose={() => open(null)}>
      <label class="golf-save-field">
        Title <input ref={first} {...field(title, setTitle)} />
      </label>
      <label class="golf-save-field">
        File <input {...field(name, setName)} {...fault.marks} spellcheck={false} autocapitalize="off" />
      </label>
      {fault.note}
      {clash && (
        <p class="golf-fault" role="alert">
          {clash} Choose another name, or replace it.
        </p>
      )}
    </Dialog>
  );
}

export function Drafts({ analysing: { send, command }, drafts }: { analysing: Analysing; drafts: DraftEntry[] }) {
  const [doomed, setDoomed] = useState("");
  return (
    <Dialog title="Unsaved work" onClose={() => command("put_away")}>
      {drafts.length === 0 && <p class="golf-dialog-text">There is none, besides what is on the board.</p>}
      {drafts.map(({ name, title, about, kept }) => (
        <div key={name} class="golf-draft">
          <span>
            <b>{title}</b>
            {about}, {day(kept)}
          </span>
          <Button label="Open" onPress={() => send({ type: "usedraft", name, discard: false })} />
          <Button
            look={doomed === name ? "plain" : "icon"}
            icon="trash"
            label={doomed === name ? "Discard for good" : `Discard ${title}`}
            onPress={() => (doomed === name ? send({ type: "usedraft", name, discard: true }) : setDoomed(name))}
          />
        </div>
      ))}
    </Dialog>
  );
}
