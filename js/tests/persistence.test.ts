/** The site asks the browser to keep its storage, and says so while the browser has not agreed. */

import { expect, test, vi } from "vitest";
import { Persistence } from "../src/site/persistence";

const WEBKIT = "Mozilla/5.0 AppleWebKit/605.1.15 (KHTML, like Gecko)";

test.each([
  [`${WEBKIT} Version/17.4 Safari/605.1.15`, "seven days"],
  [`${WEBKIT} CriOS/124.0 Mobile/15E148 Safari/604.1`, "seven days"],
  [`${WEBKIT} Chrome/124.0.0.0 Safari/537.36`, "short of space"],
  ["Mozilla/5.0 Gecko/20100101 Firefox/125.0", "short of space"],
])("over plain HTTP, %s is warned of %s", async (userAgent, words) => {
  const [persistence, hear] = [new Persistence({ userAgent }), vi.fn()];
  persistence.watch(hear);
  await persistence.ask();
  expect(hear).toHaveBeenLastCalledWith(expect.stringContaining(words));
});

test.each([true, false])("the browser is asked once, and its answer of %s is believed", async (agrees) => {
  const storage = { persisted: async () => false, persist: vi.fn(async () => agrees) };
  const [persistence, hear] = [new Persistence({ userAgent: WEBKIT, storage }), vi.fn()];
  persistence.watch(hear);
  await persistence.ask();
  await persistence.ask();
  expect(storage.persist).toHaveBeenCalledOnce();
  expect(hear.mock.calls.map(([caveat]) => caveat === null)).toEqual([false, agrees]);
});
