"""Reads a teacher's number whole, be it a figure, a sum, an equation or a range, and says which answers meet it."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from ...game import GolfError
from ...game.errors import brief
from .numerals import FIGURE, NUMBER, Number, as_number
from .sums import OPERATOR, work_out

MAX_TARGET = 200
_MOST_PLACES = 12
_FORMS = "such as 5.9, 4/45, 9 - 5 = 4, 5 to 7 or 9% ± 1%"

_TOLERANCE = rf",? ?\(?(?:±|\+ ?/? ?[-\u2212\u2013]|plus or minus|within|give or take|tolerance:?) ?(?P<off>{NUMBER})"
_OPERAND = rf"(?:[-\u2212\u2013]?\( ?){{0,5}}[-\u2212\u2013]?(?>{FIGURE})(?: ?\)){{0,5}}"
_SUM = rf"{_OPERAND}(?: ?(?!\+[-\u2212\u2013]){OPERATOR} ?{_OPERAND}){{1,40}}"
_SIDE = rf"(?>{_SUM}|{NUMBER})"
_ABOUT = r"(?:about |roughly |[~≈] ?)"
_EQUALS = re.compile(rf"( ?= ?{_ABOUT}?| ?[≈~] ?)", re.I)
_RANGE = (
    rf"(?:(?P<between>between )|from )?(?P<low>{NUMBER})(?(between) and |(?:[-\u2013\u2014]| ?\.{{2,3}} ?|\u2026| to ))"
    rf"(?P<high>(?>{NUMBER}))(?! ?(?:=|{OPERATOR} ?[\d(]))"
)
_EQUATION = rf"(?P<sides>{_SIDE}(?:(?: ?= ?{_ABOUT}?| ?[≈~] ?){_SIDE}){{0,5}})"
_WRAPPER = r"(?:[`$]|\*\*)?"
_STATED = re.compile(
    rf"{_WRAPPER}(?P<target>{_ABOUT}?(?>{_RANGE}|{_EQUATION}{_WRAPPER}(?:{_TOLERANCE}\)?)?)){_WRAPPER}", re.I
)
_JOINER = re.compile(r",? or |(?P<comma>[,;] )", re.I)
_ENDS_A_LIST = re.compile(r"\Z|[.,;:!]| or | [A-Z]")
_LONE_DASH = re.compile(rf"({NUMBER}) [-\u2013] ?({NUMBER})", re.I)

_LATEX_FRACTION = re.compile(r"\\[dt]?frac ?\{([^{}]{1,50})\} ?\{([^{}]{1,50})\}")
_LATEX_SIGNS = {"%": "%", "times": "\u00d7", "cdot": "\u00d7", "div": "\u00f7", "approx": "≈", "pm": "±", ",": ""}
_LATEX_SIGN = re.compile(rf"\\({'|'.join(_LATEX_SIGNS)})")

# A reply starts after a stop, with a capital, or in brackets. Anything else may still be part of the number.
_STARTS_A_REPLY = re.compile(r"\Z|[.:;](?: |\Z)|!(?:\Z| [^=])|\.[A-Z]| ?[-\u2013\u2014]++ ?[^\d\s(.]|,? [A-Z(\"\u201c]")
_CLAUSE = re.compile(r"(?:(?![.:;!] )[^(])*")
_TOUCHES = re.compile(r"[\w%/^\\]|[.,:]\d")
_CHANGES_IT = re.compile(
    r",? (?:(?:\w+ )?(?:or (?:more|less|fewer|so|higher|lower|better|worse|above|below|over|under)"
    r"|at (?:least|most)|and (?:an? (?:half|third|quarter)|up|above|below|over|under))"
    r"|hundred|thousand|million|dozen|squared|cubed|(?:half|halves|third|quarter|fifth|tenth)s?)\b",
    re.I,
)
_A_NUMBER = re.compile(r"\d|[\u00bc-\u00be]|\b(?:to|in|of|or|over|plus|minus|times) (?:one|two|three|four|five|ten)\b")


class Target(NamedTuple):
    """A target is a teacher's number, with how far from it an answer may be. A range is its middle and its reach."""

    number: Number
    tolerance: Fraction | None
    working: tuple[Number, ...] = ()
    """These are the earlier sides of an equation, each of which is as good an answer as the last."""

    def accepts(self, answer: Number) -> bool:
        if self.tolerance is not None:
            return abs(answer.value - self.number.value) <= self.tolerance
        return any(number.is_met_by(answer) for number in (self.number, *self.working))

    def spans(self) -> Iterator[tuple[Fraction, Fraction, int | None]]:
        """Lists what is accepted, for a page with no Python: a least and a most, and the decimals needed, if any."""
        for number in (self.number, *self.working):
            reach = number.rounding if self.tolerance is None else self.tolerance
            yield number.value - reach, number.value + reach, None
            for places in range(1, _MOST_PLACES + 1) if number.is_fraction else ():
                unit = Fraction(1, 10**places)
                for value in sorted({unit * whole(number.value / unit) for whole in (math.floor, math.ceil)}):
                    if self.accepts(Number(value, unit / 2)):
                        yield value, value, places


def read_target(text: str) -> Target:
    if len(text) > MAX_TARGET or not (found := _STATED.fullmatch(text)):
        raise GolfError(f"{brief(text)} is not a number, {_FORMS}")
    if found["low"]:
        return _range(text, as_number(found["low"]), as_number(found["high"]))
    *working, number = _sides(found["sides"])
    if not found["off"]:
        return Target(number, None, tuple(working))
    tolerance = as_number(found["off"])
    # In "9% ± 1" the tolerance is in percentage points, and in "200 ± 5%" it is a share of the number.
    if number.is_percentage and not tolerance.is_percentage:
        return Target(number, abs(tolerance.value) / 100)
    is_share = tolerance.is_percentage and not number.is_percentage and abs(number.value) > 1
    return Target(number, abs(tolerance.value * (number.value if is_share else 1)))


def split_targets(text: str) -> tuple[list[str], str]:
    """A line splits into the targets that it starts with, joined by "or" or commas, and the rest."""
    line, targets, end = _without_latex(text), list[str](), 0
    found = _STATED.match(line)
    while found:
        # In "3/43 - 3 kings are unseen" the dash starts the reply.
        if (dash := _LONE_DASH.fullmatch(found["target"])) and re.match(" [a-z]", line[found.end() :]):
            found = _STATED.match(line, found.start(), found.start("target") + dash.end(1)) or found
        targets.append(re.sub(r"[`$]|\*\*", "", found["target"]))
        end, joined = found.end(), _JOINER.match(line, found.end())
        found = _STATED.match(line, joined.end()) if joined else None
        if found and joined and joined["comma"] and not _ENDS_A_LIST.match(line, found.end()):
            break
    rest = line[end:]
    if (targets and _cuts_the_number(line[:end], rest)) or (not targets and re.match(r"[-\u2212$`(]*\d", line)):
        raise GolfError(f"{brief(text)} is not one number, {_FORMS}; put a full stop before a reply")
    for target in targets:
        read_target(target)  # This refuses such as 1/0 while the line is still known.
    return targets, rest


def doubt_about(targets: list[str], rest: str, prompt: str) -> str:
    """Says what is in doubt where the words could be taken in two ways."""
    last = targets[-1]
    if _A_NUMBER.search(_clause(rest)):
        return f"the answer is read as {last}, and what follows as its reply: put a full stop after the whole answer"
    if re.search(r"\d (?:out )?of ", last) and re.search(r"\bhow many\b", prompt, re.I):
        return f"{brief(last)} is read as a fraction: for a count, write the count alone and then a full stop"
    if " to " in last and re.search(r"\bodds\b", prompt, re.I):
        return f"{brief(last)} is read as a range: for odds, write the chance as a fraction"
    return ""


def _clause(rest: str) -> str:
    """Returns the words that run on from a number, as far as the next stop."""
    return "" if _STARTS_A_REPLY.match(rest) or not (found := _CLAUSE.match(rest)) else found[0]


def _cuts_the_number(read: str, rest: str) -> bool:
    """What runs on from a number is more of it, unless it is a sentence."""
    if _TOUCHES.match(rest) or _CHANGES_IT.match(rest) or read.count("$") % 2:
        return True
    clause = _clause(rest).rstrip(". ")
    has_words = re.search(r"[^\W\d_]{2}", clause)
    return bool(clause) and (not has_words or bool(re.fullmatch(r"\W*(?:\w+ ){1,2}\W*[\d.,/% ]+", clause)))


def _without_latex(text: str) -> str:
    if not re.match(r"\$[^$]*\\", text):
        return text
    head, dollar, rest = text[1:].partition("$")
    head = _LATEX_FRACTION.sub(
        lambda found: "/".join(part if part.isdigit() else f"({part})" for part in found.groups()), head
    )
    return "$" + _LATEX_SIGN.sub(lambda found: _LATEX_SIGNS[found[1]], head) + dollar + rest


def _range(text: str, low: Number, high: Number) -> Target:
    least = low.value / 100 if high.is_percentage and not low.is_percentage else low.value
    most = high.value / 100 if low.is_percentage and not high.is_percentage else high.value
    if least >= most:
        raise GolfError(f"{brief(text)} is no range, as it does not rise: write 5 to 7, 9 - 5 = 4, or odds as 1/5")
    middle = Number((least + most) / 2, Fraction(0), low.is_percentage or high.is_percentage)
    return Target(middle, (most - least) / 2)


def _sides(text: str) -> list[Number]:
    """Returns the value of each side of an equation, and refuses one that is false."""
    pieces = _EQUALS.split(text)
    if (dash := _LONE_DASH.fullmatch(text)) and as_number(dash[1]).value < as_number(dash[2]).value:
        raise GolfError(f"{brief(text)} could be a range or a difference: write `to`, or give the result after =")
    sides = [_side(piece) for piece in pieces[::2]]
    for (left, right), sign, written in zip(pairwise(sides), pieces[1::2], pieces[::2], strict=False):
        is_whole = not (right.rounding or right.is_fraction)
        slack = Fraction(1, 2) if is_whole and sign.strip() != "=" else 2 * max(left.rounding, right.rounding)
        if left.value != right.value and abs(left.value - right.value) >= slack:
            raise GolfError(f"{brief(text)} does not hold: {written} comes to {float(left.value):g}")
    return sides


def _side(text: str) -> Number:
    if re.fullmatch(NUMBER, text, re.I):
        return as_number(text)
    value = work_out(text, FIGURE, lambda figure: as_number(figure).value)
    return Number(value, Fraction(0), is_fraction=value.denominator != 1)
