"""The new-match form, and what the table says between holes."""

import pytest

from golf_widget.bots.seating import seat_players
from golf_widget.screens.actions import HOST
from golf_widget.screens.channel import Channel
from tests.screens.seated import Seated

EASY = {"name": "", "level": "easy"}


def person(name):
    return {"name": name, "level": None}


def receipt_for(action):
    sent = []
    Channel(Seated(None).screen, HOST, sent.append).receive([{"client": "a", "number": 1, "action": action}])
    return sent[-1]["receipt"]


@pytest.mark.parametrize(
    ("seats", "field", "message"),
    [
        ([EASY, person("  ")], "name 2", "Type a name for the player in seat 2."),
        ([person("Ann"), EASY, person("Ann ")], "name 3", "Two players are named Ann. Give this one another name."),
        ([person("A" * 101), EASY], "name 1", "That name is too long: keep it to 100 letters."),
    ],
)
def test_a_refused_name_comes_back_with_its_field(seats, field, message):
    receipt = receipt_for({"type": "start", "decision": 0, "seats": seats, "holes": 5})
    assert (receipt["field"], receipt["error"]) == (field, message)


def test_a_refused_code_comes_back_with_its_field():
    assert receipt_for({"type": "shared", "decision": 0, "code": "nonsense"})["field"] == "code"


def test_everyone_sits_where_the_form_has_them():
    seated = Seated(None)
    seated.act("start", seats=[EASY, person("Dale"), EASY, person("Ben")], holes=5)
    assert seated.match.names == ("Priya", "Dale", "Marcus", "Ben")
    assert [seat.level for seat in seated.view().form.seats] == ["easy", None, "easy", None]


def test_the_form_has_the_players_of_a_resumed_match(tmp_path):
    Seated.dealt(humans=["Ann", "Ben"], bots=["hard"], holes=5, store=tmp_path).play("flip 1")
    seated = Seated(seat_players(), store=tmp_path)
    seated.act("handle", verb="resume", id=seated.view().store.resume.id)
    form = seated.view().form
    assert ([seat.level or seat.name for seat in form.seats], form.holes) == (["Ann", "Ben", "hard"], 5)


def test_a_match_is_under_way_from_a_persons_first_move_to_its_end():
    seated = Seated(None)
    seated.act("start", seats=[EASY, person("Ann")], holes=1)
    assert not seated.view().match.under_way
    seated.play("flip 1")
    assert seated.view().match.under_way
    seated.finish_hole()
    assert not seated.view().match.under_way


@pytest.mark.parametrize(
    ("moves", "cause"), [(("stock", "discard"), "stock ran out"), (("pile", "swap 1"), "200 turns")]
)
def test_a_hole_that_nobody_ends_says_why_it_ended(moves, cause):
    seated = Seated.dealt(humans=["Ann", "Ben"], bots=[])
    seated.play(*["flip 1", "flip 2"] * 2)
    while not seated.match.results:
        seated.play(*moves)
    shown = seated.view().match
    assert cause in shown.prompt.early_ending
    assert shown.steps[-2].line.text == shown.prompt.early_ending


@pytest.mark.parametrize("rules", ["", "\nrules: last_turn=False"])
def test_a_hole_that_ends_as_usual_needs_no_reason(rules):
    text = "Ann: 9 K 4 / 9 3 ??\nBen: 6 ?? ?? / ?? 4 ??\npile: 5" + rules
    seated = Seated.at(text, bots=[])
    seated.play("pile", "swap 6")
    if not rules:
        seated.play("stock", "discard")
    assert (seated.view().match.steps[-1].kind, seated.view().match.prompt.early_ending) == ("score", None)


@pytest.mark.parametrize(("humans", "bots"), [(["Ann"], ["easy"]), (["Ann", "Ben"], []), ([], ["easy", "easy"])])
def test_a_restart_on_a_scorecard_comes_back_to_it(tmp_path, humans, bots):
    first = Seated.dealt(humans=humans, bots=bots, holes=3, store=tmp_path)
    if humans:
        first.finish_hole()
    seated = Seated(None, store=tmp_path)
    seated.act("handle", verb="resume", id=1)
    before, after = first.view().match, seated.view().match
    assert (after.steps[-1].kind, after.steps[-1].board) == ("score", before.steps[-1].board)
    assert (after.prompt, after.log, seated.match.to_text()) == (before.prompt, before.log, first.match.to_text())
    seated.act("command", name="go_on")
    assert seated.view().match.steps[-1].board.hole == 2


def test_a_restart_after_a_move_in_the_next_hole_does_not(tmp_path):
    first = Seated.dealt(store=tmp_path)
    first.finish_hole()
    first.play("flip 1")
    seated = Seated(None, store=tmp_path)
    seated.act("go", to="play")
    assert seated.view().match.prompt.status.text == "Turn up one more card."
