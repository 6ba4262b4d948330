"""Shows somebody else's Markdown as HTML, with no raw HTML, no image, and links only to the web or a nearby file."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from ...game import Card, GolfError
from ...game.cards import SIGNS
from ...support.markup import render
from .mathml import to_mathml

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_CARD = re.compile(r"(?:10|[2-9AJQK])[cdhs]|Jk[rb]")
_SAFE_LINK = re.compile(r"https?://|mailto:|(?![/\\]{2})[^:]*\Z", re.I)
_RELATIVE_LINK = re.compile(r"[^/#?:][^:]*")


def to_html(text: str, folder: str = "") -> str:
    """Renders Markdown, and puts `folder` before each relative link."""
    return str(_parser().render(text, {"folder": folder}))


def option_html(text: str) -> str:
    """An option is plain text, but for any formulas in it."""
    pieces = re.split(r"(\$[^$]+\$)", text)
    shown = "".join(each if formulas(each) else re.sub(r"([^\w\s])", _as_entity, each) for each in pieces)
    return str(_parser().renderInline(shown, {"folder": ""}))


def _as_entity(found: re.Match[str]) -> str:
    return f"&#{ord(found[0])};"


def formulas(text: str) -> list[str]:
    """Returns the TeX of each formula in the text."""
    tokens = (each for block in _parser().parse(text) for each in block.children or [block]) if "$" in text else ()
    return [token.content.strip() for token in tokens if token.type.startswith("math_")]


def link_to(folder: Path) -> str:
    """Writes a folder as the start of a link from the working folder, which is the notebook's."""
    try:
        path = Path(os.path.relpath(folder)).as_posix()
    except (OSError, ValueError):  # The working folder has gone, or is on another drive.
        return ""
    return "" if path == "." else f"{quote(os.fsencode(path))}/"


def to_plain(text: str) -> str:
    """Returns one line of Markdown without its marks."""
    [line] = _parser().parseInline(text)
    return "".join(" " if token.type.endswith("break") else token.content for token in line.children or ())


def escape(text: str) -> str:
    """Writes plain text as Markdown that shows just that text."""
    return re.sub(r"[\\`*_\[\]<>&|~#$]|^[-+]|^(\d+)(?=[.)] )", _escaped, " ".join(text.split()))


def _escaped(found: re.Match[str]) -> str:
    return f"{found[1]}\\" if found[1] else f"\\{found[0]}"


@cache
def _parser() -> MarkdownIt:
    from markdown_it import MarkdownIt
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    class Parser(MarkdownIt):
        def validateLink(self, url: str) -> bool:
            return bool(_SAFE_LINK.match(url.strip()))

    parser = Parser("commonmark", {"html": False}).enable(["table", "strikethrough"])
    # With no space inside a dollar sign and no digit outside, "$5 or $10" stays a price.
    parser.use(dollarmath_plugin, allow_labels=False, allow_space=False, allow_digits=False, double_inline=True)
    for name in ("math_inline", "math_inline_double", "math_block"):
        parser.add_render_rule(name, _render_formula)
    for name, rule in (("image", _render_image), ("link_open", _render_link), ("code_inline", _render_code)):
        parser.add_render_rule(name, rule)
    return parser


def _render_formula(renderer: Any, tokens: Sequence[Token], at: int, *rest: object) -> str:
    """A formula that cannot be typeset is shown as it was written, and `lesson check` reports it."""
    try:
        return to_mathml(tokens[at].content.strip(), block=tokens[at].type != "math_inline")
    except GolfError:
        return str(renderer.code_inline(tokens, at, *rest))


def _render_image(renderer: Any, tokens: Sequence[Token], at: int, *_: object) -> str:
    return render("teaching/lessons/image.html.j2", description=tokens[at].content)


def _render_link(renderer: Any, tokens: Sequence[Token], at: int, options: object, env: dict[str, str]) -> str:
    href = str(tokens[at].attrs["href"])
    href = env["folder"] + href if _RELATIVE_LINK.fullmatch(href) else href
    tokens[at].attrs = {"href": href, "target": "_blank", "rel": "noopener noreferrer"}
    return str(renderer.renderToken(tokens, at, options, env))


def _render_code(renderer: Any, tokens: Sequence[Token], at: int, *rest: object) -> str:
    text = tokens[at].content
    if _CARD.fullmatch(text):
        return render("teaching/lessons/chip.html.j2", card=Card.from_text(text), signs=SIGNS)
    return str(renderer.code_inline(tokens, at, *rest))
