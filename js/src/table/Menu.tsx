import type { TableAction } from "../protocol";
import { Button } from "../shell/Button";
import { Dialog } from "../shell/Dialog";
import { playToday, replay } from "./Leaving";
import type { Session } from "./session";

export function Menu({ session }: { session: Session }) {
  const { view, open, close, send, prompt, command } = session;
  function closeAnd(action: TableAction) {
    close();
    send(action);
  }
  return (
    <Dialog title="Menu" shape="menu" onClose={close}>
      <Button look="item" label="Home" onPress={() => closeAnd({ type: "go", to: "home" })} />
      <Button look="item" label="New match" onPress={() => open("form")} />
      <Button look="item" label="Real cards" onPress={() => open("real")} />
      {!view.real && <Button look="item" label="Replay this deal" onPress={() => replay(session)} />}
      <Button look="item" label="Today's deal" onPress={() => playToday(session)} />
      {!view.real && <Button look="item" label="Copy deal details" onPress={() => open("copy")} />}
      <Button look="item" label="Play a deal code" onPress={() => open("code")} />
      <Button look="item" label="Progress" onPress={() => closeAnd({ type: "track", what: "open" })} />
      <Button look="item" label="Statistics" onPress={() => open("statistics")} />
      <Button
        look="item"
        label="Review"
        disabled={!prompt}
        onPress={() => closeAnd({ type: "open", what: "review" })}
      />
      <Button look="item" label="Puzzles" onPress={() => closeAnd({ type: "open", what: "puzzles" })} />
      <Button look="item" label="Study a position" onPress={() => open("position")} />
      <Button look="item" label="Save as lesson" onPress={() => command("save_lesson")} />
      <Button look="item" label="Scorecard" onPress={() => open("scorecard")} />
      <Button look="item" label="Move log" onPress={() => open("log")} />
      <Button look="item" label="Table settings" onPress={() => open("settings")} />
      <Button look="item" label="How to play" onPress={() => open("help")} />
      <Button look="item" label="Keys" onPress={() => open("keys")} />
    </Dialog>
  );
}
