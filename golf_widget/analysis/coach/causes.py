"""Finds the principle behind a gap. One is named only if most of the gap goes when its cause is taken away."""

from __future__ import annotations

from ...game import Card, Position
from . import edits
from .case import Case
from .facts import HIGH, LOW, Play, lone, unpaired

Trial = Position | float | None
"""The position without the cause, or the points that the cause is worth, or None where there is no such cause."""

_MOST = 0.5
_NO_GAP = 0.25
"""In points. Under this, a gap in the chance of the match is not one of points."""
_MIDDLING, _POOR = 6, 9


def principle_of(case: Case) -> str | None:
    """The first principle, from the most particular, that passes its test."""
    if case.is_close:
        return None
    if case.trials.for_match and case.gap_in_points < min(_NO_GAP, _MOST * case.cost):
        return "protect-lead" if (case.better_row.match_win or 0) >= 0.5 else "play-for-swing"
    tests = _OPENING if case.facts.position.is_opening else _LAST_TURN if case.facts.is_last_turn else _IN_PLAY
    return next((key for key, test in tests if _passes(case, test(case))), None)


def _passes(case: Case, trial: Trial) -> bool:
    if not isinstance(trial, Position):
        return trial is not None and trial > _MOST * case.gap_in_points
    with_cause, without = case.gaps([case.trials.for_points, trial])
    return with_cause - without > _MOST * max(with_cause, case.gap_in_points)


def _own(case: Case, index: int | None, points: int) -> Position | None:
    """With a stranger of about these points in one of the mover's places."""
    position = case.trials.for_points
    return None if index is None else edits.with_card(position, position.turn, index, edits.stranger(position, points))


def _offer(case: Case, points: int) -> Position | None:
    return edits.with_offer(case.trials.for_points, edits.stranger(case.trials.for_points, points))


def _sums(case: Case) -> float:
    """What the better move saves at once, beyond the worse."""
    return case.better.saving - case.worse.saving


def _time(case: Case) -> float:
    """The rest of the gap, which would go if this were the last turn."""
    return case.gap_in_points - _sums(case)


def finishes_low(play: Play) -> bool:
    points = play.column_points
    if points is None or not play.card or not play.mate or play.saving <= 0:
        return False
    column = [play.facts.worth(card) for at in (play.index, *play.others) if (card := play.after[at or 0])]
    return points <= LOW * len(column) and max(column) < _MIDDLING


def fed(play: Play) -> int | None:
    """The index of the next player's card that the thrown one would pair."""
    thrown, theirs = play.thrown, unpaired(play.facts.position.layouts[play.facts.rivals[0]])
    if not thrown or play.facts.worth(thrown) <= 0:
        return None
    return next((index for index, card in theirs.items() if card.rank == thrown.rank), None)


def waits(case: Case) -> tuple[Card | None, Card | None]:
    """A card that only the better move leaves waiting for its pair, and one that only the worse does."""
    for waiting in (lone, unpaired):
        kept, lost = ({card.rank: card for card in waiting(play.after).values()} for play in (case.better, case.worse))
        only = [
            next((card for rank, card in these.items() if rank not in those and case.facts.worth(card) >= LOW), None)
            for these, those in ((kept, lost), (lost, kept))
        ]
        if any(only):
            return only[0], only[1]
    return None, None


def pairs_minus_cards(play: Play) -> bool:
    """Whether it cancels cards that would score less apart."""
    return play.card is not None and play.pairs and play.facts.worth(play.card) < 0 and play.column_points == 0


def closes_the_lower(case: Case) -> bool:
    """Whether each move closes a column, and the better leaves the higher card waiting."""
    better, worse = case.better, case.worse
    both = better.clears and worse.closes_column
    return bool(both and better.mate and worse.mate and case.facts.worth(better.mate) < case.facts.worth(worse.mate))


def ends_sooner(play: Play, other: Play) -> bool:
    """By going out, or by drawing one of the last stock's last cards."""
    position = play.facts.position
    runs_down = position.is_last_stock and position.stock_size <= len(position.names) and play.move.kind == "stock"
    return position.out is None and (play.goes_out or runs_down) and not other.goes_out


def _open_two_columns(case: Case) -> Trial:
    if not case.better.starts_column or case.worse.mate_index is None:
        return None
    touched = {case.better.index, case.worse.index, *case.better.others, *case.worse.others}
    elsewhere = next(index for index in range(len(case.facts.layout)) if index not in touched)
    return edits.exchanged(case.trials.for_points, case.worse.mate_index, elsewhere)


def _gift(case: Case) -> Trial:
    """What the next player's choice of the thrown card is worth, if that is more than the sums."""
    gift = case.parts["gift"]
    return gift if gift >= _sums(case) else None


def _feeds_a_known_card(case: Case) -> Trial:
    thrown = case.worse.thrown
    if not thrown or (case.better.thrown and case.better.thrown.rank == thrown.rank):
        return None
    return _gift(case) if fed(case.worse) is not None or case.facts.worth(thrown) <= LOW else None


def _feeds_an_unknown_card(case: Case) -> Trial:
    safe = case.better.thrown and case.facts.worth(case.better.thrown) > LOW and fed(case.better) is None
    helps_them = case.trials.for_match or case.off_the_others > 0
    return _gift(case) if safe and helps_them and case.worse.card and case.worse.clears else None


def _go_out_now(case: Case) -> Trial:
    return case.parts["timing"] if ends_sooner(case.better, case.worse) else None


def _wait(case: Case) -> Trial:
    return _time(case) if ends_sooner(case.worse, case.better) else None


def _take_the_pair(case: Case) -> Trial:
    card = case.better.card
    if not card or case.better.alike <= case.worse.alike or pairs_minus_cards(case.better):
        return None
    position: Position | None = case.trials.for_points
    for index, own in unpaired(case.facts.layout).items():
        if position and own.rank == card.rank:
            position = edits.with_card(position, position.turn, index, edits.stranger(position, case.facts.worth(card)))
    return position


def _spoils_a_column(case: Case) -> Trial:
    worse = case.worse
    if worse.move.kind == "swap" and pairs_minus_cards(worse):
        return _own(case, worse.mate_index, 0)
    return _own(case, worse.index, _POOR) if worse.move.kind == "swap" and worse.breaks_pair else None


def _loses_a_low_card(case: Case) -> Trial:
    worse = case.worse
    low = worse.move.kind == "swap" and worse.old and case.facts.worth(worse.old) <= LOW and worse.saving < LOW
    return _own(case, worse.index, _POOR) if low else None


def _finish_low(case: Case) -> Trial:
    better, worse = case.better, case.worse
    same_column = better.old and worse.index == better.mate_index
    if same_column or not finishes_low(better) or (finishes_low(worse) and not closes_the_lower(case)):
        return None
    return _own(case, better.mate_index, _POOR)


def _take_sure_saving(case: Case) -> Trial:
    card = case.better.card
    return (
        _offer(case, max(_MIDDLING, case.facts.worth(card) + LOW)) if card and case.better.move.kind == "pile" else None
    )


def _fair_card(case: Case) -> Trial:
    card = case.worse.card
    return _offer(case, -2) if card and case.worse.move.kind == "pile" and case.facts.worth(card) >= 0 else None


def _high_card_can_wait(case: Case) -> Trial:
    better, old = case.better, case.worse.old
    fills = better.card and better.clears and not better.goes_out
    return _time(case) if fills and old and case.facts.worth(old) >= HIGH and _sums(case) < 0 else None


def _start_empty_column(case: Case) -> Trial:
    better, worse = case.better, case.worse
    if not better.starts_column or worse.starts_column:
        return None
    return _own(case, better.others[0], case.facts.worth(worse.mate) if worse.mate and worse.closes_column else HIGH)


def _count_live_ranks(case: Case) -> Trial:
    (kept, lost), live, position = waits(case), case.facts.live, case.trials.for_points
    if not position.held or not lost or (lost == case.worse.card and case.worse.closes_column):
        return None
    if kept:
        return edits.with_live(position, kept.rank, live[lost.rank])
    return edits.revived(position, lost.rank) if live[lost.rank] <= 1 else None


def spoiled(play: Play) -> Card | None:
    """In a tall column, a card of the one rank that is being collected there, if the move sets that back."""
    shown = [card for at in play.others if (card := play.facts.layout[at])] + ([play.old] if play.old else [])
    ranks = [card.rank for card in shown]
    held = max(shown, key=lambda card: ranks.count(card.rank), default=None)
    if not held or not play.card or play.card.rank == held.rank or 2 * ranks.count(held.rank) <= len(ranks):
        return None
    return held if not play.breaks_pair and (play.old is None or play.old.rank == held.rank) else None


def _keep_pair_open(case: Case) -> Trial:
    worse = case.worse
    if case.facts.is_tall:
        held = spoiled(worse)
        return edits.with_live(case.trials.for_points, held.rank, 0) if held else None
    card = worse.mate if worse.closes_column else None if worse.mate or case.better.old else worse.old
    if worse.closes_column and case.better.index == worse.mate_index:
        return None
    if card and case.facts.worth(card) > LOW:
        return edits.with_live(case.trials.for_points, card.rank, 0)
    if not card or finishes_low(worse):
        return None
    other = case.better.mate if case.better.closes_column else None
    return _own(case, worse.mate_index, case.facts.worth(other) if other and case.facts.worth(other) > LOW else _POOR)


def _throw_worst_card(case: Case) -> Trial:
    return _sums(case) if case.facts.position.held else None


def _race(case: Case) -> Trial:
    return case.off_the_others if case.is_race and case.better.card else None


def _keep_moving(case: Case) -> Trial:
    return _time(case) if case.better.clears and not case.worse.clears else None


_OPENING = (("open-two-columns", _open_two_columns),)
_LAST_TURN = (("dont-feed", _feeds_a_known_card), ("last-turn-sums", _sums), ("dont-feed", _feeds_an_unknown_card))
_IN_PLAY = (
    ("dont-feed", _feeds_a_known_card),
    ("wait", _wait),
    ("take-the-pair", _take_the_pair),
    ("go-out-now", _go_out_now),
    ("keep-good-cards", _spoils_a_column),
    ("finish-low", _finish_low),
    ("take-sure-saving", _take_sure_saving),
    ("fair-card-not-worth-turn", _fair_card),
    ("high-card-can-wait", _high_card_can_wait),
    ("start-empty-column", _start_empty_column),
    ("keep-moving", _race),
    ("keep-good-cards", _loses_a_low_card),
    ("count-live-ranks", _count_live_ranks),
    ("keep-pair-open", _keep_pair_open),
    ("throw-worst-card", _throw_worst_card),
    ("keep-moving", _keep_moving),
    ("dont-feed", _feeds_an_unknown_card),
)
