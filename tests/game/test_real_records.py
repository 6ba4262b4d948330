"""Version 2 of the record, which holds real cards."""

from pathlib import Path

import pytest

from golf_widget import Match, RealMatch, RecordError
from tests.games import by_rank, random_match, real_copy

RECORD = (Path(__file__).parents[1] / "fixtures" / "record-v2.golf").read_text("utf-8")


def test_the_stored_record_replays_card_for_card():
    match = Match.from_text(RECORD)
    assert (type(match), match.is_over, match.levels) == (RealMatch, True, (None, None, "expert"))
    assert match.to_text() == RECORD


def test_a_dealt_match_is_still_written_as_version_1():
    assert random_match().to_text().startswith("golf record: 1\n")


def test_a_match_survives_its_record_after_every_entry():
    match = real_copy(random_match(holes=2, seed=2), by_rank)
    match.mark("hint")
    while match.entries:
        match.take_back()
        loaded = Match.from_text(match.to_text())
        assert (loaded.entries, loaded.history, loaded.position) == (match.entries, match.history, match.position)
        assert loaded.aids == ("hint",)


def test_a_record_with_no_pile_yet_or_with_last_cards_out_of_order_loads():
    early = Match.with_real_cards(["Ann", "Ben"])
    early.play("flip 3", card="7")
    late = real_copy(random_match(3, seed=4), by_rank)
    last = late.entries[-1]
    late.take_back()
    late.take_back()
    late.turn_up(last.card, player=last.seat, slot=last.slot)
    for match in (early, late):
        assert Match.from_text(match.to_text()).entries == match.entries


HEAD = "golf record: 2\nplayer: Ann\nplayer: Ben\nholes: 1\nseed: none\n"
OPENING = "Ann: flip 1 shows 7\nAnn: flip 2 shows 7\nBen: flip 1 shows 7\nBen: flip 2 shows 7\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{HEAD}hole: 1, pile 7\n{OPENING}", r"line 10: bad move 4.*fifth seven"),
        (f"{HEAD}hole: 1, pile 3\n{OPENING}Ann: stock\n", "line 11: .* `stock shows 7`"),
        (f"{HEAD}hole: 1\n{OPENING}Ann: stock shows 2\n", "line 11: .* `hole: 1, pile 7`"),
        (f"{HEAD}hole: 1, pile 3\nhole: 1, pile 4\n", "line 7: hole 1 has its pile already"),
        (RECORD.replace("reveal", "swap", 1), "`reveal 3 shows 7`"),
        (RECORD.replace("scores: ", "scores: 1", 1), "hole 1 scores"),
    ],
    ids=range(6),
)
def test_a_damaged_record_is_refused_with_the_cause(text, message):
    with pytest.raises(RecordError, match=message):
        Match.from_text(text)
