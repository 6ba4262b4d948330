"""Numbers as people write them: 0.25, 1/4, 25% or 1 in 4, and an answer's tolerance."""

from __future__ import annotations

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from ..game import GolfError
from ..game.errors import brief

_DECIMAL = r"(?:\d{1,15}(?:[.,]\d{1,20})?|\.\d{1,20})"
NUMBER = (
    r"[-+\u2212\u2013]? ?(?:"
    rf"(?:\d{{1,15}} )?\d{{1,15}} ?[/\u2044] ?\d{{1,15}}|\d{{1,15}} (?:in|out of) \d{{1,15}}"
    rf"|(?:\d{{1,15}} ?)?[\u00bc-\u00be\u2150-\u215e]|{_DECIMAL}(?: ?(?:%|per ?cent\b))?)"
)
"""A pattern with no groups."""

_TOLERANCE = rf",? ?\(?(?:±|\+ ?/? ?[-\u2212\u2013]|\\pm|within|give or take|tolerance:?) ?({NUMBER})\)?"
_ENDS = r"(?![\w%/^]|[.,:]\d| ?[/*×^+=] ?\d)"
_STATED = re.compile(rf"[`$]?((?:about |[~≈] ?)?(?>({NUMBER}))[`$]?(?:{_TOLERANCE})?)[`$]?{_ENDS}", re.I)
_TYPED = re.compile(rf"(?:about |[=~≈] ?)?({NUMBER})(?: ?(?:points?|pts?|cards?|turns?))?\.?", re.I)
_OR = re.compile(",? or ")
_LATEX = re.compile(r"\\[dt]?frac ?\{(\d+)\} ?\{(\d+)\}")
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2},\d{3}(?!\d)")


class Number(NamedTuple):
    value: Fraction
    blur: Fraction
    """Half a unit of its last decimal place. A fraction and a whole number have none."""
    is_percentage: bool = False
    is_fraction: bool = False

    def is_rounded(self, value: Fraction) -> bool:
        """Whether it is that value, to the places that it is written to."""
        return abs(self.value - value) <= self.blur


class Target(NamedTuple):
    """A teacher's number, and how far from it an answer may be."""

    number: Number
    tolerance: Fraction | None

    def accepts(self, answer: Number) -> bool:
        if self.tolerance is not None:
            return abs(answer.value - self.number.value) <= self.tolerance
        # A fraction may be answered in decimals, to two significant figures or more, or within a hundredth of itself.
        is_near = abs(answer.value - self.number.value) <= abs(self.number.value) / 100
        is_fine = self.number.is_fraction and (is_near or abs(answer.value) >= 20 * answer.blur)
        return self.number.is_rounded(answer.value) or (is_fine and answer.is_rounded(self.number.value))


def read_number(text: str) -> Number:
    """What a student typed."""
    if not (found := _TYPED.fullmatch(" ".join(text[:200].split()))):
        raise GolfError(f"{brief(text)} is not a number: write a decimal, a fraction or a percentage, such as 1/4")
    return _number(found[1])


def read_target(text: str) -> Target:
    if not (found := _STATED.fullmatch(text)):
        raise GolfError(f"{brief(text)} is not a number, such as 5.9, 4/45 or 9% ± 1%")
    number = _number(found[2])
    if not found[3]:
        return Target(number, None)
    tolerance = _number(found[3])
    # In "9% ± 1" the tolerance is in percentage points, and in "200 ± 5%" it is a share of the number.
    if number.is_percentage and not tolerance.is_percentage:
        return Target(number, abs(tolerance.value) / 100)
    is_share = tolerance.is_percentage and not number.is_percentage and abs(number.value) > 1
    return Target(number, abs(tolerance.value * (number.value if is_share else 1)))


def split_targets(text: str) -> tuple[list[str], str]:
    """The numbers that a line starts with, each with its tolerance, and the rest of the line."""
    if re.match(r"\$[^$]*\\", text):
        head, dollar, rest = text[1:].partition("$")
        text = "$" + _LATEX.sub(r"\1/\2", head).replace("\\%", "%") + dollar + rest
    targets, end, at = [], 0, 0
    while found := _STATED.match(text, at):
        target = re.sub("[`$]", "", found[1])
        read_target(target)
        targets.append(target)
        end = found.end()
        if not (joined := _OR.match(text, end)):
            break
        at = joined.end()
    return targets, text[end:]


def _number(text: str) -> Number:
    sign = -1 if text[0] in "-\u2212\u2013" else 1
    body = text.lower().lstrip("-+\u2212\u2013 ")
    if "\u00bc" <= body[-1] <= "\u00be" or "\u2150" <= body[-1] <= "\u215e":
        body = f"{body[:-1].strip()} {unicodedata.normalize('NFKC', body[-1])}".strip()
    if parts := re.fullmatch(r"(?:(\d+) )?(\d+) ?(?:[/\u2044]|in|out of) ?(\d+)", body):
        whole, above, below = (int(part or 0) for part in parts.groups())
        if not below:
            raise GolfError(f"{brief(text)} divides by zero")
        return Number(sign * (whole + Fraction(above, below)), Fraction(0), is_fraction=True)
    if _THOUSANDS.search(body):
        raise GolfError(f"the comma in {brief(text)} could mark thousands or decimals: leave it out, or use a point")
    digits = re.sub(r"[^\d.]", "", body.replace(",", "."))
    is_percentage, places = not body[-1].isdigit(), len(digits.partition(".")[2])
    scale = Fraction(1, 100 if is_percentage else 1)
    blur = scale / (2 * 10**places) if places or is_percentage else Fraction(0)
    return Number(sign * Fraction(digits) * scale, blur, is_percentage)
