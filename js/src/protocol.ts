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

/** Sent with every view: the last action number taken from each browser, and how the last action went. */
export interface Receipt {
  revision: number;
  acks: Record<string, number>;
  error: string | null;
  notice: string | null;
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
  name: "go_on" | "hint" | "replay" | "save_lesson" | "undo";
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

/** The verdict on the learner's latest answer. */
export interface ReplyView {
  right: boolean;
  choice: string;
  html: string;
}

/** One of a question's options, and whether it was right, once it has been tried. */
export interface OptionView {
  text: string;
  right: boolean | null;
}

/** A question as far as the learner has got. It holds no answer or hint that they have not reached. */
export interface QuestionView {
  html: string;
  options: Array<OptionView>;
  hints: Array<string>;
  more_hints: boolean;
  reply: ReplyView | null;
  outcome: "helped" | "right" | "shown" | null;
}

/** The page on show. `steps` bring its board on, and are empty for prose alone; `resume` ends a side line. */
export interface PageView {
  heading: string;
  played: Array<Line>;
  html: string;
  steps: Array<Step>;
  hole: string | null;
  totals: boolean;
  counted: Array<Line>;
  choices: Array<Choice>;
  marks: Array<Mark>;
  question: QuestionView | null;
  status: Line;
  resume: number | null;
}

/** A page in the list of contents. */
export interface EntryView {
  label: string;
  kind: "heading" | "other" | "question";
  depth: number;
  outcome: "helped" | "right" | "shown" | null;
}

/** A lesson being studied. `decision` changes whenever anything else does. */
export interface StudyView {
  title: string;
  at: number;
  decision: number;
  page: PageView;
  contents: Array<EntryView>;
}

/** Everything that a lesson's widget draws. */
export interface LessonView {
  study: StudyView;
  settings: Array<SettingView>;
}

/** Go to a page, counted from the first or from the one on show. */
export interface Turn {
  type: "turn";
  page: number;
  relative: boolean;
}

/** Answer the question on a page. Dropped if another page is on show by now. */
export interface Choose {
  type: "choose";
  page: number;
  choice: string;
}

/** Ask for the next hint, or for the answer. */
export interface Help {
  type: "help";
  page: number;
  kind: "answer" | "hint";
}

export type TableAction = Play | Command | Start | Configure;

export type LessonAction = Turn | Choose | Help;
