"""Each cell of a map is what `analyze` says of its position, and a bad place is refused by name."""

import re
from collections import Counter
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from golf_widget import GolfError, Position, analyze, sweep
from golf_widget.game.cards import RANKS

TABLE = "Ann: {own} Ks ?? / ?? Kd ??\nBen: 9h 9d ?? / 9s ?? ??\npile: {pile}\n"
DRAWING = TABLE.format(own="7c", pile="4d")
HOLDING = DRAWING + "drawn: 5s"
SVG = "{http://www.w3.org/2000/svg}"


def typed(own, pile):
    """This is the case as a person would type it, or None if the reader refuses it."""
    try:
        return Position.from_text(TABLE.format(own=own, pile=pile))
    except GolfError:
        return None


@pytest.mark.slow
def test_every_pair_of_ranks_is_what_analyze_says_or_else_is_impossible():
    chart = sweep(DRAWING, "pile", "Ann 1")
    rows = {(row["pile"], row["Ann 1"]): row for row in chart.to_rows()}
    assert list(rows) == [(pile, own) for pile in RANKS for own in RANKS if typed(own, pile)]
    assert (len(rows), chart["9", "9"], chart[9, "k"].position.pile[-1].rank) == (168, None, "9")
    for (pile, own), row in rows.items():
        best, other = analyze(typed(own, pile)).moves
        assert row == {"pile": pile, "Ann 1": own, "best": str(best.move), "lead": pytest.approx(other.cost, abs=1e-3)}
        assert chart[pile, own].tied == other.tied
    assert {row["best"] for row in rows.values()} == {"stock", "pile"}


def test_the_lead_is_over_a_move_with_another_effect():
    chart = sweep(HOLDING, "drawn")
    assert [list(row) for row in chart.to_rows()] == [["drawn", "best", "lead"]] * 13
    assert [row["best"] for row in chart.to_rows()] == [analyze(f"{DRAWING}drawn: {r}").best.move for r in RANKS]
    assert chart["5"].position == Position.from_text(HOLDING)
    two, seven = chart["2"], chart["7"]
    assert {str(row.move) for row in two.analysis.moves[:2]} == {"swap 3", "swap 6"}
    assert (two.lead, two.tied) == (two.analysis.moves[2].cost, False)
    assert (seven.best, seven.lead) == ("swap 4", seven.analysis.moves[1].cost)


def test_a_face_down_card_is_turned_up_and_a_joker_has_its_own_case():
    chart = sweep(HOLDING + "\nrules: jokers=2", "Ben 3")
    assert [case.layouts[1][2].rank for case in chart.cases.values()] == [*RANKS, "Jk"]


@pytest.mark.parametrize("places", [["pile"], ["Ann 1"], ["pile", "Ann 1"], ["Ann 3", "pile"]])
def test_after_a_reshuffle_the_stock_keeps_its_size_and_no_card_is_lost(places):
    start = Position.from_text(DRAWING)
    start = replace(start, stock=[card for card in start.unseen if card not in start.unseen[::8]])
    chart = sweep(start, *places)
    assert len(chart.cases) >= 13
    for ranks, case in chart.cases.items():
        assert case.stock_size == start.stock_size
        assert Counter([*case.seen, *case.unseen]) == Counter(case.deck)
        assert "pile" not in places or case.pile[-1].rank == ranks[places.index("pile")]


@pytest.mark.parametrize(
    ("position", "places", "cause"),
    [
        (DRAWING, [], "one or two places"),
        (DRAWING, ["pile", "Ann 1", "Ann 2"], "not 3"),
        (DRAWING, ["drawn"], "'drawn': no card is in hand"),
        (DRAWING, ["stock"], "'stock': nobody sees"),
        (DRAWING, ["Cy 1"], "'Cy 1': write drawn, pile, or a name ('Ann' or 'Ben')"),
        (DRAWING, ["pile", "Ann 7"], "'Ann 7'"),
        (DRAWING, [None], "cannot vary None"),
        (HOLDING, ["drawn", "hand"], "'drawn' and 'hand' are one card"),
        ("Ann: 3 4 ? / ? ? ?\nBen: 5 6 ? / ? ? ?\npile:\ntaken: 7", ["pile"], "'pile': its only card has been taken"),
        ("Ann: 3 4 5 / 6 7 ?\nBen: 5 6 ? / ? ? ?\npile: 8", ["Ann 6"], "'Ann 6': with any rank there, Ann would"),
        ("Ann: 3 4 5 / 6 7 8\nBen: 5 6 7 / 8 9 J\npile: Q", ["pile"], "the hole is over"),
    ],
)
def test_a_bad_place_is_refused_by_name(position, places, cause):
    with pytest.raises(GolfError, match=re.escape(cause)):
        sweep(position, *places)


def test_a_case_that_is_not_on_the_map_is_refused():
    with pytest.raises(GolfError, match="not a case of this map"):
        sweep(DRAWING, "pile")["9", "K"]


def test_the_picture_has_a_sign_in_each_possible_cell_and_keeps_a_name_as_text():
    chart = sweep(TABLE.format(own="9c", pile="4d").replace("Ann", '"<b>&"'), "pile")
    picture = ElementTree.fromstring(chart.to_svg())
    assert picture.get("aria-label") == "The best move for <b>&, by the pile's card"
    cells = [each for each in picture.findall(f"{SVG}g") if each.get("transform", "").endswith(" 36)")]
    letters = {"stock": "D", "pile": "T"}
    expected = [letters[str(chart[rank].best)] if rank != "9" else "" for rank in RANKS]
    assert ["".join(cell.itertext()).strip() for cell in cells] == expected
    assert {"Draw from the stock", "Take the pile's card", "Impossible"} <= set(picture.itertext())
    assert re.search(r"^9 +-$", repr(chart), re.MULTILINE)
