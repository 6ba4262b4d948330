/** This dialog starts a run of rated puzzles, on one theme or on any. */

import { capital } from "../cards/names";
import type { StartPuzzles } from "../protocol";
import { Button, singleClick } from "../shell/Button";
import { Dialog } from "../shell/Dialog";
import type { Session } from "../table/session";
import "./themes.css";

type Theme = NonNullable<StartPuzzles["theme"]>;

const THEMES: Record<Theme, string> = {
  opening: "Which cards to turn up first",
  "stock-or-pile": "Take the card on show, or draw",
  pairs: "Make them, and keep them open",
  "twos-and-kings": "What to do with the best cards",
  "face-down": "When to replace an unseen card",
  placing: "Where a new card should go",
  feeding: "What the next player must not get",
  "going-out": "End the hole, or wait",
  "last-turn": "One move left to make",
  "match-score": "Play for the totals",
};

export function PuzzleThemes({ session: { send, close } }: { session: Session }) {
  function start(theme: Theme | null) {
    close();
    send({ type: "startpuzzles", theme });
  }
  const footer = <Button look="primary" label="Any theme" onPress={() => start(null)} />;
  return (
    <Dialog title="Puzzles" shape="wide" footer={footer} onClose={close}>
      <p class="golf-dialog-note">Choose a theme for ten puzzles near your rating. A hint counts as a miss.</p>
      <div class="golf-puzzle-themes">
        {(Object.keys(THEMES) as Theme[]).map((theme) => (
          <button key={theme} type="button" onClick={singleClick(() => start(theme))}>
            <b>{capital(theme.replaceAll("-", " "))}</b> <span>{THEMES[theme]}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
