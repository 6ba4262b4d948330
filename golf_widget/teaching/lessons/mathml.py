"""Typesets a formula in somebody else's TeX as MathML, which a browser shows with no script or font."""

import html
import re
from itertools import accumulate
from xml.etree.ElementTree import Element, tostring

from ...game import GolfError
from ...game.errors import brief

MAX_FORMULA = 1_000

_TAGS = re.compile(
    "math|m(?:i|n|o|text|space|row|frac|sqrt|root|su[bp]|subsup|under|over|underover|table|t[rd]|style|phantom|padded)"
)
_CHILDREN = dict.fromkeys(("mfrac", "mroot", "msub", "msup", "munder", "mover"), 2) | {"msubsup": 3, "munderover": 3}
_KEPT = (
    *("display", "displaystyle", "scriptlevel", "mathsize", "mathcolor", "mathbackground", "linethickness"),
    *("width", "height", "depth", "lspace", "rspace", "voffset", "columnalign"),
    *("stretchy", "fence", "form", "minsize", "maxsize", "accent", "accentunder", "movablelimits", "largeop"),
)
_OF_NO_ACCOUNT = ("xmlns", "rowspacing", "columnspacing", "separator")
_PLAIN_VALUE = re.compile(r"[-+#\w. ]*")

_STROKE = ("linear-gradient(to top {},transparent calc(50% - 1px),currentColor 50%,transparent calc(50% + 1px))").format
_STRUCK = "print-color-adjust:exact;background:"
_STYLES = {
    ("notation", "box"): "border:1px solid;padding:0.2em",
    ("notation", "updiagonalstrike"): _STRUCK + _STROKE("left"),
    ("notation", "downdiagonalstrike"): _STRUCK + _STROKE("right"),
    ("notation", "updiagonalstrike downdiagonalstrike"): f"{_STRUCK}{_STROKE('left')},{_STROKE('right')}",
    ("mathvariant", "normal"): "text-transform:none",
    ("mathvariant", "bold"): "text-transform:none;font-weight:bold",
    ("mathvariant", "italic"): "font-style:italic",
    ("mathvariant", "bold-italic"): "font-weight:bold;font-style:italic",
    ("mathvariant", "monospace"): "text-transform:none;font-family:monospace",
    ("mathvariant", "sans-serif"): "text-transform:none;font-family:sans-serif",
    ("columnalign", "left"): "text-align:left;text-align:-webkit-left",
    ("columnalign", "right"): "text-align:right;text-align:-webkit-right",
}
"""Chromium draws none of these attributes, so each becomes a style of our own."""

_ENVIRONMENTS = re.compile(r"align\*?|array|cases|split|(?:small|[pbBvV])?matrix")
_NEGATED = {"=": r"\neq ", "<": r"\nless ", ">": r"\ngtr ", r"\in": r"\notin "}
_COMMAND = re.compile(r"\\[a-zA-Z]+")
_MACRO = re.compile(r"\\(?:(?:re)?new(?:command|environment)|def(?![a-z])|DeclareMathOperator)")


class _UndrawableError(GolfError):
    """A browser would not draw some element rightly, though the element does not say which command made it."""


def to_mathml(tex: str, *, block: bool = False) -> str:
    """A formula is drawn as TeX would draw it, or else refused. No link or style that it asks for is passed on."""
    if len(tex) > MAX_FORMULA:
        raise GolfError(f"a formula may have at most {MAX_FORMULA:,} characters")
    try:
        return _typeset(tex, block)
    except _UndrawableError:
        cause = f"write it without {next(filter(_is_undrawable, _COMMAND.findall(tex)), 'its rarer commands')}"
    except GolfError as error:
        cause = str(error)
    raise GolfError(f"the formula {brief(tex)} cannot be typeset: {cause}")


def _typeset(tex: str, block: bool) -> str:
    from latex2mathml.converter import convert_to_element

    prepared = _prepared(tex)
    try:
        root = convert_to_element(prepared, display="block" if block else "inline")
    except Exception as error:  # The library's errors share no base class.
        raise GolfError("check its braces and commands") from error
    for element in root.iter():
        _check_text(element)
        _make_drawable(element)
    return tostring(root, encoding="unicode", short_empty_elements=False)


def _prepared(tex: str) -> str:
    """Refuses what the library would pass over, and respells what it knows under another name."""
    if macro := _MACRO.search(tex):  # A macro that calls itself would never end.
        raise GolfError(f"write it without {macro[0]}")
    depths = list(accumulate(1 if brace == "{" else -1 for brace in re.findall("[{}]", re.sub(r"\\.", "", tex))))
    if depths and (depths[-1] or min(depths) < 0):
        raise GolfError("its braces do not match")
    tex = re.sub(r"(\\(?:begin|end) ?)\{aligned\}", r"\1{align*}", tex)
    for name in re.findall(r"\\begin ?\{([^{}]*)\}", tex):
        if not _ENVIRONMENTS.fullmatch(name):
            raise GolfError(f"the environment {brief(name)} is not known")
    tex = re.sub(r"\\not ?([=<>]|\\in(?![a-z]))", lambda found: _NEGATED[found[1]], tex)
    if re.search(r"\\not(?![a-z])", tex):
        raise GolfError(r"write it without \not")
    # In TeX a bare % would start a comment, which no teacher means between dollar signs.
    return re.sub(r"(?<!\\)%", r"\\%", tex)


def _is_undrawable(command: str) -> bool:
    try:
        _typeset(f"{command}{{ab}}{{ab}}", block=False)
    except GolfError as error:
        return isinstance(error, _UndrawableError)
    return False


def _check_text(element: Element) -> None:
    text = element.text or ""
    if command := _COMMAND.search(text):
        raise GolfError(f"{command[0]} is not known" + " within text" * (element.tag == "mtext"))
    if text == "&" or element.get("linebreak") == "newline":
        raise GolfError(r"& and \\ belong within \begin{aligned} and \end{aligned}")
    if element.tag == "mtext" and re.search(r"(?<!\\)\$", text):
        raise GolfError(r"close \text before each $")
    element.text = html.unescape(re.sub(r"\\([%&$#_{}])", r"\1", text))


def _make_drawable(element: Element) -> None:
    if element.tag == "menclose":
        element.tag = "mrow"
    if len(element) != _CHILDREN.get(element.tag, len(element)):
        raise GolfError("a fraction, a root or a script lacks one of its parts")
    if not _TAGS.fullmatch(element.tag):
        raise _UndrawableError
    if element.tag == "mtable":
        _rule_table(element)
    styles = [_STYLES[each] for each in element.attrib.items() if each in _STYLES]
    for name, value in list(element.attrib.items()):
        if name == "style" and isinstance(value, _Border):
            styles.append(value)
        elif name in _KEPT and _PLAIN_VALUE.fullmatch(value):
            continue
        elif name not in _OF_NO_ACCOUNT and (name, value) not in _STYLES:
            raise _UndrawableError
        del element.attrib[name]
    if styles:
        element.set("style", ";".join(styles))


class _Border(str):
    """This style is our own, and did not come from the formula."""


def _rule_table(table: Element) -> None:
    """The lines between a table's rows and columns become the borders of its cells."""
    rows, columns = (table.attrib.pop(name, "none").split() for name in ("rowlines", "columnlines"))
    for down, row in enumerate(table):
        for across, cell in enumerate(row):
            sides = (("top", rows, down), ("left", columns, across))
            lines = {side: kinds[min(at, len(kinds)) - 1] for side, kinds, at in sides if at and kinds}
            if borders := [f"border-{side}:1px {kind}" for side, kind in lines.items() if kind in ("solid", "dashed")]:
                cell.set("style", _Border(";".join(borders)))
