/** The site's links keep their text, and ask for the right action. */

import { expect, test } from "vitest";
import { linkedAction, linkTo, trailOf, type Whereabouts } from "../src/site/links";

test("a link keeps its text, and ends in nothing that a messaging program would cut off", () => {
  const text = "Zoë & co: 9c ?? / #1 +2 50%\npile: *";
  const link = new URL(linkTo("https://school.example/golf/?a=1#deal=old", "position", text));
  expect(link.href).toMatch(/^https:\/\/school\.example\/golf\/\?a=1#position=\S*\w$/);
  expect(linkedAction(link.hash, 0)).toEqual({ type: "studyposition", text, edit: false });
});

test("a deal answers the decision that is waiting", () => {
  expect(linkedAction("#deal=GOLF-1", 7)).toEqual({ type: "shared", decision: 7, code: "GOLF-1" });
});

test("the trail leads from home through an assignment to its part, or to a lesson of the course", () => {
  const trail = (homework: object, rest = {}) =>
    trailOf({ homework: { playing: null, ...homework }, home: {}, ...rest } as Whereabouts);
  const week = "#assignment=week";
  expect(trail({ playing: "week" })).toEqual([""]);
  expect(trail({ page: { name: "week" } })).toEqual(["", week]);
  expect(trail({ page: { name: "week", study: {} } })).toEqual(["", week, week]);
  expect(trail({ playing: "week" }, { home: null })).toEqual(["", week, week]);
  expect(trail({}, { exercise: { lesson: "04-pairs" } })).toEqual(["", "#lesson=04-pairs"]);
  expect(trail({}, { exercise: { lesson: null } })).toEqual([""]);
});

test.each(["", "#", "#top", "#%E0%A4%A"])("%j asks for nothing", (hash) => {
  expect(linkedAction(hash, 0)).toBeNull();
});
