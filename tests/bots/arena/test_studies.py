"""Sampling positions, analysing many, the arena's rows, and all of it on other people's executors."""

import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from statistics import fmean

import pytest
from distributed import Client, LocalCluster

from golf_widget import GolfError, Rules, analyze, analyze_many, arena, sample_positions
from tests.bots.arena.sample_bots import Brisk, Chancy
from tests.games import random_match


@pytest.fixture(scope="module")
def mixed():
    return [
        *sample_positions(31, bots="standard"),
        *sample_positions(2, 4, "easy"),
        *sample_positions(2, 3, "easy", rules=Rules(jokers=2), match_holes=1),
    ]


def test_a_sample_repeats_grows_and_follows_its_seed():
    sample = sample_positions(10, seed=3)
    assert sample[:4] == sample_positions(4, seed=3) != sample_positions(4, seed=4)
    assert len(set(sample)) == 10
    assert not any(position.is_over or position.totals for position in sample)
    assert sample_positions(0) == []


def test_a_sample_holds_only_what_was_asked_for():
    rules = Rules(jokers=2)
    sample = sample_positions(
        3, 3, [Brisk(), "easy", Chancy()], lambda each: each.is_last_hole and each.held, rules=rules, match_holes=2
    )
    assert [(len(each.names), each.hole, each.rules, bool(each.held)) for each in sample] == [(3, 2, rules, True)] * 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"count": -1}, "count must be"),
        ({"players": 1}, "players must be"),
        ({"bots": ["hard"] * 3}, "a list of 2"),
        ({"bots": "genius"}, "unknown level"),
        ({"where": "drawn"}, "where must be a function"),
        ({"where": lambda _: False, "patience": 3}, "no position in 3 holes"),
    ],
)
def test_a_bad_sample_is_refused(arguments, cause):
    with pytest.raises(GolfError, match=cause):
        sample_positions(**{"count": 1} | arguments)


def test_many_analyses_are_those_made_one_by_one(mixed, capsys):
    positions = [*mixed[-8:], mixed[0].to_text(), mixed[0], random_match().position]
    analyses = analyze_many(iter(positions))
    assert "positions" in capsys.readouterr().err
    for position, together in zip(positions, analyses, strict=True):
        alone = analyze(position)
        assert together.position == alone.position
        losses = {row.move: row.loss for row in alone.moves}
        assert {row.move: row.loss for row in together.moves} == pytest.approx(losses, abs=1e-3)
    assert analyze_many([]) == []


def test_a_bad_position_among_many_is_named(mixed):
    with pytest.raises(GolfError, match=r"positions\[1\]: "):
        analyze_many([mixed[0], "Ann: 9"])
    for one in mixed[0], mixed[0].to_text():
        with pytest.raises(GolfError, match="must be a list"):
            analyze_many(one)
    with pytest.raises(GolfError, match="executor must be"):
        analyze_many(mixed, executor=4)


def test_rows_by_deal_add_up_to_those_by_bot_and_by_seat():
    result = arena(["hard", "easy", Brisk()], 12, match_holes=None, workers=1)
    rows = result.to_rows(by="deal")
    assert len(rows) == 3 * result.holes
    assert [row["bot"] for row in rows[:6]] == ["hard", "easy", "Brisk", "easy", "Brisk", "hard"]
    for by in "bot", "seat":
        for summary in result.to_rows(by=by):
            for key in "margin", "score", "hole_win_rate":
                assert fmean(row[key] for row in rows if row[by] == summary[by]) == pytest.approx(summary[key])


def test_equal_bots_are_level_while_their_seats_are_not():
    result = arena(["standard"] * 2, 6, match_holes=None, workers=1)
    lead, other = result.to_rows(by="seat")
    assert result.standings[0].raw_margin == 0
    assert lead["raw_margin"] == -other["raw_margin"] != 0
    assert lead["margin_error"] > 0


def test_rows_that_cannot_be_given_say_why(monkeypatch):
    monkeypatch.setattr(sys.modules[arena.__module__], "MAX_ROWS", 3)
    result = arena(["easy"] * 2, 2, match_holes=None, workers=1)
    with pytest.raises(GolfError, match="keeps its deals only up to"):
        result.to_rows(by="deal")
    with pytest.raises(GolfError, match="by must be"):
        result.to_rows(by="hole")
    with pytest.raises(GolfError, match="not both"):
        arena(["easy"] * 2, workers=2, executor=ThreadPoolExecutor())


@pytest.fixture(params=["threads", "processes", "dask"])
def executor(request, tmp_path):
    if request.param == "dask":
        # With no dashboard the scheduler still answers HTTP, by default on a fixed port.
        quiet = {"dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
        with (
            LocalCluster(
                n_workers=2, threads_per_worker=1, host="127.0.0.1", local_directory=tmp_path, **quiet
            ) as cluster,
            Client(cluster) as client,
        ):
            yield client.get_executor()
    else:
        spawning = multiprocessing.get_context("spawn")
        with ThreadPoolExecutor(3) if request.param == "threads" else ProcessPoolExecutor(2, spawning) as pool:
            yield pool


def test_threads_keep_a_bots_global_chance_apart():
    alone = arena([Chancy(), Brisk()], 44, match_holes=None, workers=1)
    with ThreadPoolExecutor(2) as threads:
        assert arena([Chancy(), Brisk()], 44, match_holes=None, executor=threads) == alone


def studies(positions, **where):
    class Local(Brisk):
        """Plain pickle cannot send this class, just as it cannot send one from a notebook."""

    result = arena([Local(), "easy"], 44, match_holes=None, **where or {"workers": 1})
    analyses = analyze_many(positions, depth=0, **where)
    played = analyze_many(positions[:2], playouts=30, depth=0, **where)
    return result, result.to_rows(by="deal"), analyses, played, analyses[0].best.forecast.columns


@pytest.fixture(scope="module")
def at_home(mixed):
    return studies(mixed)


@pytest.mark.slow
def test_an_executor_changes_no_result_and_is_left_running(executor, mixed, at_home):
    assert studies(mixed, executor=executor) == at_home
    assert executor.submit(abs, -1).result() == 1
