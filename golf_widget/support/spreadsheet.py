"""Keeps text as text in a CSV file, where a spreadsheet would take it for a formula, a number or a date."""

import re
import unicodedata

_FORMULA = re.compile(r"\s*[-+=@]|[\t\r\n]")
_STARTS_AS_DATE = re.compile(r"\s*\d+ ?[-/] ?\d+")
_CONSTANT = re.compile(r"true|false|wahr|falsch|vrai|faux|verdadero|falso|#[a-z/0]+[!?]?")
_MONTH = (
    r"jan(uary?|vier|v)?|ene(ro)?|f[eé][bv](ruary?|rier|rero|r)?|m[aä]r(ch|s|zo?)?|a[pbv]r(il)?|ma(yo?|i)|jun[eio]{0,2}"
    r"|juin|jul[yio]{0,2}|juil(let)?|aug(ust)?|ago(sto)?|août|sep(t(ember|i?embre)?)?|o[ck]t(ober|[ou]bre)?"
    r"|nov(ember|i?embre)?|d[eéi][cz](ember|i?embre)?"
)
_IN_A_VALUE = re.compile(rf"{_MONTH}|(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?|[ap]m?|[etz]|[年月日]")
"""A number, a date or a time may hold these words."""


def guarded(text: str) -> str:
    """An apostrophe goes before text that a spreadsheet would change. All other text is left as it is."""
    plain = unicodedata.normalize("NFKC", text).lower()
    words = re.findall(r"[^\W\d_]+", plain)
    is_value = re.search(r"\d", plain) and all(map(_IN_A_VALUE.fullmatch, words))
    is_changed = is_value or _FORMULA.match(plain) or _STARTS_AS_DATE.match(plain) or _CONSTANT.fullmatch(plain.strip())
    return f"'{text}" if is_changed else text


def unguarded(cell: str) -> str:
    return cell[1:] if guarded(cell[1:]) == cell else cell
