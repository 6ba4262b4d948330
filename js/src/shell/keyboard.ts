/** The game's keys work on any keyboard layout, since each press is read here first. */

/** No Latin layout has a key for these characters: Cyrillic, Greek, Hebrew, Arabic, Thai and so on. */
const OTHER_SCRIPT = /^[^\0-\xff\p{Script=Latin}]+$/u;

const PUNCTUATION: Record<string, string> = { Backquote: "`", Backslash: "\\", Comma: ",", Period: "." };

/** The game has its own use for these, wherever they are typed. */
const OWN_MEANING = /^[\d`\\*?]$/;

/** This returns what a US keyboard types at this place, for the keys that the game uses. */
function usKey(code: string, shifted: boolean): string | undefined {
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  if (letter) return letter.toLowerCase();
  if (shifted) return code === "Slash" ? "?" : undefined;
  return /^Digit(\d)$/.exec(code)?.[1] ?? PUNCTUATION[code];
}

/**
 * On a Latin layout a press stands for what it types, wherever Dvorak or AZERTY has put it. In another script it stands
 * for the Latin key in the same place, which such keyboards print beside their own. The number row stands for its
 * numbers even where they need Shift, as in France.
 */
export function keyOf({ key, code, shiftKey }: Pick<KeyboardEvent, "key" | "code" | "shiftKey">): string {
  if (key === "Dead" && code === "Backquote") return "`";
  if (/^Digit\d$/.test(code) && key.length === 1 && !OWN_MEANING.test(key)) return usKey(code, shiftKey) ?? key;
  // An input method, such as the Korean one, hides the character.
  if (key === "Process" || OTHER_SCRIPT.test(key)) return usKey(code, shiftKey) ?? key;
  return key;
}

/** Safari ends a composition before it reports the Enter that ended it, and marks that press only by this code. */
const INPUT_METHOD_CODE = 229;

export function isComposition({ isComposing, keyCode }: Pick<KeyboardEvent, "isComposing" | "keyCode">): boolean {
  return isComposing || keyCode === INPUT_METHOD_CODE;
}
