"""Fresh reasons from the coach, for a reader to judge."""

import random
from collections.abc import Callable, Iterator
from itertools import cycle, islice

import click

from ...analysis import PRINCIPLES, Analysis, analyze, hint
from ...bots import make_bot
from ...game import Decision, Match, Move, Rules

_NAMES = ("Ann", "Ben", "Cleo", "Dev")
_HOLES = 5
_SHORT_STOCK = 4
"""A short stock has at most this many cards."""
_HOUSE_RULES = (
    Rules(last_turn=False),
    Rules(flip_on_discard="may"),
    Rules(flip_on_discard="must"),
    Rules(jokers=2),
    Rules(paired_twos_count=True),
    Rules(four_of_a_kind=-10),
    Rules(going_out_penalty=10),
    Rules(knock=True),
)

_Hole = Callable[[random.Random], list[Decision]]
"""This plays a fresh hole, and returns the decisions that a reason may be about."""


@click.command()
@click.argument("seed", type=int)
@click.argument("count", type=click.IntRange(1), default=60)
def main(seed: int, count: int) -> None:
    """Print reasons as Markdown, each with its position, its move table and its what-if.

    Every other one is for a mistake by Easy, Standard or Hard, and the rest are for the best move of any decision.
    Every third one is from a last hole, a short stock or a house rule.
    """
    for number, (analysis, played) in enumerate(islice(sample(seed), count), 1):
        _print_reason(number, analysis, played)


def sample(seed: int) -> Iterator[tuple[Analysis, Move | None]]:
    """Yield one decision from each of many holes, with the move played if that is the mistake to explain."""
    chance = random.Random(seed)
    holes = [each for rare in (_last_hole, _short_stock, _house_rule) for each in (_ordinary, _ordinary, rare)]
    for hole, mistaken in zip(cycle(holes), cycle((True, False))):
        yield _chosen(hole, chance, mistaken=mistaken)


def _chosen(hole: _Hole, chance: random.Random, *, mistaken: bool) -> tuple[Analysis, Move | None]:
    while True:
        decisions = hole(chance)
        for decision in chance.sample(decisions, len(decisions)):
            analysis = analyze(decision.position)
            if not mistaken or not analysis.verdict(decision.move).right:
                return analysis, decision.move if mistaken else None


def _ordinary(chance: random.Random) -> list[Decision]:
    return _played(chance, chance.randint(2, 4), Rules())


def _last_hole(chance: random.Random) -> list[Decision]:
    return _played(chance, chance.randint(2, 4), Rules(), _HOLES)


def _short_stock(chance: random.Random) -> list[Decision]:
    decisions = _played(chance, 4, Rules(reshuffles=chance.randint(0, 1)))
    return [each for each in decisions if each.position.stock_size <= _SHORT_STOCK]


def _house_rule(chance: random.Random) -> list[Decision]:
    return _played(chance, chance.randint(2, 4), chance.choice(_HOUSE_RULES))


def _played(chance: random.Random, seats: int, rules: Rules, hole: int = 1) -> list[Decision]:
    """Return the decisions of one hole of a match."""
    seed = chance.randrange(2**31)
    bot, match = make_bot(chance.choice(("easy", "standard", "hard")), seed), Match(_NAMES[:seats], _HOLES, seed, rules)
    while len(match.results) < hole:
        match.play(bot.choose(match.position))
    return [each for each in match.history if each.position.hole == hole]


def _print_reason(number: int, analysis: Analysis, played: Move | None) -> None:
    position, reason = analysis.position, analysis.reason(played)
    print(f"## {number}\n\n```\n{position}\n{analysis!r}".removesuffix(analysis.reason().text) + "```")
    print(f"The stock has {position.stock_size} cards{', and is the last' * position.is_last_stock}.")
    print(f"{reason.better} against {reason.worse}{', which was played' if played else ''}.")
    print(f"The gap in points: {', '.join(f'{part} {points:+z.2f}' for part, points in reason.parts.items())}.\n")
    if not played:
        print(f"- First hint: {hint(analysis).think}")
    print(f"- Reason: {reason.text}\n- Principle: {reason.principle and PRINCIPLES[reason.principle].name}")
    print(f"- What if: {reason.what_if}\n")


if __name__ == "__main__":
    main()
