import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { DoublePress, isPanicKey, isTyping } from "./keys";
import { COVER_CHANGED, pageIsCovered, setPageCovered } from "./page";

/** How much a cover asks to hide. */
export type Reach = "screen" | "window";

export interface Intermission {
  /** Null unless this view holds the page's cover. */
  reach: Reach | null;
  /** True while any table's cover is up. */
  resting: boolean;
  begin(): void;
  end(): void;
}

/** One view's part in Intermission. The panic key works anywhere on the page, and Escape twice at the table. */
export function useIntermission(root: RefObject<HTMLElement | null>, panicKey: string): Intermission {
  const [reach, setReach] = useState<Reach | null>(null);
  const [resting, setResting] = useState(pageIsCovered);
  const holding = useRef(false);

  function cover(next: Reach | null): void {
    if (holding.current === (next !== null) || (next && pageIsCovered())) return;
    holding.current = next !== null;
    setReach(next);
    setPageCovered(holding.current);
  }

  useLayoutEffect(() => {
    const escapes = new DoublePress();
    let last: KeyboardEvent | undefined;

    /** The table that has the keyboard answers; if none has, the first that is on show. */
    function answers(event: KeyboardEvent): boolean {
      if (pageIsCovered() || isTyping(event) || !root.current?.getClientRects().length) return false;
      const table = event.composedPath().find((each) => each instanceof Element && each.matches("[data-panic-key]"));
      return table ? table === root.current : event.key !== "Escape";
    }

    function onKeyDown(event: KeyboardEvent): void {
      const covered = holding.current;
      const isEscape = event.key === "Escape";
      // An Escape that the table used, to close a panel, is not the first of two.
      if (!isEscape || (!covered && last?.defaultPrevented)) escapes.forget();
      last = event;
      if (!covered && !((isEscape || isPanicKey(event, panicKey)) && answers(event))) return;
      const switches = isEscape ? !event.repeat && escapes.press(event.timeStamp) : isPanicKey(event, panicKey);
      // No key reaches the notebook behind a cover, and one Escape must not close the dialog.
      if (covered || switches) event.stopImmediatePropagation();
      if (switches || (covered && isEscape)) event.preventDefault();
      if (switches && !event.repeat) cover(covered ? null : isEscape ? "window" : "screen");
    }

    // The browser keeps to itself the Escape that leaves full screen, but it still counts as the first of two.
    function onFullScreenChange(event: Event): void {
      if (!holding.current || document.fullscreenElement) return;
      escapes.forget();
      escapes.press(event.timeStamp);
    }

    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener("keydown", onKeyDown, options);
    window.addEventListener("pointerdown", () => escapes.forget(), options);
    window.addEventListener("fullscreenchange", onFullScreenChange, options);
    window.addEventListener(COVER_CHANGED, () => setResting(pageIsCovered()), options);
    return () => listening.abort();
  }, [panicKey]);
  useLayoutEffect(() => () => cover(null), []);

  return { reach, resting, begin: () => cover("screen"), end: () => cover(null) };
}
