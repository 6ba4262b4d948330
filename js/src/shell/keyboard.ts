/** Characters that no Latin layout has on a key of its own: Cyrillic, Greek, Hebrew, Arabic, Thai and so on. */
const OTHER_SCRIPT = /^[^\0-\xff\p{Script=Latin}]+$/u;

const PUNCTUATION: Record<string, string> = { Backquote: "`", Backslash: "\\", Comma: ",", Period: "." };

/** What a US keyboard types at this place, as far as the game has a use for it. */
function usKey(code: string, shifted: boolean): string | undefined {
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  if (letter) return letter.toLowerCase();
  if (shifted) return code === "Slash" ? "?" : undefined;
  return /^Digit(\d)$/.exec(code)?.[1] ?? PUNCTUATION[code];
}

/**
 * The key that a press stands for. On a Latin layout that is what it types, wherever Dvorak or AZERTY has put it. In
 * another script it is the Latin key in the same place, which such keyboards print beside their own.
 */
export function keyOf({ key, code, shiftKey }: Pick<KeyboardEvent, "key" | "code" | "shiftKey">): string {
  if (key === "Dead" && code === "Backquote") return "`";
  // An input method, such as the Korean one, hides the character.
  if (key === "Process" || OTHER_SCRIPT.test(key)) return usKey(code, shiftKey) ?? key;
  return key;
}
