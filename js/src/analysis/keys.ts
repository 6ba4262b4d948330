/** These are the keys of the analysis board. The Keys panel lists them. */

import { cursorKey } from "../moves/MoveList";
import type { Choice, NodeCommand } from "../protocol";
import { focused } from "../shell/focus";
import { placeForKey } from "../table/keys";
import type { Analysing } from "./analysing";
import { choicesOn } from "./Cloth";
import { fanKey } from "./Fan";

/** The keys reach these parts of the board besides its `Analysing`. */
export interface KeyTargets {
  root: HTMLElement;
  layout: string;
  choose(choice: Choice): void;
  writeComment(): void;
  switchPage(): void;
}

const COMMANDS: Record<string, NodeCommand["name"]> = { e: "expert", o: "play_out", l: "promote", delete: "delete" };

/** Escape leaves the innermost thing: a field, a tool, the fan or the set-up, and last the board. */
function backOut({ view, tool, pickUp, command }: Analysing, root: HTMLElement): boolean {
  if (focused(root)?.matches("textarea, input:not([type=radio]), select")) root.focus({ preventScroll: true });
  else if (tool) pickUp(null);
  else if (view.fan || view.setup) command("put_away");
  else if (view.back) command("close");
  else return false;
  return true;
}

/** While any card can be chosen, the arrows move the focus among them all. */
function moveAmongCards(root: HTMLElement, key: string): boolean {
  const by = { arrowleft: -1, arrowup: -1, arrowright: 1, arrowdown: 1 }[key];
  if (!by) return false;
  const cards = [...root.querySelectorAll<HTMLElement>(".golf-board [data-move]")];
  const at = cards.indexOf(focused(root) as HTMLElement);
  cards.at(at < 0 ? Math.min(by, 0) : (at + by) % cards.length)?.focus({ preventScroll: true });
  return true;
}

/** This handles a key in lower case, and returns whether it used the key. */
export function analysisKey(analysing: Analysing, targets: KeyTargets, key: string): boolean {
  const { view, node, tool, send, press, command, open, pickUp } = analysing;
  const { root } = targets;
  if (key === "escape") return backOut(analysing, root);
  if (view.fan) return fanKey(root, view.fan, key, (rank) => send({ type: "pickcard", node, rank }));
  const place = key === "h" ? "hand" : placeForKey(key, targets.layout, view.board.turn ?? view.board.bottom);
  if (place) {
    const choice = choicesOn(analysing).find((each) => each.place === place);
    if (choice) targets.choose(choice);
    return true;
  }
  if (tool || view.setup) return moveAmongCards(root, key);
  const name = COMMANDS[key];
  const { worst } = view.chart;
  const others: Record<string, () => unknown> = {
    w: () => worst && send({ type: "visit", node: worst }),
    u: () => command("undo"),
    v: () => command("preview"),
    f: () => open("save"),
    "?": () => open("keys"),
    m: () => pickUp({ name: "mark" }),
    a: () => pickUp({ name: "arrow" }),
    q: analysing.ask,
    c: targets.writeComment,
    i: targets.switchPage,
    enter: () => view.can_turn_up && press("turn_up"),
  };
  if (name) press(name);
  else if (others[key]) others[key]();
  else return cursorKey(key, send);
  return true;
}
