"""Why one move beats another, in a sentence or two made from the parts of their gap."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from ..game import Move, Position
from .grades import WIDEST_TIE
from .parts import PARTS, Part
from .rows import Row
from .words import breaks_pair, capital, card_name, doing, goes_out, makes_four, makes_pair, plural, thrown

_WORTH_SAYING = 0.3


@dataclass(frozen=True)
class Reason:
    better: Move
    worse: Move
    gap: float
    """In points of margin. On a match's last hole it can be negative, as the better move is better for the match."""
    parts: dict[Part, float]
    """now, prospects, gift and timing, which add up to the gap."""
    text: str

    def __str__(self) -> str:
        return self.text


def compare(
    position: Position, better: Row, worse: Row, known: Mapping[Move, Mapping[Part, float]], *, for_match: bool
) -> Reason:
    gap = better.margin - worse.margin
    parts = {part: value - known[worse.move][part] for part, value in known[better.move].items()}
    parts["prospects"] = gap - sum(parts.values())
    parts = {part: parts[part] for part in PARTS}
    return Reason(better.move, worse.move, gap, parts, _text(position, better, worse, parts, for_match))


def _text(position: Position, better: Row, worse: Row, parts: dict[Part, float], for_match: bool) -> str:
    first, second = capital(doing(position, better.move)), doing(position, worse.move)
    gap, level = better.margin - worse.margin, worse.cost - better.cost < 0.005
    if len(position.legal_moves()) == 1:
        return f"{first} is the only move."
    if abs(gap) < 0.005 and level:
        return f"{first} is worth the same as {second}."
    if for_match:
        often, less = f"{better.match_win:.1%}", f"{worse.match_win:.1%}"
        if worse.tied or level or often == less:
            return f"{first} and {second} are too close to call, for the match."
        lead = f"{first} wins the match {often} of the time, against {less} for {second}"
        if gap < 0.05:
            return f"{lead}, though it does {'worse' if gap <= -0.05 else 'no better'} on the hole's average score."
    elif _too_close(better, worse):
        return f"{first} and {second} are too close to call, at {_points(abs(gap))} apart."
    else:
        lead = f"{first} is {_points(gap)} better than {second}"

    least = max(_WORTH_SAYING, max(map(abs, parts.values())) / 5)
    ranked = sorted(PARTS, key=lambda part: -parts[part])
    pros = [_why(position, better.move, worse.move, part, parts[part]) for part in ranked[:2] if parts[part] >= least]
    text = f"{lead}: it {', and '.join(pros)}." if pros else f"{lead}."
    if pros and (against := -parts[ranked[-1]]) >= least:
        text += (
            f" {capital(second)} {_why(position, worse.move, better.move, ranked[-1], against)}, which is not enough."
        )
    return text


def _too_close(better: Row, worse: Row) -> bool:
    """Against the best move, that is a tie. Two lesser moves are held to their errors in the same way."""
    if better.cost == 0 or worse.tied:
        return worse.tied
    return worse.cost - better.cost <= min(max(better.error, worse.error), WIDEST_TIE)


def _points(points: float) -> str:
    return f"{points:.2f} points" if points < 0.095 else f"{points:.1f} points"


def _why(position: Position, move: Move, other: Move, part: Part, points: float) -> str:
    """What `move` does for this part that `other` does not."""
    seats = len(position.names)
    following = position.names[(position.turn + 1) % seats]
    rivals = following if seats == 2 else "the others"
    if part == "now":
        if position.held and makes_pair(position, move):
            does = "earns the bonus for four" if makes_four(position, move) else "pairs the"
            return f"{does} {plural(position.held)} and scores {points:.1f} lower as the cards lie"
        if pair := breaks_pair(position, other):
            return f"keeps the pair of {plural(pair)} and scores {points:.1f} lower as the cards lie"
        when = "on average after this turn" if "stock" in position.legal_moves() else "as the cards lie"
        return f"scores {points:.1f} lower {when}"
    if part == "prospects":
        if goes_out(position, other):
            return f"stays in for later turns worth {points:.1f}"
        return f"leaves {points:.1f} more to gain on later turns"
    if part == "gift":
        if card := thrown(position, other):
            return f"saves {points:.1f} by keeping the {card_name(card)} from {following}"
        if other.kind == "swap":
            return f"saves {points:.1f} by not turning up that card for {following}"
        return f"saves {points:.1f} on the card that it leaves for {following}"
    if goes_out(position, move):
        left = "just one more turn" if position.rules.last_turn else "no more turns"
        return f"gains {points:.1f} by leaving {rivals} {left}"
    return f"gains {points:.1f} on the timing of the finish, as {rivals} will improve less"
