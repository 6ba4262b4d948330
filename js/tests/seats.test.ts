/** The new-match form names and fills its seats. */

import { expect, test } from "vitest";
import { computer, modeOf, newPerson, person, seatsFor } from "../src/table/SeatList";

test("a new person never gets a name that is taken", () => {
  expect(newPerson([person("Player 1"), person("Player 3")], 3).name).toBe("Player 4");
  expect(newPerson([person("Player 3 "), person("Player 4")], 3).name).toBe("Player 5");
  expect(newPerson([person("Ann"), computer("easy")], 3).name).toBe("Player 3");
});

test("each way to play keeps a name that was typed, and has its number of people", () => {
  for (const mode of [0, 1, 2]) expect(modeOf(seatsFor(mode, []))).toBe(mode);
  for (const mode of [1, 2]) expect(seatsFor(mode, ["You", "Player 1", " ", "Ann"])[0]).toEqual(person("Ann"));
  expect(seatsFor(2, ["You"])[0]).toEqual(person("Player 1"));
});
