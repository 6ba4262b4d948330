"""Help is marked exactly when it is given, and every feature gives one verdict."""

import pytest

from golf_widget.game import Move
from golf_widget.screens.drawing.board import move_place
from golf_widget.screens.inspector import inspector
from tests.screens.seated import Seated

CLOSE = """
Ann: 2h 5c 2s / Kh ?? ??
Ben: Ah Ks Ad / ?? ?? 4d
Cy:  4h As ?? / ?? Ac 3d
You: 5s ?? ?? / 3s ?? ??
pile: Qh Js 9s 9d 6s 8h 6d 7h Qc
turn: You
drawn: 9c
"""
PAIR = "Ann: 9c Ks 4d / ?? ?? 7s\nBen: 6d ?? Ah / 6c ?? ??\npile: 5h 8d Jc\ndrawn: 9h\n"
LAST_HOLE = f"{PAIR}hole: 9 of 9\ntotals: 40 44\n"
SETTLED = f"{PAIR}hole: 9 of 9\ntotals: 10 200\n"


@pytest.fixture
def seated():
    seated = Seated.dealt(["You"], ["easy"], seed=11)
    seated.play("flip 1", "flip 2", "stock", "swap 3")
    return seated


@pytest.mark.parametrize("way_back", ["live", "forward", "close"])
def test_looking_back_leaves_the_table_as_it_was(seated, way_back):
    before = seated.view()
    seated.act("recall", index=len(seated.match.history) - 1)
    assert seated.view().aids.inspector.subject == "past"
    seated.press(way_back)
    assert (seated.view(), seated.match.aids) == (before, ())


def test_a_move_made_while_looking_back_does_not_open_the_next_decision(seated):
    seated.press("back")
    seated.play("stock")
    assert (seated.view().aids.inspector, seated.match.aids) == (None, ())


def test_stepping_forward_from_the_game_shows_nothing(seated):
    seated.press("forward")
    assert (seated.view().aids.inspector, seated.match.aids) == (None, ())


def test_an_inspector_opened_on_the_game_is_still_open_after_looking_back(seated):
    seated.press("open", "back", "live")
    assert (seated.view().aids.inspector.subject, seated.match.aids) == ("live", ("hint",))


@pytest.mark.parametrize(
    ("look", "aids"),
    [
        (lambda seated: None, ()),
        (lambda seated: seated.act("recall", index=0), ()),
        (lambda seated: seated.press("back"), ("hint",)),
        (lambda seated: seated.press("back", "close"), ("hint",)),
        (lambda seated: seated.act("startreview"), ("hint",)),
        (lambda seated: seated.act("consult", name="more"), ("hint",)),
    ],
    ids=["nothing", "another decision", "inspector", "inspector closed", "review", "hint"],
)
def test_scores_seen_for_a_decision_mark_it_when_the_card_is_put_back(seated, look, aids):
    seated.play("pile")
    look(seated)
    seated.work()
    seated.act("command", name="undo")
    seated.play("stock")
    assert seated.match.history[-1].aids == aids


def test_scores_seen_for_taking_the_pile_outlast_the_table(tmp_path):
    seated = Seated.dealt(["You"], ["easy"], seed=11, store=tmp_path)
    seated.play("flip 1", "flip 2", "pile")
    seated.press("back")
    resumed = Seated(seated.screen.table.players, store=tmp_path)
    resumed.act("handle", verb="resume", id=1)
    resumed.act("command", name="undo")
    resumed.play("stock")
    assert resumed.match.history[-1].aids == ("hint",)


def test_looking_back_at_ones_draw_does_not_say_where_the_card_belongs(seated):
    seated.play("stock")
    drew = len(seated.match.history) - 1
    seated.press("back")
    assert (seated.view().aids.inspector.next_cards, seated.match.aids) == ([], ())
    seated.play("discard")
    seated.act("recall", index=drew)
    assert seated.view().aids.inspector.next_cards


def verdicts(text, move, deeper):
    """Return what the inspector, the hint, the tutor, the review and its drill each make of a move."""
    seated = Seated.at(text, tutor=True)
    seated.press("open", *["deepen"] * deeper)
    seated.work()
    ranking = seated.view().aids.inspector.ranking
    [row] = [row for row in ranking.rows if move_place(Move.from_text(move), seated.match.position.turn) in row.places]
    for _ in range(4):
        seated.act("consult", name="more")
    assert seated.view().aids.hint.ranking == ranking
    seated.play(move)
    warning = seated.view().aids.warning
    seated.act("consult", name="play_anyway")
    seated.act("startreview")
    seated.work()
    seated.act("look", at=0)
    report = seated.view().review.report
    seated.act("retry", seat=None)
    return ranking, row, warning, report, seated.view().exercise


@pytest.mark.parametrize("deeper", [False, True])
@pytest.mark.parametrize("move", ["discard", "swap 1", "swap 2", "swap 4"])
@pytest.mark.parametrize("text", [CLOSE, LAST_HOLE, SETTLED], ids=["close", "last hole", "settled"])
@pytest.mark.slow
def test_every_feature_gives_a_move_the_same_verdict(monkeypatch, text, move, deeper):
    monkeypatch.setattr(inspector, "PLAYOUTS", 30)
    ranking, row, warning, report, drill = verdicts(text, move, deeper)
    assert ranking.method == ("played out 30 times" if deeper else "Expert's estimates")
    assert report.decisions[0].grade == row.grade
    assert [(each.verdict, each.loss) for each in report.moment.ranking.rows] == [
        (each.verdict, each.loss) for each in ranking.rows
    ]
    wrong = row.grade not in ("best", "fine")
    assert not (wrong and row.verdict == "tie")
    assert (warning is not None, report.retries, drill.page.question is not None) == (wrong, wrong, wrong)
    if wrong:
        unit = "in winning chance" if row.loss.endswith("%") else "points"
        assert report.decisions[0].cost == f"{row.loss} {unit}"
        assert row.loss in warning.line.text
        assert row.loss in drill.page.html


def test_a_last_hole_costs_chances_of_the_match_and_a_settled_one_points():
    (close, close_row, *_), (settled, settled_row, *_) = (
        verdicts(text, "swap 2", False) for text in (LAST_HOLE, SETTLED)
    )
    assert (close.note, close_row.loss[-1]) == (None, "%")
    assert "Give or take" not in [figure.label for figure in close_row.figures]
    assert "settled" in settled.note
    assert (settled_row.grade, "%" in settled_row.loss) == ("blunder", False)
