"""What the analysis board draws, and what it may be asked. See js/src/analysis.

An action names its node by the cursor's number, so one that arrives late still lands where it was meant to.
"""

from typing import Literal

from msgspec import Struct

from ...analysis import Grade
from ..actions import Action
from ..cursor.views import CursorAction, MoveListView
from ..drawing.ranking import RankingView
from ..drawing.views import ArrowView, BoardView, Choice, Download, Flight, Line, Mark, SettingOption, SettingView
from ..editing import EditorView
from ..exercise import ExerciseAction
from ..lesson.views import StudyView
from ..table.views import FormView

QuestionKind = Literal["move", "options", "number", "open"]


class FanCard(Struct):
    """A move could show `count` cards of this rank, of its `copies`. The one `followed` is in the tree already.

    `reply` is the best move after it, made at `place`. `worth` is the mover's margin then, and `swing` sets that
    against the mean, from -1 to 1.
    """

    rank: str
    card: str
    count: int
    copies: int
    chance: str = ""
    reply: Line | None = None
    place: str | None = None
    held: str | None = None
    worth: str = ""
    swing: float = 0.0
    followed: bool = False


class FanView(Struct):
    """The fan has a card for each rank that the move of `seat`, made at `place`, could show."""

    question: Line
    about: str
    seat: int
    place: str
    cards: list[FanCard]


class ChartKey(Struct):
    """A line of the chart has its name, a piece of it as SVG, and its value at the cursor."""

    name: str
    svg: str
    value: str


class ChartSlip(Struct):
    """The move made at this point of the chart, counted from 0, was not a right one."""

    at: int
    grade: Grade


class MarginChart(Struct):
    """The chart has a point for each of the `nodes` of the cursor's line. At `worst` its player lost the most."""

    player: str
    svg: str
    keys: list[ChartKey]
    nodes: list[int]
    slips: list[ChartSlip]
    worst: int | None
    is_complete: bool


class AnswerForm(Struct):
    """An answer is a move, an option or a number, with the reply to it."""

    choice: str
    right: bool
    reply: str


class QuestionForm(Struct):
    """A question is edited in this form. Its words are Markdown."""

    kind: QuestionKind
    prompt: str
    hints: list[str]
    answers: list[AnswerForm]


class NotesView(Struct):
    """These are the annotations of the node on show. `html` is the comment, safe to show as HTML."""

    comment: str
    html: str
    glyph: str
    glyphs: list[SettingOption]
    marks: list[Mark]
    arrows: list[ArrowView]
    question: QuestionForm | None
    question_html: str


class SetupView(Struct):
    """A position is being set up. Its cards are changed on the cloth, and the rest in a form."""

    editor: EditorView
    form: FormView
    totals: list[int] | None
    turn: int
    hole: int | None
    holes: int | None
    hand: Literal["none", "drawn", "taken"]
    pile: Line
    text: str


class DraftEntry(Struct):
    """Unsaved work is kept under this name. It was last changed at the time `kept`."""

    name: str
    title: str
    about: str
    kept: float


class FileView(Struct):
    """Save offers this `name`. `clash` says why the last try did not replace a file, and `saves` counts the rest."""

    name: str
    is_saved: bool
    has_changes: bool
    downloads: bool
    saves: int
    clash: str | None
    download: Download | None
    warning: str | None


class AnalysisView(Struct):
    """This is the whole board. `back` names the place behind it, and `flights` lead to the node on show."""

    title: str
    back: str | None
    board: BoardView
    flights: list[Flight]
    status: Line
    choices: list[Choice]
    ranking: RankingView | None
    moves: MoveListView
    chart: MarginChart
    fan: FanView | None
    notes: NotesView
    setup: SetupView | None
    preview: StudyView | None
    file: FileView
    drafts: list[DraftEntry] | None
    can_undo: bool
    can_promote: bool
    can_delete: bool
    can_turn_up: bool
    follows: bool = False
    """The viewer only follows what the host does."""


class AnalysisScreenView(Struct):
    """The board's own widget draws this."""

    analysis: AnalysisView
    settings: list[SettingView]


class TryMove(Action):
    """Play a move for whoever is to play. If it would show a card, the fan opens."""

    node: int
    move: str


class PickCard(Action):
    """Pick a rank from the fan, or with None have one dealt."""

    node: int
    rank: str | None


class NodeCommand(Action):
    """Press a button that acts on a node."""

    node: int
    name: Literal["expert", "play_out", "turn_up", "promote", "delete", "ask", "add_notes"]


class BoardCommand(Action):
    """Press a button that acts on the whole board."""

    name: Literal[
        "undo",
        "revert",
        "turn_table",
        "preview",
        "export",
        "set_up",
        "finish_setup",
        "list_drafts",
        "put_away",
        "close",
    ]


class SetComment(Action):
    """Replace a node's comment."""

    node: int
    text: str


class SetGlyph(Action):
    """Judge the move that led to a node. An empty glyph takes the judgement back."""

    node: int
    glyph: str


class SetMark(Action):
    """Mark a place with a label, which may be empty. None takes the mark off."""

    node: int
    place: str
    label: str | None


class SetArrow(Action):
    """Draw an arrow, or rub it out if it is there already."""

    node: int
    start: str
    end: str


class SetQuestion(Action):
    """Replace a node's question. None takes it off."""

    node: int
    question: QuestionForm | None


class Arrange(Action):
    """Change one thing in the position that is being set up. `seat` says whose name or total it is."""

    what: Literal[
        "name", "total", "add_player", "drop_player", "turn", "hole", "holes", "hand", "pile", "rules", "text"
    ]
    value: str
    seat: int = 0


class PlaceCard(Action):
    """Put a card at a place in the position that is being set up, or with None turn that place's card down."""

    place: str
    card: str | None


class SaveBoard(Action):
    """Save the hands as a lesson."""

    title: str
    name: str
    overwrite: bool


class UseDraft(Action):
    """Open some unsaved work, or throw it away."""

    name: str
    discard: bool


class PreviewStep(Action):
    """Take a step in the preview, or leave it."""

    step: ExerciseAction


class Analyse(Action):
    """Open the board on what is on show in that place."""

    source: Literal["home", "scorecard", "inspector", "review", "lesson"]
    ranks: list[str] | None = None
    """With these, a lesson opens that cell of its page's map."""


NodeAction = TryMove | PickCard | NodeCommand
NoteAction = SetComment | SetGlyph | SetMark | SetArrow | SetQuestion
BoardAction = (
    CursorAction | NodeAction | NoteAction | BoardCommand | Arrange | PlaceCard | SaveBoard | UseDraft | PreviewStep
)
