import msgspec
import pytest

from golf_widget.bots.seating import seat_players
from golf_widget.game import GolfError, Match, Position, Rules
from golf_widget.screens.actions import Viewer
from golf_widget.screens.steps import StepLog
from golf_widget.screens.table import table
from tests.hosts.notebook.clicks import next_move


class Table:
    """The table with no other feature beside it, for a host who has seen the steps before the latest change."""

    def __init__(self, match, players):
        self.match, self.players, self.viewer = match, players, Viewer(is_host=True, seats=None)
        self.table = table.Table(StepLog(), players, 9, None, Rules())
        self.table.seat(match, players)

    def change(self, method, *arguments):
        self.table.catch_up()
        self.viewer = Viewer(is_host=True, seats=None, place=self.table.decision)
        method(self.viewer, *arguments)

    def play(self, move):
        self.change(self.table.play, move)

    def undo(self):
        self.change(self.table.undo)

    def go_on(self):
        self.change(self.table.go_on)

    def view(self):
        return self.table.view(self.viewer)


def seat(humans=("Ann",), bots=("standard",), holes=2, seed=3):
    players = seat_players(humans, bots)
    return Table(Match([player.name for player in players], holes=holes, seed=seed), players)


def opened(**arguments):
    table = seat(**arguments)
    table.play("flip 1")
    table.play("flip 2")
    return table


def finish_hole(table):
    finished = len(table.match.results)
    while len(table.match.results) == finished:
        table.play(next_move(table.match.position))


def test_computer_moves_come_as_steps_and_fill_the_log():
    table = opened()
    table.play("stock")
    table.play("discard")
    view = table.view()
    assert [step.kind for step in view.steps] == [each.move.kind for each in table.match.history[-3:]]
    assert [step.logged for step in view.steps] == [6, 7, 8]
    assert [entry.line.who for entry in view.log] == ["Ann", "Ann", "Dale", "Dale"] * 2
    assert {(choice.place, choice.move) for choice in view.prompt.choices} == {("stock", "stock"), ("pile", "pile")}


def test_the_table_holds_on_a_finished_hole_until_told_to_go_on():
    table = seat()
    finish_hole(table)
    view = table.view()
    *_, reveal, score = view.steps
    assert (reveal.kind, score.kind, score.board.hole) == ("reveal", "score", 1)
    assert all(card for each in reveal.board.seats for card in each.cards)
    assert [each.total for each in score.board.seats] == view.scores[0] == list(table.match.totals)
    assert [sum(column.points for column in each.columns) for each in score.board.seats] == view.scores[0]
    assert (view.prompt.choices, view.prompt.can_go_on, view.prompt.can_undo) == ([], True, False)

    table.go_on()
    assert [(step.kind, step.board.hole) for step in table.view().steps] == [("deal", 2), ("flip", 2), ("flip", 2)]


def test_a_match_ends_with_its_winners():
    table = seat()
    finish_hole(table)
    finish_hole(table)
    view = table.view()
    assert [table.players[index].name for index in view.winners] == list(table.match.winners)
    assert "the match" in view.prompt.status.text
    for late in (table.go_on, table.undo, lambda: table.play("stock")):
        with pytest.raises(GolfError):
            late()


def test_undo_goes_back_through_a_persons_decisions_on_the_same_deal():
    table = seat()
    positions = []
    for move in ("flip 1", "flip 2", "stock", "swap 3", "stock"):
        positions.append(table.match.position)
        table.play(move)
    for position in reversed(positions):
        table.undo()
        assert table.match.position == position
    assert not table.view().prompt.can_undo
    table.play("flip 1")
    assert table.match.position == positions[1]
    assert "undo" in table.match.history[0].aids


def test_putting_the_piles_card_back_is_free():
    table = opened()
    table.play("pile")
    assert table.view().prompt.can_put_back
    table.undo()
    table.play("stock")
    assert not table.match.history[-1].aids


@pytest.mark.parametrize(("humans", "bottoms"), [(["A", "B"], [0, 0]), (["A", "B", "C"], [0, 1])])
def test_the_mover_comes_to_the_bottom_of_a_crowded_screen(humans, bottoms):
    steps = opened(humans=humans, bots=[]).view().steps
    assert [steps[0].board.bottom, steps[-1].board.bottom] == bottoms


def test_computer_players_alone_play_a_hole_at_a_time():
    table = seat(humans=[], bots=["easy", "hard"])
    assert (len(table.match.results), table.view().watching) == (1, True)
    table.go_on()
    assert table.match.is_over


def test_a_failing_bot_leaves_the_match_intact_and_can_be_asked_again():
    class Flaky:
        works = False

        def choose(self, position):
            return position.legal_moves()[0] if self.works else "swap 1"

    bot = Flaky()
    table = opened(bots=[bot])
    prompt = table.view().prompt
    assert "Dale" in prompt.fault
    assert "swap 1" in prompt.fault
    assert (len(table.match.history), prompt.choices) == (2, [])
    with pytest.raises(GolfError, match="computer player"):
        table.play("flip 1")
    bot.works = True
    table.go_on()
    assert (len(table.match.history), table.view().prompt.fault) == (4, None)


def test_moves_made_on_the_match_itself_are_caught_up_with():
    table = seat(holes=1)
    table.match.play("flip 1")
    table.play("flip 2")
    assert len(table.view().log) == 4
    while not table.match.is_over:
        table.match.play(next_move(table.match.position))
    table.table.catch_up()
    assert table.view().steps[-1].kind == "score"


@pytest.mark.parametrize("level", ["easy", "standard", "hard", "expert"])
def test_matches_that_differ_only_in_unseen_cards_send_the_same_bytes(level):
    """Dale decides on what shows; the two part only once a hidden card comes up."""
    position = Position.from_text("Ann: 9c Ks ?? / ?? ?? ??\nDale: 2d 8s ?? / ?? Qh ??\npile: 5h 2c\ndrawn: Kd")
    sent, drawn = [], []
    for seed in (1, 2):
        table = Table(Match.from_position(position, seed=seed), seat_players(["Ann"], [level]))
        views = [table.view()]
        table.play("swap 1")
        mine, theirs = table.view().steps[:2]
        sent.append(msgspec.json.encode([views, mine, theirs.kind]))
        table.undo()
        table.play("swap 3")
        drawn.append(table.view().steps[0].board.pile)
    assert sent[0] == sent[1]
    assert drawn[0] != drawn[1]


def test_the_log_tells_of_a_pair_and_of_going_out():
    position = Position.from_text("Ann: 9c Ks 4d / 8h 2c ??\nBen: 6d 6s ?? / ?? ?? ??\npile: 5h\ndrawn: 4s")
    table = Table(Match.from_position(position, seed=1), seat_players(["Ann", "Ben"]))
    table.play("swap 6")
    view = table.view()
    thrown = table.match.position.pile[-1]
    assert view.log[0].line.text == (
        f" replaced a face-down card, {{{thrown}}}, with {{4s}}, making a pair, and went out. Last turn!"
    )
    assert (view.steps[-1].board.last_turn, view.prompt.status.who) == (True, "Ben")
    assert [column.pair for column in view.steps[-1].board.seats[0].columns] == [False, False, True]
