/** A link names its target after the #, which no host sees or needs to know about. */
import type { TableAction, TableView } from "../protocol";

export function linkTo(page: string, kind: string, text: string): string {
  // Messaging programs leave closing punctuation out of a link.
  const encoded = `${new URLSearchParams({ [kind]: text.trim() })}`.replace(/[*._-]$/, (last) => {
    return `%${last.charCodeAt(0).toString(16)}`;
  });
  return `${page.split("#")[0]}#${encoded}`;
}

/** What a link's # asks for, if anything. Python reads the text, and says what is wrong with it. */
export function linkedAction(hash: string, decision: number): TableAction | null {
  const [[kind, text] = ["", ""]] = new URLSearchParams(hash.slice(1));
  if (kind === "deal") return { type: "shared", decision, code: text };
  if (kind === "position") return { type: "studyposition", text, edit: false };
  if (kind === "lesson") return { type: "learn", name: text };
  if (kind === "assignment") return { type: "assigned", name: text, parts: false };
  return null;
}

/** The # that brings a reload back to this view. Any other match is offered again at home. */
export function hashOf({ homework, home }: Pick<TableView, "homework" | "home">): string {
  const assignment = homework.page?.name ?? (home ? null : homework.playing);
  return assignment === null ? "" : linkTo("", "assignment", assignment);
}
