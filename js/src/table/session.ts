/** A session holds the state and the commands that the parts of one view of the table share. */

import type { Study } from "../inspector/study";
import type { Browsing } from "../keeping/Statistics";
import type { Choice, Command, MatchView, Prompt, Step, TableAction, TableView } from "../protocol";
import type { PanelName } from "./panels";
import type { Playback } from "./playback";

export interface Session {
  view: TableView;
  playback: Playback;
  study: Study;
  /** This holds the match and the step of it that is on show. It is null before the first deal. */
  shown: { match: MatchView; step: Step } | null;
  /** The prompt is null while steps are still being shown. */
  prompt: Prompt | null;
  /** An action sent now would answer this decision. */
  decision: number;
  send(action: TableAction): void;
  choose(choice: Choice): void;
  command(name: Command["name"]): void;
  /** This begins Intermission. */
  hide(): void;
  /** `go` replaces the match. If one is under way, `go` waits in `leaving` until the player confirms. */
  leave(label: string, go: () => void): void;
  leaving?: { label: string; go(): void };
  /** The reader's place in Statistics is kept while a review or a drill from there is open. */
  browsing?: Browsing;
  open(panel: PanelName, browsing?: Browsing): void;
  close(): void;
}

export function setting(view: Pick<TableView, "settings">, name: string): string {
  return String(view.settings.find((each) => each.name === name)?.value);
}

/** Settings that are on their way to the kernel take effect at once, even while it is busy. */
export function withPendingSettings(view: TableView, pending: TableAction[]): TableView {
  const changes = pending.filter((action) => action.type === "configure");
  const settings = view.settings.map((each) => ({
    ...each,
    value: changes.findLast(({ name }) => name === each.name)?.value ?? each.value,
  }));
  return { ...view, settings };
}
