/** A filter chooses which of a review's decisions are listed, and in what order. */

import type { GradedView, ReportView } from "../protocol";

/** Each way to narrow the list lets these grades through. One with no grades lets turns of luck through. */
export const SEVERITIES: Record<string, string[]> = {
  "Every decision": ["best", "fine", "doubtful", "mistake", "blunder"],
  "Doubtful or worse": ["doubtful", "mistake", "blunder"],
  "Mistakes or worse": ["mistake", "blunder"],
  Blunders: ["blunder"],
  "Turns of luck": [],
};

export interface Filter {
  seat: number | null;
  severity: string;
  costliestFirst?: boolean;
}

/** A lone person sees their own decisions first. */
export function firstFilter({ players }: ReportView): Filter {
  const alone = players.filter((each) => each.person).length === 1;
  return { seat: alone ? players.findIndex((each) => each.person) : null, severity: "Doubtful or worse" };
}

/** This returns the indexes of the decisions that pass, in the list's order. */
export function passing(decisions: GradedView[], { seat, severity, costliestFirst }: Filter): number[] {
  const grades = SEVERITIES[severity] ?? [];
  const weight = (at: number) => decisions[at]?.weight ?? 0;
  const passed = decisions.flatMap((each, at) => {
    const whose = grades.length ? (grades.includes(each.grade) ? each.seat : undefined) : each.luck?.seat;
    return whose !== undefined && (seat ?? whose) === whose ? [at] : [];
  });
  return costliestFirst ? passed.sort((a, b) => weight(b) - weight(a)) : passed;
}

/** This returns the listed decisions before and after the one on show, which need not be in the list. */
export function neighbours(listed: number[], at: number, { costliestFirst }: Filter): (number | undefined)[] {
  if (!costliestFirst) return [listed.findLast((index) => index < at), listed.find((index) => index > at)];
  const place = listed.indexOf(at);
  return [listed[place - 1], listed[place + 1]];
}
