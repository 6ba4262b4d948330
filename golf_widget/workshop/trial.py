"""`review_bot`: a bot plays a match, and every decision in it is graded."""

from collections.abc import Iterable

from ..analysis.review import Report, review
from ..arena.entrants import enter
from ..bots import Bot, Player, play_computers
from ..game import GolfError, Match, Rules
from ..game.errors import brief, known_keywords
from ..game.rules import MAX_NAME


@known_keywords
def review_bot(
    bot: Bot | str, against: Iterable[Bot | str] = ("hard",), holes: int = 9, *, seed: int = 0, rules: Rules = Rules()
) -> Report:
    """The review of a match with `bot` in the first seat. `mistakes()` are its costliest decisions, worst first."""
    if isinstance(against, str) or not isinstance(against, Iterable):
        raise GolfError(f"against must be a list of one to three bots, such as ['hard'], not {brief(against)}")
    entrants = enter([bot, *against])
    match = Match([each.name[-MAX_NAME:] for each in entrants], holes, seed, rules)
    # A report is about the seats that have no level.
    match.levels = (None, *(each.level or each.name for each in entrants[1:]))
    play_computers(match, [Player(name, each.make(seed)) for name, each in zip(match.names, entrants, strict=True)])
    return review(match)
