"""The arena: its duplicate deals, its figures, and the bots that it takes."""

import json
import random
import statistics
import threading

import numpy as np
import pytest

from golf_widget import BotError, GolfError, Rules, arena
from golf_widget.bots.arena.duplicate import Schedule
from golf_widget.bots.arena.measures import DealSums, Measure
from tests.bots.arena import sample_bots
from tests.bots.arena.sample_bots import Brisk, Chancy, Passer

FILE = sample_bots.__file__


def run(bots, holes, **options):
    return arena(bots, holes, **{"workers": 1, "progress": False, "match_holes": 2} | options)


class Watcher(Brisk):
    """This bot stays itself when copied, so that a test can read what it saw."""

    def __init__(self, stop_at=None):
        self.seen, self.stop_at = [], stop_at

    def __deepcopy__(self, memo):
        return self

    def choose(self, position):
        self.seen.append(position)
        if len(self.seen) == self.stop_at:
            raise KeyboardInterrupt
        return super().choose(position)


@pytest.mark.parametrize("place", range(3))
@pytest.mark.slow
def test_the_stronger_bot_wins_from_any_place_in_the_list(place):
    bots = [Chancy(), Chancy()]
    bots.insert(place, "hard")
    standings = run(bots, 36).standings
    hard = standings[place]
    assert hard.margin > hard.margin_error > 0
    assert hard.raw_margin > hard.raw_margin_error
    assert hard.score == min(standing.score for standing in standings)
    assert min(hard.hole_win_rate, hard.match_win_rate) > 0.6
    assert hard.margin == pytest.approx(hard.raw_margin - hard.luck)
    assert sum(standing.raw_margin for standing in standings) == pytest.approx(0)
    assert sum(standing.hole_win_rate for standing in standings) == pytest.approx(1)
    assert sum(standing.match_win_rate for standing in standings) == pytest.approx(1)


def test_each_deal_is_played_from_every_seat():
    watcher = Watcher()
    result = run([watcher, Brisk(), Brisk()], 5, match_holes=None)
    firsts = [position for position in watcher.seen if not any(position.layouts[position.turn])]
    assert (result.holes, result.deals) == (6, 2)
    assert sorted(position.turn for position in firsts[:3]) == [0, 1, 2]
    assert len({position.pile for position in firsts[:3]}) == 1
    assert firsts[0].pile != firsts[3].pile
    assert [standing.raw_margin for standing in result.standings] == pytest.approx([0, 0, 0])


def test_plain_holes_say_nothing_of_a_match():
    plain, matches = Watcher(), Watcher()
    assert run([plain, "easy"], 4, match_holes=None).standings[0].match_win_rate is None
    assert {(position.hole, position.totals) for position in plain.seen} == {(None, None)}
    assert "last hole" in run([matches, "easy"], 4).to_text()
    assert matches.seen[-1].is_last_hole


@pytest.mark.slow
def test_luck_averages_zero_and_subtracting_it_narrows_the_interval():
    standing = run(["hard", "standard"], 400, match_holes=None).standings[0]
    assert abs(standing.luck) < 1.5 * standing.luck_error
    assert standing.narrowing == standing.raw_margin_error / standing.margin_error > 1.5


@pytest.mark.slow
def test_leaving_out_repeated_seatings_changes_no_figure(monkeypatch):
    def figures(standing):
        return standing.margin, standing.margin_error, standing.score, standing.hole_win_rate, standing.match_win_rate

    bots = ["easy", "hard", "easy", "hard"]
    short = run(bots, 8)
    monkeypatch.setattr(Schedule, "rotations", 4)
    full = run(bots, 16)
    assert [row["bot"] for row in short.to_rows()] == ["easy #1", "hard #1", "easy #2", "hard #2"]
    assert short.deals == full.deals == 2
    for ours, theirs in zip(short.standings, full.standings, strict=True):
        assert figures(ours) == pytest.approx(figures(theirs), abs=1e-3)


@pytest.mark.slow
def test_a_seed_gives_one_result_whatever_the_workers():
    class MadeInACell(Chancy):
        pass

    bots = [MadeInACell(), f"{FILE}:Chancy", "easy"]
    state = random.getstate()
    alone = run(bots, 78, seed=3)
    assert random.getstate() == state
    assert alone == run(bots, 78, seed=3, workers=2)
    assert run(bots, 6, seed=3).standings != run(bots, 6, seed=4).standings


def test_an_interrupt_returns_the_deals_finished():
    whole = Watcher()
    expected = run([whole, "easy"], 40)
    result = run([Watcher(stop_at=len(whole.seen) + 5), "easy"], 4000)
    assert (result.interrupted, expected.interrupted) == (True, False)
    assert result.standings == expected.standings
    assert result.to_text().startswith("Interrupted after 40 holes")


def test_an_interrupt_before_any_deal_gives_an_empty_result():
    result = run([Watcher(stop_at=1), "easy"], 40)
    assert (result.holes, result.standings[0].margin) == (0, None)
    assert "Interrupted after 0 holes" in result.to_text()


def test_holes_that_reach_the_turn_limit_are_counted():
    assert run([Passer(), Passer()], 2, match_holes=None).turn_limit_holes == 2
    assert run([Brisk(), Passer()], 2, match_holes=None).turn_limit_holes == 0


@pytest.mark.parametrize(
    ("bot", "workers", "message"),
    [
        ("Cheat", 1, r"(?s)(?=.*Cheat)(?=.*discard)(?=.*taken:)"),
        ("Crash", 2, r"(?s)(?=.*Crash)(?=.*no plan)(?=.*pile:)"),
        ("Fatal", 2, "a worker process died while playing easy, Fatal"),
        ("Needy", 1, "cannot load Needy from .*model"),
    ],
)
def test_a_bad_bot_stops_the_run_and_is_named(bot, workers, message):
    with pytest.raises(BotError, match=message):
        run(["easy", f"{FILE}:{bot}"], 80, workers=workers)


def test_a_bot_that_cannot_be_sent_to_a_worker_plays_here():
    bot = Brisk()
    bot.lock = threading.Lock()
    assert run([bot, "easy"], 44, workers=None).holes == 44
    with pytest.raises(GolfError, match=r"Brisk cannot be sent .* workers=1"):
        run([bot, "easy"], 44, workers=2)


@pytest.mark.parametrize(
    ("bots", "options", "message"),
    [
        (["easy"] * 6, {"rules": Rules(layout="3x3", decks=1)}, "decks"),
        (["hard"], {}, "2 to 6 bots, not 1"),
        (["hard"] * 7, {}, "2 to 6 bots, not 7"),
        ("hard", {}, "must be a list"),
        (["hard", "genius"], {}, "genius.*easy"),
        (["hard", Brisk], {}, r"Brisk is a class.*Brisk\(\)"),
        (["hard", 3], {}, "3 is not a bot"),
        (["hard", "missing.py:Bot"], {}, r"cannot read missing\.py"),
        (["hard", FILE], {}, "name the bot's class"),
        (["hard", f"{FILE}:Absent"], {}, "no class Absent; its bots are Brisk"),
        (["hard", "easy"], {"holes": 0}, "holes must be a whole number from 1"),
        (["hard", "easy"], {"match_holes": 100}, "match_holes must be .* to 99"),
        (["hard", "easy"], {"workers": 0}, "workers must be"),
        (["hard", "easy"], {"seed": -1}, "seed must be"),
    ],
)
def test_a_bad_argument_says_what_is_allowed(bots, options, message):
    with pytest.raises(GolfError, match=message):
        run(bots, **{"holes": 4} | options)


def test_a_result_shows_as_text_html_and_json():
    bot = Brisk()
    bot.name = "<b>Bold</b>"
    result = run([bot, "hard"], 8)
    margin = f"{result.standings[1].margin:+.2f} ± {result.standings[1].margin_error:.2f}"
    assert margin in repr(result)
    assert margin in result._repr_html_()
    assert "&lt;b&gt;Bold&lt;/b&gt;" in result._repr_html_()
    assert json.loads(json.dumps(result.to_dict()))["standings"] == result.to_rows()


@pytest.mark.parametrize(("deals", "student"), [(2, 12.706), (7, 2.447), (31, 2.042), (1001, 1.962)])
def test_an_interval_is_students(deals, student):
    measures = np.random.default_rng(0).normal(3, 2, (deals, 1, len(Measure)))
    sums = DealSums.of(measures[:1]) + DealSums.of(measures[1:])
    expected = student * statistics.stdev(measures[:, 0, Measure.RAW_MARGIN]) / deals**0.5
    assert sums.error(0, Measure.RAW_MARGIN) == pytest.approx(expected, rel=1e-3)


def test_a_short_clean_sweep_is_not_certain():
    hard = run(["hard", Passer()], 20, match_holes=2).standings[0]
    assert hard.match_win_rate == 1
    assert hard.match_win_rate_error > 1 - 0.05 ** (1 / 10)


def test_house_rules_reach_the_bots_and_the_result():
    watcher = Watcher()
    result = run([watcher, "hard"], 2, rules=Rules(jokers=2))
    assert {position.rules for position in watcher.seen} == {Rules(jokers=2)}
    assert result.to_dict()["rules"] == {"jokers": 2}
    assert "House rules: jokers=2." in result.to_text()
