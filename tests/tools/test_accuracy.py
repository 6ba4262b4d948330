"""The references are sound, and the figures measure what they say."""

import json
from dataclasses import replace

import msgspec
import pytest
from click.testing import CliRunner

from golf_widget import GolfError, Position, analyze
from golf_widget.cli.commands.bench import command
from golf_widget.evaluation import weights
from golf_widget.evaluation.network.archives import WeightsError
from golf_widget.tools.bench import positions, references
from golf_widget.tools.bench.brute_force import brute_force
from golf_widget.tools.bench.groups.accuracy import Graded, figures
from golf_widget.tools.bench.references import Reference
from tests.evaluation.search.test_endings import after, with_one_card_left, with_stock

ODD = "Ann: 9c Qs 4d / 2c 3h ??\nBen: ?? Qh Ah / 6c Kc Jd\npile: 5h 8d As\ndrawn: 9h"


def bench(*arguments):
    done = CliRunner().invoke(command, ["accuracy", "--quick", "--json", *map(str, arguments)], catch_exceptions=False)
    return {figure["name"]: figure for figure in json.loads(done.stdout)["figures"]}


def test_every_reference_grades_every_legal_move():
    sets = references.load()
    assert sets
    for reference in (each for some in sets.values() for each in some):
        assert set(reference.moves) == set(map(str, Position.from_text(reference.position).legal_moves()))
        assert min(move.loss for move in reference.moves.values()) == 0


def test_references_of_another_version_are_refused(tmp_path):
    (tmp_path / "later.json").write_text('{"version": 2, "sets": {}}')
    with pytest.raises(GolfError, match="version"):
        references.load(tmp_path / "later.json")


@pytest.mark.parametrize("seed", range(4))
def test_each_kind_of_position_is_what_it_says(seed):
    short, last = positions.short_stock(seed), positions.close_last_hole(seed)
    assert short.is_last_stock
    assert short.stock_size <= 4
    assert last.is_last_hole
    for position in short, last, positions.odd_layout(seed), positions.house_rules(seed):
        assert Position.from_text(position.to_text()) == position


def test_the_figures_find_a_planted_error():
    analysis = analyze(ODD)
    agreeing = Reference.of(analysis)
    top = str(analysis.best.move)
    moves = agreeing.moves | {top: msgspec.structs.replace(agreeing.moves[top], loss=2.8)}
    planted = msgspec.structs.replace(agreeing, moves=moves, margin=agreeing.margin - 1)
    right, wrong = (
        {figure.name: figure.value for figure in figures("Short stocks", [Graded(analysis, each)])}
        for each in (agreeing, planted)
    )
    changes = {name: wrong[name] - right[name] for name in right}
    assert changes["mean error of a row"] == pytest.approx(2.8 / 7, abs=0.01)
    assert changes["mean error of the best margin"] == pytest.approx(1, abs=0.01)
    assert changes["mean error of the worst near row"] == pytest.approx(2.8, abs=0.01)
    assert changes["top move loses over 1 point"] == 20
    assert right["rows within their error"] == 100 > wrong["rows within their error"]


def test_brute_force_agrees_with_the_plain_rules_and_asks_no_network(monkeypatch):
    monkeypatch.setattr(weights, "shipped", lambda *table: pytest.fail("a network was asked for"))
    position = with_stock("A: 9 K 4 / 5 ? 3\nB: 6 5 A / 4 ? ?\npile: 8\ndrawn: 6", ["Q", "A", "5"], ["9"])
    by_the_rules = [after(position, move, with_one_card_left) for move in position.legal_moves()]
    assert brute_force(position) == pytest.approx(by_the_rules, abs=1e-3)
    assert brute_force(Position.from_text(ODD)) is None
    assert brute_force(replace(position, stock=None, shuffles=0)) is None


def test_some_short_stocks_are_graded_by_brute_force_and_the_search_agrees():
    forced = [each for each in references.load()["Short stocks"] if each.evaluator == references.BRUTE_FORCE]
    assert len(forced) >= 10
    for reference in forced:
        assert reference.moves[str(analyze(reference.position).best.move)].loss < 0.05


@pytest.mark.slow
def test_the_bench_prints_every_kind_and_a_hunt():
    found = bench("--hunt", 50)
    assert {name.partition(" (")[0] for name in found} >= {*references.load(), "Fresh hunt"}
    assert {0.06, 0.1, 1.5} <= {figure["at_most"] for figure in found.values()}


def test_a_weights_file_is_measured_on_its_own_tables():
    found = bench("--hunt", 0, "--weights", weights.file_for(2, weights.SHIPPED))
    assert any(name.startswith("2 players") for name in found)
    assert not any(name.startswith(("4 players", "House rules")) for name in found)
    with pytest.raises(WeightsError):
        bench("--weights", __file__)
