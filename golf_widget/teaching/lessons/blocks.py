"""Cuts Markdown into numbered blocks, from the tokens of markdown-it.

A label may stand on any line, so the parser is set up to give each line of prose a token of its own. It leaves lists
in the prose: a bullet is part of a label, and may be a word processor's.
"""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

from ...game.notation import is_layout
from .source import AS_PROSE, MAX_DEPTH, Block, LessonError, check_version

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.token import Token

_MOST_LINES = 40
_PARSED_DEPTH = 19
"""The parser goes no deeper into block quotes than this."""
_DEEP_QUOTES = re.compile(rf"(?: *+> ?){{{_PARSED_DEPTH}}}(?= *+>)")

# A word processor turns `--` into a dash, and `-->` into an arrow.
_COMMENT_START = re.compile(r" *<!(?:--|[\u2013\u2014])")
_COMMENT_END = re.compile(r"(?:--|[\u2013\u2014])>|\u2192")
_CODE_OR_COMMENT = re.compile(r"(?P<code>`[^`]*+`)|<!--(?:(?!-->|<!--).)*+-->")


def markdown_blocks(text: str) -> Iterator[Block]:
    """Yields the blocks of a cleaned text, with every line in one of them. Labels are still prose here."""
    return _blocks(textwrap.dedent(text.expandtabs(4)).split("\n"), text.split("\n"), 0, 0)


def comments_in(text: str) -> list[str]:
    """Returns the HTML comments that stand within lines of prose or of labels."""
    lines = [] if "```" in text or "~~~" in text or AS_PROSE in text else text.split("\n")
    return [found[0] for line in lines for found in _CODE_OR_COMMENT.finditer(line) if not found["code"]]


def _blocks(lines: list[str], typed: list[str], above: int, depth: int) -> Iterator[Block]:
    """The lines come after `above` others, and have lost `depth` quote marks. `typed` has every line with its tabs."""
    done = 0
    for token in _parser().parse("\n".join(lines) + "\n"):
        if not token.map or token.type in ("blockquote_open", "inline"):
            continue
        first, end = token.map
        if done < first:
            yield from _between_tokens(lines[done:first], typed, above + done, depth)
        number, token.level = above + first + 1, token.level + depth
        done = end
        # Only block quotes nest, so a token's level is its depth.
        if token.type == "fence":
            yield _fence(token, number, end - first, lines[first])
        elif token.type == "comment" and lines[first].lstrip("> ").startswith(AS_PROSE):
            yield Block(number, "code", typed[number - 1].partition(AS_PROSE)[2], token.level, is_literal=True)
        elif token.type == "comment":
            yield from _comment(token, number, end - first, lines[first])
        elif token.type == "heading_open":
            yield _heading(number, token.level, lines[first].lstrip("> "), token.markup)
        else:
            yield _prose(number, token.level, token.content)
    yield from _between_tokens(lines[done:], typed, above + done, depth)


def _between_tokens(lines: list[str], typed: list[str], above: int, depth: int) -> Iterator[Block]:
    """A line has no token if it is blank, or is quoted more deeply than the parser will go at one time."""
    for is_deep, alike in groupby(lines, lambda line: depth <= MAX_DEPTH and bool(_DEEP_QUOTES.match(line))):
        group = list(alike)
        if is_deep:
            inner = [_DEEP_QUOTES.sub("", line, count=1) for line in group]
            yield from _blocks(inner, typed, above, depth + _PARSED_DEPTH)
        else:
            for number, line in enumerate(group, above + 1):
                text = line.lstrip("> ")
                yield _prose(number, depth + line.count(">", 0, len(line) - len(text)), text)
        above += len(group)


def _prose(number: int, depth: int, line: str) -> Block:
    text = _without_comments(line)
    return Block(number, "prose", text, depth) if text.strip() else Block(number, "blank", "", depth)


def _heading(number: int, depth: int, line: str, marks: str) -> Block:
    text = _without_comments(line.removeprefix(marks)).strip()
    return Block(number, "title" if marks == "#" else "heading", text, depth) if text else _prose(number, depth, line)


def _without_comments(line: str) -> str:
    return _CODE_OR_COMMENT.sub(lambda found: found["code"] or "", line) if "<!--" in line else line


def _fence(token: Token, number: int, length: int, opening: str) -> Block:
    """Markdown lets a fence run on to the end of the text, but that would hide the rest of the lesson."""
    if token.content.count("\n") != length - 2:
        raise LessonError(f"line {number}: this fence is never closed; end the block with a line of {token.markup[:9]}")
    position, info = (
        Block(number, "position", token.content.removesuffix("\n"), token.level, length),
        token.info.strip().lower(),
    )
    if info == "golf":
        return position
    # Code keeps its indentation, which may tie it to a list's item or to a hint.
    indentation = re.split("> ?", opening.partition(token.markup)[0])[-1]
    code = f"{token.markup}{token.info}\n{token.content}{token.markup}"
    code = textwrap.indent(code, indentation)
    is_unmarked = not info or "golf" in info or "position" in info or get_close_matches(info, ["golf"], cutoff=0.7)
    if is_unmarked and holds_position(token.content):
        return position._replace(as_prose=code)
    return Block(number, "code", code, token.level, length)


def holds_position(text: str) -> bool:
    """Says whether the lines have a layout and a pile, or two layouts, and are no lesson or record that quotes them."""
    layouts = sum(map(is_layout, text.split("\n")[:_MOST_LINES]))
    has_pile = bool(re.search(r"^\W*pile\W*:", text, re.I | re.M))
    return layouts + has_pile >= 2 and not re.search("```|~~~|golf record", text)


def _comment(token: Token, number: int, length: int, opening: str) -> Iterator[Block]:
    """Yields the comment, and then any heading or prose that follows it on its last line."""
    check_version(number, opening)
    if not token.markup:
        raise LessonError(f"line {number}: this comment is never closed; end it with -->")
    yield Block(number, "comment", "", token.level, length)
    if rest := token.content.strip():
        after, last = _parser().parse(rest)[0], number + length - 1
        is_heading = after.type == "heading_open"
        yield _heading(last, token.level, rest, after.markup) if is_heading else _prose(last, token.level, rest)


@cache
def _parser() -> MarkdownIt:
    from markdown_it import MarkdownIt

    parser = MarkdownIt("zero").enable(["fence", "blockquote", "heading"])
    parser.core.ruler.enableOnly(["block"])
    parser.block.ruler.before("paragraph", "comment", _comment_rule)
    # Any line with no `>` ends a block quote. That is how a side line ends, and it also keeps the parsing linear.
    parser.block.ruler.at("paragraph", _line_rule, {"alt": ["blockquote"]})
    return parser


def _line_rule(state: StateBlock, first: int, end: int, only_asking: bool) -> bool:
    """This rule takes the place of Markdown's paragraph, and makes a token of one line."""
    if not only_asking:
        token = state.push("line", "", 0)
        token.map, token.content, state.line = [first, first + 1], _line_at(state, first), first + 1
    return True


def _comment_rule(state: StateBlock, first: int, end: int, only_asking: bool) -> bool:
    """This rule reads comments alone, where markdown-it's own would also take the lines under any HTML tag.

    The token's markup is the comment's end, if it has one, and its content is what follows on that line.
    """
    if not _COMMENT_START.match(state.src, state.bMarks[first]):
        return False
    token = state.push("comment", "", 0)
    for last in range(first, end):
        if found := _COMMENT_END.search(line := _line_at(state, last)):
            token.markup, token.content = found[0], line[found.end() :]
            break
    token.map, state.line = [first, last + 1], last + 1
    return True


def _line_at(state: StateBlock, line: int) -> str:
    return state.src[state.bMarks[line] : state.eMarks[line]]
