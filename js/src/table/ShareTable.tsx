import type { GuestView, Invite } from "../protocol";
import { Share } from "../room/Share";
import { Button } from "../shell/Button";
import { Options } from "../shell/Options";
import type { Session } from "./session";

const HINTS: { value: Invite["what"]; label: string }[] = [
  { value: "forbid_hints", label: "No" },
  { value: "allow_hints", label: "Yes" },
];

export function ShareTable({ session: { view, send, close } }: { session: Session }) {
  const about = ({ name, here, joined }: GuestView) => (
    <>
      <p class="golf-share-note">
        {name === null
          ? `${here} watching.`
          : here
            ? "Here."
            : joined
              ? "Away just now."
              : "You play this seat until they join."}
      </p>
      {name !== null && view.match && (
        <Button label="Hand to a computer" onPress={() => send({ type: "invite", what: "hand_over", name })} />
      )}
    </>
  );
  return (
    <Share room={view.room} send={send} close={close} about={about}>
      <Options
        label="Hints for guests"
        value={HINTS[+view.room.hints]?.value}
        options={HINTS}
        onChange={(what) => what && send({ type: "invite", what, name: "" })}
      />
    </Share>
  );
}
