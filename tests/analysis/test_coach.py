"""Reasons, principles, what-ifs and first hints."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from golf_widget import PRINCIPLES, Match, Position, Rules, analyze, make_bot
from golf_widget.analysis import THEMES, Place, hint, theme_of
from golf_widget.analysis.coach.facts import Facts
from golf_widget.analysis.coach.principles import ARGUMENTS
from golf_widget.analysis.coach.what_if import _changes
from golf_widget.analysis.coach.words import Words
from golf_widget.game.same_moves import distinct_moves
from golf_widget.tools.bench.positions import OWN_POINTS
from tests.analysis.advice import ADVICE
from tests.analysis.reader import CLAIMS, Reader
from tests.games import NAMES, SINGLE_RULES, any_rules, random_match, random_rules

BEN = "Ben: 9 J ?? / ?? ?? ??\n"
LAST_HOLE = "\nhole: 9 of 9\ntotals: "

TAUGHT = {
    "open-two-columns": ("Ann: K ?? ?? / ?? ?? ??\nBen: ?? ?? ?? / ?? ?? ??\npile: 8", "flip 4", "another column"),
    "take-the-pair": (f"Ann: 4 Q ?? / ?? ?? ??\n{BEN}pile: Q", "stock", "Take the queen: it pairs yours"),
    "start-empty-column": (f"Ann: K 4 ?? / ?? ?? ??\n{BEN}pile: 7\ndrawn: 5", "swap 4", "three 5s are live"),
    "high-card-can-wait": (f"Ann: ?? ?? ?? / 7 Q ??\n{BEN}pile: 8\ndrawn: 5", "swap 5", "Your queen can wait"),
    "finish-low": (f"Ann: ?? K 5 / 2 ?? ??\n{BEN}pile: 8\ndrawn: K", "swap 6", "finishes the column at −2"),
    "keep-pair-open": (f"Ann: 2 7 4 / ?? ?? ??\n{BEN}pile: 3\ndrawn: 8", "swap 4", "leave your 2 open"),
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
"""Each principle has a position, a wrong move that it explains, and words that its reason must hold."""


def played(seats, seed, rules):
    """Return the decisions of a match of two holes, of which the second is a last."""
    match, bot = Match(NAMES[:seats], 2, seed, rules), make_bot(("easy", "standard")[seed % 2], seed)
    while not match.is_over:
        match.play(bot.choose(match.position))
    return match.history


@pytest.fixture(scope="module")
def analyses():
    """These cover every kind of decision and house rule, a reshuffle, and the positions taught above."""
    every_rule = [Rules(), Rules(), *SINGLE_RULES, *map(random_rules, range(2)), *OWN_POINTS]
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


def test_every_principle_has_a_test_and_no_two_tests_share_a_priority():
    assert all(argument.tests() for argument in ARGUMENTS.values())
    priorities = [test.priority for argument in ARGUMENTS.values() for test in argument.tests()]
    assert len(set(priorities)) == len(priorities)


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
    assert len(read - set(ADVICE)) > 0.7 * len(CLAIMS)
    assert len(read & set(ADVICE)) > 0.6 * len(ADVICE)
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


def test_a_reason_reads_as_its_text_and_has_plain_parts():
    analysis = analyze(TAUGHT["dont-feed"][0])
    reason = analysis.reason()
    assert (str(reason), reason) == (reason.text, analysis.reason())
    assert list(reason.parts) == ["now", "prospects", "gift", "timing"]
    assert json.loads(json.dumps(reason.parts)) == reason.parts


@pytest.mark.parametrize(
    ("key", "wrong", "advice"),
    [
        ("start-empty-column", "swap 4", "Look for a pair first."),
        ("high-card-can-wait", "swap 5", "Price each place before choosing."),
        ("throw-worst-card", "swap 3", "On a last turn, take the biggest saving."),
        ("last-turn-sums", "swap 6", "While there is time, fill face-down places before mending high cards."),
        ("take-the-pair", "stock", "Fortune favours the bold."),
    ],
)
def test_the_reader_catches_advice_that_misleads_or_that_it_cannot_follow(key, wrong, advice):
    analysis = analyze(TAUGHT[key][0])
    reason = analysis.reason(wrong)
    Reader(analysis, reason).check()
    with pytest.raises(AssertionError, match=r"misleads|not checked"):
        Reader(analysis, replace(reason, text=f"{reason.text} {advice}")).check()


def test_no_advice_leads_to_a_move_that_is_only_the_less_wrong_of_two():
    analysis = analyze(TAUGHT["last-turn-sums"][0])
    assert "On a last turn" in analysis.reason("discard").text
    assert not analysis.verdict("swap 6").right
    assert "On a last turn" not in analysis.reason("swap 6", "discard").text


def test_staying_in_while_ahead_is_explained_by_the_chances_of_the_match():
    analysis = analyze(f"Ann: Q 6 4 / 8 6 ??\nBen: 9 4 A / 9 4 ??\npile: 7\ndrawn: 3{LAST_HOLE}0 20")
    reason = analysis.reason("swap 6")
    assert re.search(r"stay in: that wins the match \d+% of the time, against \d+%.* ahead of Ben", reason.text)
    Reader(analysis, reason).check()


def test_a_card_that_is_no_lower_is_no_sure_saving():
    analysis = analyze("""
        Ann:  3h As 6c / ?? Ac 2h
        Ben:  7h 2c ?? / Kd ?? 2d
        Cleo: 2s ?? 3d / Ks Kc 3s
        Dev:  ?? 4d 4h / Kh 3c 4c
        pile: 9d 10d 10s Qh 10h Jc 8d 5s 7c 6d Qd Qs 8h 9c Jd 7d 9h 8c Qc 4s Jh 7s Ad 8s 5h
    """)
    assert analysis.reason().principle == "count-live-ranks"
    assert "Three 5s are live and no 3s" in analysis.reason().text


@pytest.mark.parametrize("theirs", ["Qd ?? Ah / 6c ?? Jd", "6d Qd Ah / 6c ?? Jd", "6d ?? Ah / 6c ?? Qd"])
def test_a_rivals_card_is_spoken_of_where_it_adds_to_the_gap(theirs):
    text = "Ann: 9c Qs 4d / ?? 3h ??\nBen: {}\npile: 5h 8d Jc\ndrawn: 4s"
    assert "Ben" not in analyze(text.format("6d ?? Ah / 6c ?? Jd")).reason("swap 2").text
    reason = analyze(text.format(theirs)).reason("swap 2")
    assert "would pair Ben's queen" in reason.text
    assert any(place.seat == 1 for place in reason.places)


def test_discarding_comes_before_swapping_a_card_for_its_own_rank():
    position = Position.from_text("Ann: 7 K A / 7 K ??\nBen: 9 4 A / 9 4 5\npile: 8\ndrawn: 7")
    analysis = analyze(position)
    assert [str(row.move) for row in analysis.moves[:3]] == ["discard", "swap 1", "swap 4"]
    assert {row.move for row in analysis.moves} == set(position.legal_moves())
    assert replace(analysis.row("swap 4"), move=analysis.best.move) == analysis.best
    assert make_bot("expert").choose(position) == "discard"
    assert analysis.reason().text.startswith("Discard the 7")
    assert analysis.reason("swap 1").text == "Discarding the 7 is the same move as swapping it for your own 7."


def test_moves_that_are_the_same_have_the_same_figures_after_play_outs():
    analysis = analyze("Ann: 2 2 ?? / ?? ?? ??\nBen: 9 4 A / 9 4 ??\npile: 8\ndrawn: 5", playouts=30)
    assert analysis.row("swap 4").margin == analysis.row("swap 5").margin != analysis.row("swap 3").margin
    assert analysis.reason("swap 4", "swap 5").text.endswith("under one of your 2s is the same move in either place.")


def test_no_two_different_moves_get_the_same_words():
    tables = [*((2, rules) for rules in (Rules(), *SINGLE_RULES)), *map(any_rules, range(12))]
    positions = [each.position for seats, rules in tables for each in random_match(seats, 1, rules=rules).history[::3]]
    alike = "Ann: 4 4 ?? / 5 5 ?? / 6 7 ??\nBen: K K ?? / 9 ?? ?? / ?? ?? ??\npile: 8\ndrawn: 3\nrules: layout=3x3"
    for position in (Position.from_text(alike), *positions):
        facts = Facts(position)
        names = [Words(facts).do(facts.play(move)) for move in distinct_moves(position) if move != "pile"]
        assert len(set(names)) == len(names), position


def test_a_what_if_could_have_come_up_by_now(analyses):
    """Nobody has shown more cards than their turns allow, and no rival is handed a pair or more than one card."""
    for analysis in analyses[::2]:
        position, seats = analysis.position, len(analysis.position.names)
        for changed in filter(None, (change.make() for change in _changes(analysis.reason().case))):
            for before, after in zip(position.layouts, changed.layouts, strict=True):
                assert sum(old != new for old, new in zip(before, after, strict=True)) <= 1
                if after.count(None) < before.count(None):
                    assert 6 - after.count(None) - position.rules.flips <= -(-position.turns // seats)
            assert not changed.totals or min(changed.totals) >= min(0, *position.totals)


@pytest.mark.parametrize("held", ["4", "2", "10"])
def test_a_first_turns_what_if_is_about_the_movers_own_cards(held):
    analysis = analyze(f"Ann: A 9 ?? / ?? ?? ??\nBen: 8 5 ?? / ?? ?? ??\npile: Q\ndrawn: {held}")
    found = [what_if for row in analysis.moves if (what_if := analysis.reason(row.move).what_if)]
    assert found
    assert all(each.position.layouts[1] == analysis.position.layouts[1] for each in found)


def test_a_reason_can_speak_of_its_mover_by_name(reasons):
    for analysis, reason in reasons:
        named, mover = reason.named, analysis.position.names[analysis.position.turn]
        assert not re.search(r"\byou", named.text.lower())
        assert mover in named.text or not re.search(r"\byou", reason.text.lower())
        assert re.findall(r"\d+", named.text) == re.findall(r"\d+", reason.text)
    reason = analyze(TAUGHT["go-out-now"][0]).reason("discard").named
    assert reason.text.startswith("Ann should put the ace under their 3 and go out. Ann finishes on 4, and Ben has")
    assert "Ann's" in reason.what_if.text


@pytest.mark.parametrize(
    ("names", "words"),
    [
        (("You", "Ben"), "Don't throw the queen: it would pair Ben's queen."),
        (("Dale", "You"), "Dale should not throw the queen: it would pair the next player's queen."),
        (("Dale", "not you"), "Dale should not throw the queen: it would pair not you's queen."),
        (("Sir Benjamin of Kent", "Ann"), "The mover should not throw the queen: it would pair Ann's queen."),
    ],
)
def test_only_the_reader_is_called_you(names, words):
    position = replace(Position.from_text(TAUGHT["dont-feed"][0]), names=names)
    assert analyze(position).reason("discard").named.text.startswith(words)


def test_an_early_what_if_does_not_fill_a_short_pile_with_one_rank():
    analysis = analyze("""
        Ann:  3c Jc As / ?? ?? ??
        Ben:  2s Ac 3s / ?? ?? ??
        Cleo: Kd 4d Ad / Kh ?? ??
        Dev:  7h 6h 2d / ?? ?? ??
        pile: 10d 9d Jh Qh 8h
        turn: Dev
        drawn: 3d
        turns: 7
    """)
    what_if = analysis.reason("swap 1").what_if
    assert what_if is None or [card.rank for card in what_if.position.pile].count("7") <= 1


@pytest.mark.parametrize("key", ["protect-lead", "play-for-swing"])
def test_a_hole_that_may_end_a_match_to_a_total_is_not_called_the_last(key):
    text, wrong, _ = TAUGHT[key]
    cards, totals = text.split(LAST_HOLE)
    totals = " ".join(str(47 + int(total)) for total in totals.split())
    analysis = analyze(f"rules: play_to=50\n{cards}\nhole: 5 of 9\ntotals: {totals}")
    reason = analysis.reason(wrong)
    assert (reason.principle, analysis.position.is_last_hole) == (key, False)
    assert "last hole" not in f"{reason.text} {PRINCIPLES[key].rule}"
