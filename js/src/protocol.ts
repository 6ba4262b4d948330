// Generated from golf_widget/screens by js/scripts/protocol.py. Do not edit.

/** A principle's key in `PRINCIPLES`, its name and its rule. */
export interface PrincipleView {
  key: string;
  name: string;
  rule: string;
}

/** The tipping point in words. Where one was `found`, its position can be shown. */
export interface WhatIfView {
  text: string;
  found: boolean;
}

/** A column's expected final points, and its chance of ending paired. */
export interface ColumnForecast {
  points: string;
  pair: string;
}

/** The mover's prospects after one move. `spread` is the chance of a final score in each band. */
export interface ForecastView {
  columns: Array<ColumnForecast>;
  score: string;
  turns: string;
  goes_out: string;
  next_score: string;
  spread: Array<number>;
}

/** A forecast for each move, best first. `bands` are the chart's lowest scores, bar by bar. */
export interface EvidenceView {
  seat: number;
  next_player: string;
  bands: Array<number>;
  forecasts: Array<ForecastView>;
}

/** A number as it is shown, with its name. */
export interface Figure {
  label: string;
  value: string;
}

/** One move. `bar` is its cost from 0 to 1, `card` the card that it would lay at `place`.

Its `reason` sets it `against` another move, and speaks of the `lit` cards. `what_if` is there once it is asked for. */
export interface RankedMove {
  move: string;
  name: Line;
  short_name: string;
  place: string;
  card: string | null;
  loss: string;
  bar: number;
  grade: "best" | "blunder" | "doubtful" | "fine" | "mistake";
  verdict: string;
  played: boolean;
  own: string | null;
  reason: Line;
  against: string;
  lit: Array<string>;
  principle: PrincipleView | null;
  what_if: WhatIfView | null;
  figures: Array<Figure>;
}

/** Every legal move, best first. `own_level` heads that level's own scores; `note` tells of a settled match. */
export interface RankingView {
  rows: Array<RankedMove>;
  marks: Array<Mark>;
  method: string;
  own_level: string | null;
  note: string | null;
  evidence: EvidenceView;
}

/** A sentence. `who` is a player's name, shown as it is before `text`, in which "{10h}" stands for a card. */
export interface Line {
  text: string;
  who: string;
}

/** What a column's face-up cards are worth; None while all are down. */
export interface ColumnView {
  points: number | null;
  pair: boolean;
}

/** Points that a house rule adds to a seat's columns. */
export interface Extra {
  label: string;
  points: number;
}

/** One player's banner and cards. A person has no level. */
export interface SeatView {
  name: string;
  level: string | null;
  cards: Array<string | null>;
  columns: Array<ColumnView>;
  extras: Array<Extra>;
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
  house_rules: Array<string>;
}

/** A badge on a card or a pile. A grade as its `tone` colours it, and a `share` from 0 to 1 adds a bar. */
export interface Mark {
  place: string;
  label: string;
  tone: string;
  share: number | null;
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
  kind: "deal" | "discard" | "flip" | "knock" | "pass" | "pile" | "reveal" | "score" | "stock" | "swap" | "turn" | "undo";
  board: BoardView;
  flights: Array<Flight>;
  line: Line;
  logged: number;
}

/** A house rule that is on: its field of `Rules`, a few words, and a sentence. */
export interface RuleView {
  name: string;
  label: string;
  text: string;
}

/** One value of a setting, or of a rule. */
export interface SettingOption {
  value: string | boolean;
  label: string;
}

/** A rule on the new-match form. Its values are as `Rules.from_text` reads them. It may be for one `layout`. */
export interface RuleChoice {
  name: string;
  label: string;
  about: string;
  value: string;
  standard: string;
  options: Array<SettingOption>;
  layout: string | null;
}

/** A table setting and its present value. */
export interface SettingView {
  name: string;
  label: string;
  value: string | boolean;
  options: Array<SettingOption>;
}

/** Sent with every view: the last action number taken from each browser, and any message, first sent at `told`. */
export interface Receipt {
  revision: number;
  acks: Record<string, number>;
  error: string | null;
  notice: string | null;
  told: number;
  field: string | null;
}

/** A file that the player asked for. */
export interface Download {
  name: string;
  text: string;
}

/** Save rules, in their text form, under a name; or with none forget that name. */
export interface NameRules {
  type: "namerules";
  name: string;
  rules: string | null;
}

/** The help that is on show. */
export interface AidsView {
  hint: HintView | null;
  warning: WarningView | null;
  inspector: InspectorView | null;
}

/** For the host alone. The last four are null until they are asked for: a code and a record hold the seed. */
export interface StoreView {
  storing: boolean;
  warning: string | null;
  unsaved: Array<UnsavedMatch>;
  resume: PastMatch | null;
  archive: ArchiveView | null;
  download: Download | null;
  code: CodeView | null;
  comparison: ComparisonView | null;
}

/** Everything that the table draws. */
export interface TableView {
  form: FormView;
  help: HelpView;
  settings: Array<SettingView>;
  match: MatchView | null;
  real: RealView | null;
  study: AidsView;
  desk: ReviewPanel | null;
  kept: StoreView;
  home: HomeView | null;
  homework: HomeworkView;
  progress: ProgressPanel;
  room: RoomView;
  position_text: string;
}

/** Open the screen to the local network or close it, allow hints or not, or do something with the seat `name`. */
export interface Invite {
  type: "invite";
  what: "allow_hints" | "close" | "forbid_hints" | "hand_over" | "open" | "renew";
  name: string;
}

/** A link's holder, and how many of their screens are there now. The watchers' link has no `name`. */
export interface GuestView {
  name: string | null;
  here: number;
  joined: boolean;
}

/** It holds no link, as a notebook may save a view. `edition` changes when a link does. */
export interface RoomView {
  role: "host" | "player" | "watcher";
  is_open: boolean;
  on_network: boolean;
  hints: boolean;
  guests: Array<GuestView>;
  edition: number;
  obstacle: string | null;
}

/** An address, and its QR code as an image's source. It reaches the host's browser beside the view, on request. */
export interface Link {
  name: string | null;
  address: string;
  qr: string;
}

/** The step of the hint that is on show. It speaks of the `lit` cards. Only the last step has a ranking. */
export interface HintView {
  step: number;
  steps: number;
  line: Line;
  lit: Array<string>;
  marks: Array<Mark>;
  ranking: RankingView | null;
}

/** The tutor's word on a move that has not been played yet. */
export interface WarningView {
  line: Line;
  mark: Mark;
}

/** Take a step of the hint, or answer the tutor. */
export interface Consult {
  type: "consult";
  decision: number;
  name: "less" | "more" | "play_anyway" | "think_again";
}

/** A lesson of the course. `name` is its file's stem, and the first lesson of a part names the `part`. */
export interface CourseEntry {
  name: string;
  title: string;
  done: boolean;
  part: string | null;
}

/** `play` is what Play would do. `course` is null on the front page, and `lesson` is the one opened last. */
export interface HomeView {
  play: "continue" | "deal" | "resume";
  course: Array<CourseEntry> | null;
  lesson: string | null;
}

/** Go to the front page, the course or the table; or play: the unfinished match, or else the last set-up. */
export interface Go {
  type: "go";
  to: "course" | "home" | "play" | "table";
}

/** Open a lesson of the course. */
export interface Learn {
  type: "learn";
  name: string;
}

/** Put a position's text on the table, with the inspector open, and with `edit` its cards ready to change. */
export interface StudyPosition {
  type: "studyposition";
  text: string;
  edit: boolean;
}

/** An assignment on the home screen. */
export interface AssignmentEntry {
  name: string;
  title: string;
}

/** A lesson, some puzzles or a deal. `done` of its `steps` questions or holes are behind the student. */
export interface PartView {
  kind: "deal" | "lesson" | "puzzles";
  title: string;
  about: string;
  done: number;
  steps: number;
}

/** `student` is null until a name is given, `study` is the part that is open, and `file` is for one view only. */
export interface AssignmentView {
  name: string;
  title: string;
  html: string;
  help: string;
  student: string | null;
  parts: Array<PartView>;
  study: StudyView | null;
  file: Download | null;
}

/** `playing` names the assignment whose deal is on the table, and `withheld` is the help that it rules out. */
export interface HomeworkView {
  listed: Array<AssignmentEntry>;
  page: AssignmentView | null;
  playing: string | null;
  withheld: Array<"answers" | "hints" | "inspector" | "tutor" | "undo">;
}

/** Open an assignment where its student stopped, or with `parts` at its list of parts. */
export interface Assigned {
  type: "assigned";
  name: string;
  parts: boolean;
}

/** Work under a name, going on with any work begun under it. With `correct`, put it on the work that is open. */
export interface Sign {
  type: "sign";
  name: string;
  correct: boolean;
}

/** Open a part, counted from 0, or with null go back to the list. */
export interface OpenPart {
  type: "openpart";
  part: number | null;
}

/** A step in the lesson or the puzzles that are open. */
export interface WorkOn {
  type: "workon";
  step: Turn | Choose | Help | Print;
}

/** Ask for the file. */
export interface HandIn {
  type: "handin";
}

/** How many cards of a rank have never been seen, and how many are known to be in a reshuffled stock. */
export interface RankCount {
  rank: string;
  copies: number;
  unseen: number;
  stock: number | null;
}

/** A rank that the stock could bring. `bar` places its value between the worst rank's, 0, and the best's, 1. */
export interface NextCardView {
  rank: string;
  chance: string;
  reply: Line;
  place: string;
  value: string;
  bar: number;
}

/** Play-outs finished, of those asked for. */
export interface PlayoutCount {
  done: number;
  total: number;
}

/** The places whose card can be changed, and the deck by suit with the cards that are free to pick. */
export interface EditorView {
  places: Array<Choice>;
  suits: Array<Array<string>>;
  unseen: Array<string>;
}

/** The inspector. Away from the live position it brings its own board and status line. */
export interface InspectorView {
  subject: "draft" | "live" | "past" | "what_if";
  index: number | null;
  board: BoardView | null;
  status: Line | null;
  lit: Array<string>;
  text: string;
  ranking: RankingView | null;
  ranks: Array<RankCount>;
  next_cards: Array<NextCardView>;
  next_value: string;
  progress: PlayoutCount | null;
  editor: EditorView | null;
  can_deepen: boolean;
  can_step_back: boolean;
}

/** Press one of the inspector's buttons. */
export interface Inspect {
  type: "inspect";
  name: "as_it_was" | "back" | "close" | "deepen" | "edit" | "forward" | "live" | "open" | "play_on" | "stop" | "stop_editing";
}

/** Look back at a decision, by its index in `Match.history`. */
export interface Recall {
  type: "recall";
  index: number;
}

/** Ask what would turn a move's reason round, and with `show` go to that position. */
export interface Wonder {
  type: "wonder";
  decision: number;
  move: string;
  show: boolean;
}

/** Put a card at a place, or with None turn that place's card face down. */
export interface Edit {
  type: "edit";
  decision: number;
  place: string;
  card: string | null;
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
  html: string;
}

/** A question as far as the learner has got. It holds no answer or hint that they have not reached. */
export interface QuestionView {
  html: string;
  options: Array<OptionView>;
  hints: Array<string>;
  more_hints: boolean;
  reply: ReplyView | null;
  outcome: "helped" | "right" | "shown" | "written" | null;
  written: "number" | "open" | null;
  offers_hints: boolean;
  offers_answer: boolean;
  given: string | null;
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
  outcome: "helped" | "right" | "shown" | "written" | null;
}

/** A lesson being studied. `decision` changes whenever anything else does. */
export interface StudyView {
  title: string;
  at: number;
  decision: number;
  page: PageView;
  contents: Array<EntryView>;
  score: string | null;
  printable: boolean;
  download: Download | null;
}

/** An answer, and how many of the class gave it. `score` is Expert's for a move, and `own` marks the viewer's. */
export interface AnswerBar {
  label: Line;
  count: number;
  share: number;
  right: boolean | null;
  score: string;
  own: boolean;
}

/** The class's answers to one question, once they are revealed. `html` is the reason for the right one. */
export interface TallyView {
  bars: Array<AnswerBar>;
  html: string;
}

/** For the teacher: who has joined, whether they are there now, and whether they have answered. */
export interface StudentEntry {
  name: string;
  here: boolean;
  answered: boolean;
}

/** A live class. A student is sent their own `name`, which is null until they join, and no one else's. */
export interface LiveView {
  name: string | null;
  students: Array<StudentEntry>;
  can_reveal: boolean;
  tally: TallyView | null;
  download: Download | null;
}

/** Everything that a lesson's widget draws. */
export interface LessonView {
  study: StudyView;
  settings: Array<SettingView>;
  room: RoomView | null;
  live: LiveView | null;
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

/** Ask for the lesson as a page to print. */
export interface Print {
  type: "print";
  copy: "handout" | "key" | "student";
}

/** Join a live class. */
export interface Join {
  type: "join";
  name: string;
}

/** Reveal the class's answers to the question on a page, or ask for the class's report. */
export interface Lead {
  type: "lead";
  page: number;
  what: "report" | "reveal";
}

/** A stored match. `saved` is in milliseconds since 1970, and `kind` is in words. */
export interface PastMatch {
  id: number;
  saved: number;
  kind: string;
  finished: boolean;
  names: Array<string>;
  levels: Array<string | null>;
  totals: Array<number>;
  winners: Array<string>;
  hole: number;
  holes: number;
}

/** Some matches added up, with each figure as text. */
export interface TallyView {
  label: string;
  matches: string;
  wins: string;
  streak: string;
  best_streak: string;
  average_hole: string;
  best_hole: string;
  best_match: string;
}

/** Points lost per decision in a run of matches. */
export interface TrendPoint {
  ended: number;
  matches: number;
  lost: number;
}

/** Matches that are counted together. */
export interface KindView {
  value: "helped" | "house" | "position" | "replay" | "unaided";
  label: string;
}

/** One theme's mistakes. */
export interface ThemeView {
  theme: string;
  label: string;
  mistakes: number;
  due: number;
}

/** The statistics panel. `overall` is null with no match; `ungraded` counts what is not in the chart yet. */
export interface ArchiveView {
  player: string | null;
  kind: "helped" | "house" | "position" | "replay" | "unaided";
  players: Array<string>;
  kinds: Array<KindView>;
  overall: TallyView | null;
  tables: Array<TallyView>;
  trend: Array<TrendPoint>;
  lost: number | null;
  ungraded: number;
  themes: Array<ThemeView> | null;
  matches: Array<PastMatch>;
  older: boolean;
}

/** What a computer level gives up in nine holes. */
export interface LevelHandicap {
  label: string;
  points: number;
}

/** A person's handicap, and its 95% half-width. */
export interface OwnHandicap {
  name: string;
  points: number;
  error: number;
}

/** A finished match's handicaps. `people` grows to `expected` as they are worked out. */
export interface HandicapsView {
  people: Array<OwnHandicap>;
  expected: number;
  levels: Array<LevelHandicap>;
}

/** The handicap in a run of matches. `ended` is in milliseconds since 1970. */
export interface HandicapPoint {
  ended: number;
  matches: number;
  points: number;
  error: number;
}

/** What a principle costs in nine holes: lately, and over time. */
export interface CostView {
  name: string;
  rule: string;
  lately: number;
  trend: Array<number>;
}

/** One player's page. `lessons` says which are done, the last of `ratings` is theirs, and `plan` is for Practise. */
export interface ProgressView {
  players: Array<string>;
  handicap: OwnHandicap | null;
  basis: string;
  trend: Array<HandicapPoint>;
  levels: Array<LevelHandicap>;
  costs: Array<CostView>;
  lessons: Array<boolean>;
  ratings: Array<number>;
  puzzles: number;
  solved: number;
  plan: Array<string>;
  ungraded: number;
}

/** `player` is whom lessons and puzzles count for, and `note` tells of an import. */
export interface ProgressPanel {
  player: string;
  page: ProgressView | null;
  note: string | null;
  after_match: HandicapsView | null;
}

/** Open the Progress page, start its ten minutes of practice, or ask for its file. */
export interface Track {
  type: "track";
  what: "export" | "open" | "practise";
}

/** Choose whom lessons and puzzles count for, and whom Play seats. */
export interface Become {
  type: "become";
  name: string;
}

/** Add an exported file's progress. `packed` is the file, gzipped and in base64. */
export interface Import {
  type: "import";
  packed: string;
}

/** Work out the handicaps of the finished match. */
export interface Assess {
  type: "assess";
}

/** Fill the statistics panel, and with `grade` start grading what is owed. Mistakes wait for `themes`. */
export interface Browse {
  type: "browse";
  player: string | null;
  kind: "helped" | "house" | "position" | "replay" | "unaided" | null;
  page: number;
  themes: boolean;
  grade: boolean;
}

/** Do something with a stored match. */
export interface Handle {
  type: "handle";
  verb: "delete" | "export" | "resume" | "review";
  id: number;
}

/** Start a drill of one's own mistakes, in one theme or in all. */
export interface Practise {
  type: "practise";
  player: string | null;
  theme: string | null;
}

/** A rank on the pad. One that cannot be the card can still be tapped, to learn why. */
export interface PadKey {
  rank: string;
  possible: boolean;
}

/** A card that was tapped, with its index in `RealMatch.entries`, and where it was seen. */
export interface NamedCard {
  index: number;
  rank: string;
  where: string;
}

/** One hole's cards, latest first, to choose a wrong one from. `holes` is how many have been begun. */
export interface NamedView {
  hole: number;
  holes: number;
  cards: Array<NamedCard>;
}

/** `seat` is drawn large. `asking` is whether a rank is wanted, and `confirming` whether Done is. */
export interface RealView {
  seat: number;
  notice: string | null;
  pad: Array<PadKey>;
  asking: boolean;
  confirming: boolean;
  marks: Array<Mark>;
  named: NamedView | null;
}

/** Begin a match with real cards. The seats are in the order of play. */
export interface StartReal {
  type: "startreal";
  decision: number;
  seats: Array<SeatSetup>;
  holes: number;
  rules: string;
}

/** Name the card that is asked for, or with none say that a computer player's move has been made. */
export interface Tap {
  type: "tap";
  card: string | null;
}

/** Show the cards that were tapped in a hole, or with none put the list away. */
export interface ListNamed {
  type: "listnamed";
  hole: number | null;
}

/** Rename a card that was tapped wrongly. */
export interface Correct {
  type: "correct";
  decision: number;
  index: number;
  card: string;
}

/** A part of a player's margin. `bar` runs from -1 to 1. */
export interface Share {
  label: string;
  value: string;
  bar: number;
}

/** A point of advice: a principle, what it cost or gained, a sentence, and the decision that shows it best. */
export interface PointView {
  principle: PrincipleView;
  amount: string;
  line: Line;
  at: number;
}

/** The principles that cost a player most, and the best thing that they did. */
export interface AdviceView {
  leaks: Array<PointView>;
  best: PointView | null;
}

/** One player's match: `shares` add up to `margin`. `retries` is how many of their decisions were costly. */
export interface ResultView {
  name: string;
  person: boolean;
  total: number;
  margin: string;
  shares: Array<Share>;
  skill_note: string;
  figures: Array<Figure>;
  grades: Record<string, number>;
  retries: number;
  advice: AdviceView | null;
}

/** A big turn of luck, for or against a seat. */
export interface LuckView {
  seat: number;
  good: boolean;
  points: string;
}

/** A decision in the list and on the chart. The list can be sorted by `weight`, its cost in points. */
export interface GradedView {
  hole: number;
  seat: number;
  line: Line;
  grade: "best" | "blunder" | "doubtful" | "fine" | "mistake";
  cost: string | null;
  weight: number;
  aids: Array<string>;
  luck: LuckView | null;
}

/** The table just before a decision, with every move's score; or, with a `what_if`, the table that it supposes. */
export interface MomentView {
  at: number;
  board: BoardView;
  ranking: RankingView;
  what_if: Line | null;
  lit: Array<string>;
}

/** A reviewed match. `chances` are by seat, before each decision and after the last. */
export interface ReportView {
  title: string;
  players: Array<ResultView>;
  decisions: Array<GradedView>;
  chances: Array<Array<number>>;
  retries: number;
  moment: MomentView | null;
}

/** One of: how far a review has got, from 0 to 1; a drill; a report. `behind` is what leaving it returns to. */
export interface ReviewPanel {
  progress: number | null;
  drill: StudyView | null;
  report: ReportView | null;
  behind: "review" | "table" | null;
}

/** Everything that a review's own widget draws. */
export interface ReviewView {
  desk: ReviewPanel | null;
  settings: Array<SettingView>;
}

/** Go to a decision, or with none to the summary. */
export interface Look {
  type: "look";
  at: number | null;
}

/** Show a seat's advice on the summary. */
export interface Advise {
  type: "advise";
  seat: number;
}

/** Ask what would turn a move's reason round at this decision, and with `show` go to that position. */
export interface Suppose {
  type: "suppose";
  at: number;
  move: string;
  show: boolean;
}

/** Open a principle's lesson, or its drill: the seat's own mistakes against it, and then puzzles. */
export interface TakeUp {
  type: "takeup";
  principle: string;
  what: "drill" | "lesson";
  seat: number | null;
}

/** Drill a seat's costly decisions, or with none the people's. */
export interface Retry {
  type: "retry";
  seat: number | null;
}

/** Do something in the drill. */
export interface Drill {
  type: "drill";
  step: Turn | Choose | Help | Print;
}

/** Close what is on show, if it still is. */
export interface Leave {
  type: "leave";
  what: "drill" | "review";
}

/** At a table: review the match so far, or start the puzzles. */
export interface Open {
  type: "open";
  what: "puzzles" | "review";
}

/** Change a table setting. */
export interface Configure {
  type: "configure";
  name: string;
  value: string | boolean;
}

/** A match that is waiting for the store. `about` has its names and totals. */
export interface UnsavedMatch {
  number: number;
  about: string;
}

/** A deal code, and what it carries in words. */
export interface CodeView {
  code: string;
  about: string;
}

/** A finished scorecard, with scores by hole and then by seat. */
export interface CardView {
  title: string;
  names: Array<string>;
  scores: Array<Array<number>>;
  totals: Array<number>;
}

/** A match as it was played, and with Expert in `seat`. */
export interface ComparisonView {
  verdict: string;
  seat: number;
  cards: Array<CardView>;
}

/** Ask for something to show, or for nothing, which takes it all back out of the view. */
export interface Fetch {
  type: "fetch";
  what: "code" | "comparison" | "nothing" | "results";
}

/** Ask for the record of a match that is waiting for the store. */
export interface Rescue {
  type: "rescue";
  number: number;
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
  name: "go_on" | "replay" | "save_lesson" | "undo";
}

/** Deal a new match from the form. `rules` are in their text form; without them, the last ones stay. */
export interface Start {
  type: "start";
  decision: number;
  seats: Array<SeatSetup>;
  holes: number;
  rules: string | null;
}

/** Deal a match from a code, or with none today's deal. */
export interface Shared {
  type: "shared";
  decision: number;
  code: string | null;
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
  can_undo: boolean;
  can_put_back: boolean;
  can_go_on: boolean;
  fault: string | null;
  early_ending: string | null;
}

/** A match in play. The id of the last step names the decision that an action answers. */
export interface MatchView {
  steps: Array<Step>;
  prompt: Prompt;
  log: Array<LogEntry>;
  scores: Array<Array<number>>;
  winners: Array<number>;
  watching: boolean;
  house_rules: Array<RuleView>;
  under_way: boolean;
}

/** A seat on the new-match form: a person's name, or a computer player's level. */
export interface SeatSetup {
  name: string;
  level: string | null;
}

/** A named game, or a family's `saved` rules, as the rules in which it differs from the standard game. */
export interface GameChoice {
  name: string;
  layout: string;
  rules: Record<string, string>;
  saved: boolean;
}

/** Some cards, and what each is worth. */
export interface CardValue {
  cards: Array<string>;
  worth: string;
}

/** A sentence that starts in bold. */
export interface HelpStep {
  lead: string;
  rest: string;
}

/** How to play, by the rules in force. */
export interface HelpView {
  game: string;
  layout: string;
  values: Array<CardValue>;
  house_rules: Array<RuleView>;
  steps: Array<HelpStep>;
}

/** The new-match form's choices and starting values. */
export interface FormView {
  seats: Array<SeatSetup>;
  holes: number;
  hole_choices: Array<number>;
  levels: Array<string>;
  rules: Array<RuleChoice>;
  most_seats: number;
  layout: string;
  games: Array<GameChoice>;
}

export type TableAction = Play | Command | Start | Shared | Configure | NameRules | Invite | Go | Learn | StudyPosition | Consult | Inspect | Recall | Edit | Wonder | Look | Advise | Suppose | TakeUp | Retry | Drill | Leave | Open | StartReal | Tap | ListNamed | Correct | Assigned | Sign | OpenPart | WorkOn | HandIn | Track | Become | Import | Assess | Browse | Handle | Practise | Fetch | Rescue;

export type LessonAction = Turn | Choose | Help | Print;

export type ClassAction = Turn | Choose | Help | Print | Invite | Join | Lead;

export type ReviewAction = Look | Advise | Suppose | TakeUp | Retry | Drill | Leave;
