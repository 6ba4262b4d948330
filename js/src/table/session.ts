import type { Study } from "../inspector/study";
import type { Browsing } from "../keeping/Statistics";
import type { Choice, Command, MatchView, Prompt, Step, TableAction, TableView } from "../protocol";
import type { PanelName } from "./panels";
import type { Playback } from "./playback";

/** What the parts of one view of the table share. */
export interface Session {
  view: TableView;
  playback: Playback;
  study: Study;
  /** The match, and the step of it that is on show. Null before the first deal. */
  shown: { match: MatchView; step: Step } | null;
  /** Null while steps are still being shown. */
  prompt: Prompt | null;
  /** The decision that an action sent now would answer. */
  decision: number;
  send(action: TableAction): void;
  choose(choice: Choice): void;
  command(name: Command["name"]): void;
  /** Begin Intermission. */
  hide(): void;
  /** Do something that replaces the match. If one is under way, it is `leaving` until that is confirmed. */
  leave(label: string, go: () => void): void;
  leaving?: { label: string; go(): void };
  /** The place in Statistics, which is kept while a review or a drill from there is open. */
  browsing?: Browsing;
  open(panel: PanelName, browsing?: Browsing): void;
  close(): void;
}

export function setting(view: Pick<TableView, "settings">, name: string): string {
  return String(view.settings.find((each) => each.name === name)?.value);
}

/** The view with the settings that are on their way to the kernel, so that they take effect even while it is busy. */
export function withPendingSettings(view: TableView, pending: TableAction[]): TableView {
  const changes = pending.filter((action) => action.type === "configure");
  const settings = view.settings.map((each) => ({
    ...each,
    value: changes.findLast(({ name }) => name === each.name)?.value ?? each.value,
  }));
  return { ...view, settings };
}
