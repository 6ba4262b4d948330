"""Works out a teacher's arithmetic exactly, such as (4 - 1) / 43 or 4 x 3."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable
from fractions import Fraction

from ...game import GolfError
from ...game.errors import brief

_MAX_POWER = 20
_MAX_BITS = 400
_OPERATORS = {
    **dict.fromkeys(("+", "plus"), "+"),
    **dict.fromkeys(("-", "\u2212", "\u2013", "minus"), "-"),
    **dict.fromkeys(("*", "x", "\u00d7", "\u00b7", "\u22c5", "times"), "*"),
    **dict.fromkeys(("/", "\u00f7", "\u2044", "divided by"), "/"),
    "^": "^",
}
OPERATOR = f"(?:{'|'.join(map(re.escape, _OPERATORS))})"


def work_out(text: str, figure: str, value_of: Callable[[str], Fraction]) -> Fraction:
    """`figure` is the pattern of a number with no sign, and `value_of` reads one."""
    tokens = deque(_OPERATORS.get(each, each) for each in re.findall(rf"{figure}|{OPERATOR}|[()]", text.lower()))
    tokens.append("")

    def total() -> Fraction:
        value = product()
        while tokens[0] in ("+", "-"):
            value += product() if tokens.popleft() == "+" else -product()
        return value

    def product() -> Fraction:
        value = power()
        while tokens[0] in ("*", "/"):
            value *= power() if tokens.popleft() == "*" else 1 / power()
        return value

    def power() -> Fraction:
        token = tokens.popleft()
        if token == "-":
            return -power()
        value = total() if token == "(" else value_of(token)
        if token == "(" and tokens.popleft() != ")":
            raise GolfError(f"the brackets in {brief(text)} do not match")
        if tokens[0] != "^":
            return value
        tokens.popleft()
        exponent, bits = power(), max(value.numerator.bit_length(), value.denominator.bit_length())
        if exponent.denominator != 1 or abs(exponent) > _MAX_POWER or bits * abs(exponent) > _MAX_BITS:
            raise GolfError(f"cannot work out the power in {brief(text)}: write its result")
        return Fraction(value ** int(exponent))

    try:
        result = total()
    except ZeroDivisionError:
        raise GolfError(f"{brief(text)} divides by zero") from None
    if tokens[0]:
        raise GolfError(f"the brackets in {brief(text)} do not match")
    if abs(result) >= 2**_MAX_BITS:
        raise GolfError(f"{brief(text)} is too large: write its result")
    return result
