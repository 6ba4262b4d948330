"""Matches, forecasts, next cards and progress give plain rows, ready for a data frame."""

import json

import pytest

from golf_widget import GolfError, GolfWidget, Match, Position, Store, analyze, make_bot
from golf_widget.analysis import next_cards

START = Position.from_text("Ann: 9c Ks 4d / 9h ?? ??\nBen: 6h ?? ?? / ?? 4s ??\npile: 5d")


def test_a_matchs_rows_play_it_again():
    match, bot = Match(["Ann", "Ben"], holes=2, seed=5), make_bot("hard")
    match.mark("hint")
    while not match.results or match.history[-1].result:
        match.play(bot.choose(match.position))
    rows = json.loads(json.dumps(match.to_rows()))
    afters = [Position.from_text(row["position"]).after(row["move"], row["card"]) for row in rows]
    assert afters == [each.after for each in match.history]
    assert [row["showing"] for row in rows] == [at.showing[row["seat"]] for at, row in zip(afters, rows, strict=True)]
    first = dict(zip(match.names, match.results[0].scores, strict=True))
    assert [row["score"] for row in rows] == [first[row["name"]] for row in rows[:-1]] + [None]
    assert [row["after_hint"] for row in rows[:2]] == [True, False]


def test_a_knocks_row_has_every_card_that_it_showed():
    match = Match.from_position(f"{START.to_text()}\nrules: knock=true")
    shown = match.play("knock").after.layouts[0][4:]
    assert match.to_rows()[0]["card"] == f"{shown[0]} {shown[1]}"


def test_a_forecast_has_rows_by_score_column_and_seat():
    row = analyze(START).moves[0]
    by_score, by_column, by_seat = (row.forecast.to_rows(by) for by in ("score", "column", "seat"))
    assert json.loads(json.dumps(by_score)) == row.forecast.to_rows()
    assert sum(each["chance"] for each in by_score) == pytest.approx(1, abs=1e-3)
    assert [each["column"] for each in by_column] == [1, 2, 3]
    assert sum(each["points"] for each in by_column) == pytest.approx(by_seat[0]["score"], abs=1e-3)
    assert sum(each["goes_out"] for each in by_seat) == pytest.approx(1, abs=0.05)
    with pytest.raises(GolfError, match="by must be"):
        row.forecast.to_rows("rank")


def test_the_next_cards_have_a_row_for_each_rank():
    rows = json.loads(json.dumps(next_cards(START).to_rows()))
    nine = next(row for row in rows if row["rank"] == "9")
    assert (len(rows), nine["count"], nine["chance"], nine["match_win"]) == (13, 2, pytest.approx(2 / 45), None)
    assert nine["reply"] in START.after("stock", "9").legal_moves()
    assert next_cards(START.after("pile")).to_rows() == []


def test_progress_has_rows_by_handicap_and_principle():
    assert Store().progress("Ann").to_rows() == []
    table, bot = GolfWidget(humans=["Ann"], bots=["easy"], holes=1, seed=2), make_bot("easy")
    while not table.is_over:
        table.play(bot.choose(table.position))
    progress = Store().progress("Ann")
    [point] = progress.to_rows()
    assert (point["matches"], point["handicap"]) == (1, pytest.approx(progress.handicap))
    costs = [(each["principle"], each["lately"]) for each in progress.to_rows("principle")]
    assert costs == [each[:2] for each in progress.costs] != []
