"""Reasons, principles, what-ifs and first hints."""

import json
import re
from dataclasses import asdict, replace
from pathlib import Path

import pytest

from golf_widget import PRINCIPLES, Match, Position, Rules, analyze, make_bot
from golf_widget.analysis import THEMES, Place, Reason, hint, theme_of
from golf_widget.analysis.coach.what_if import _other_rivals
from golf_widget.analysis.coach.words import Words
from golf_widget.game import columns, is_matched
from tests.analysis.reader import CLAIMS, Reader
from tests.games import NAMES, SINGLE_RULES, random_match, random_rules

BEN = "Ben: 9 J ?? / ?? ?? ??\n"
LAST_HOLE = "\nhole: 9 of 9\ntotals: "

TAUGHT = {
    "open-two-columns": ("Ann: K ?? ?? / ?? ?? ??\nBen: ?? ?? ?? / ?? ?? ??\npile: 8", "flip 4", "another column"),
    "take-the-pair": (f"Ann: 4 Q ?? / ?? ?? ??\n{BEN}pile: Q", "stock", "Take the queen: it pairs yours"),
    "start-empty-column": (f"Ann: K 4 ?? / ?? ?? ??\n{BEN}pile: 7\ndrawn: 5", "swap 4", "three 5s are live"),
    "high-card-can-wait": (f"Ann: ?? ?? ?? / 7 Q ??\n{BEN}pile: 8\ndrawn: 5", "swap 5", "Your queen can wait"),
    "finish-low": (f"Ann: ?? K 5 / 2 ?? ??\n{BEN}pile: 8\ndrawn: K", "swap 6", "finishes the column at −2"),
    "keep-pair-open": (f"Ann: 2 7 4 / ?? ?? ??\n{BEN}pile: 3\ndrawn: 8", "swap 4", "close that column at 6"),
    "count-live-ranks": (f"Ann: Q 10 K / ?? ?? K\n{BEN}pile: Q Q Q 8\ndrawn: 4", "swap 2", "and no queens"),
    "take-sure-saving": (f"Ann: 8 6 4 / 7 ?? ??\n{BEN}pile: 2", "stock", "an average draw would save"),
    "fair-card-not-worth-turn": (f"Ann: 8 A ?? / ?? ?? ??\n{BEN}pile: 6", "pile", "possible draws"),
    "throw-worst-card": ("Ann: Q 6 4 / 8 6 ??\nBen: 9 4 A / 9 4 ??\npile: 7\ndrawn: 3", "swap 3", "saves 7"),
    "keep-good-cards": (f"Ann: 2 A 7 / ?? ?? 7\n{BEN}pile: 8\ndrawn: 2", "swap 4", "apart they score −4"),
    "dont-feed": ("Ann: ?? 3 ?? / 2 K ??\nBen: 5 K Q / ?? A ??\npile: 8\ndrawn: Q", "discard", "pair Ben's queen"),
    "keep-moving": (f"Ann: ?? A 2 / K ?? ??\n{BEN}pile: 8\ndrawn: 6", "discard", "three cards face down"),
    "go-out-now": ("Ann: A A 3 / 2 K ??\nBen: 10 3 K / ?? 3 ??\npile: 8\ndrawn: A", "discard", "You finish on 4"),
    "wait": ("Ann: Q 6 4 / 8 6 ??\nBen: 9 4 A / 9 4 ??\npile: 7\ndrawn: 3", "swap 6", "leave you on 25"),
    "last-turn-sums": ("Ann: 8 6 K / ?? 6 ??\nBen: 9 4 A / 9 4 5\npile: 10\ndrawn: A", "swap 6", "On a last turn"),
    "protect-lead": (f"Ann: 5 6 K / 5 6 ??\nBen: 9 4 A / 9 4 7\npile: 10\ndrawn: 7{LAST_HOLE}0 0", "discard", "100%"),
    "play-for-swing": (f"Ann: 5 6 K / 5 6 ??\nBen: 9 4 A / 9 4 2\npile: 10\ndrawn: 3{LAST_HOLE}0 2", "swap 6", "0%"),
}


def played(seats, seed, rules):
    """The decisions of a match of two holes, of which the second is a last."""
    match, bot = Match(NAMES[:seats], 2, seed, rules), make_bot(("easy", "standard")[seed % 2], seed)
    while not match.is_over:
        match.play(bot.choose(match.position))
    return match.history


@pytest.fixture(scope="module")
def analyses():
    """Every kind of decision under every house rule, and after a reshuffle, and the positions taught above."""
    every_rule = [Rules(), Rules(), *SINGLE_RULES, *map(random_rules, range(2))]
    histories = [played(2 + seed % 3, seed, rules)[seed % 2 :: 17] for seed, rules in enumerate(every_rule)]
    histories.append(random_match(3, seed=3, stalling=0.8).history[::15])
    positions = [each.position for history in histories for each in history] + [text for text, *_ in TAUGHT.values()]
    return [analyze(position, depth=0) for position in positions]


@pytest.fixture(scope="module")
def reasons(analyses):
    return [
        (analysis, analysis.reason(row.move))
        for analysis in analyses
        for row in analysis.moves[::2] + analysis.moves[1:2]
    ]


def test_every_principle_has_a_theme_a_lesson_and_a_position_here():
    assert list(TAUGHT) == list(PRINCIPLES)
    assert {each.theme for each in PRINCIPLES.values()} == set(THEMES)
    lessons = {path.stem for path in (Path(__file__).parents[2] / "notebooks/course").rglob("*.md")}
    assert {each.lesson for each in PRINCIPLES.values()} <= lessons


@pytest.mark.parametrize("key", TAUGHT)
def test_a_principle_is_named_where_it_is_the_cause(key):
    text, wrong, words = TAUGHT[key]
    analysis = analyze(text)
    reason = analysis.reason(wrong)
    assert reason.principle == key, reason.text
    assert words in reason.text
    assert theme_of(analysis, wrong) == PRINCIPLES[key].theme


@pytest.mark.parametrize("key", ["take-the-pair", "finish-low", "start-empty-column", "dont-feed", "last-turn-sums"])
def test_a_principle_is_not_named_for_a_gap_that_it_does_not_account_for(key):
    text, wrong, _ = TAUGHT[key]
    analysis = analyze(text)
    rows = [replace(row, margin=row.margin - 60, cost=60) if row.move == wrong else row for row in analysis.moves]
    assert replace(analysis, moves=tuple(rows)).reason(wrong).principle != key


def test_every_claim_is_true_of_the_position(reasons):
    read = set()
    for analysis, reason in reasons:
        reader = Reader(analysis, reason)
        try:
            reader.check()
        except AssertionError as error:
            pytest.fail(f"{error}\n{reason.text}\n{reason.better} against {reason.worse}\n{analysis.position}")
        read |= reader.read
    assert len(read) > 0.7 * len(CLAIMS)
    assert {reason.better.kind for _, reason in reasons} >= {"flip", "stock", "pile", "swap", "discard"}


@pytest.mark.parametrize(
    ("key", "true", "false"),
    [
        ("take-the-pair", "queen", "jack"),
        ("start-empty-column", "three", "two"),
        ("go-out-now", "on 4", "on 3"),
        ("dont-feed", "Ben's queen", "Ben's 5"),
        ("keep-moving", "Put the 6", "Go out, and put the 6"),
    ],
)
def test_the_reader_catches_a_false_claim(key, true, false):
    analysis = analyze(TAUGHT[key][0])
    reason = analysis.reason(TAUGHT[key][1])
    with pytest.raises(AssertionError):
        Reader(analysis, replace(reason, text=reason.text.replace(true, false))).check()


def test_a_reason_is_short_and_free_of_bookkeeping(reasons):
    for _, reason in reasons:
        assert len(reason.text.split()) <= 45
        assert not re.search("slot|later turns|not enough|None", reason.text)
        assert sum(reason.parts.values()) == pytest.approx(reason.gap)


def test_the_cards_that_a_reason_names_are_lit(reasons):
    for analysis, reason in reasons:
        position, reader = analysis.position, Reader(analysis, reason)
        lit = {place.slot - 1 for place in reason.places if place.seat == position.turn}
        for own in re.findall(r"your (?:lone |paired )?(?:ace|jack|queen|king|\d+)\b", reason.text.lower()):
            assert any(reader.rank_at(slot) == own.split()[-1].upper()[: 2 if "10" in own else 1] for slot in lit)
    reason = analyze(TAUGHT["dont-feed"][0]).reason("discard")
    assert {Place("hand"), Place("layout", 1, 3), Place("layout", 0, reason.better.slot)} <= set(reason.places)


def test_the_best_move_is_set_against_the_tempting_one(analyses):
    assert analyze(TAUGHT["high-card-can-wait"][0]).reason().worse == "swap 5"
    for analysis in analyses:
        position, worse = analysis.position, analysis.reason().worse
        old = position.layouts[position.turn][worse.slot - 1] if worse.kind == "swap" else None
        if old and position.drawn and analysis.best.move != "discard":
            assert old.rank != position.drawn.rank


def test_the_worse_move_is_at_least_as_good_in_a_what_if(analyses):
    found = [(each, each.reason()) for each in analyses[::7] if each.reason().principle]
    tipped = [(analysis, reason) for analysis, reason in found if reason.what_if]
    assert len(tipped) > 0.6 * len(found)
    for analysis, reason in tipped:
        other = analyze(Position.from_text(reason.what_if.position.to_text()), depth=0)
        assert other.position != analysis.position
        assert other.row(reason.worse).cost <= other.row(reason.better).cost + 1e-4
        assert other.row(reason.worse).cost < 1e-4 or not reason.what_if.text.endswith("be right.")


def test_a_what_if_changes_what_it_says_and_is_worked_out_only_when_asked_for():
    analysis = analyze("Ann: 4 6 K / 3 6 ??\nBen: 9 4 A / 9 4 5\npile: J\ndrawn: 5")
    reason = analysis.reason("discard")
    assert "what_if" not in vars(reason)
    assert reason.what_if.text == "If the 5 in your hand were a 6, discarding it would be right."
    assert reason.what_if.position == replace(analysis.position, drawn=reason.what_if.position.drawn)
    assert reason.what_if.position.drawn.rank == "6"


def test_a_first_hint_asks_about_the_principle_and_keeps_the_move_back(analyses):
    for analysis in analyses:
        found = hint(analysis)
        assert "?" in found.think
        assert found.principle == analysis.reason().principle
        assert not re.search(r"\b(swap|flip|discard|stock|take|put|replace|slot)\b", found.think.lower())
    think = hint(f"Ann: 6 3 ?? / K 3 4\n{BEN}pile: 8\ndrawn: 6").think
    assert "pair" in think
    assert "the 6" in think


@pytest.mark.parametrize("name", ["You", "Sir Benjamin of the very long name " * 2])
def test_a_name_that_would_mislead_or_run_long_is_not_used(name):
    position = replace(Position.from_text(TAUGHT["dont-feed"][0]), names=("Ann", name))
    assert "the next player's queen" in analyze(position).reason("discard").text


def test_a_reason_is_plain_data():
    reason = analyze(TAUGHT["dont-feed"][0]).reason()
    assert json.loads(json.dumps(asdict(reason)))["parts"] == reason.parts
    made = Reason(reason.better, reason.worse, 1.0, {"now": 1.0}, "Because.")
    assert (made.parts, made.principle, made.what_if, str(made)) == ({"now": 1.0}, None, None, "Because.")


def test_a_what_if_tells_of_the_pair_that_brings_a_rival_nearly_out(analyses):
    told = 0
    for analysis in analyses[::3]:
        case = analysis.reason().case
        for change in _other_rivals(case):
            if (changed := change.make()) and re.search("face down|gone out", text := change.say(Words(case.facts))):
                before, after = (
                    sum(is_matched(column) for layout in each.layouts for column in columns(layout))
                    for each in (analysis.position, changed)
                )
                assert ("had paired" in text) == (after > before)
                told += after > before
    assert told
