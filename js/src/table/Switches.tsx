/** These toolbar buttons are the ones wanted in a hurry: other faces, silence and Intermission. */

import { Button } from "../shell/Button";
import { type Session, setting } from "./session";

export function Switches({ session: { view, send, hide } }: { session: Session }) {
  const company = setting(view, "faces") === "company";
  const sound = setting(view, "sound") === "true";
  return (
    <>
      <Button
        look="icon"
        icon={company ? "spade" : "mask"}
        label={company ? "Classic faces" : "Company faces"}
        repeats
        onPress={() => send({ type: "configure", name: "faces", value: company ? "classic" : "company" })}
      />
      <Button
        look="icon"
        icon={sound ? "sound" : "muted"}
        label={sound ? "Turn sound off" : "Turn sound on"}
        repeats
        onPress={() => send({ type: "configure", name: "sound", value: !sound })}
      />
      <Button look="icon" icon="curtain" label="Intermission" onPress={hide} />
    </>
  );
}
