/** Intermission hides the game at the panic key, anywhere on the page, or at two Escapes at the table. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { keyOf } from "../shell/keyboard";

// Each widget loads its own copy of this code, so tables agree on the one cover through the page itself.
const COVERED = "data-golf-intermission";
const COVER_CHANGED = "golf-intermission";

function pageIsCovered(): boolean {
  return document.documentElement.hasAttribute(COVERED);
}

/** Every table on the page hears that a cover has come or gone. */
function setPageCovered(covered: boolean): void {
  document.documentElement.toggleAttribute(COVERED, covered);
  window.dispatchEvent(new Event(COVER_CHANGED));
}

const DOUBLE_PRESS_MS = 500;
const NOT_TYPED_IN = "[type=radio], [type=checkbox], [type=button], [type=submit], [type=range]";

/** A key counts as typing if it goes to a cell, a field or a terminal, even one inside a shadow root. */
function isTyping(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  if (event.isComposing) return true;
  if (!(target instanceof HTMLElement)) return false;
  return target.isContentEditable || (target.matches("input, textarea") && !target.matches(NOT_TYPED_IN));
}

/** AltGr is allowed, since many keyboards need it for a backslash. */
function isPanicKey(event: KeyboardEvent, panicKey: string): boolean {
  if (event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"))) return false;
  return keyOf(event) === panicKey;
}

/** This class tells the second of two quick presses from a lone one. */
class DoublePress {
  private last = Number.NEGATIVE_INFINITY;

  /** The result is true if this press completes a double. */
  press(time: number): boolean {
    const double = time - this.last < DOUBLE_PRESS_MS;
    this.last = double ? Number.NEGATIVE_INFINITY : time;
    return double;
  }

  forget(): void {
    this.last = Number.NEGATIVE_INFINITY;
  }
}

/** A cover hides either the whole screen or only this window. */
type CoverExtent = "screen" | "window";

export interface Intermission {
  /** The extent is null unless this view holds the page's cover. */
  extent: CoverExtent | null;
  /** The game is hidden while any table's cover is up. */
  hidden: boolean;
  begin(): void;
  end(): void;
}

export function useIntermission(root: RefObject<HTMLElement | null>, panicKey: string): Intermission {
  const [extent, setExtent] = useState<CoverExtent | null>(null);
  const [hidden, setHidden] = useState(pageIsCovered);
  const holding = useRef(false);

  function cover(next: CoverExtent | null): void {
    if (holding.current === (next !== null) || (next && pageIsCovered())) return;
    holding.current = next !== null;
    setExtent(next);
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
    window.addEventListener(COVER_CHANGED, () => setHidden(pageIsCovered()), options);
    return () => listening.abort();
  }, [panicKey]);
  useLayoutEffect(() => () => cover(null), []);

  return { extent, hidden, begin: () => cover("screen"), end: () => cover(null) };
}
