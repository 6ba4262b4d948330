// Generated from golf_widget/screens by js/scripts/protocol.py. Do not edit.

/** Open on the board the position that has these ranks on the map. */
export interface OpenCell {
  type: "opencell";
  ranks: Array<string>;
}

/** A map's widget draws this. The board covers the map while it is open. */
export interface SweepView {
  map: MapView;
  analysis: AnalysisView | null;
  settings: Array<SettingView>;
}

/** A move could show `count` cards of this rank, of its `copies`. The one `followed` is in the tree already.

`reply` is the best move after it, made at `place`. `worth` is the mover's margin then, and `swing` sets that
against the mean, from -1 to 1. */
export interface FanCard {
  rank: string;
  card: string;
  count: number;
  copies: number;
  chance: string;
  reply: Line | null;
  place: string | null;
  held: string | null;
  worth: string;
  swing: number;
  followed: boolean;
}

/** The fan has a card for each rank that the move of `seat`, made at `place`, could show. */
export interface FanView {
  question: Line;
  about: string;
  seat: number;
  place: string;
  cards: Array<FanCard>;
}

/** A line of the chart has its name, a piece of it as SVG, and its value at the cursor. */
export interface ChartKey {
  name: string;
  svg: string;
  value: string;
}

/** The move made at this point of the chart, counted from 0, was not a right one. */
export interface ChartSlip {
  at: number;
  grade: "best" | "blunder" | "doubtful" | "fine" | "mistake";
}

/** The chart has a point for each of the `nodes` of the cursor's line. At `worst` its player lost the most. */
export interface MarginChart {
  player: string;
  svg: string;
  keys: Array<ChartKey>;
  nodes: Array<number>;
  slips: Array<ChartSlip>;
  worst: number | null;
  is_complete: boolean;
}

/** An answer is a move, an option or a number, with the reply to it. */
export interface AnswerForm {
  choice: string;
  right: boolean;
  reply: string;
}

/** A question is edited in this form. Its words are Markdown. */
export interface QuestionForm {
  kind: "move" | "number" | "open" | "options";
  prompt: string;
  hints: Array<string>;
  answers: Array<AnswerForm>;
}

/** These are the annotations of the node on show. `html` is the comment, safe to show as HTML. */
export interface NotesView {
  comment: string;
  html: string;
  glyph: string;
  glyphs: Array<SettingOption>;
  marks: Array<Mark>;
  arrows: Array<ArrowView>;
  question: QuestionForm | null;
  question_html: string;
}

/** A position is being set up. Its cards are changed on the cloth, and the rest in a form. */
export interface SetupView {
  editor: EditorView;
  form: FormView;
  totals: Array<number> | null;
  turn: number;
  hole: number | null;
  holes: number | null;
  hand: "drawn" | "none" | "taken";
  pile: Line;
  text: string;
}

/** Unsaved work is kept under this name. It was last changed at the time `kept`. */
export interface DraftEntry {
  name: string;
  title: string;
  about: string;
  kept: number;
}

/** Save offers this `name`. `clash` says why the last try did not replace a file, and `saves` counts the rest. */
export interface FileView {
  name: string;
  is_saved: boolean;
  has_changes: boolean;
  downloads: boolean;
  saves: number;
  clash: string | null;
  download: Download | null;
  warning: string | null;
}

/** This is the whole board. `back` names the place behind it, and `flights` lead to the node on show. */
export interface AnalysisView {
  title: string;
  back: string | null;
  board: BoardView;
  flights: Array<Flight>;
  status: Line;
  choices: Array<Choice>;
  ranking: RankingView | null;
  moves: MoveListView;
  chart: MarginChart;
  fan: FanView | null;
  notes: NotesView;
  setup: SetupView | null;
  preview: StudyView | null;
  file: FileView;
  drafts: Array<DraftEntry> | null;
  can_undo: boolean;
  can_promote: boolean;
  can_delete: boolean;
  can_turn_up: boolean;
  follows: boolean;
}

/** The board's own widget draws this. */
export interface AnalysisScreenView {
  analysis: AnalysisView;
  settings: Array<SettingView>;
}

/** Play a move for whoever is to play. If it would show a card, the fan opens. */
export interface TryMove {
  type: "trymove";
  node: number;
  move: string;
}

/** Pick a rank from the fan, or with None have one dealt. */
export interface PickCard {
  type: "pickcard";
  node: number;
  rank: string | null;
}

/** Press a button that acts on a node. */
export interface NodeCommand {
  type: "nodecommand";
  node: number;
  name: "add_notes" | "ask" | "delete" | "expert" | "play_out" | "promote" | "turn_up";
}

/** Press a button that acts on the whole board. */
export interface BoardCommand {
  type: "boardcommand";
  name: "close" | "export" | "finish_setup" | "list_drafts" | "preview" | "put_away" | "revert" | "set_up" | "turn_table" | "undo";
}

/** Replace a node's comment. */
export interface SetComment {
  type: "setcomment";
  node: number;
  text: string;
}

/** Judge the move that led to a node. An empty glyph takes the judgement back. */
export interface SetGlyph {
  type: "setglyph";
  node: number;
  glyph: string;
}

/** Mark a place with a label, which may be empty. None takes the mark off. */
export interface SetMark {
  type: "setmark";
  node: number;
  place: string;
  label: string | null;
}

/** Draw an arrow, or rub it out if it is there already. */
export interface SetArrow {
  type: "setarrow";
  node: number;
  start: string;
  end: string;
}

/** Replace a node's question. None takes it off. */
export interface SetQuestion {
  type: "setquestion";
  node: number;
  question: QuestionForm | null;
}

/** Change one thing in the position that is being set up. `seat` says whose name or total it is. */
export interface Arrange {
  type: "arrange";
  what: "add_player" | "drop_player" | "hand" | "hole" | "holes" | "name" | "pile" | "rules" | "text" | "total" | "turn";
  value: string;
  seat: number;
}

/** Put a card at a place in the position that is being set up, or with None turn that place's card down. */
export interface PlaceCard {
  type: "placecard";
  place: string;
  card: string | null;
}

/** Save the hands as a lesson. */
export interface SaveBoard {
  type: "saveboard";
  title: string;
  name: string;
  overwrite: boolean;
}

/** Open some unsaved work, or throw it away. */
export interface UseDraft {
  type: "usedraft";
  name: string;
  discard: boolean;
}

/** Take a step in the preview, or leave it. */
export interface PreviewStep {
  type: "previewstep";
  step: ExerciseStep | LeaveExercise;
}

/** Open the board on what is on show in that place. */
export interface Analyse {
  type: "analyse";
  source: "home" | "inspector" | "lesson" | "review" | "scorecard";
  ranks?: Array<string> | null;
}

/** A row stands for a node, by its number. The one that `opens` a side line is the first at its `depth`.

A row that `goes_on` with the turn above it needs no name. `remark` is the start of the comment, as plain text. */
export interface MoveRow {
  node: number;
  line: Line;
  depth: number;
  is_root: boolean;
  opens: boolean;
  goes_on: boolean;
  grade: "best" | "blunder" | "doubtful" | "fine" | "mistake" | null;
  loss: string;
  glyph: string;
  remark: string;
  asks: boolean;
  dealt: boolean;
}

/** The rows are a window on the list, which has `before` more above them and `after` below. `at` is the cursor's. */
export interface MoveListView {
  rows: Array<MoveRow>;
  at: number;
  before: number;
  after: number;
  can_go_back: boolean;
  can_go_on: boolean;
}

/** Move the cursor to a node, by its number. */
export interface Visit {
  type: "visit";
  node: number;
}

/** Move the cursor along its line, or up or down the list. */
export interface Walk {
  type: "walk";
  way: "back" | "down" | "end" | "forward" | "start" | "up";
}

/** Show earlier or later rows of the list, and leave the cursor where it is. */
export interface Scroll {
  type: "scroll";
  later: boolean;
}

/** A principle is shown by its name and its rule. `key` is its key in `PRINCIPLES`. */
export interface PrincipleView {
  key: string;
  name: string;
  rule: string;
}

/** The text tells of the tipping point. Where one was `found`, its position can be shown. */
export interface WhatIfView {
  text: string;
  found: boolean;
}

/** A column expects these final `points`, and `pair` is its chance of ending paired. */
export interface ColumnForecast {
  points: string;
  pair: string;
}

/** These are the mover's prospects after one move. `spread` is the chance of a final score in each band. */
export interface ForecastView {
  columns: Array<ColumnForecast>;
  score: string;
  turns: string;
  goes_out: string;
  next_score: string;
  spread: Array<number>;
}

/** The evidence is a forecast for each move, best first. `bands` are the chart's lowest scores, bar by bar. */
export interface EvidenceView {
  seat: number;
  next_player: string;
  bands: Array<number>;
  forecasts: Array<ForecastView>;
  columns_meaning: string;
}

/** A cell's `case` names its cards, and `verdict` its best move. The coach's `reason` comes last of all. */
export interface MapCell {
  ranks: Array<string>;
  case: Line;
  verdict: Line;
  reason: Line | null;
  is_possible: boolean;
}

/** `picture` and `table` are SVG. The first cell's corner and side are given as shares of the picture's width. */
export interface MapView {
  title: string;
  picture: string;
  table: string;
  left: number;
  top: number;
  side: number;
  rows: Array<Array<MapCell>>;
  chosen: Array<string>;
  done: number;
  is_finished: boolean;
}

/** A figure is a number as it is shown, with its name and a line on what it `means`. */
export interface Figure {
  label: string;
  value: string;
  means: string;
}

/** This is one move of the list. `bar` is its cost from 0 to 1, and `card` the card that it would lay at `place`.

Moves that are the same share a row, which any of their `places` chooses.
Its `reason` sets it `against` another move, and speaks of the `lit` cards. `what_if` is there once it is asked for. */
export interface RankedMove {
  move: string;
  name: Line;
  short_name: string;
  place: string;
  places: Array<string>;
  card: string | null;
  loss: string;
  bar: number;
  grade: "best" | "blunder" | "doubtful" | "fine" | "mistake";
  verdict: string;
  judgement: string;
  played: boolean;
  own: string | null;
  reason: Line;
  against: string;
  lit: Array<string>;
  principle: PrincipleView | null;
  what_if: WhatIfView | null;
  figures: Array<Figure>;
}

/** This is the reason between the two `moves` that a reader has asked to compare. */
export interface ComparedView {
  moves: Array<string>;
  reason: Line;
  lit: Array<string>;
  principle: PrincipleView | null;
}

/** The rows come best first. `own_level` heads a level's scores; `note` tells of a settled match. */
export interface RankingView {
  rows: Array<RankedMove>;
  marks: Array<Mark>;
  method: string;
  own_level: string | null;
  note: string | null;
  evidence: EvidenceView;
  loss_heading: string;
  compared: ComparedView | null;
}

/** A line is a sentence. The name `who` is shown as it is, and then `text`, where "{10h}" stands for a card. */
export interface Line {
  text: string;
  who: string;
}

/** A column shows what its face-up cards are worth. It has no points while all are down. */
export interface ColumnView {
  points: number | null;
  pair: boolean;
}

/** A house rule adds these points to a seat's columns. */
export interface Extra {
  label: string;
  points: number;
}

/** A seat shows one player's banner and cards. A person has no level. */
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

/** A board draws a position. `pile` has the top two cards, top last, and `bottom` is the seat drawn large. */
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

/** A mark is a badge on a card or a pile. A grade as its `tone` colours it, and a `share` from 0 to 1 adds a bar. */
export interface Mark {
  place: string;
  label: string;
  tone: string;
  share: number | null;
}

/** An arrow is drawn from one place to another. */
export interface ArrowView {
  start: string;
  end: string;
}

/** A click on `place` plays `move`, which `label` puts in words. */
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

/** One beat of the animation leaves this board, by these flights, with `logged` entries in the move log. */
export interface Step {
  id: number;
  kind: "deal" | "discard" | "flip" | "knock" | "pass" | "pile" | "reveal" | "score" | "stock" | "swap" | "turn" | "undo";
  board: BoardView;
  flights: Array<Flight>;
  line: Line;
  logged: number;
}

/** A house rule that is on has its `name` in `Rules`, a short label and a sentence. */
export interface RuleView {
  name: string;
  label: string;
  text: string;
}

/** A setting or a rule may have this value. */
export interface SettingOption {
  value: string | boolean;
  label: string;
}

/** A rank is usually worth these points. */
export interface RankPoints {
  rank: string;
  points: number;
}

/** The form offers a rule, perhaps for one `layout` alone. Its values are as `Rules.from_text` reads them. */
export interface RuleChoice {
  name: string;
  label: string;
  about: string;
  value: string;
  standard: string;
  options: Array<SettingOption>;
  layout: string | null;
  ranks: Array<RankPoints>;
}

/** The dialog shows a table setting with its present value. */
export interface SettingView {
  name: string;
  label: string;
  value: string | boolean;
  options: Array<SettingOption>;
}

/** Every view acknowledges each browser's last action. It may carry a message, first sent at revision `told`. */
export interface Receipt {
  revision: number;
  acks: Record<string, number>;
  error: string | null;
  notice: string | null;
  told: number;
  field: string | null;
}

/** The browser saves this file, which the player asked for. */
export interface Download {
  name: string;
  text: string;
}

/** The card at any of the `places` can be changed. `suits` lay out the deck, whose `unseen` cards may be picked. */
export interface EditorView {
  places: Array<Choice>;
  suits: Array<Array<string>>;
  unseen: Array<string>;
}

/** Answer a question or turn a page in the exercise that is open. */
export interface ExerciseStep {
  type: "exercisestep";
  step: Turn | Choose | Help | FillMap | Print;
}

/** Close the exercise, if one is still open. */
export interface LeaveExercise {
  type: "leaveexercise";
}

/** The answer `choice` gets this reply, and leaves these marks on the cards. */
export interface TryView {
  choice: string;
  reply: ReplyView;
  marks: Array<Mark>;
}

/** A typed number from `low` to `high` gets the reply. With `places`, it must be written to that many decimals. */
export interface NumberSpan {
  low: number;
  high: number;
  places: number | null;
  reply: ReplyView;
}

/** A key holds all that a question can say back. The first span that fits a typed number judges it.

Showing the answer makes the `solution`'s tries. An open question has one try, which holds the sample answer. */
export interface AnswerKey {
  hints: Array<string>;
  tries: Array<TryView>;
  solution: Array<TryView>;
  spans: Array<NumberSpan>;
  is_chance: boolean;
}

/** A stop shows the page `at` as far as one move. `played` judges that move, and `ranking` those that can follow.

Questions are named by their stops. The ranking would answer those `asked` here, and the move those it `answers`. */
export interface StopView {
  at: number;
  page: PageView;
  row: MoveRow;
  played: RankedMove | null;
  ranking: RankingView | null;
  key: AnswerKey | null;
  map: MapView | null;
  asked: Array<number>;
  answers: Array<number>;
}

/** This is the whole page. `study` is the lesson as it opens, and `ending` is said at the last stop. */
export interface ExportView {
  study: StudyView;
  stops: Array<StopView>;
  settings: Array<SettingView>;
  ending: string;
}

/** Save rules, in their text form, under a name; or with none forget that name. A taken name needs `replace`. */
export interface NameRules {
  type: "namerules";
  name: string;
  rules: string | null;
  replace: boolean;
}

/** A figure has no board until it is given a position or a match. */
export interface FigureView {
  settings: Array<SettingView>;
  board: BoardView | null;
}

/** The player is being shown this help. */
export interface AidsView {
  hint: HintView | null;
  warning: WarningView | null;
  inspector: InspectorView | null;
}

/** Only the host gets this. The last four are null until asked for, because a code and a record hold the seed. */
export interface StoreView {
  storing: boolean;
  saved: boolean;
  offered: boolean;
  warning: string | null;
  unsaved: Array<UnsavedMatch>;
  resume: PastMatch | null;
  archive: ArchiveView | null;
  download: Download | null;
  code: CodeView | null;
  comparison: ComparisonView | null;
}

/** This is everything that the game draws. The analysis board covers an exercise, a review and the rest, in turn. */
export interface TableView {
  form: FormView;
  real_form: RealFormView | null;
  help: HelpView;
  settings: Array<SettingView>;
  match: MatchView | null;
  real: RealView | null;
  aids: AidsView;
  map: MapPage | null;
  analysis: AnalysisView | null;
  review: ReviewPanel | null;
  exercise: StudyView | null;
  store: StoreView;
  home: HomeView | null;
  course: CourseView | null;
  homework: HomeworkView;
  progress: ProgressView;
  room: RoomView;
  position_text: string;
}

/** Open the screen to the local network or close it, allow hints or not, or do something with the seat `name`. */
export interface Invite {
  type: "invite";
  what: "allow_hints" | "close" | "forbid_hints" | "hand_over" | "open" | "renew";
  name: string;
  address: string;
}

/** A link's holder has this many screens `here` now. The watchers' link has no `name`. */
export interface GuestView {
  name: string | null;
  here: number;
  joined: boolean;
}

/** The room's view holds no link, as a notebook may save a view. `edition` changes when a link does.

Everyone is told who is `away`, having joined and then gone. */
export interface RoomView {
  role: "host" | "player" | "watcher";
  is_open: boolean;
  on_network: boolean;
  hints: boolean;
  guests: Array<GuestView>;
  away: Array<string>;
  edition: number;
  obstacle: string | null;
}

/** A link leads to a seat, or with no `name` to watching. `qr` is the source of its QR code's image. */
export interface Link {
  name: string | null;
  address: string;
  qr: string;
}

/** The host's computer has this address on one `adapter`. Guests seldom reach one that is `virtual`. */
export interface NetworkAddress {
  address: string;
  adapter: string;
  virtual: boolean;
}

/** The host's browser gets this on request, outside the view. An open room is `reached_at` that address. */
export interface Invitation {
  links: Array<Link>;
  addresses: Array<NetworkAddress>;
  reached_at: string | null;
}

/** This step of the hint is on show. It speaks of the `lit` cards. Only the last step has a ranking. */
export interface HintView {
  step: number;
  steps: number;
  line: Line;
  lit: Array<string>;
  marks: Array<Mark>;
  ranking: RankingView | null;
}

/** The tutor warns of a move that has not been played yet. */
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

/** This is the home screen. `play` says what its Play button would do. */
export interface HomeView {
  play: "continue" | "deal" | "resume";
}

/** Go to the front page, the course or the table. "play" takes up the unfinished match, or else deals. */
export interface Go {
  type: "go";
  to: "course" | "home" | "play" | "table";
}

/** Put a position on the table and open the inspector. With `edit`, its cards are ready to be changed. */
export interface StudyPosition {
  type: "studyposition";
  text: string;
  edit: boolean;
}

/** An entry stands for an assignment on the home screen. */
export interface AssignmentEntry {
  name: string;
  title: string;
}

/** A part has `steps` questions or holes, and the student has finished `done` of them. */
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

/** The student opens an assignment where they stopped, or with `parts` at its list of parts. */
export interface Assigned {
  type: "assigned";
  name: string;
  parts: boolean;
}

/** The student gives a name, and goes on with any work begun under it. `correct` renames the open work instead. */
export interface Sign {
  type: "sign";
  name: string;
  correct: boolean;
}

/** The student goes on from the text of their hand-in, as on another device. */
export interface GoOnFrom {
  type: "goonfrom";
  text: string;
}

/** The student opens a part, counted from 0, or with null goes back to the list. */
export interface OpenPart {
  type: "openpart";
  part: number | null;
}

/** The student takes a step in the lesson or the puzzles that are open. */
export interface WorkOn {
  type: "workon";
  step: Turn | Choose | Help | FillMap | Print;
}

/** The student asks for the file to hand in. */
export interface HandIn {
  type: "handin";
}

/** The inspector's page has the map of the `places` that were picked from the `options`, unless the hole is over. */
export interface MapPage {
  options: Array<SettingOption>;
  places: Array<string>;
  map: MapView | null;
}

/** Turn to the map of these places. With none, the last ones are kept, or else likely ones are picked. */
export interface ShowMap {
  type: "showmap";
  places: Array<string>;
}

/** Leave the map for another page of the inspector. */
export interface CloseMap {
  type: "closemap";
}

/** Of a rank's `copies`, `unseen` have never been seen, and `stock` are known to be in a reshuffled stock. */
export interface RankCount {
  rank: string;
  copies: number;
  unseen: number;
  stock: number | null;
}

/** The stock could bring this rank. `bar` places its value between the worst rank's, 0, and the best's, 1. */
export interface NextCardView {
  rank: string;
  chance: string;
  reply: Line;
  place: string;
  value: string;
  bar: number;
}

/** Look deeper has `done` so many play-outs of its `total`. */
export interface PlayoutCount {
  done: number;
  total: number;
}

/** The inspector shows this. Away from the live position it brings its own board and status line. */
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

/** Ask what would turn a move's reason round, and with `show` go to that position.

With a move to set it `against`, ask for the reason between the two instead. */
export interface Wonder {
  type: "wonder";
  decision: number;
  move: string;
  show: boolean;
  against?: string | null;
}

/** Put a card at a place, or with None turn that place's card face down. */
export interface Edit {
  type: "edit";
  decision: number;
  place: string;
  card: string | null;
}

/** This is a lesson of the course. `name` is its file's stem, and only the first lesson of a part has `part`. */
export interface CourseEntry {
  name: string;
  title: string;
  done: boolean;
  part: string | null;
}

/** This is the course's page. `last` names the lesson that was opened last. */
export interface CourseView {
  lessons: Array<CourseEntry>;
  last: string | null;
}

/** Open a lesson of the course by its number, name or title, where the learner left it.

One that was finished starts again, unless a reload is to `resume` it. */
export interface Learn {
  type: "learn";
  name: string;
  resume: boolean;
}

/** A reply gives the verdict on the learner's latest answer, which `choice` puts in words. */
export interface ReplyView {
  right: boolean;
  choice: string;
  html: string;
}

/** An option says whether it is right only once it has been tried. */
export interface OptionView {
  text: string;
  right: boolean | null;
  html: string;
}

/** A question holds no answer or hint that the learner has not reached. */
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
  sent: string | null;
}

/** A page's `steps` lay out its board, and are empty for prose alone. `resume` is the page after a side line. */
export interface PageView {
  heading: string;
  played: Array<Line>;
  glyphs: Array<string>;
  html: string;
  steps: Array<Step>;
  hole: string | null;
  totals: boolean;
  counted: Array<Line>;
  choices: Array<Choice>;
  marks: Array<Mark>;
  arrows: Array<ArrowView>;
  question: QuestionView | null;
  status: Line;
  resume: number | null;
  map: MapView | null;
}

/** A page's row in the move list has the page's index as its `node`. */
export interface PageRow {
  node: number;
  line: Line;
  depth: number;
  is_root: boolean;
  opens: boolean;
  goes_on: boolean;
  grade: "best" | "blunder" | "doubtful" | "fine" | "mistake" | null;
  loss: string;
  glyph: string;
  remark: string;
  asks: boolean;
  dealt: boolean;
  outcome: "helped" | "right" | "shown" | "written" | null;
}

/** A lesson is being studied. `decision` changes whenever anything else does. */
export interface StudyView {
  title: string;
  at: number;
  decision: number;
  page: PageView;
  contents: Array<PageRow>;
  score: string | null;
  printable: boolean;
  download: Download | null;
  lesson: string | null;
  learner: string | null;
  saves: boolean;
  copy_notes: Array<string>;
  can_analyse: boolean;
}

/** A bar shows how many gave an answer. `score` is Expert's figure for a move, and `own` marks the viewer's. */
export interface AnswerBar {
  label: Line;
  count: number;
  share: number;
  right: boolean | null;
  score: string;
  own: boolean;
}

/** A tally shows the class's answers once they are revealed. `html` is the reason for the right one. */
export interface TallyView {
  bars: Array<AnswerBar>;
  html: string;
}

/** The teacher sees who has joined, whether they are there now, and whether they have answered. */
export interface StudentEntry {
  name: string;
  here: boolean;
  answered: boolean;
}

/** In a live class a student is sent their own `name`, which is null until they join, and no one else's. */
export interface LiveView {
  name: string | null;
  students: Array<StudentEntry>;
  can_reveal: boolean;
  tally: TallyView | null;
  download: Download | null;
}

/** The viewer goes to a page, counted from the first or from the one on show. */
export interface Turn {
  type: "turn";
  page: number;
  relative: boolean;
}

/** The viewer answers the question on a page. The answer is dropped if another page is on show by now. */
export interface Choose {
  type: "choose";
  page: number;
  choice: string;
}

/** The viewer asks for the next hint, or for the answer. */
export interface Help {
  type: "help";
  page: number;
  kind: "answer" | "hint";
}

/** The viewer has drawn the map on a page as far as it goes, and asks for the next slice. */
export interface FillMap {
  type: "fillmap";
  page: number;
}

/** The viewer asks for the lesson as a page to print. */
export interface Print {
  type: "print";
  copy: "handout" | "interactive" | "key" | "student";
}

/** A student joins a live class, and goes on with any work under that name. `correct` renames them instead. */
export interface Join {
  type: "join";
  name: string;
  correct: boolean;
}

/** The teacher reveals the class's answers to the question on a page, or asks for the class's report. */
export interface Lead {
  type: "lead";
  page: number;
  what: "report" | "reveal";
}

/** A lesson's widget draws all of this. The analysis board covers the lesson. */
export interface LessonView {
  study: StudyView;
  settings: Array<SettingView>;
  room: RoomView;
  live: LiveView | null;
  analysis: AnalysisView | null;
}

/** This is a stored match. `saved` is in milliseconds since 1970, and `kind` is in words. */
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

/** A tally adds some matches up, and gives each figure as text. */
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

/** A run of matches `lost` this many points per decision. `ended` is in milliseconds since 1970. */
export interface TrendPoint {
  ended: number;
  matches: number;
  lost: number;
}

/** Matches of one kind are counted together. */
export interface MatchKindView {
  value: "helped" | "house" | "position" | "replay" | "unaided";
  label: string;
}

/** A theme has this many mistakes, of which some are due to be asked again. */
export interface ThemeView {
  theme: string;
  label: string;
  mistakes: number;
  due: number;
}

/** This is the statistics panel. `chart` is the SVG of `trend`, and `ungraded` counts the matches not in it yet. */
export interface ArchiveView {
  player: string | null;
  kind: "helped" | "house" | "position" | "replay" | "unaided";
  players: Array<string>;
  kinds: Array<MatchKindView>;
  overall: TallyView | null;
  tables: Array<TallyView>;
  trend: Array<TrendPoint>;
  chart: string | null;
  lost: number | null;
  ungraded: number;
  themes: Array<ThemeView> | null;
  matches: Array<PastMatch>;
  older: boolean;
}

/** A computer level loses this many points in nine holes. */
export interface LevelHandicap {
  label: string;
  points: number;
}

/** This is a person's handicap. `error` is half the width of its 95% interval, and `doubt` puts that in words. */
export interface OwnHandicap {
  name: string;
  points: number;
  error: number;
  doubt: string;
}

/** These are a finished match's handicaps. `people` grows to the `expected` length as they are worked out. */
export interface HandicapsView {
  people: Array<OwnHandicap>;
  expected: number;
  levels: Array<LevelHandicap>;
  meaning: string;
}

/** This is the handicap in a run of matches. `ended` is in milliseconds since 1970. */
export interface HandicapPoint {
  ended: number;
  matches: number;
  points: number;
  error: number;
}

/** A principle costs the player this many points in nine holes, lately and over time. */
export interface CostView {
  name: string;
  rule: string;
  lately: number;
  trend: Array<number>;
}

/** This is one player's page. `chart` is the SVG of `trend` and `levels`, and `lessons` says which are done. */
export interface ProgressPageView {
  players: Array<string>;
  handicap: OwnHandicap | null;
  basis: string;
  trend: Array<HandicapPoint>;
  levels: Array<LevelHandicap>;
  chart: string;
  costs: Array<CostView>;
  lessons: Array<boolean>;
  ratings: Array<number>;
  puzzles: number;
  solved: number;
  plan: Array<string>;
  ungraded: number;
  handicap_meaning: string;
}

/** Lessons and puzzles count for `player`. `note` says how an import is going. */
export interface ProgressView {
  player: string;
  page: ProgressPageView | null;
  note: string | null;
  after_match: HandicapsView | null;
}

/** Open the Progress page, start its ten minutes of practice, or ask for its file. */
export interface Track {
  type: "track";
  what: "export" | "open" | "practise";
}

/** Choose whom lessons and puzzles count for, and whom Play seats. */
export interface SwitchPlayer {
  type: "switchplayer";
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

/** Fill the statistics panel, with the mistakes if `themes` is set. `grade` starts on the ungraded matches. */
export interface Browse {
  type: "browse";
  player: string | null;
  kind: "helped" | "house" | "position" | "replay" | "unaided" | null;
  page: number;
  themes: boolean;
  grade: boolean;
}

/** Resume, review, export or delete a stored match. */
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

/** Start a run of rated puzzles. With no theme, they are mixed. */
export interface StartPuzzles {
  type: "startpuzzles";
  theme?: "face-down" | "feeding" | "going-out" | "last-turn" | "match-score" | "opening" | "pairs" | "placing" | "stock-or-pile" | "twos-and-kings" | null;
}

/** A key is a rank on the pad. One that cannot be the card can still be tapped, to learn why. */
export interface PadKey {
  rank: string;
  possible: boolean;
}

/** This card was tapped. It has its index in `RealMatch.entries`, and where it was seen. */
export interface NamedCard {
  index: number;
  rank: string;
  where: string;
}

/** This lists one hole's cards, latest first, to choose a wrong one from. `holes` is how many have been begun. */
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

/** The form for real cards starts with these values. Its other choices are those of the new-match form. */
export interface RealFormView {
  seats: Array<SeatSetup>;
  holes: number;
  hole_choices: Array<number>;
  game: GameChoice;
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

/** A point of advice says what a principle cost or gained. The decision `at` shows it best. */
export interface PointView {
  principle: PrincipleView;
  amount: string;
  line: Line;
  at: number;
}

/** Advice names the principles that cost a player most, and the best thing that they did. */
export interface AdviceView {
  leaks: Array<PointView>;
  best: PointView | null;
}

/** This is one player's match. Its `figures` come before its `details`, and `retries` counts the costly moves. */
export interface ResultView {
  name: string;
  chart_key: string;
  person: boolean;
  figures: Array<Figure>;
  details: Array<Figure>;
  grades: Record<string, number>;
  retries: number;
  advice: AdviceView | null;
}

/** A big turn of luck went for or against this seat. */
export interface LuckView {
  seat: number;
  good: boolean;
  points: string;
}

/** This decision is listed, and marked on the chart. The list can be sorted by `weight`, its cost in points. */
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

/** This is the table just before a decision, or with a `what_if`, the table that it supposes. */
export interface MomentView {
  at: number;
  board: BoardView;
  ranking: RankingView;
  what_if: Line | null;
  lit: Array<string>;
}

/** This is a reviewed match. `chart` is the SVG of `chances`, which has a row before each decision and one after. */
export interface ReportView {
  title: string;
  players: Array<ResultView>;
  decisions: Array<GradedView>;
  chances: Array<Array<number>>;
  chart: string | null;
  retries: number;
  moment: MomentView | null;
}

/** `graded` runs from 0 to 1 until the `report` is ready. Both are null while an exercise covers the review. */
export interface ReviewPanel {
  graded: number | null;
  report: ReportView | null;
}

/** Go to a decision, or to the summary if `at` is null. */
export interface Look {
  type: "look";
  at: number | null;
}

/** Show a seat's advice on the summary. */
export interface Advise {
  type: "advise";
  seat: number;
}

/** Ask what would turn a move's reason round at this decision, and with `show` go to that position.

With a move to set it `against`, ask for the reason between the two instead. */
export interface Suppose {
  type: "suppose";
  at: number;
  move: string;
  show: boolean;
  against?: string | null;
}

/** Open a principle's lesson or its drill. The drill has the seat's own mistakes against it, and then puzzles. */
export interface TakeUp {
  type: "takeup";
  principle: string;
  what: "drill" | "lesson";
  seat?: number | null;
}

/** Drill a seat's costly decisions, or those of all the people if `seat` is null. */
export interface Retry {
  type: "retry";
  seat: number | null;
}

/** Review the match at the table, as far as it has gone. */
export interface StartReview {
  type: "startreview";
}

/** Close the table's review, if one is still open. */
export interface LeaveReview {
  type: "leavereview";
}

/** A review's own widget draws this. The analysis board covers an exercise, and that covers the review. */
export interface ReviewView {
  review: ReviewPanel;
  exercise: StudyView | null;
  analysis: AnalysisView | null;
  settings: Array<SettingView>;
}

/** Change a table setting. */
export interface Configure {
  type: "configure";
  name: string;
  value: string | boolean;
}

/** An unsaved match is waiting for the store. `about` has its names and totals. */
export interface UnsavedMatch {
  number: number;
  about: string;
}

/** `about` says in words what the deal code carries. */
export interface CodeView {
  code: string;
  about: string;
}

/** A finished scorecard has its scores by hole, from `first_hole`, and the totals of any holes `before`. */
export interface CardView {
  title: string;
  names: Array<string>;
  scores: Array<Array<number>>;
  totals: Array<number>;
  first_hole: number;
  before: Array<number>;
}

/** The cards show the match as it was played, and with Expert in `seat`. */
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

/** An entry puts a decision in words. `index` is its place in `Match.history`. */
export interface LogEntry {
  index: number;
  seat: number;
  line: Line;
}

/** The prompt says what can be done once the last step has been shown. */
export interface Prompt {
  status: Line;
  choices: Array<Choice>;
  can_undo: boolean;
  can_put_back: boolean;
  can_go_on: boolean;
  fault: string | null;
  early_ending: string | null;
}

/** This is the match in play. The id of the last step names the decision that an action answers.

`scores` start at `first_hole`. A match from a position may bring the totals of the holes `before` that. */
export interface MatchView {
  steps: Array<Step>;
  prompt: Prompt;
  log: Array<LogEntry>;
  scores: Array<Array<number>>;
  winners: Array<number>;
  watching: boolean;
  house_rules: Array<RuleView>;
  under_way: boolean;
  first_hole: number;
  before: Array<number>;
}

/** A seat on the new-match form has a person's name, or a computer player's level. */
export interface SeatSetup {
  name: string;
  level: string | null;
}

/** A named game, or a family's `saved` one, lists the rules in which it differs from the standard game. */
export interface GameChoice {
  name: string;
  layout: string;
  rules: Record<string, string>;
  saved: boolean;
}

/** Each of these cards is worth this much. */
export interface CardValue {
  cards: Array<string>;
  worth: string;
}

/** A step of the help is a sentence whose `lead` is in bold. */
export interface HelpStep {
  lead: string;
  rest: string;
}

/** The help tells how to play by the rules in force. */
export interface HelpView {
  game: string;
  layout: string;
  values: Array<CardValue>;
  house_rules: Array<RuleView>;
  steps: Array<HelpStep>;
}

/** The new-match form offers these choices, and starts with these values. */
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
  rules?: string | null;
}

/** Deal a match from a code, or with none today's deal. */
export interface Shared {
  type: "shared";
  decision: number;
  code: string | null;
}

export type TableAction = Play | Command | Start | Shared | Consult | Configure | NameRules | Invite | Go | Handle | Fetch | Rescue | StudyPosition | Inspect | Recall | Edit | Wonder | ShowMap | CloseMap | OpenCell | Analyse | Visit | Walk | Scroll | TryMove | PickCard | NodeCommand | SetComment | SetGlyph | SetMark | SetArrow | SetQuestion | BoardCommand | Arrange | PlaceCard | SaveBoard | UseDraft | PreviewStep | StartReal | Tap | ListNamed | Correct | StartReview | LeaveReview | Look | Advise | Suppose | TakeUp | Retry | Learn | StartPuzzles | Practise | ExerciseStep | LeaveExercise | Track | SwitchPlayer | Import | Assess | Browse | Assigned | Sign | GoOnFrom | OpenPart | WorkOn | HandIn;

export type BoardAction = Visit | Walk | Scroll | TryMove | PickCard | NodeCommand | SetComment | SetGlyph | SetMark | SetArrow | SetQuestion | BoardCommand | Arrange | PlaceCard | SaveBoard | UseDraft | PreviewStep;

export type LessonAction = Turn | Choose | Help | FillMap | Print;

export type ClassAction = Turn | Choose | Help | FillMap | Print | Invite | Join | Lead | Analyse | Visit | Walk | Scroll | TryMove | PickCard | NodeCommand | SetComment | SetGlyph | SetMark | SetArrow | SetQuestion | BoardCommand | Arrange | PlaceCard | SaveBoard | UseDraft | PreviewStep;

export type ReviewAction = Look | Advise | Suppose | TakeUp | Retry;

export type ReviewScreenAction = Look | Advise | Suppose | TakeUp | Retry | ExerciseStep | LeaveExercise | Analyse | Visit | Walk | Scroll | TryMove | PickCard | NodeCommand | SetComment | SetGlyph | SetMark | SetArrow | SetQuestion | BoardCommand | Arrange | PlaceCard | SaveBoard | UseDraft | PreviewStep;
