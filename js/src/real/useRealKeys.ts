/** With real cards, the keyboard can name a rank as well as make a move. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { JOKER } from "../cards/names";
import type { Session } from "../table/session";

/** The 1 of a typed "10" is passed over, and its 0 names the ten. */
const RANK_KEYS: Record<string, string> = { 0: "10", t: "10", "*": JOKER };

/** K is always the king here, so this key stands in for the table's K. */
export const KNOCK_KEY = "n";

function rankOf(key: string): string | undefined {
  return RANK_KEYS[key] ?? (/^[2-9ajqk]$/.test(key) ? key.toUpperCase() : undefined);
}

export function usesPad({ view, study }: Session): boolean {
  return view.real !== null && !view.home && !study.inspector;
}

/** This handles the keys that have their own meaning with real cards, and returns whether it used the key. */
function realKey(session: Session, root: HTMLElement | null, key: string): boolean {
  const { shown, send } = session;
  const { real } = session.view;
  if (!real || !shown || !usesPad(session)) return false;
  const rank = rankOf(key);
  if (key === "c" || (key === "escape" && real.named)) {
    send({ type: "listnamed", hole: real.named ? null : shown.step.board.hole });
  } else if (rank && (real.asking || real.named)) root?.querySelector<HTMLElement>(`[data-rank="${rank}"]`)?.click();
  else if (real.confirming && key === "enter") send({ type: "tap", card: null });
  else return real.named !== null || (real.asking && key === "1") || key === "k";
  return true;
}

/**
 * The returned handler tries the pad's keys before the `usual` ones. Whether 3 is a slot or a rank depends on the
 * kernel's answer to the key before, so typed keys wait for that answer.
 */
export function useRealKeys(
  root: RefObject<HTMLElement | null>,
  session: Session,
  kernel: { waiting: boolean },
  usual: (key: string) => boolean,
) {
  const typed = useRef<string[]>([]);
  const atTable = (key: string) => (key === KNOCK_KEY && usesPad(session) ? "k" : key);
  const press = (key: string) => realKey(session, root.current, key) || usual(atTable(key));
  useLayoutEffect(() => {
    // A key that sends nothing brings no new view, so the one after it goes at once.
    while (!kernel.waiting && typed.current.length) press(typed.current.shift() ?? "");
  });
  return (key: string): boolean => {
    if (!session.view.real || !kernel.waiting || !/^[\w*]$/.test(key)) return press(key);
    typed.current.push(key);
    return true;
  };
}
