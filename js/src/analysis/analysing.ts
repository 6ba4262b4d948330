/** The parts of one view of the analysis board share this state and these commands. */

import type { AnalysisView, BoardAction, BoardCommand, NodeCommand } from "../protocol";

export type PanelName = "menu" | "keys" | "save" | "question" | "revert";

/** A tool makes a click on a card mark it, or start or end an arrow, in place of a move. */
export type Tool = { name: "mark" } | { name: "arrow"; start?: string };

export interface Analysing {
  view: AnalysisView;
  /** This is the number of the node on show. */
  node: number;
  /** The kernel has not answered everything that was sent. */
  waiting: boolean;
  send(action: BoardAction): void;
  press(name: NodeCommand["name"]): void;
  command(name: BoardCommand["name"]): void;
  open(panel: PanelName | null): void;
  /** This opens the node's question for editing, and has the engine draft one if there is none. */
  ask(): void;
  tool: Tool | null;
  pickUp(tool: Tool | null): void;
}
