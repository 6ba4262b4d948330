import { useState } from "preact/hooks";
import { Button } from "../shell/Button";
import { Dialog } from "../shell/Dialog";
import { Options } from "../shell/Options";
import { HouseRules } from "../table/HouseRules";
import { LeavingNote } from "../table/Leaving";
import { rulesOf, rulesText } from "../table/rules";
import { SeatList } from "../table/SeatList";
import { person } from "../table/seats";
import type { Session } from "../table/session";

/** Who is at the kitchen table. After one match it offers the same players again. */
export function RealSetup({ session }: { session: Session }) {
  const { view, shown, decision, send, close } = session;
  const { form } = view;
  const last = view.real && shown?.step.board.seats.map(({ name, level }) => ({ name, level }));
  const { player } = view.progress;
  const [seats, setSeats] = useState(last || [person(player), person(player === "Player 2" ? "Player 1" : "Player 2")]);
  const [holes, setHoles] = useState(form.holes);
  const [rules, setRules] = useState(rulesOf(form));
  const start = () => send({ type: "startreal", decision, seats, holes, rules: rulesText(rules) });
  return (
    <Dialog title="Real cards" onClose={close} footer={<Button look="primary" label="Start" onPress={start} />}>
      <div class="golf-form">
        <p class="golf-real-about">
          Play with your own deck, and tap each card's rank as it is shown. The table keeps score, and can review the
          match. List the players in the order of play.
        </p>
        <SeatList form={form} seats={seats} onChange={setSeats} />
        <Options
          label="Holes"
          value={holes}
          options={form.hole_choices.map((value) => ({ value, label: `${value}` }))}
          onChange={setHoles}
        />
        <HouseRules session={session} chosen={rules} onChange={setRules} />
        <LeavingNote session={session} />
      </div>
    </Dialog>
  );
}
