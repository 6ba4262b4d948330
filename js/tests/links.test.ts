import { expect, test } from "vitest";
import { linkedAction, linkTo } from "../src/site/links";

test("a link keeps its text, and ends in nothing that a messaging program would cut off", () => {
  const text = "Zoë & co: 9c ?? / #1 +2 50%\npile: *";
  const link = new URL(linkTo("https://school.example/golf/?a=1#deal=old", "position", text));
  expect(link.href).toMatch(/^https:\/\/school\.example\/golf\/\?a=1#position=\S*\w$/);
  expect(linkedAction(link.hash, 0)).toEqual({ type: "studyposition", text, edit: false });
});

test("a deal answers the decision that is waiting", () => {
  expect(linkedAction("#deal=GOLF-1", 7)).toEqual({ type: "shared", decision: 7, code: "GOLF-1" });
});

test.each(["", "#", "#top", "#%E0%A4%A"])("%j asks for nothing", (hash) => {
  expect(linkedAction(hash, 0)).toBeNull();
});
