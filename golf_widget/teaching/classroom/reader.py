"""Reads an assignment's Markdown: its title, its instructions, its parts and its help."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from ...game import GolfError
from ...game.errors import brief
from ...game.labels import LIST_MARK, Keywords, Label, split_at_labels
from ...game.skipped import gathering, skip
from ..lessons import Lesson
from ..lessons.labels import read_blocks, report_like_a_label
from ..lessons.prose import to_plain
from ..lessons.source import Block, clean, with_line, within_fence
from . import phrases
from .draws import seed_for
from .parts import DealPart, Help, LessonPart, Part

VERSION = 2
UNTITLED = "Assignment"
MAX_PARTS = 50

_KEYWORDS = Keywords(
    dict.fromkeys(("lesson", "lessons"), "lesson")
    | dict.fromkeys(("puzzles", "puzzle"), "puzzles")
    | dict.fromkeys(("deal", "deals", "deal code", "match"), "deal")
    | dict.fromkeys(("help", "help allowed", "allowed help"), "help")
)
_STATED_VERSION = re.compile(r"<!\W*golf +assignment +([0-9]{1,9})\b", re.I)
_HEADER = r"<!-- golf assignment \d+(?:; id:(?P<ids>(?: [0-9a-f]{16})+))?(?:; drawn:(?P<seeds>(?: \d{1,20})+))? -->"
_SAVED_INSTRUCTIONS = re.compile(
    rf"{_HEADER}\n\n# .*?\n\n(?=\*\*Help:\*\* [a-z, ]+\n\n(?:````|\*\*Deal:\*\* \d\w{{4}}-))", re.S
)
_MARKED_WORD = re.compile(rf"(?: *{LIST_MARK}[*_]*|\*\*)([a-z]+)", re.I)
_ANY_KEYWORD = "|".join(sorted(_KEYWORDS.meanings, key=len, reverse=True))
_KEYWORD_WITHIN = re.compile(rf"(?<![\w`/*])(?P<bold>[*_]{{0,3}}+)(?P<word>{_ANY_KEYWORD})(?![^\W_])[*_]{{0,3}}", re.I)
_MORE_OF_A_DEAL = re.compile(r"(?:against|vs|versus)\b|rules:", re.I)
_MAX_WRAPS = 4
_WORD_OF_A_PART = re.compile(rf"\b(?:{'|'.join(phrases.PART_WORDS)})\b", re.I)


@dataclass
class Contents:
    """What an assignment's text holds."""

    title: str = ""
    prose: list[str] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)
    help: frozenset[Help] | None = None
    ids: tuple[str, ...] = ()


def write_header(ids: Sequence[str], parts: Sequence[Part]) -> str:
    """The header has the assignment's ids, and the seeds of the deals that were drawn and not chosen."""
    seeds = [str(part.code.seed) for part in parts if isinstance(part, DealPart) and part.is_drawn]
    fields = (f"; {name}: {' '.join(values)}" for name, values in (("id", ids), ("drawn", seeds)) if values)
    return f"<!-- golf assignment {VERSION}{''.join(fields)} -->"


def read_title(text: str) -> str:
    return to_plain(next((block.text for block in read_blocks(text) if block.kind == "title"), ""))


def is_assignment(text: str) -> bool:
    return bool(_STATED_VERSION.search(text[:1000]))


def is_lesson(text: str) -> bool:
    """A text is a lone lesson if its header says so, or if it has moves or questions of its own and lists no parts."""
    if is_assignment(text) or re.match(r"\W*<!\W*golf +lesson\b", text, re.I):
        return not is_assignment(text)
    blocks = list(read_blocks(clean(text)))
    labels = (_KEYWORDS.loose(block.text) for block in blocks if block.kind in ("prose", "unknown"))
    lists_parts = any(label and label.keyword for label in labels)
    return not lists_parts and any(block.kind in ("question", "open", "move") for block in blocks)


def read_assignment(text: str, folder: Path | None, name: str | None = None) -> Contents:
    """Reads a cleaned text, whose lesson files are in `folder`. `name`, or else the title, draws cards and puzzles."""
    if (version := _STATED_VERSION.search(text[:1000])) and int(version[1]) > VERSION:
        raise GolfError(f"this assignment is in format {version[1]}, from a newer golf-widget, so upgrade")
    reader = _Reader(text, folder, name)
    contents = reader.contents
    while reader.blocks:
        block = reader.blocks.popleft()
        try:
            reader.read(block)
        except GolfError as error:
            raise GolfError(with_line(block.number, error)) from None
        if len(contents.parts) > MAX_PARTS:
            raise GolfError(f"line {block.number}: an assignment may have at most {MAX_PARTS} parts")
    if not contents.parts:
        raise GolfError(
            "the assignment lists nothing to do: add a line such as `Lesson: 4`, `Puzzles: 5` or `Deal: 3 holes`"
        )
    header = re.match(_HEADER, text)
    ids, seeds = ((header[group] or "").split() if header else [] for group in ("ids", "seeds"))
    drawn = {*map(int, seeds), *(seed_for("deal", count, name or contents.title) for count in range(MAX_PARTS))}
    contents.ids = tuple(ids)
    contents.parts = [
        replace(part, is_drawn=part.code.seed in drawn) if isinstance(part, DealPart) else part
        for part in contents.parts
    ]
    return contents


class _Reader:
    """Takes the blocks in order. A labelled line also takes the blocks below it on to which it is wrapped."""

    def __init__(self, text: str, folder: Path | None, name: str | None) -> None:
        self.blocks = deque(read_blocks(text))
        self._folder, self._lines = folder, text.split("\n")
        self._title = next((block for block in self.blocks if block.kind == "title"), None)
        self.contents = Contents(to_plain(self._title.text if self._title else "") or UNTITLED)
        self._name = name or self.contents.title
        self._tried: dict[tuple[str, str], bool] = {}
        # Work is stored against the parts of a saved assignment, so its instructions must not yield another.
        self._saved_lines = saved[0].count("\n") if (saved := _SAVED_INSTRUCTIONS.match(text)) else 0

    def read(self, block: Block) -> None:
        contents, line = self.contents, self._lines[block.number - 1]
        match block.kind:
            case "comment":
                pass
            case "title" if block is self._title and not any(contents.prose) and not contents.parts:
                pass
            case "position" if block.as_prose and block.number <= self._saved_lines:
                contents.prose.append(block.as_prose)
            case "position":
                _add_puzzle(block, contents)
            case "code" if (kind := block.text.partition("\n")[0].strip("`~ ").lower()) in ("lesson", "puzzles"):
                lesson = _lesson_within(block.number, block.text.split("\n")[1:-1])
                contents.parts.append(LessonPart(lesson, "lesson" if kind == "lesson" else "puzzles"))
            case "code" | "blank":
                contents.prose.append(block.text)
            case "title" | "heading" | "rule":
                if (label := _KEYWORDS.loose(block.text)) and label.keyword:
                    advice = "take out its # signs"
                    skip(block.number, f"{brief(block.text)} is read as a heading, and adds no part: {advice}")
                contents.prose.append(line)
            case "prose" | "unknown":
                *earlier, last = split_at_labels(block.text, in_bold=("lesson", "puzzles", "deal", "help"))
                for text in earlier:
                    self._read_line(block.number, text, may_wrap=False)
                self._read_line(block.number, last, may_wrap=True)
            case "question" | "open" | "move" | "instead" | "right" | "wrong":
                raise GolfError(
                    "questions and moves belong in a lesson: list its file, or put it in a ````lesson fence"
                )
            case _:
                self._report_if_like_a_label(block.number, block.text)
                contents.prose.append(line)

    def _read_line(self, number: int, line: str, *, may_wrap: bool) -> None:
        if not (label := _known_label(line)):
            at = self._label_within(number, line)
            self._report_if_like_a_label(number, line[:at])
            self.contents.prose.append(line if at is None else line[:at].rstrip())
            if at is None or not (label := _known_label(line[at:])):
                return
        text = label.rest
        if label.remark and self._reads(label.keyword, f"{text}, {label.remark}"):
            text += f", {label.remark}"
        elif label.remark:
            skip(number, f"the remark {brief(label.remark)} is skipped: write it in the instructions")
        if may_wrap:
            text = self._unwrapped(label.keyword, text)
        if not text:
            raise GolfError(f"write what is meant after `{label.words}:`, on the same line")
        read = self._meaning(number, label.keyword, text)
        if not isinstance(read, frozenset):
            self.contents.parts.append(read)
        elif self.contents.help is None:
            self.contents.help = read
        else:
            raise GolfError("`Help:` is given twice")

    def _meaning(self, number: int, keyword: str, text: str) -> Part | frozenset[Help]:
        if keyword == "help":
            return phrases.read_help(text)
        if keyword == "lesson":
            return phrases.read_lesson(number, text, self._folder)
        seed = seed_for(keyword, sum(part.kind == keyword for part in self.contents.parts), self._name)
        return (phrases.read_deal if keyword == "deal" else phrases.read_puzzles)(text, seed)

    def _reads(self, keyword: str, text: str) -> bool:
        """Says whether every word of the text could follow the keyword. It tries each text once."""
        if (keyword, text) not in self._tried:
            self._tried[keyword, text] = self._try(keyword, text)
        return self._tried[keyword, text]

    def _try(self, keyword: str, text: str) -> bool:
        try:
            with gathering() as skipped:
                if keyword == "puzzles":
                    phrases.puzzles_asked(text)
                else:
                    self._meaning(0, keyword, text)
        except GolfError:
            return False
        return all(each.line for each in skipped)  # Line 0 is the text, and any other is in a lesson's own file.

    def _label_within(self, number: int, line: str) -> int | None:
        """Finds where a part starts after other words, as in "Part two: Puzzles: 3 easy"."""
        for found in _keywords_within(line) if number > self._saved_lines else ():
            label = _known_label(line[found.start() :])
            if label and (found["bold"] or found["word"][0].isupper()) and self._reads(label.keyword, label.rest):
                return found.start()
        return None

    def _unwrapped(self, keyword: str, text: str) -> str:
        """Takes as many of the lines below as can be read with the text, and questions the next if it runs on."""
        below = self._lines_below()
        wrapped = [re.sub(rf"^ *(?:{LIST_MARK})?", "", block.text).rstrip() for block in below]
        for count in range(len(below), 0, -1):
            if self._reads(keyword, whole := " ".join([text, *wrapped[:count]]).strip()):
                while self.blocks.popleft() is not below[count - 1]:
                    pass
                text, below, wrapped = whole, below[count:], wrapped[count:]
                break
        if below and keyword == "deal" and _MORE_OF_A_DEAL.match(wrapped[0]):
            self._meaning(below[0].number, keyword, f"{text} {wrapped[0]}")
        if below and below[0] is self.blocks[0] and _may_run_on(below[0].text):
            advice = "mend it, or leave a blank line above it"
            skip(below[0].number, f"{brief(wrapped[0])} is read as prose, and not with the line above: {advice}")
        return text

    def _lines_below(self) -> list[Block]:
        """A wrapped line has no label of its own. After a blank line it cannot start like a sentence."""
        below: list[Block] = []
        is_apart = False
        for block in islice(self.blocks, 2 * _MAX_WRAPS):
            if block.kind == "blank":
                is_apart = True
                continue
            words = block.text.lstrip()
            starts_afresh = is_apart and not (
                words[:1].islower() or _MORE_OF_A_DEAL.match(words) or words != block.text
            )
            if block.kind not in ("prose", "unknown") or _known_label(block.text) or starts_afresh:
                break
            below.append(block)
        return below[:_MAX_WRAPS]

    def _report_if_like_a_label(self, number: int, line: str) -> None:
        """A label that is misspelt, is out of place or has no colon would otherwise drop a part in silence."""
        label = _KEYWORDS.loose(line)
        word = label.words if label else marked[1] if (marked := _MARKED_WORD.match(line)) else ""
        nearest = _KEYWORDS.nearest(word) or next(
            (found["word"].lower() for found in _keywords_within(line) if self._is_like_a_label(found)), None
        )
        if nearest:
            advice = f"start a line with `**{_KEYWORDS.meanings[nearest].title()}:**`, or reword it"
            report_like_a_label(number, line, "prose", advice)
        elif (
            label
            and label.words.lower() in ("rules", "against")
            and self._reads("deal", f"1 hole {label.words}: {label.rest}")
        ):
            report_like_a_label(number, line, "prose", "write it on its `Deal:` line")

    def _is_like_a_label(self, found: re.Match[str]) -> bool:
        before, after = found.string[: found.start()], found.string[found.end() :]
        has_colon = after.lstrip().startswith(":")
        if len(found["bold"]) > 1 or (has_colon and found["word"][0].isupper()):
            return True
        stands_out = has_colon or not re.search(r"[^\W\d_]{2}", before)
        rest = after.strip(" :=|,;*_-\u2013\u2014")
        return stands_out and bool(rest) and self._reads(_KEYWORDS.meanings[found["word"].lower()], rest)


def _known_label(line: str) -> Label | None:
    label = _KEYWORDS.loose(line)
    return label if label and label.keyword else None


def _keywords_within(line: str) -> Iterator[re.Match[str]]:
    """Each keyword costs a trial reading, so only a line's first few are tried."""
    return (found for found in islice(_KEYWORD_WITHIN.finditer(line), 8) if found["word"].lower() in _KEYWORDS.meanings)


def _may_run_on(line: str) -> bool:
    return (not line[0].isupper() and not re.match(LIST_MARK, line)) or bool(_WORD_OF_A_PART.search(line))


def _add_puzzle(block: Block, contents: Contents) -> None:
    """A bare position is a puzzle. It is read first in its place, so that an error names the assignment's line."""
    lines = ["```golf", *block.text.split("\n"), "```", "", "**Question:** Find the best move."]
    _lesson_within(block.number - 1, lines)
    contents.parts.append(LessonPart(Lesson.from_text("\n".join(["# Find the best move", "", *lines, ""])), "puzzles"))


def _lesson_within(fence: int, lines: list[str]) -> Lesson:
    """Reads the lesson whose lines follow the line numbered `fence`."""
    with within_fence(fence):
        return Lesson.from_text("\n".join(lines).rstrip("\n") + "\n")
