/** The toolbar runs above the cloth, with the hole's number and the tools that this viewer may use. */

import { Button } from "../shell/Button";
import { Icon } from "../shell/Icon";
import { KeyboardNote } from "../shell/KeyboardNote";
import { Switches } from "./Switches";
import type { Session } from "./session";

export function Toolbar({ session }: { session: Session }) {
  const { shown, prompt, playback, command, open } = session;
  if (!shown) {
    return (
      <div class="golf-toolbar">
        <Button look="tool" icon="home" label="Home" onPress={() => session.send({ type: "go", to: "home" })} />
      </div>
    );
  }
  const { hole, holes } = session.study.board ?? shown.step.board;
  const { playing, withheld } = session.view.homework;
  return (
    <div class="golf-toolbar">
      {playing !== null && (
        <Button
          look="icon"
          icon="back"
          label="Back to the assignment"
          onPress={() => session.send({ type: "assigned", name: playing, parts: true })}
        />
      )}
      <span class="golf-toolbar-hole">
        <Icon name="flag" />
        <span>
          Hole{" "}
          <span>
            {hole} of {holes}
          </span>
        </span>
      </span>
      <KeyboardNote />
      {shown.match.watching ? (
        <>
          <Button
            look="tool"
            icon={playback.paused ? "play" : "pause"}
            label={playback.paused ? "Play" : "Pause"}
            onPress={() => playback.setPaused(!playback.paused)}
          />
          <Button
            look="tool"
            icon="step"
            label="Step"
            repeats
            disabled={!playback.busy}
            onPress={() => {
              playback.setPaused(true);
              playback.next();
            }}
          />
        </>
      ) : (
        <>
          {!withheld.includes("undo") && (
            <Button
              look="tool"
              icon="undo"
              label="Undo"
              repeats
              disabled={!shown.match.prompt.can_undo}
              onPress={() => command("undo")}
            />
          )}
          {!withheld.includes("hints") && (
            <Button
              look="tool"
              icon="hint"
              label="Hint"
              disabled={!prompt?.choices.length}
              onPress={() => session.study.consult("more")}
            />
          )}
        </>
      )}
      {!withheld.includes("inspector") && (
        <Button
          look="tool"
          icon="inspect"
          label={session.study.inspector ? "Hide scores" : "Inspect"}
          tip={session.study.inspector ? "Hide how good each move is" : "Inspect how good each move is"}
          onPress={session.study.toggle}
        />
      )}
      {session.view.room.guests.length > 0 && (
        <Button look="icon" icon="share" label="Sharing" onPress={() => open("share")} />
      )}
      <Button look="tool" icon="scores" label="Scorecard" onPress={() => open("scorecard")} />
      <Switches session={session} />
      <Button look="tool" icon="menu" label="Menu" onPress={() => open("menu")} />
    </div>
  );
}
