"""Sentences that several principles share, which set one move beside the other."""

from __future__ import annotations

from .case import Case
from .facts import LOW, Play, unpaired
from .words import Aside, Words, a_card, points, rank_name

_TELLING_GIFT, _TELLING_SHARE = 0.75, 0.2
"""A gift to the next player is spoken of if it is worth this many points, and this share of the gap."""


def drawback(case: Case, words: Words) -> str | None:
    """Say what is wrong with the worse move, if it is something that a player can see."""
    worse, rules = case.worse, case.facts.position.rules
    if worse.move.kind == "stock" or (worse.move.kind == "discard" and rules.flip_on_discard != "never"):
        return None
    if worse.move.kind == "knock":
        return f"knocking would put you out on {points(worse.standing)}"
    if worse.index is None:
        return f"{'passing' if worse.move.kind == 'pass' else 'a discard'} would waste the turn"
    if worse.starts_column:
        return f"{words.empty_column(worse)} can be started later, with any card"
    if worse.changes_nothing:
        return f"{words.doing(worse, 'it')} would change nothing"
    if worse.pairs:
        return f"{words.pairing('ing')} {words.own(worse.mate_index)} would {save(worse.saving)}"
    time_left = case.facts.has_time and not case.better.goes_out and worse.index != case.better.mate_index
    if worse.old and worse.saving >= LOW and not worse.breaks_pair and time_left:
        return f"{words.own(worse.index)} can be mended later"
    if worse.mate and worse.closes_column and worse.finishes_low and time_left and not worse.goes_out:
        pairing = not case.facts.is_tall and case.facts.worth(worse.mate) > 0 and case.facts.live[worse.mate.rank]
        return f"{words.own(worse.mate_index)} can stay open for {'its pair' if pairing else 'another low card'}"
    if _closes_as_high(case):
        return f"either move closes a column, and it is better to leave {words.own(worse.mate_index)} open"
    doing = words.doing(worse, "it")
    if worse.goes_out and not case.better.goes_out:
        return f"{doing} would put you out on {points(worse.standing)}"
    if worse.breaks_pair:
        return f"{doing} would break a {words.pair}"
    if worse.closes_column:
        at = "with an unknown card" if worse.column_points is None else f"at {points(worse.column_points)}"
        return f"{doing} would close that column {at}"
    if worse.saving >= max(LOW, case.better.saving):
        return f"{doing} would clear no face-down card" if worse.old and case.better.clears else None
    return f"{doing} would {save(worse.saving, 'only ')}"


def _closes_as_high(case: Case) -> bool:
    """Say whether each move closes a column, and the better one at no lower a score."""
    better, worse = case.better.column_points, case.worse.column_points
    both = case.better.closes_column and case.worse.closes_column
    return both and better is not None and worse is not None and better >= worse


def gift(case: Case, words: Words) -> str | None:
    """Say what the worse move would hand the next player, if that is a telling part of the gap."""
    better, worse = case.better, case.worse
    if not worse.thrown or not worse.feeds or (better.thrown and better.thrown.rank == worse.thrown.rank):
        return None
    if case.is_close or case.parts["gift"] < max(_TELLING_GIFT, _TELLING_SHARE * case.gap_in_points):
        return None
    following = case.facts.rivals[0]
    name, thrown = words.player(following), words.own(worse.index) if worse.old else words.offered()
    words.light(worse.fed_index, seat=following)
    if worse.fed_index is None:
        return f"throwing {thrown} would hand {name} a low card"
    return f"throwing {thrown} would {words.pairing()} {name}'s {rank_name(worse.thrown)}"


def hidden_match(play: Play, words: Words) -> str | None:
    """Say why a card that is no lower saves points: the face-down card in its column is likelier to match it."""
    facts, card, old = play.facts, play.card, play.old
    if not card or not old or play.mate or facts.is_tall or facts.worth(card) < facts.worth(old):
        return None
    new, gone = (sum(each.rank == rank for each in facts.position.unseen) for rank in (card.rank, old.rank))
    if new <= gone:
        return None
    words.light(*play.others)
    return f"the face-down card in that column is more likely {a_card(card)} than {a_card(old)}"


def aside(line: str | None) -> Aside | None:
    return Aside(line) if line else None


def save(saving: float, only: str = "", *, fine: bool = False) -> str:
    """Word a saving to follow "would": "save 4", "save nothing" or "cost 2"."""
    if abs(saving) < 0.05:
        return "save nothing"
    return f"save {only}{points(saving, fine=fine)}" if saving > 0 else f"add {points(-saving, fine=fine)}"


def sums(case: Case, words: Words) -> str:
    """Give the better move, with the two savings side by side."""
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


def face_down_price(case: Case) -> str:
    """Say how to price a face-down card, if either move replaces one. The words follow other advice."""
    if any(play.card and play.clears for play in (case.better, case.worse)):
        typical = 5 <= case.facts.face_down_average <= 6
        return ", counting a face-down card as an average one" + ", 5 or 6" * typical
    return ""


def good_draws(case: Case, words: Words) -> str:
    """Count the draws that would beat the card on offer."""
    facts = case.facts
    assert facts.offered
    wanted = {each.rank for each in unpaired(facts.layout).values() if case.facts.worth(each) > 0}
    good = sum(each.rank in wanted or case.facts.worth(each) < case.facts.worth(facts.offered) for each in facts.draws)
    return f"{good} of the {len(facts.draws)} possible draws would be lower or could {words.pairing()}"


def in_the_match(case: Case, words: Words, play: Play | None = None) -> str:
    """Say where the mover stands, as in "about 5 behind Ben", by the totals and the cards as they lie after `play`."""
    facts, totals = case.facts, case.facts.position.totals
    assert totals
    finals = {seat: totals[seat] + standing for seat, standing in facts.standings.items()}
    leader = min(facts.rivals, key=finals.__getitem__)
    lead = finals[leader] - finals[facts.position.turn] + (play.saving if play else 0)
    side = "level with" if abs(lead) < 0.05 else f"{points(abs(lead))} {'ahead of' if lead > 0 else 'behind'}"
    return f"{side} {words.player(leader)} in the match"


def for_the_match(case: Case, words: Words, means: str | None) -> str:
    """Give the better move with both chances of the match. `means` says how it wins more often."""
    often, less = chances(case)
    wins = f"wins the match {often} of the time, against {less} for {words.doing(case.worse, 'it')}"
    return f"{words.order(case.better)}: that {f'{means} and ' if means else ''}{wins}"


def chances(case: Case) -> tuple[str, str]:
    """Word each move's chance of the match, with enough digits to tell the two apart."""
    often, less = (row.match_win or 0 for row in (case.better_row, case.worse_row))
    digits = next((digits for digits in (0, 1) if f"{often:.{digits}%}" != f"{less:.{digits}%}"), 2)
    return f"{often:.{digits}%}", f"{less:.{digits}%}"
