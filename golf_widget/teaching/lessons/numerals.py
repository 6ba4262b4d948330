"""Reads numbers as people write them, such as 1/4, 25% or 1 in 4, and says when one is near enough to another."""

from __future__ import annotations

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from ...game import GolfError
from ...game.errors import brief
from ...game.text import plain

_DECIMAL = r"(?:\d{1,15}(?:[.,]\d{1,20})?|\.\d{1,20})"
_EXPONENT = r"(?:[eE]| ?[x*\u00d7] ?10\^)[-+\u2212\u2013]?\d{1,2}"
_OVER = r"(?: ?[/\u2044\u00f7] ?| (?:in|out of|of)(?: the| every)? )"
FIGURE = rf"(?:(?:\d{{1,15}} ?)?[\u00bc-\u00be\u2150-\u215e]|{_DECIMAL}(?:{_EXPONENT})?(?: ?(?:%|per ?cent\b))?)"
"""A figure is a number with no sign and no stroke."""
NUMBER = rf"[-+\u2212\u2013]? ?(?:(?:\d{{1,15}} (?=\d+ ?[/\u2044]))?\d{{1,15}}{_OVER}\d{{1,15}}+(?![.,]\d)|{FIGURE})"
"""This pattern has no groups, so that other patterns can hold it."""

_TYPED = re.compile(rf"(?:about |[=~≈] ?)?({NUMBER})(?: ?(?:points?|pts?|cards?|turns?))?\.?", re.I)
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2},\d{3}(?!\d)")


class Number(NamedTuple):
    """A number keeps the form and the precision in which it was written."""

    value: Fraction
    rounding: Fraction
    """Rounding may hide half a unit of the last decimal place. A fraction and a whole number are exact."""
    is_percentage: bool = False
    is_fraction: bool = False

    def is_rounded(self, value: Fraction) -> bool:
        """This is true if `value` rounds to this number, at the places to which it is written."""
        return abs(self.value - value) <= self.rounding

    def is_met_by(self, answer: Number) -> bool:
        """A fraction may be answered in decimals, to two significant figures or more, or within a hundredth of it."""
        is_near = abs(answer.value - self.value) <= abs(self.value) / 100
        is_precise_enough = self.is_fraction and (is_near or abs(answer.value) >= 20 * answer.rounding)
        return self.is_rounded(answer.value) or (is_precise_enough and answer.is_rounded(self.value))


def read_number(text: str) -> Number:
    """A student's number may come with words round it, as in "about 6 points"."""
    if not (found := _TYPED.fullmatch(" ".join(text.split()))):
        raise GolfError(f"{brief(text)} is not a number: write a decimal, a fraction or a percentage, such as 1/4")
    return as_number(found[1])


def as_number(text: str) -> Number:
    """Reads a text that matches `NUMBER`."""
    text = text.strip()
    sign = -1 if text[0] in "-\u2212\u2013" else 1
    body = text.lower().lstrip("-+\u2212\u2013 ")
    # A fraction of one character, such as ¼, is spelt out as 1/4.
    if "\u00bc" <= body[-1] <= "\u00be" or "\u2150" <= body[-1] <= "\u215e":
        body = f"{body[:-1].strip()} {unicodedata.normalize('NFKC', body[-1])}".strip()
    if parts := re.fullmatch(rf"(?:(\d+) )?(\d+){_OVER}(\d+)", body):
        whole, numerator, denominator = (int(part or 0) for part in parts.groups())
        if not denominator:
            raise GolfError(f"{brief(text)} divides by zero")
        return Number(sign * (whole + Fraction(numerator, denominator)), Fraction(0), is_fraction=True)
    if _THOUSANDS.search(body):
        raise GolfError(f"the comma in {brief(text)} could mark thousands or decimals: leave it out, or use a point")
    is_percentage, exponent = not body[-1].isdigit(), 0
    if power := re.search(_EXPONENT, body):
        exponent = int(re.sub(r"^e|.*\^", "", plain(power[0])))
        body = body[: power.start()]
    digits = re.sub(r"[^\d.]", "", body.replace(",", "."))
    places = len(digits.partition(".")[2])
    scale = Fraction(10) ** (exponent - 2 * is_percentage)
    rounding = scale / (2 * 10**places) if places or scale < 1 else Fraction(0)
    return Number(sign * Fraction(digits) * scale, rounding, is_percentage)
