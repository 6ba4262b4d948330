/** The host shares a table from this panel, and decides whether guests may take hints. */

import type { GuestView, Invite } from "../protocol";
import { Share } from "../room/Share";
import { Button } from "../shell/Button";
import { Options } from "../shell/Options";
import type { Session } from "./session";

const HINTS: { value: Invite["what"]; label: string }[] = [
  { value: "forbid_hints", label: "No" },
  { value: "allow_hints", label: "Yes" },
];

function presence({ name, here, joined }: GuestView): string {
  if (name === null) return `${here} watching.`;
  if (here) return "Here.";
  return joined ? "Away just now." : "You play this seat until they join.";
}

export function ShareTable({ session: { view, send, close } }: { session: Session }) {
  function about(guest: GuestView) {
    const { name } = guest;
    return (
      <>
        <p class="golf-share-note">{presence(guest)} </p>
        {name !== null && view.match && (
          <Button
            label="Hand to a computer"
            onPress={() => send({ type: "invite", what: "hand_over", name, address: "" })}
          />
        )}
      </>
    );
  }
  return (
    <Share room={view.room} send={send} close={close} about={about}>
      <Options<Invite["what"]>
        label="Hints for guests"
        value={view.room.hints ? "allow_hints" : "forbid_hints"}
        options={HINTS}
        onChange={(what) => send({ type: "invite", what, name: "", address: "" })}
      />
    </Share>
  );
}
