/** Both forms that start a match have this shape: the seats, and then the holes and the rules. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { SeatSetup } from "../protocol";
import { Button } from "../shell/Button";
import { Dialog } from "../shell/Dialog";
import { Options } from "../shell/Options";
import { HouseRules } from "./HouseRules";
import { LeavingNote } from "./Leaving";
import { type ChosenRules, rulesText } from "./rules";
import { SeatList } from "./SeatList";
import type { Session } from "./session";
import "./form.css";

interface Props {
  session: Session;
  title: string;
  /** The button with this label sends the form as an action of this type. */
  start: { label: string; type: "start" | "startreal" };
  last: { holes: number; hole_choices: number[]; rules: ChosenRules };
  seats: SeatSetup[];
  onSeats(seats: SeatSetup[]): void;
  /** The lead runs across the top, and the children stand over the seats. */
  lead: ComponentChildren;
  children?: ComponentChildren;
}

export function SetupForm({ session, title, start, last, seats, onSeats, lead, children }: Props) {
  const { view, decision, send, close } = session;
  const [holes, setHoles] = useState(last.holes);
  const [rules, setRules] = useState(last.rules);
  const submit = () => send({ type: start.type, decision, seats, holes, rules: rulesText(rules) });

  function submitOnEnter({ key, repeat, target }: KeyboardEvent) {
    if (key === "Enter" && !repeat && (target as Element).matches("input")) submit();
  }

  const footer = (
    <>
      <LeavingNote session={session} />
      <Button look="primary" label={start.label} onPress={submit} />
    </>
  );
  return (
    <Dialog title={title} shape="wide" footer={footer} onClose={close}>
      {lead}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it listens to its fields */}
      <div class="golf-form-halves" onKeyDown={submitOnEnter}>
        <div class="golf-form">
          {children}
          <SeatList form={view.form} seats={seats} onChange={onSeats} />
        </div>
        <div class="golf-form">
          <Options
            label="Holes"
            value={holes}
            options={last.hole_choices.map((value) => ({ value, label: `${value}` }))}
            onChange={setHoles}
          />
          <HouseRules session={session} chosen={rules} onChange={setRules} />
        </div>
      </div>
    </Dialog>
  );
}
