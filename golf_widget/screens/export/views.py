"""What an exported page draws. It has no actions, since nothing would hear them. See js/src/export."""

from msgspec import Struct

from ..cursor.views import MoveRow
from ..drawing.maps import MapView
from ..drawing.ranking import RankedMove, RankingView
from ..drawing.views import Mark, SettingView
from ..lesson.views import PageView, ReplyView, StudyView


class TryView(Struct):
    """The answer `choice` gets this reply, and leaves these marks on the cards."""

    choice: str
    reply: ReplyView
    marks: list[Mark]


class NumberSpan(Struct):
    """A typed number from `low` to `high` gets the reply. With `places`, it must be written to that many decimals."""

    low: float
    high: float
    places: int | None
    reply: ReplyView


class AnswerKey(Struct):
    """A key holds all that a question can say back. The first span that fits a typed number judges it.

    Showing the answer makes the `solution`'s tries. An open question has one try, which holds the sample answer.
    """

    hints: list[str]
    tries: list[TryView]
    solution: list[TryView]
    spans: list[NumberSpan]
    is_chance: bool


class StopView(Struct):
    """A stop shows the page `at` as far as one move. `played` judges that move, and `ranking` those that can follow.

    Questions are named by their stops. The ranking would answer those `asked` here, and the move those it `answers`.
    """

    at: int
    page: PageView
    row: MoveRow
    played: RankedMove | None
    ranking: RankingView | None
    key: AnswerKey | None
    map: MapView | None
    asked: list[int]
    answers: list[int]


class ExportView(Struct):
    """This is the whole page. `study` is the lesson as it opens, and `ending` is said at the last stop."""

    study: StudyView
    stops: list[StopView]
    settings: list[SettingView]
    ending: str
