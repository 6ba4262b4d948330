/** The browser keeps words from the moment that they are typed until Python has them, so a reload loses none. */

const PREFIX = "golf-draft-1 ";

/** The browser may refuse to store, and then there is no draft. */
export function readDraft(name: string): string | null {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

export function keepDraft(name: string, text: string | null): void {
  try {
    if (text) localStorage.setItem(PREFIX + name, text);
    else localStorage.removeItem(PREFIX + name);
  } catch {
    // The field still holds the words, and does not call them saved.
  }
}
