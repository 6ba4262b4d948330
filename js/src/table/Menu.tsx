/** The table's menu leads to every panel and page. A guest sees only some of them. */

import type { TableAction } from "../protocol";
import { Button } from "../shell/Button";
import { Dialog } from "../shell/Dialog";
import { playToday, replay } from "./Leaving";
import type { PanelName } from "./panels";
import type { Session } from "./session";

export function Menu({ session }: { session: Session }) {
  const { view, open, close, send, prompt, command } = session;
  function closeAnd(action: TableAction) {
    close();
    send(action);
  }
  const act = (action: TableAction) => () => closeAnd(action);
  const dealt = !view.real;
  const items: Record<string, PanelName | (() => void) | false> = {
    ...(view.room.role === "host" && {
      Home: act({ type: "go", to: "home" }),
      "New match": "form",
      Share: "share",
      "Real cards": "real",
      "Replay this deal": dealt && (() => replay(session)),
      "Today's deal": () => playToday(session),
      "Copy deal details": dealt && "copy",
      "Play a deal code": "code",
      Progress: act({ type: "track", what: "open" }),
      Statistics: "statistics",
      Review: act({ type: "startreview" }),
      Puzzles: "puzzles",
      "Study a position": "position",
      "Save as lesson": () => command("save_lesson"),
    }),
    Scorecard: "scorecard",
    "Move log": "log",
    "Table settings": "settings",
    "How to play": "help",
    Keys: "keys",
  };
  return (
    <Dialog title="Menu" shape="menu" onClose={close}>
      {Object.entries(items).map(
        ([label, does]) =>
          does && (
            <Button
              key={label}
              look="item"
              label={label}
              disabled={label === "Review" && !prompt}
              onPress={typeof does === "string" ? () => open(does) : does}
            />
          ),
      )}
    </Dialog>
  );
}
