"""What a coach says for each principle: the move, the cause in this position, and the idea to use again."""

from __future__ import annotations

from collections.abc import Callable

from ..case import Case
from ..words import Lines, Words
from . import columns, endings, evidence, prices, sets

_VOICES: dict[str, Callable[[Case, Words], Lines]] = {
    "open-two-columns": columns.open_two_columns,
    "take-the-pair": columns.take_the_pair,
    "start-empty-column": columns.start_empty_column,
    "high-card-can-wait": columns.high_card_can_wait,
    "finish-low": columns.finish_low,
    "keep-pair-open": columns.keep_pair_open,
    "count-live-ranks": columns.count_live_ranks,
    "take-sure-saving": prices.take_sure_saving,
    "fair-card-not-worth-turn": prices.fair_card,
    "throw-worst-card": prices.throw_worst_card,
    "keep-good-cards": columns.keep_good_cards,
    "dont-feed": prices.dont_feed,
    "keep-moving": endings.keep_moving,
    "go-out-now": endings.go_out_now,
    "wait": endings.wait,
    "last-turn-sums": prices.last_turn_sums,
    "protect-lead": endings.protect_lead,
    "play-for-swing": endings.play_for_swing,
}
_TALL_VOICES = _VOICES | {
    "open-two-columns": sets.open_columns,
    "take-the-pair": sets.build_a_set,
    "keep-pair-open": sets.keep_a_set_open,
}


def explain(case: Case, principle: str | None, words: Words) -> str:
    voices = _TALL_VOICES if case.facts.is_tall else _VOICES
    return words.say((voices[principle] if principle else evidence.evidence)(case, words))
