import { keyOf } from "../shell/keyboard";

const DOUBLE_PRESS_MS = 500;
const NOT_TYPED_IN = "[type=radio], [type=checkbox], [type=button], [type=submit], [type=range]";

/** Whether a key goes to a cell, a field or a terminal, even one inside a shadow root. */
export function isTyping(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  if (event.isComposing) return true;
  if (!(target instanceof HTMLElement)) return false;
  return target.isContentEditable || (target.matches("input, textarea") && !target.matches(NOT_TYPED_IN));
}

/** Many keyboards need AltGr for a backslash. */
export function isPanicKey(event: KeyboardEvent, panicKey: string): boolean {
  if (event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"))) return false;
  return keyOf(event) === panicKey;
}

/** Tells the second of two quick presses from a lone one. */
export class DoublePress {
  private last = Number.NEGATIVE_INFINITY;

  /** Count a press, and say whether it completes a double. */
  press(time: number): boolean {
    const double = time - this.last < DOUBLE_PRESS_MS;
    this.last = double ? Number.NEGATIVE_INFINITY : time;
    return double;
  }

  forget(): void {
    this.last = Number.NEGATIVE_INFINITY;
  }
}
