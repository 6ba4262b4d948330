"""Reasons in positions where a likely sentence would be false, or would miss the cause."""

from dataclasses import replace

import pytest

from golf_widget import analyze
from tests.analysis.reader import Reader

BEFORE_A_RESHUFFLE = """
    Ann:   As ?? ?? / 2d Ks 4s
    Ben:   Ah ?? 3s / 2c 6d ??
    Cleo:  ?? Kh 5s / Ac Ad ??
    Dev:   ?? 2s Kc / 5d ?? 2h
    pile:  10s Jh 7s 9h Jc 9c 6c 10d 9s 8h 3c 7d 4h 6s Qc Qs Qh 8c 5h 5c 8s 10c 9d 6h 7c Qd
    turn:  Dev
    drawn: Jd
"""
A_ROUND_EARLIER = BEFORE_A_RESHUFFLE.replace("10s Jh 7s 9h ", "")
LAST_CARDS = """
    Ann:   ?? ?? ?? / As ?? Ks
    Ben:   ?? 2s 4s / 2d 5s 2c
    Cleo:  ?? Kd ?? / 3c 6d ??
    Dev:   Ac ?? ?? / Kc Kh ??
    pile:  10d 8c 6h 9c 9h Qc 10c 7s 7h Jd 5d 10h 6c Qs 7c 9d 7d Jh 8s 8h 5c 10s 9s 3d
    drawn: Js
    rules: reshuffles=0
"""
LOW_PAIR = "Ann: ?? 3s As / Kc 8c 5c\nBen: Kh 4c Ac / ?? ?? 2s\npile: 5d 8d 6c 9s Qh Jd 10c\ndrawn: Ad"
TWO_3S = (
    "Ann: 3d 3c 10c / ?? ?? ??\nBen: Qd As 6h / ?? ?? ??\nCleo: 10h 3h Kd / ?? ?? ??\npile: 10d 10s 9h 8s\ndrawn: 8c"
)
TWO_USES = "Ann: 4d 7d ?? / ?? ?? ??\nBen: 7s Qh ?? / ?? ?? ??\nCleo: Kc 10h ?? / ?? ?? ??\npile: 6h"
BOTH_CLOSE = "Ann: Kh 2s 4h / ?? 5c ??\nBen: Ks 5h 7h / ?? 5d ??\npile: Qh 9c 9s 8c\ndrawn: 10s"


@pytest.mark.parametrize(
    ("text", "wrong", "principle", "words"),
    [
        (BEFORE_A_RESHUFFLE.replace("10s Jh ", ""), "discard", "keep-moving", "two cards face down"),
        (LAST_CARDS, "swap 2", "throw-worst-card", "the last stock has three cards left"),
        (LOW_PAIR, "swap 5", "take-the-pair", "pairs your aces"),
        (TWO_3S, "swap 3", "high-card-can-wait", "under one of your 3s"),
        (TWO_USES, "pile", "fair-card-not-worth-turn", "would at best start the empty column"),
        (BOTH_CLOSE, "swap 4", "keep-pair-open", "Either move closes a column"),
    ],
    ids=["reshuffle", "last cards", "low pair", "two 3s", "two uses", "both close"],
)
def test_the_reason_fits_the_position(text, wrong, principle, words):
    analysis = analyze(text)
    reason = analysis.reason(wrong)
    assert (reason.principle, words in reason.text) == (principle, True), reason.text
    Reader(analysis, reason).check()


@pytest.mark.parametrize(
    ("text", "wrong", "true", "false"),
    [
        (BEFORE_A_RESHUFFLE, "discard", "Two 5s are live.", "No 5s are live."),
        (BEFORE_A_RESHUFFLE + "rules: reshuffles=0", "swap 2", "No 5s are live.", "Two 5s are live."),
        (A_ROUND_EARLIER, "swap 2", "No 5s are live before the reshuffle.", "No 5s are live."),
        (TWO_3S, "swap 3", "Put the 8 under one of your 3s.", "Put the 8 under your lone 3."),
    ],
    ids=["reshuffle", "last stock", "a round earlier", "two 3s"],
)
def test_the_reader_tells_the_true_sentence_from_the_false(text, wrong, true, false):
    analysis = analyze(text, depth=0)
    reason = analysis.reason(wrong)
    Reader(analysis, replace(reason, text=f"{reason.text} {true}")).check()
    with pytest.raises(AssertionError, match=r"false|which is"):
        Reader(analysis, replace(reason, text=f"{reason.text} {false}")).check()
