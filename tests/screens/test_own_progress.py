"""Help, progress and handicaps belong to the person who earned them, and what is called saved is saved."""

import re
import time

import pytest

from golf_widget import GolfError, GolfWidget, Match, Rules, Store, review
from golf_widget.analysis.review.handicap import handicaps
from golf_widget.game import GAMES
from golf_widget.screens.actions import FieldError
from golf_widget.screens.review_screen import ReviewScreen
from golf_widget.storage import database
from tests.games import random_match
from tests.screens.seated import Seated
from tests.screens.test_progress import answer, at_home, page, study
from tests.storage.disks import locked
from tests.storage.playing import saved_match

LATE = "Ann: 9 K 4 / 9 3 ?\nBen: 6 6 A / 6 4 ?\npile: 5\nhole: 7 of 9\ntotals: 40 44"


def finish(seated):
    while not seated.match.is_over:
        if seated.view().match.prompt.can_go_on:
            seated.act("command", name="go_on")
        else:
            seated.finish_hole()


def kinds(store, name):
    return [kind for kind, count in store.statistics(name, grade=False).kinds.items() if count]


def carried(tmp_path, player=None):
    Store().export_progress(tmp_path / "progress.json", player)
    (other := Store(tmp_path)).import_progress(tmp_path / "progress.json")
    return other


def test_a_person_who_hands_over_keeps_the_holes_that_they_played(tmp_path):
    seated = Seated.dealt(["Ann", "Ben"], [], holes=2, store=True)
    seated.finish_hole()
    seated.act("command", name="go_on")
    own = review(seated.match, progress=False)
    with seated.screen.changing():
        seated.screen.table.hand_over("Ben", "easy")
    restarted = at_home()
    restarted.act("go", to="play")
    finish(restarted)
    for store in (carried(tmp_path, "Ben"), Store()):
        ben = store.progress("Ben")
        assert (ben.holes, ben.handicap) == (1, pytest.approx(own.players[1].handicap, abs=0.01))
        assert {each.position for each in store.mistakes(player="Ben", count=99)} == {
            each.position for each in own.mistakes("Ben")
        }
        assert (store.statistics("Ben").overall.matches, list(store.statistics("Ann").tables)) == (0, [("people", 2)])
    saved_match(Store(), restarted.match.seed, names=("Ben", "Dale"))
    assert kinds(Store(), "Ben") == ["replay"]


def test_a_seat_that_is_handed_over_before_its_first_move_earns_nothing():
    seated = Seated.dealt(["Ann", "Ben"], [], holes=1, store=True)
    seated.play("flip 1")
    seated.act("invite", what="hand_over", name="Ben")
    finish(seated)
    assert Store().players() == ["Ann"]


@pytest.mark.parametrize("help", ["hint", "undo"])
def test_bens_help_does_not_mark_ann(tmp_path, help):
    seated = Seated.dealt(["Ann", "Ben"], [], holes=1, store=True)
    seated.play("flip 1", "flip 2")
    if help == "hint":
        seated.act("consult", name="more")
    else:
        seated.play("flip 1")
        seated.act("command", name="undo")
    finish(seated)
    for store in (Store(), carried(tmp_path, "Ben")):
        assert (kinds(store, "Ann"), kinds(store, "Ben")) == (["unaided"], ["helped"])


@pytest.mark.parametrize(
    ("kind", "fields"), [("shared", {"code": None}), ("command", {"name": "replay"}), ("go", {"to": "play"})]
)
def test_an_inspector_left_open_does_not_mark_the_next_match(kind, fields):
    seated = Seated.dealt(holes=1)
    seated.press("open")
    finish(seated)
    seated.act(kind, **fields)
    assert (seated.match.is_over, seated.match.aids, seated.view().aids.inspector) == (False, (), None)


@pytest.mark.parametrize("was_chosen", [True, False])
def test_running_a_cell_chooses_nobody(was_chosen):
    saved_match(Store())
    if was_chosen:
        Store().choose_player("Ann")
    GolfWidget(humans=["You"], bots=["hard"], holes=5, tutor=True).close()
    GolfWidget(humans=["Zed"], bots=["hard"]).close()
    assert at_home().view().progress.player == "Ann"
    unnamed = Seated.dealt(["You"], store=True)
    unnamed.play("flip 1")
    later = at_home()
    later.act("track", what="export")
    assert (unnamed.view().progress.player, later.view().store.download.name) == ("Ann", "golf-progress-Ann.json")


def test_a_player_with_nothing_stored_gets_no_empty_file():
    seated = at_home()
    with pytest.raises(GolfError, match="nothing is stored for You yet"):
        seated.act("track", what="export")
    assert seated.view().store.download is None


def test_a_handicap_stands_beside_the_levels_of_its_own_game():
    saved_match(Store(), 1, rules=Rules(jokers=2))
    match = saved_match(Store(), 2, rules=GAMES["Nine-card"]).match
    found = page(at_home())
    assert {level.label.lower(): level.points for level in found.levels} == handicaps(2, match.rules) != handicaps(2)
    assert found.handicap.points == pytest.approx(review(match, progress=False).players[0].handicap, abs=0.01)
    assert (len(found.trend), "1 hole of Nine-card" in found.basis) == (1, True)


@pytest.mark.parametrize("is_graded", [True, False])
@pytest.mark.parametrize("where", ["table", "cell"])
@pytest.mark.slow
def test_a_mistake_put_right_in_retry_rests(monkeypatch, is_graded, where):
    match, seated = saved_match(Store(), 1).match, at_home()
    if is_graded:
        Store().grade_next()
    if where == "table":
        seated.act("handle", verb="review", id=1)
        seated.work()
    else:
        screen = ReviewScreen(review(match, progress=False))
        seated.screen.exercises, seated.screen.review = screen._exercises, screen.review
    seated.act("retry", seat=0)
    put_right = study(seated).page.position
    answer(seated)
    waiting = Store().mistakes(count=99)
    assert Store().count_due("Ann", 99) == len(waiting) - 1
    assert put_right not in [each.position for each in Store().mistakes(count=len(waiting) - 1)]
    monkeypatch.setattr(time, "time", lambda now=time.time(): now + 3 * 86_400)  # noqa: B008
    assert Store().count_due("Ann", 99) == len(waiting)


def test_saved_is_said_only_of_a_match_that_a_new_table_would_offer(golf_home, monkeypatch):
    def said(seated):
        return seated.view().store.saved, seated.view().store.offered

    monkeypatch.setattr(database, "PATIENCE", 0.01)
    saved_match(Store(), moves=3)
    seated = Seated.dealt(store=True)
    assert (said(seated), at_home().view().store.resume.id) == ((False, False), 1)
    seated.play("flip 1")
    assert (said(seated), at_home().view().store.resume.id) == ((True, True), 2)
    with locked(golf_home):
        seated.play("flip 2")
        assert said(seated) == (False, False)
    for other in (Seated.at(LATE, store=True), Seated.dealt([], ["easy", "easy"], store=True)):
        if not other.view().match.watching:
            other.play("stock")
        assert (said(other), at_home().view().store.resume.id) == ((True, False), 2)
    assert said(Seated.dealt()) == (False, False)


def test_real_cards_are_saved_from_the_first_card():
    saved_match(Store(), moves=3)
    seated = at_home()
    seated.act("startreal", seats=[{"name": name, "level": None} for name in ("Cy", "Di")], holes=3, rules="")
    assert not seated.view().store.saved
    seated.act("tap", card="5")
    restarted = at_home()
    restarted.act("go", to="play")
    assert (seated.view().store.offered, restarted.match.to_text()) == (True, seated.match.to_text())


def test_a_taken_name_for_rules_is_asked_about_even_if_another_table_took_it():
    first, second = at_home(), at_home()
    first.act("namerules", name="Gran", rules="jokers=2")
    for name in ("Gran", " gran "):
        with pytest.raises(FieldError, match="Other rules are saved as Gran. Replace") as refusal:  # noqa: RUF043
            second.act("namerules", name=name, rules="knock=true")
        assert (refusal.value.field, Store().saved_rules()) == ("rules taken", {"Gran": Rules(jokers=2)})
    second.act("namerules", name="gran", rules="knock=true", replace=True)
    assert Store().saved_rules() == {"Gran": Rules(knock=True)}
    assert "until this table is closed" in at_home(store=False).act("namerules", name="Gran", rules="jokers=2")


def test_a_match_from_a_position_files_its_scores_under_their_own_holes():
    seated = Seated.at(LATE, ["Ann"], ["easy"])
    finish(seated)
    shown = seated.view().match
    assert (shown.first_hole, shown.before, len(shown.scores)) == (7, [40, 44], 3)
    seated.act("fetch", what="comparison")
    for card in seated.view().store.comparison.cards:
        assert (card.first_hole, card.totals) == (7, list(map(sum, zip(card.before, *card.scores, strict=True))))


@pytest.mark.parametrize("seats", [5, 6])
def test_a_review_of_five_or_six_players_draws_each_in_a_colour_of_their_own(seats):
    match = random_match(seats, moves=3 * seats + 4)
    html = review(Match.from_text(match.to_text()), progress=False)._repr_html_()
    assert all(name in html for name in match.names)
    assert len(set(re.findall(r"color-mix\(in srgb, (#\w{6})", html))) == seats
