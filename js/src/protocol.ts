// Generated from golf_widget/widget by js/scripts/protocol.py. Do not edit.

/** A sentence. `who` is a player's name, shown as it is before `text`, in which "{10h}" stands for a card. */
export interface Line {
  text: string;
  who: string;
}

/** What a column's face-up cards are worth; None while both are down. */
export interface ColumnView {
  points: number | null;
  pair: boolean;
}

/** One player's banner and cards. A person has no level. */
export interface SeatView {
  name: string;
  level: string | null;
  cards: Array<string | null>;
  columns: Array<ColumnView>;
  showing: number;
  total: number;
  out: boolean;
}

/** A position as it is drawn. `pile` is its top two cards, top last; `bottom` is the seat drawn large. */
export interface BoardView {
  seats: Array<SeatView>;
  bottom: number;
  turn: number | null;
  stock: number;
  pile: Array<string>;
  hand: string | null;
  hole: number;
  holes: number;
  last_turn: boolean;
  scored: boolean;
}

/** A badge on a card or a pile. */
export interface Mark {
  place: string;
  label: string;
}

/** A place that can be clicked, the move that it plays, and that move in words. */
export interface Choice {
  place: string;
  move: string;
  label: string;
}

/** The card now at `to` came from `start`, and may have turned face up on the way. */
export interface Flight {
  start: string;
  to: string;
  turns: boolean;
}

/** One beat of the animation: the board after it, how the cards got there, and how long the log is by then. */
export interface Step {
  id: number;
  kind: "deal" | "discard" | "flip" | "pile" | "reveal" | "score" | "stock" | "swap" | "turn" | "undo";
  board: BoardView;
  flights: Array<Flight>;
  line: Line;
  logged: number;
}

/** A decision in words, with its index in `Match.history`. */
export interface LogEntry {
  index: number;
  seat: number;
  line: Line;
}

/** What can be done once the last step has been shown. */
export interface Prompt {
  status: Line;
  choices: Array<Choice>;
  marks: Array<Mark>;
  can_undo: boolean;
  can_put_back: boolean;
  can_go_on: boolean;
  fault: string | null;
}

/** A match in play. The id of the last step names the decision that an action answers. */
export interface MatchView {
  steps: Array<Step>;
  prompt: Prompt;
  log: Array<LogEntry>;
  scores: Array<Array<number>>;
  winners: Array<number>;
  watching: boolean;
}

/** A seat on the new-match form: a person's name, or a computer player's level. */
export interface SeatSetup {
  name: string;
  level: string | null;
}

/** The new-match form's choices and starting values. */
export interface FormView {
  seats: Array<SeatSetup>;
  holes: number;
  hole_choices: Array<number>;
  levels: Array<string>;
}

/** One value of a setting. */
export interface SettingOption {
  value: string | boolean;
  label: string;
}

/** A table setting and its present value. */
export interface SettingView {
  name: string;
  label: string;
  value: string | boolean;
  options: Array<SettingOption>;
}

/** Everything that the table draws. */
export interface TableView {
  form: FormView;
  settings: Array<SettingView>;
  match: MatchView | null;
}

/** Sent with every view: the last action number taken from each browser, and why the last action failed. */
export interface Receipt {
  revision: number;
  acks: Record<string, number>;
  error: string | null;
}

/** Play a move for the person whose turn it is. */
export interface Play {
  type: "play";
  decision: number;
  move: string;
}

/** Press one of the table's buttons. */
export interface Command {
  type: "command";
  decision: number;
  name: "go_on" | "hint" | "replay" | "undo";
}

/** Deal a new match from the form. */
export interface Start {
  type: "start";
  decision: number;
  seats: Array<SeatSetup>;
  holes: number;
}

/** Change a table setting. */
export interface Configure {
  type: "configure";
  name: string;
  value: string | boolean;
}

export type TableAction = Play | Command | Start | Configure;
