"""Sentences that several principles share, which set one move beside the other."""

from __future__ import annotations

from ..case import Case
from ..causes import finishes_low
from ..facts import LOW, Play, unpaired
from ..words import Aside, Words, points, rank_name


def drawback(case: Case, words: Words) -> str | None:
    """What the worse move does that a player can see."""
    worse, rules = case.worse, case.facts.position.rules
    if worse.move.kind == "stock" or (worse.move.kind == "discard" and rules.flip_on_discard != "never"):
        return None
    if worse.move.kind == "knock":
        return f"knocking would put you out on {points(worse.standing)}"
    if worse.index is None:
        return f"{'passing' if worse.move.kind == 'pass' else 'a discard'} would waste the turn"
    if worse.starts_column:
        return f"{words.empty_column(worse)} can be started later, with any card"
    if worse.old and worse.card and worse.old.rank == worse.card.rank:
        return f"swapping {words.own(worse.index)} for another would change nothing"
    if worse.pairs:
        return f"{words.pairing('ing')} {words.own(worse.mate_index)} would {save(worse.saving)}"
    time_left = not case.better.goes_out and worse.index != case.better.mate_index and not _hurried(case)
    if worse.old and worse.saving >= LOW and not worse.breaks_pair and time_left:
        return f"{words.own(worse.index)} can be mended later"
    if worse.mate and worse.closes_column and finishes_low(worse) and not worse.goes_out:
        pairing = not case.facts.is_tall and case.facts.worth(worse.mate) > 0 and case.facts.live[worse.mate.rank]
        return f"{words.own(worse.mate_index)} can stay open for {'its pair' if pairing else 'another low card'}"
    doing = words.doing(worse, "it")
    if worse.goes_out and not case.better.goes_out:
        return f"{doing} would put you out on {points(worse.standing)}"
    if worse.breaks_pair:
        return f"{doing} would break a {words.pair}"
    if worse.closes_column:
        at = "with an unknown card" if worse.column_points is None else f"at {points(worse.column_points)}"
        return f"{doing} would close that column {at}"
    return f"{doing} would {save(worse.saving, 'only ' * (worse.saving < LOW))}"


def _hurried(case: Case) -> bool:
    return any(case.facts.down(seat) <= 1 for seat in case.facts.rivals)


def aside(line: str | None) -> Aside | None:
    return Aside(line) if line else None


def save(saving: float, only: str = "", *, fine: bool = False) -> str:
    if abs(saving) < 0.05:
        return "save nothing"
    return f"save {only}{points(saving, fine=fine)}" if saving > 0 else f"cost {points(-saving, fine=fine)}"


def sums(case: Case, words: Words) -> str:
    """The better move, with the two savings side by side."""
    better, worse = case.better, case.worse
    fine = abs(better.saving - worse.saving) < 1
    other = "an average draw" if worse.move.kind == "stock" else words.ordering(worse, "it")
    other = f"{other} would {save(worse.saving, fine=fine)}"
    if better.move.kind == "stock":
        return f"{words.do(better)}: an average draw saves {points(better.saving, fine=fine)}, while {other}"
    if better.saving < 0.05 and not better.card:
        return f"{words.do(better)}: {other}"
    if better.saving < 0.05:
        return f"{words.order(better)}: that would {save(better.saving, 'only ', fine=fine)}, while {other}"
    pairs = f"{words.pairing('s')} your {rank_name(better.card)}s and " if better.card and better.pairs else ""
    return f"{words.order(better)}: that {pairs}saves {points(better.saving, fine=fine)}, while {other}"


def face_down_price(case: Case) -> str | None:
    """Where the sums rest on it."""
    if any(play.card and play.clears for play in (case.better, case.worse)):
        typical = 5 <= case.facts.face_down_average <= 6
        return "count a face-down card as an average one" + ", 5 or 6" * typical
    return None


def good_draws(case: Case) -> str:
    facts = case.facts
    assert facts.offered
    wanted = {each.rank for each in unpaired(facts.layout).values() if case.facts.worth(each) > 0}
    good = sum(each.rank in wanted or case.facts.worth(each) < case.facts.worth(facts.offered) for each in facts.draws)
    return f"{good} of the {len(facts.draws)} possible draws would be lower or pair you"


def in_the_match(case: Case, words: Words, play: Play | None = None) -> str:
    """Such as "about 5 behind Ben": by the totals and the cards as they lie, after any move."""
    facts, totals = case.facts, case.facts.position.totals
    assert totals
    finals = {seat: totals[seat] + standing for seat, standing in facts.standings.items()}
    leader = min(facts.rivals, key=finals.__getitem__)
    lead = finals[leader] - finals[facts.position.turn] + (play.saving if play else 0)
    side = "level with" if abs(lead) < 0.05 else f"{points(abs(lead))} {'ahead of' if lead > 0 else 'behind'}"
    return f"{side} {words.player(leader)} in the match"


def for_the_match(case: Case, words: Words, means: str | None) -> str:
    often, less = (row.match_win or 0 for row in (case.better_row, case.worse_row))
    digits = next((digits for digits in (0, 1) if f"{often:.{digits}%}" != f"{less:.{digits}%}"), 2)
    wins = (
        f"wins the match {often:.{digits}%} of the time, against {less:.{digits}%} for {words.doing(case.worse, 'it')}"
    )
    return f"{words.do(case.better)}: that {f'{means} and ' if means else ''}{wins}"
