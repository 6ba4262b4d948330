import { Picker } from "../inspector/Picker";
import { CopyDeal, PlayCode, YourSeat } from "../keeping/Sharing";
import { Statistics } from "../keeping/Statistics";
import { Button } from "../shell/Button";
import { Dialog } from "../shell/Dialog";
import { Options } from "../shell/Options";
import { HowToPlay, KeyList } from "./Help";
import { MatchForm } from "./MatchForm";
import { MoveLog } from "./MoveLog";
import { Scorecard } from "./Scorecard";
import type { Session } from "./session";

function Menu({ session: { open, close, send, prompt, command, decision } }: { session: Session }) {
  function study(what: "review" | "puzzles") {
    close();
    send({ type: "open", what });
  }
  function today() {
    close();
    send({ type: "shared", decision, code: null });
  }
  return (
    <Dialog title="Menu" shape="menu" onClose={close}>
      <Button look="item" label="New match" onPress={() => open("form")} />
      <Button look="item" label="Replay this deal" onPress={() => command("replay")} />
      <Button look="item" label="Today's deal" onPress={today} />
      <Button look="item" label="Copy deal details" onPress={() => open("copy")} />
      <Button look="item" label="Play a deal code" onPress={() => open("code")} />
      <Button look="item" label="Statistics" onPress={() => open("statistics")} />
      <Button look="item" label="Review" disabled={!prompt} onPress={() => study("review")} />
      <Button look="item" label="Puzzles" onPress={() => study("puzzles")} />
      <Button look="item" label="Save as lesson" onPress={() => command("save_lesson")} />
      <Button look="item" label="Move log" onPress={() => open("log")} />
      <Button look="item" label="Table settings" onPress={() => open("settings")} />
      <Button look="item" label="How to play" onPress={() => open("help")} />
      <Button look="item" label="Keys" onPress={() => open("keys")} />
    </Dialog>
  );
}

/** Lists whatever settings the kernel has. */
function Settings({ session: { view, send, close } }: { session: Session }) {
  return (
    <Dialog title="Table settings" onClose={close} footer={<Button look="primary" label="Done" onPress={close} />}>
      {view.settings.map(({ name, ...shown }) => (
        <Options key={name} {...shown} onChange={(value) => send({ type: "configure", name, value })} />
      ))}
    </Dialog>
  );
}

function NewMatch({ session }: { session: Session }) {
  return (
    <Dialog title="New match" onClose={session.close}>
      <MatchForm session={session} />
    </Dialog>
  );
}

function Log({ session }: { session: Session }) {
  return (
    <Dialog title="Move log" onClose={session.close}>
      <MoveLog session={session} />
    </Dialog>
  );
}

/** Everything that can open over the table, one at a time. */
export const PANELS = {
  menu: Menu,
  form: NewMatch,
  settings: Settings,
  log: Log,
  scorecard: Scorecard,
  help: HowToPlay,
  keys: KeyList,
  picker: Picker,
  copy: CopyDeal,
  code: PlayCode,
  statistics: Statistics,
  yourSeat: YourSeat,
};

export type PanelName = keyof typeof PANELS;
