import type { GradedView, ReportView } from "../protocol";

/** Each way to narrow the list, with the grades that it lets through. */
export const SEVERITIES: Record<string, string[]> = {
  "Every decision": ["best", "fine", "doubtful", "mistake", "blunder"],
  "Doubtful or worse": ["doubtful", "mistake", "blunder"],
  "Mistakes or worse": ["mistake", "blunder"],
  Blunders: ["blunder"],
  "Turns of luck": [],
};

/** The signs on the chart. */
export const GLYPHS: Record<string, string> = { doubtful: "•", mistake: "?", blunder: "??" };

export interface Filter {
  seat: number | null;
  severity: string;
}

/** A lone person sees their own decisions first. */
export function firstFilter({ players }: ReportView): Filter {
  const alone = players.filter((each) => each.person).length === 1;
  return { seat: alone ? players.findIndex((each) => each.person) : null, severity: "Doubtful or worse" };
}

/** The indexes of the decisions that pass. */
export function passing(decisions: GradedView[], { seat, severity }: Filter): number[] {
  const grades = SEVERITIES[severity] ?? [];
  return decisions.flatMap((each, at) => {
    const whose = grades.length ? (grades.includes(each.grade) ? each.seat : undefined) : each.luck?.seat;
    return whose !== undefined && (seat ?? whose) === whose ? [at] : [];
  });
}
