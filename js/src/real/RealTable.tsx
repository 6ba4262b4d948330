/** The table for a real deck shows whose turn it is, what to do, and the pad on which each card is named. */

import { Rail } from "../inspector/Rail";
import type { RealView } from "../protocol";
import { Button } from "../shell/Button";
import { Icon } from "../shell/Icon";
import { KeyboardNote } from "../shell/KeyboardNote";
import { useFault } from "../shell/Notes";
import type { Session } from "../table/session";
import { Cloth } from "./Cloth";
import { Corrector } from "./Corrector";
import { Pad } from "./Pad";
import "./real.css";
import "./pad.css";

export function RealTable({ session, real }: { session: Session; real: RealView }) {
  const { shown, prompt, study, command, open, send } = session;
  const refusal = useFault("pad");
  if (!shown) return null;
  const { board } = shown.step;
  const tap = (card: string | null) => send({ type: "tap", card });
  return (
    <div class="golf-real">
      <div class="golf-toolbar">
        <span class="golf-toolbar-hole">
          <Icon name="flag" />
          Hole {board.hole} of {board.holes}
        </span>
        <KeyboardNote />
        <Button
          look="tool"
          icon="undo"
          label="Undo"
          repeats
          disabled={!prompt?.can_undo}
          onPress={() => command("undo")}
        />
        <Button
          look="tool"
          icon="edit"
          label="Correct a card"
          disabled={!prompt?.can_undo}
          onPress={() => send({ type: "listnamed", hole: real.named ? null : board.hole })}
        />
        <Button
          look="tool"
          icon="hint"
          label="Hint"
          disabled={!prompt?.choices.length}
          onPress={() => study.consult("more")}
        />
        <Button look="tool" icon="scores" label="Scorecard" onPress={() => open("scorecard")} />
        <Button look="tool" icon="menu" label="Menu" onPress={() => open("menu")} />
      </div>
      {real.named ? (
        <Corrector session={session} named={real.named} keys={real.pad} />
      ) : (
        <>
          <Cloth
            board={board}
            near={real.seat}
            {...study.overlay}
            marks={[...real.marks, ...(study.overlay.marks ?? [])]}
          />
          <div class="golf-real-panel">
            {real.notice && <p class="golf-real-notice">{real.notice}</p>}
            <Rail session={session} />
            <Pad keys={real.pad} asking={real.asking} onTap={tap}>
              {real.confirming && <Button look="primary" label="Done" onPress={() => tap(null)} />}
            </Pad>
          </div>
        </>
      )}
      {refusal.note}
    </div>
  );
}
