"""The table with real cards, with no browser."""

import re

import msgspec
import pytest

from golf_widget import GolfError, GolfWidget, Lesson, Rules, Store, make_bot
from golf_widget.bots.seating import seat_players
from golf_widget.game import GAMES
from golf_widget.screens.actions import SPECTATOR
from tests.games import random_match
from tests.screens.seated import Seated


def started(levels=(None, None), holes=1, rules="", **keywords):
    table = Seated(seat_players(), **keywords)
    seats = [{"name": name, "level": level} for name, level in zip(("Ann", "Ben"), levels, strict=True)]
    table.act("startreal", seats=seats, holes=holes, rules=rules)
    return table


def tap(table, *cards):
    for card in cards:
        table.act("tap", card=card)


def opened(**keywords):
    table = started(**keywords)
    tap(table, "5")
    for slot, rank in zip("1212", "K39Q", strict=True):
        if table.match.levels[table.match.position.turn] is None:
            table.play(f"flip {slot}")
        tap(table, rank)
    return table


def status(table):
    line = table.view().match.prompt.status
    return line.who + line.text


def copy(table, dealt):
    """Tap a dealt match in with as few taps as can be, and return the taps of each turn."""
    taps = {}
    for decision in dealt.history:
        if table.view().match.prompt.can_go_on:
            table.act("command", name="go_on")
        if table.match.awaited:
            tap(table, decision.position.pile[0].rank)
        turn = (decision.hole, decision.seat, decision.position.turns, decision.position.is_opening)
        taps[turn] = taps.get(turn, 0) + (decision.move != "stock") + bool(decision.card)
        if decision.move != "stock":
            table.play(str(decision.move))
        if decision.card:
            tap(table, decision.card.rank)
        while decision.result and len(table.match.results) < decision.hole:
            wanted = table.match.awaited[0]
            tap(table, decision.result.position.layouts[wanted.seat][wanted.slot - 1].rank)
    return taps.values()


@pytest.mark.parametrize("rules", ["", "flip_on_discard=must, jokers=2"])
def test_a_dealt_match_can_be_tapped_in_with_at_most_four_taps_a_turn(rules):
    dealt = random_match(holes=2, seed=6, rules=Rules.from_text(rules) if rules else Rules())
    table = started(holes=2, rules=rules)
    assert max(copy(table, dealt)) <= 4
    assert table.view().match.scores == [list(result.scores) for result in dealt.results]
    assert "the match" in status(table)


def test_no_lent_suit_is_shown():
    table = opened()
    tap(table, "7")
    for _ in range(4):
        table.act("consult", name="more")
    view = table.view()
    assert view.match.steps[-1].board.hand == "7"
    assert not re.search(r'[{"](?:10|[2-9AJQK])[cdhs][}"]', msgspec.json.encode([view.match, view.aids]).decode())
    assert table.match.aids == ("hint",)


def test_a_refused_tap_leaves_the_question_standing():
    table = opened()
    for _ in range(2):
        tap(table, "5")
        table.play("discard")
    tap(table, "5")
    table.play("swap 6")
    assert [key.rank for key in table.view().real.pad if not key.possible] == ["5"]
    with pytest.raises(GolfError, match="fifth five"):
        tap(table, "5")
    assert status(table) == "Ann: which card was face down at bottom right?"
    tap(table, "6")
    assert table.match.position.pile[-1].rank == "6"


def test_undo_takes_back_one_tap_at_a_time_and_marks_nothing():
    table = opened()
    tap(table, "7")
    table.play("swap 6")
    table.act("command", name="undo")
    assert "replace with {7}" in status(table)
    table.act("command", name="undo")
    assert (table.match.position.held, table.match.aids) == (None, ())


def test_a_card_of_an_earlier_hole_can_be_corrected():
    table, dealt = started(holes=2), random_match(holes=2, seed=6, moves=55)
    copy(table, dealt)
    assert table.match.position.hole == 2
    table.act("listnamed", hole=1)
    wrong = table.view().real.named.cards[0]
    seen = [card.rank for card in table.match.results[0].position.seen]
    rank = next(rank for rank in "K2A3" if seen.count(rank) < 4 and rank != wrong.rank)
    table.act("correct", index=wrong.index, card=rank)
    view = table.view()
    assert (view.real.named, table.match.entries[wrong.index].card.rank) == (None, rank)
    assert [seat.total for seat in view.match.steps[-1].board.seats] == list(table.match.totals) != list(dealt.totals)


def test_experts_moves_are_told_and_wait_for_someone_to_make_them():
    table = opened(levels=(None, "expert"))
    tap(table, "2")
    table.play("discard")
    assert re.fullmatch(r"Dale takes \{2\} from the pile\. Put it at their \w+ \w+, .*", status(table))
    before = table.match.history
    with pytest.raises(GolfError, match="computer player"):
        table.play("stock")
    tap(table, "8" if table.view().real.asking else None)
    made = table.match.history[len(before) :]
    assert [each.move for each in made] == [make_bot("expert").choose(each.position) for each in made]
    assert len(made) == 2
    table.act("command", name="undo")
    assert table.match.history == before


def test_only_the_host_names_cards():
    table = opened()
    assert not table.view(SPECTATOR).real.asking
    with pytest.raises(GolfError, match="only the host"):
        table.act("tap", SPECTATOR, card="7")


def test_what_needs_a_seed_is_refused_and_the_inspector_waits_for_the_cards():
    table = started()
    table.press("open")
    assert (table.view().aids.inspector, table.screen.inspector.analysis) == (None, None)
    tap(table, "5")
    assert table.view().aids.inspector.ranking
    with pytest.raises(GolfError, match="real cards"):
        table.act("command", name="replay")
    with pytest.raises(GolfError, match="real cards"):
        table.act("fetch", what="code")


def test_every_tap_is_saved_and_the_match_is_counted_like_any_other(tmp_path):
    store, dealt = Store(tmp_path), random_match(seed=1)
    for _ in range(2):
        table = started(store=tmp_path)
        copy(table, dealt)
    assert [(each.kind, each.finished, each.totals) for each in store.matches()] == [
        ("unaided", True, dealt.totals)
    ] * 2
    assert store.players() == ["Ann", "Ben"]
    assert Lesson.from_match(store.load(2)).main_line
    table.act("command", name="undo")
    table.act("correct", index=0, card="K")
    resumed = GolfWidget.resume(store=tmp_path)
    assert resumed.match.entries == table.match.entries
    assert (len(resumed.match.awaited), resumed.analysis) == (1, None)
    resumed.close()


def set_ups(table):
    """Return the names, the holes and the game on New match, and then on Real cards."""
    dealt, real = table.view().form, table.view().real_form
    changed = {each.name: each.value for each in dealt.rules if each.value != each.standard}
    return (
        ([seat.name for seat in dealt.seats], dealt.holes, dealt.layout, changed),
        ([seat.name for seat in real.seats], real.holes, real.game.layout, real.game.rules),
    )


@pytest.mark.parametrize("has_dealt", [False, True])
def test_each_form_keeps_its_own_last_set_up_through_a_restart_and_a_resume(has_dealt):
    table = Seated(None, store=True)
    if has_dealt:
        seats = [{"name": "You", "level": None}, {"name": "", "level": "easy"}]
        table.act("start", seats=seats, holes=18, rules="two_points=2")
        table.play("flip 1")
    dealt, real = set_ups(table)
    assert real == (["You", "Player 2"], 9, Rules().layout, {})
    family, nine = ["Mum", "Dad", "Gran"], GAMES["Nine-card"].layout
    seats = [{"name": name, "level": None} for name in family]
    table.act("startreal", seats=seats, holes=5, rules=f"layout={nine}, play_to=37")
    tap(table, "5")
    table.play("flip 1")
    tap(table, "K")
    restarted = Seated(None, store=True)
    expected = (dealt, (family, 5, nine, {"layout": nine, "play_to": "37"}))
    assert set_ups(table) == set_ups(restarted) == expected
    restarted.act("go", to="play")
    assert (restarted.match.names, set_ups(restarted)) == (tuple(family), expected)
    restarted.act("shared", code=None)
    assert set_ups(restarted)[1] == expected[1]
    assert restarted.view(SPECTATOR).real_form is None


def test_a_match_that_ends_early_is_listed_by_the_holes_that_it_took():
    match = random_match(holes=5, rules=Rules(play_to=10))
    Store().autosave(match).save()
    [listed] = Store().matches()
    assert (listed.finished, listed.holes, len(match.results)) == (True, 1, 1)
