/** An attempt is what a reader has done about one question. Every reply to it is looked up in the question's key. */

import type { AnswerKey, PageView, QuestionView, StopView, TryView } from "../protocol";
import { judgeNumber } from "./numbers";

export interface Attempt {
  tries: TryView[];
  hints: number;
  outcome: QuestionView["outcome"];
}

export const UNTRIED: Attempt = { tries: [], hints: 0, outcome: null };

/** This returns the attempt with one more answer, or the words that refuse the answer. */
export function answered(
  attempt: Attempt,
  { written }: QuestionView,
  key: AnswerKey,
  choice: string,
): Attempt | string {
  const [sample] = key.tries;
  if (written && !choice) return "Write an answer first.";
  if (written === "open" && sample) {
    return { ...attempt, tries: [{ ...sample, choice, reply: { ...sample.reply, choice } }], outcome: "written" };
  }
  const listed = key.tries.find((each) => each.choice === choice);
  const reply = listed?.reply ?? judgeNumber(key, choice);
  if (typeof reply === "string") return reply;
  const found = attempt.tries.length || attempt.hints ? "helped" : "right";
  const tries = [...attempt.tries, listed ?? { choice, reply, marks: [] }];
  return { ...attempt, tries, outcome: attempt.outcome ?? (reply.right ? found : null) };
}

export function helped(attempt: Attempt, key: AnswerKey, kind: "hint" | "answer"): Attempt {
  if (kind === "hint") return { ...attempt, hints: Math.min(attempt.hints + 1, key.hints.length) };
  if (!key.solution.length) return attempt;
  return { ...attempt, tries: [...attempt.tries, ...key.solution], outcome: attempt.outcome ?? "shown" };
}

/** This returns a stop's page as the attempt has left it. */
export function pageAfter({ tries, hints, outcome }: Attempt, { page, key, map }: StopView): PageView {
  if (!page.question || !key) return { ...page, map };
  const verdict = (text: string) => tries.find(({ choice }) => choice === text)?.reply.right ?? null;
  const marks = [...page.marks, ...tries.flatMap((each) => each.marks)];
  return {
    ...page,
    map: outcome && map,
    marks: [...new Map(marks.map((mark) => [mark.place, mark])).values()],
    question: {
      ...page.question,
      options: page.question.options.map((option) => ({ ...option, right: verdict(option.text) })),
      hints: key.hints.slice(0, hints),
      more_hints: hints < key.hints.length,
      reply: tries.at(-1)?.reply ?? null,
      outcome,
    },
  };
}
