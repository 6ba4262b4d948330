/** A reading is one reader's way through an exported page: where they are, and what they have answered. */

import { useState } from "preact/hooks";
import type { ExportView, MoveRow, Receipt, StopView } from "../protocol";
import { type Attempt, answered, helped, pageAfter, UNTRIED } from "./attempts";

const NO_MESSAGE: Receipt = { revision: 0, acks: {}, error: null, notice: null, told: 0, field: null };

export function useReading({ stops }: ExportView) {
  const [{ at, from, seen }, setPlace] = useState({ at: 0, from: 0, seen: new Set([0]) });
  const [attempts, setAttempts] = useState<Record<number, Attempt>>({});
  const [receipt, setReceipt] = useState(NO_MESSAGE);
  const stop = stops[at] as StopView;
  const attempt = attempts[at] ?? UNTRIED;
  const isOpen = (question: number) => !attempts[question]?.outcome;
  const firstOpen = stops.findIndex(({ key }, number) => key?.solution.length && isOpen(number));

  function move(to: (now: number) => number) {
    setPlace((old) => {
      const next = Math.min(Math.max(to(old.at), 0), stops.length - 1);
      return next === old.at ? old : { at: next, from: old.at, seen: new Set(old.seen).add(next) };
    });
  }
  function note(result: Attempt | string) {
    const error = typeof result === "string" ? result : null;
    setReceipt({ ...receipt, error, field: "answer", told: receipt.told + 1 });
    if (typeof result !== "string") setAttempts({ ...attempts, [at]: result });
  }
  /** The list gives no open question's answer away, by a move or by a comment that the reader has not come to. */
  function listed({ row, answers }: StopView, number: number): MoveRow {
    if (seen.has(number) || firstOpen < 0 || number <= firstOpen) return row;
    if (!answers.some(isOpen)) return { ...row, remark: "" };
    return { ...row, line: { who: row.line.who, text: " …" }, grade: null, loss: "", glyph: "", remark: "" };
  }

  return {
    at,
    stop,
    receipt,
    page: pageAfter(attempt, stop),
    rows: stops.map(listed),
    /** The cards move only when the reader has stepped forward. */
    hasStepped: at === from + 1,
    /** The scores would answer a question that is still open. */
    isGuarded: stop.asked.some(isOpen),
    go: (to: number) => move(() => to),
    step: (by: number) => move((now) => now + by),
    choose(choice: string) {
      if (stop.key && stop.page.question) note(answered(attempt, stop.page.question, stop.key, choice));
    },
    help(kind: "hint" | "answer") {
      if (stop.key) note(helped(attempt, stop.key, kind));
    },
  };
}
