/** A key means the same on every keyboard layout. */

import { expect, test } from "vitest";
import { keyOf } from "../src/shell/keyboard";

test("every letter of a Russian keyboard stands for the Latin one in its place", () => {
  const latin = [..."qwertyuiopasdfghjklzxcvbnm"];
  const read = [..."йцукенгшщзфывапролдячсмить"].map((key, at) =>
    keyOf({ key, code: `Key${latin[at]?.toUpperCase()}`, shiftKey: false }),
  );
  expect(read).toEqual(latin);
});

test.each([
  ["Russian", "Ы", "KeyS", true, "s"],
  ["Russian", "ё", "Backquote", false, "`"],
  ["Russian", "Ё", "Backquote", true, "Ё"],
  ["Russian", "б", "Comma", false, ","],
  ["Russian", "ю", "Period", false, "."],
  ["Russian", "?", "Digit7", true, "?"],
  ["Russian", "№", "Digit3", true, "№"],
  ["Ukrainian", "ґ", "Backslash", false, "\\"],
  ["Greek", "σ", "KeyS", false, "s"],
  ["Hebrew", "ג", "KeyD", false, "d"],
  ["Arabic", "لا", "KeyB", false, "b"],
  ["Arabic", "؟", "Slash", true, "?"],
  ["Persian", "۳", "Digit3", false, "3"],
  ["Korean", "Process", "KeyS", false, "s"],
  ["Dvorak", "s", "Semicolon", false, "s"],
  ["Dvorak", "o", "KeyS", false, "o"],
  ["Dvorak", ",", "KeyW", false, ","],
  ["AZERTY", "a", "KeyQ", false, "a"],
  ["AZERTY", "é", "Digit2", false, "2"],
  ["AZERTY", "&", "Digit1", false, "1"],
  ["AZERTY", "-", "Digit6", false, "6"],
  ["AZERTY", "à", "Digit0", false, "0"],
  ["AZERTY with AltGr", "\\", "Digit8", false, "\\"],
  ["Czech", "š", "Digit3", false, "3"],
  ["US", "*", "Digit8", true, "*"],
  ["US", "@", "Digit2", true, "@"],
  ["AZERTY", "2", "Digit2", true, "2"],
  ["Turkish F", "ğ", "KeyE", false, "ğ"],
  ["US International", "Dead", "Backquote", false, "`"],
  ["any", "Enter", "NumpadEnter", false, "Enter"],
])("%s: %s at %s (shift: %s) is %s", (_layout, key, code, shiftKey, meant) => {
  expect(keyOf({ key, code, shiftKey })).toBe(meant);
});
