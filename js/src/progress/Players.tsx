/** This dialog chooses the player whom lessons, puzzles and the next match count for. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../shell/Button";
import { Dialog } from "../shell/Dialog";
import { useFault } from "../shell/Notes";
import type { Session } from "../table/session";

export function Players({ session: { view, send, close } }: { session: Session }) {
  const { player, page } = view.progress;
  const field = useRef<HTMLInputElement>(null);
  const before = useRef(player);
  const fault = useFault("player");
  // The dialog closes only once the player has changed, so it stays open for a name that is refused.
  useLayoutEffect(() => void (player !== before.current && close()), [player]);
  function switchTo(name = field.current?.value ?? "") {
    send({ type: "switchplayer", name });
    if (name.trim().toLowerCase() === player.toLowerCase()) close();
  }
  return (
    <Dialog title="Who is playing?" onClose={close}>
      <div class="golf-kept-buttons golf-players">
        {page?.players.map((name) => (
          <Button key={name} look={name === player ? "primary" : "plain"} label={name} onPress={() => switchTo(name)} />
        ))}
      </div>
      <div class="golf-new-player">
        <input
          {...fault.marks}
          ref={field}
          class="golf-field"
          aria-label="A new player's name"
          placeholder="A new player's name"
          onKeyDown={({ key }) => key === "Enter" && switchTo()}
        />
        <Button label="Add" onPress={() => switchTo()} />
      </div>
      {fault.note}
      <p class="golf-dialog-note">Lessons, puzzles and the next match count for this player.</p>
    </Dialog>
  );
}
