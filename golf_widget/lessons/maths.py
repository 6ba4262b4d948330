"""TeX between dollar signs as MathML, which a browser typesets with no script, font or request."""

from __future__ import annotations

import html
import re
from xml.etree.ElementTree import Element, tostring

from ..game import GolfError
from ..game.errors import brief

MAX_FORMULA = 1_000

_TAGS = re.compile("math|m(?:i|n|o|text|space|row|frac|sqrt|root|su[bp]|subsup|under|over|underover|table|t[rd]|style)")
_ATTRIBUTES = (
    *("display", "displaystyle", "mathvariant", "linethickness", "columnalign", "width"),
    *("stretchy", "fence", "form", "minsize", "maxsize", "accent", "movablelimits"),
)
_UNKNOWN = re.compile(r"\\[a-zA-Z]+")
_MACRO = re.compile(r"\\(?:(?:re)?new(?:command|environment)|def(?![a-z])|DeclareMathOperator)")


def to_mathml(tex: str, *, block: bool = False) -> str:
    """Only layout is kept: no link, style or markup that the TeX may ask for."""
    from latex2mathml.converter import convert_to_element

    if len(tex) > MAX_FORMULA:
        raise GolfError(f"a formula may have at most {MAX_FORMULA:,} characters")
    if macro := _MACRO.search(tex):  # One that calls itself would never end.
        raise GolfError(f"the formula {brief(tex)} cannot be typeset: write it without {macro[0]}")
    try:
        # In TeX a bare % would start a comment, which no teacher means between dollar signs.
        root = convert_to_element(re.sub(r"(?<!\\)%", r"\\%", tex), display="block" if block else "inline")
    except Exception as error:  # The library's errors share no base class.
        raise GolfError(f"the formula {brief(tex)} cannot be typeset: check its braces and commands") from error
    for element in root.iter():
        if element.tag == "mi" and _UNKNOWN.fullmatch(element.text or ""):
            raise GolfError(f"the formula {brief(tex)} cannot be typeset: {element.text} is not known")
        _keep_layout(element)
    return tostring(root, encoding="unicode", short_empty_elements=False)


def _keep_layout(element: Element) -> None:
    element.tag = element.tag if _TAGS.fullmatch(element.tag) else "mrow"
    element.attrib = {name: value for name, value in element.attrib.items() if name in _ATTRIBUTES}
    element.text = element.text and html.unescape(element.text)
