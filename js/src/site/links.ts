/** The site's links are written and read here. A link names its target after the #, which no server sees. */

import type { TableAction, TableView } from "../protocol";

export function linkTo(page: string, kind: string, text: string): string {
  // Messaging programs leave closing punctuation out of a link.
  const encoded = `${new URLSearchParams({ [kind]: text.trim() })}`.replace(/[*._-]$/, (last) => {
    return `%${last.charCodeAt(0).toString(16)}`;
  });
  return `${page.split("#")[0]}#${encoded}`;
}

/** This returns the action that a link asks for, if any. Python reads the text, and says what is wrong with it. */
export function linkedAction(hash: string, decision: number): TableAction | null {
  const [[kind, text] = ["", ""]] = new URLSearchParams(hash.slice(1));
  if (kind === "deal") return { type: "shared", decision, code: text };
  if (kind === "position") return { type: "studyposition", text, edit: false };
  if (kind === "lesson") return { type: "learn", name: text, resume: true };
  if (kind === "assignment") return { type: "assigned", name: text, parts: false };
  return null;
}

export type Whereabouts = Pick<TableView, "homework" | "home" | "exercise" | "review">;

/**
 * The trail is the # of each place on the way from home to where the visitor is, and the browser's history follows it.
 * The last # brings a reload back to an assignment or a lesson. Any other match is offered again on the home screen.
 */
export function trailOf({ homework, home, exercise, review }: Whereabouts): string[] {
  const assignment = homework.page?.name ?? (home ? null : homework.playing);
  if (assignment === null) return exercise?.lesson ? ["", linkTo("", "lesson", exercise.lesson)] : [""];
  const hash = linkTo("", "assignment", assignment);
  const inPart = !homework.page || homework.page.study || review || exercise;
  return inPart ? ["", hash, hash] : ["", hash];
}
