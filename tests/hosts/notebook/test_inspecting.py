"""The inspector, hints, the tutor and edited positions, as a notebook shows them."""

import json
import threading

import pytest
from IPython.core.interactiveshell import InteractiveShell

import golf_widget
from golf_widget import GolfError, GolfWidget, Position, make_bot
from golf_widget.analysis import analyze
from golf_widget.game.same_moves import distinct_moves, plain_move
from tests.hosts.notebook.clicks import Browser, finish_work, next_move

# The nine pairs the first column. Replacing the king instead throws away some twenty points.
PAIR = """
Ann: 9c Ks 4d / ?? ?? 7s
Ben: 6d ?? Ah / 6c ?? ??
pile: 5h 8d Jc
drawn: 9h
"""
TO_DRAW = PAIR.replace("drawn: 9h\n", "")
LAST_TURN = "Ann: 9c Ks 4d / 9h ?? 7s\nBen: 6d 6s Ah / 6c 4h As\npile: 5h 8d Jc\ndrawn: 2c"
FINISHED = "Ann: 9c Ks 4d / 9h 2c 7s\nBen: 6d 6s Ah / 6c 4h As\npile: 5h"


class Student(Browser):
    def __init__(self, *arguments, **keywords):
        super().__init__(GolfWidget(*arguments, **keywords))

    @property
    def study(self):
        return self.widget.view["content"]["aids"]

    @property
    def inspector(self):
        return self.study["inspector"]

    def press(self, *names):
        for name in names:
            self.post([self.letter({"type": "inspect", "name": name})])

    def recall(self, index):
        self.post([self.letter({"type": "recall", "index": index})])


def played(level="easy"):
    student = Student(bots=[level], seed=7)
    for _ in range(6):
        student.widget.play(next_move(student.widget.position))
    return student


def test_a_position_opens_with_its_scores_and_plays_on_against_expert():
    student = Student(PAIR)
    table, ranking = student.widget, student.inspector["ranking"]
    assert table.position == Position.from_text(PAIR) == GolfWidget(table.position).position
    assert [row["move"] for row in ranking["rows"]] == [
        str(row.move) for row in analyze(PAIR).moves if row.move in distinct_moves(table.position)
    ]
    assert (ranking["marks"][0]["place"], ranking["marks"][0]["label"]) == ("slot-0-4", "Best")
    assert all("pairs your 9s" in row["reason"]["text"] for row in ranking["rows"])
    table.play("swap 4")
    assert table.match.levels == (None, "expert")
    assert table.position.turns == 2


@pytest.mark.parametrize(
    ("keywords", "says"),
    [
        ({"humans": ["Cy"]}, "Ann, Ben"),
        ({"bots": ["easy", "hard"]}, "must list 1"),
        ({"holes": 5}, "hole: and rules:"),
        ({"inspector": "yes"}, "True or False"),
        ({"position": PAIR.replace("Ks", "9c")}, "twice"),
        ({"position": 7}, "Position or its text"),
    ],
)
def test_a_bad_way_to_open_a_position_is_refused(keywords, says):
    with pytest.raises(GolfError, match=says):
        GolfWidget(**{"position": PAIR} | keywords)


def test_a_finished_position_says_that_it_has_no_moves_and_can_be_reopened():
    student = Student(FINISHED)
    assert "no moves" in student.inspector["status"]["text"]
    assert student.widget.analysis.moves == ()
    for late in (student.widget.hint, lambda: student.widget.play("stock")):
        with pytest.raises(GolfError, match="hole is over"):
            late()
    student.send("edit", place="slot-1-5", card=None)
    student.press("play_on")
    assert student.widget.match.start.turn == 1
    assert student.widget.match.start.out == 0


def test_the_odds_count_what_has_been_seen():
    inspector = Student(TO_DRAW).inspector
    assert {each["rank"]: each["unseen"] for each in inspector["ranks"]}["6"] == 2
    nine = next(card for card in inspector["next_cards"] if card["rank"] == "9")
    assert (nine["chance"], nine["place"]) == (f"{3 / 42:.0%}", "slot-0-4")


def test_each_step_of_a_hint_gives_more_and_no_more():
    student = Student(PAIR, inspector=False)
    table = student.widget
    assert not table.match.aids
    assert table.hint().move is None
    assert student.study["hint"]["marks"] == []
    assert "slot-0-4" not in json.dumps(student.study)
    assert table.hint().move == make_bot("expert").choose(table.position) == "swap 4"
    assert table.hint().text == analyze(PAIR).reason().text
    assert student.study["hint"]["ranking"] is None
    assert table.hint().analysis == table.hint().analysis == analyze(PAIR)
    student.send("consult", name="less")
    assert student.study["hint"]["step"] == 3
    with pytest.raises(GolfError, match="0 to 4"):
        table.hint(5)
    table.play("swap 4")
    assert table.match.history[0].aids == ("hint",)
    assert student.study["hint"] is None


def test_the_analysis_and_the_hint_lead_through_a_whole_match():
    table = GolfWidget(bots=["easy"], holes=2, seed=7)
    while not table.match.is_over:
        assert table.analysis.position == table.position
        assert table.analysis.best.move == table.hint(2).move
        table.play(next_move(table.position))
    assert table.analysis.moves == ()


def test_the_tutor_holds_a_costly_move_back_until_it_is_confirmed():
    student = Student(PAIR, inspector=False, tutor=True)
    match = student.widget.match
    student.send("play", move="swap 2")
    assert "blunder" in student.study["warning"]["line"]["text"]
    student.send("consult", name="think_again")
    student.send("consult", name="play_anyway")
    assert (match.history, student.study["warning"]) == ((), None)
    student.send("play", move="swap 5")
    student.send("consult", name="play_anyway")
    assert (match.history[0].move, match.history[0].aids) == ("swap 5", ("hint",))


@pytest.mark.parametrize(("tutor", "move"), [(False, "swap 2"), (True, "swap 4")])
def test_the_tutor_is_silent_when_off_or_content(tutor, move):
    student = Student(PAIR, inspector=False, tutor=tutor)
    student.send("play", move=move)
    assert (student.widget.match.history[0].move, student.widget.match.history[0].aids) == (move, ())


def test_nothing_sent_depends_on_the_hidden_cards():
    sent = []
    for seed in (1, 2):
        student = Student(PAIR, seed=seed, tutor=True)
        views = [student.widget.hint(4).text, student.widget.view]
        student.send("play", move="swap 5")
        student.press("edit")
        sent.append(json.dumps([*views, student.widget.view]))
    assert sent[0] == sent[1]


def test_any_past_decision_shows_its_position_and_the_levels_own_scores():
    student = played()
    history = student.widget.match.history
    for index, decision in enumerate(history):
        student.recall(index)
        rows = student.inspector["ranking"]["rows"]
        assert Position.from_text(student.inspector["text"]) == decision.position == student.widget.analysis.position
        [row] = [row for row in rows if row["played"]]
        assert (row["move"], row["own"]) == (
            plain_move(decision.position, decision.move),
            "0.0" if decision.seat else None,
        )
    assert not student.widget.match.aids
    student.press("back", "back")
    assert student.inspector["index"] == len(history) - 3
    student.press("open", "forward", "forward", "forward")
    assert student.inspector["subject"] == "live"
    assert student.widget.match.aids == ("hint",)
    student.recall(len(history))
    assert "no decision" in student.error


def test_an_edit_changes_an_opened_position_and_the_observed_analysis_follows():
    student, seen = Student(PAIR), []
    student.widget.observe(lambda change: seen.append(change.new.best.move), "analysis")
    student.send("edit", place="hand", card="4s")
    assert str(student.widget.position.drawn) == "4s"
    assert seen == ["swap 6"]
    assert [step["flights"] for step in student.match["steps"]] == [[]]


def test_an_edit_leaves_a_game_as_it_is():
    student = played()
    match, before = student.widget.match, student.widget.position
    card = before.unseen[0]
    student.press("open", "edit")
    student.send("edit", place="pile", card=str(card))
    assert (student.widget.position, student.widget.analysis.position.pile[-1]) == (before, card)
    student.press("live")
    assert (student.widget.match, student.widget.analysis.position) == (match, before)


@pytest.mark.parametrize(
    ("place", "card", "says"),
    [
        ("slot-0-1", "6d", "seen already"),
        ("slot-0-5", "Qs", "hole is over"),
        ("pile", None, "face up"),
        ("stock", "Qs", "no card to change"),
        ("pile", "11x", "not a card"),
    ],
)
def test_an_impossible_edit_is_refused_with_the_reason(place, card, says):
    student = Student(LAST_TURN)
    student.send("edit", place=place, card=card)
    assert says in student.error
    assert student.widget.analysis.position == Position.from_text(LAST_TURN)


def test_looking_deeper_ends_in_the_analysis_with_play_outs(monkeypatch):
    monkeypatch.setattr("golf_widget.screens.inspector.inspector.PLAYOUTS", 40)
    student = Student(PAIR)
    student.press("deepen")
    finish_work()
    assert student.widget.analysis == analyze(PAIR, playouts=40)
    assert (student.inspector["ranking"]["method"], student.inspector["progress"]) == ("played out 40 times", None)


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda student: student.widget.play("swap 4"),
        lambda student: student.send("edit", place="hand", card="4s"),
        lambda student: student.press("stop"),
        lambda student: student.press("close"),
        lambda student: student.widget.close(),
    ],
    ids=["move", "edit", "stop", "hide", "close"],
)
def test_deeper_results_that_come_too_late_are_dropped(monkeypatch, interrupt):
    begun, go, asked = threading.Event(), threading.Event(), []

    def slow(position, playouts):
        begun.set()
        go.wait()
        for _ in range(2):
            asked.append(position)
            yield analyze(position, playouts=30)

    monkeypatch.setattr("golf_widget.screens.inspector.inspector.deepen", slow)
    student = Student(PAIR)
    student.press("deepen")
    assert student.inspector["progress"]["done"] == 0
    begun.wait()
    interrupt(student)
    go.set()
    finish_work()
    assert (student.widget.analysis.playouts, len(asked)) == (0, 1)


def test_the_magic_opens_the_position_under_it(tmp_path):
    shell = InteractiveShell.instance(ipython_dir=str(tmp_path))
    try:
        golf_widget.load_ipython_extension(shell)
        table = shell.run_cell_magic("golf", "mine", PAIR)
        assert (table.position, shell.user_ns["mine"]) == (Position.from_text(PAIR), table)
        with pytest.raises(GolfError, match="variable's name"):
            shell.run_cell_magic("golf", "Ann: 9c", PAIR)
    finally:
        InteractiveShell.clear_instance()


def test_a_position_given_first_goes_with_humans():
    text = "Ann: 9 K 4 / ? ? 7\nBen: 6 Q A / 6 ? ?\npile: 5"
    assert GolfWidget(text, humans=["Ben"], bots=["easy"]).match.levels == ("easy", None)
    with pytest.raises(GolfError, match=r"not a position.*humans="):
        GolfWidget(["Ann"])
