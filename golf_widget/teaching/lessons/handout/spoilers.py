"""Tells a lesson's answers from the rest by where they stand in its hands, so that a copy can hold them back."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from textwrap import shorten
from typing import Literal, NamedTuple

from ....game import Decision, Move, Position
from ....game.errors import brief
from ....game.places import Arrow, Place
from ....game.skipped import reporting, skip
from ..pages import Page
from ..phrases import MOVE_CLAIM
from ..prose import to_plain
from ..questions import Question

_ANSWER_HEADINGS = ("answer", "answers", "answer key", "solution", "solutions")
"""A heading that is only one of these labels its section, as `Answer:` labels a line."""
_QUOTED = 48
_KEEP = "; to keep it, put `---` and a heading above it"

NoteKind = Literal["left out", "told early", "given away", "kept"]


class CopyNote(NamedTuple):
    """A teacher should know this before handing out the student copy."""

    line: int
    kind: NoteKind
    message: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}" if self.line else self.message


@dataclass
class Passage:
    """A passage is a page with its sequel. After a question, the sequel plays the answer and comments on it."""

    page: Page
    sequel: list[Page] = field(default_factory=list)
    gives_away: int = 0
    """In a student copy, the page's board shows the answer to the question with this number."""


class _Asked(NamedTuple):
    """The question with this number stands on the page with the index `at`."""

    number: int
    at: int
    question: Question


class _Passed(NamedTuple):
    """A line has gone past a question by this move."""

    asked: _Asked
    move: Move


class _Outline:
    """The outline says, for each page, which questions its line of play has gone past."""

    def __init__(self, pages: Sequence[Page]) -> None:
        self.pages = pages
        asking = [(at, page.question) for at, page in enumerate(pages) if page.question]
        self.asked = [_Asked(number, *each) for number, each in enumerate(asking, 1)]
        self.asked_in = defaultdict[Position | None, list[_Asked]](list)
        for each in self.asked:
            self.asked_in[pages[each.at].position].append(each)
        self.passed = list(self._follow_lines())
        self.is_answer = list(self._find_answers())

    def _follow_lines(self) -> Iterator[_Passed | None]:
        """Each page gets the last question that its line has gone past. Prose stands where the line above it does."""
        reached: dict[Position, _Passed | None] = {}
        last: _Passed | None = None
        for at, page in enumerate(self.pages):
            for decision in page.moves:
                before = [each for each in self.asked_in[decision.position] if each.at < at]
                last = _Passed(before[-1], decision.move) if before else reached.get(decision.position)
                reached[decision.after] = last
            if page.position and not page.moves:
                last = reached.get(page.node.position if page.node else page.position)
            elif page.is_set_apart and not page.position:
                last = None
            yield last

    def _find_answers(self) -> Iterator[bool]:
        premises, is_labelled = self._premises(), False
        for at, page in enumerate(self.pages):
            if page.heading or page.question:
                is_labelled = to_plain(page.heading).strip(":. ").lower() in _ANSWER_HEADINGS and bool(self.before(at))
            yield not page.question and (is_labelled or (bool(self.passed[at]) and at not in premises))

    def _premises(self) -> set[int]:
        """A premise is a page of its own that leads to a question or to a new hand, with no heading between."""
        found: set[int] = set()
        for at in reversed(range(len(self.pages) - 1)):
            page, below = self.pages[at : at + 2]
            leads_on = below.question or at + 1 in found or (below.position and not self.passed[at + 1])
            if leads_on and not (below.heading or below.moves or page.moves or page.ended or page.depth):
                found.add(at)
        return found

    def before(self, at: int) -> list[_Asked]:
        return self.asked[: bisect_left(self.asked, at, key=lambda each: each.at)]

    def ahead(self, at: int, position: Position | None) -> _Asked | None:
        """Returns the question that is still to ask for a move in this position."""
        waiting = (each for each in self.asked_in[position] if each.at >= at and each.question.asks_for_move)
        return next(waiting, None)


def passages(pages: Sequence[Page]) -> list[Passage]:
    found: list[Passage] = []
    owner: Passage | None = None
    for page, is_answer in zip(pages, _Outline(pages).is_answer, strict=True):
        if is_answer and owner:
            owner.sequel.append(page)
        else:
            found.append(Passage(page))
            owner = found[-1] if page.question else owner
    return found


class StudentCopy:
    """Students get the `passages`. The `notes` tell their teacher what is missing, and what gives an answer away."""

    def __init__(self, pages: Sequence[Page]) -> None:
        self.passages: list[Passage] = []
        self.notes: list[CopyNote] = []
        self._outline = outline = _Outline(pages)
        for at, page in enumerate(pages):
            count, shown = len(self.notes), self._shown(at, page)
            if outline.is_answer[at]:
                # The page is not printed, but on screen it may still come before a question that it answers.
                self.notes[count:] = [note for note in self.notes[count:] if note.kind == "told early"]
                self._note_answer(at, page)
            elif shown and (shown.text or shown.position or shown.question):
                self.passages.append(Passage(shown, gives_away=self._note_board(at, page)))

    def _shown(self, at: int, page: Page) -> Page | None:
        if self._plays_early(at, page):
            return None
        return replace(self._without_pointers(at, page), text=self._prose(at, page))

    def _note(self, page: Page, kind: NoteKind, message: str) -> None:
        self.notes.append(CopyNote(page.line, kind, message))

    def _note_answer(self, at: int, page: Page) -> None:
        """One note covers the play between two questions, and each heading in it gets another."""
        outline = self._outline
        if page.heading:
            number = passed.asked.number if (passed := outline.passed[at]) else None
            cause = f"it follows the answer to question {number}" if number else "its heading says that it is an answer"
            advice = _KEEP if number and not page.position else ""
            self._note(page, "left out", f"the section {brief(to_plain(page.heading))} is left out, as {cause}{advice}")
        elif not outline.is_answer[at - 1]:
            end = at
            while end + 1 < len(outline.pages) and outline.is_answer[end + 1] and not outline.pages[end + 1].heading:
                end += 1
            texts = [each for told in outline.pages[at : end + 1] for each in told.text.split("\n\n") if each]
            quoted = " to ".join(dict.fromkeys(map(_quoted, texts[:1] + texts[-1:])))
            words = f", with its words{', from' if texts[1:] else ':'} {quoted}" if texts else ""
            self._note(page, "left out", f"the play after question {len(outline.before(at))} is left out{words}")

    def _plays_early(self, at: int, page: Page) -> bool:
        """A page that plays a move where a later question asks for one is left out."""
        for decision in page.moves:
            if (asked := self._outline.ahead(at, decision.position)) and _tells(asked.question, decision.move):
                words = f", with its words: {_quoted(page.text)}" if page.text else ""
                told = f"'{decision.move}' is played before question {asked.number} asks for it"
                self._note(page, "told early", f"{told}, so it is left out{words}")
                return True
        return False

    def _note_board(self, at: int, page: Page) -> int:
        """Returns the number of the question whose answer the page's board shows, or else 0."""
        passed = self._outline.passed[at]
        if not (page.position and passed and _tells(passed.asked.question, passed.move)):
            return 0
        own = f"of question {len(self._outline.before(at)) + 1}" if page.question else "here"
        told = f"the board {own} shows the answer to question {passed.asked.number}"
        self._note(page, "given away", f"{told}, so it starts a new sheet: hand those out one at a time")
        return passed.asked.number

    def _without_pointers(self, at: int, page: Page) -> Page:
        """A map shows the best move, and so may an arrow or a lone mark, in a position where a move is asked for."""
        here = self._outline.asked_in[page.position] if page.position else []
        if page.map and here:
            is_early = here[-1].at > at and not page.question
            told = f"the map is left out, as it answers question {here[-1].number}"
            self._note(page, "told early" if is_early else "left out", told)
            page = replace(page, map=())
        for number, asked_at, question in here:
            if not (page.position and question.asks_for_move and (page.arrows or len(page.marks) == 1)):
                continue
            right = {_place(Move.from_text(each.choice), page.position) for each in question.solution}
            if any(_points_at(arrow, right) for arrow in page.arrows):
                page, pointer = replace(page, arrows=(), marks=()), "the arrows and marks are left out, as they point"
            elif len(page.marks) == 1 and page.marks[0].where in right:
                page, pointer = replace(page, marks=()), "the mark is left out, as it points"
            else:
                continue
            self._note(page, "told early" if asked_at >= at else "left out", f"{pointer} at question {number}'s answer")
        return page

    def _prose(self, at: int, page: Page) -> str:
        """Prose stays unless it is the reason for taking the card that is asked about, or states an answer outright."""
        outline = self._outline
        ahead = outline.ahead(at, page.position) if page.position else None
        if ahead and page.text and _takes_pile(page.moves):
            told = f"it says why a card was taken, and question {ahead.number} asks where that goes"
            self._note(page, "told early", f"{_quoted(page.text)} is left out, as {told}")
            return ""
        before = outline.before(at)
        # Prose under a question, or with no cards, may speak of any question above it.
        is_about = before and (not page.position or any(each.at < at for each in outline.asked_in[page.position]))
        kept = []
        for paragraph in filter(None, page.text.split("\n\n")):
            words, claims = " ".join(paragraph.split()), MOVE_CLAIM.search(paragraph)
            quotes = next((each for each in before[-2:] if is_about and each.question.is_given_away_by(words)), None)
            if ahead and any(not _is_made(page, each["move"]) for each in MOVE_CLAIM.finditer(paragraph)):
                told = f"it judges a move before question {ahead.number} asks for one"
                self._note(page, "told early", f"{_quoted(words)} is left out, as {told}")
            elif is_about and (claims or (quotes and not quotes.question.options and not page.question)):
                told = f"it answers question {(quotes or before[-1]).number}"
                self._note(page, "left out", f"{_quoted(words)} is left out, as {told}")
            else:
                kept.append(paragraph)
        if kept and before and (is_about or outline.passed[at]) and not page.is_set_apart:
            told = f"{_quoted(page.heading or kept[0])} is kept: check that it does not answer question {len(before)}"
            self._note(page, "kept", told)
        return "\n\n".join(kept)


def for_students(pages: Sequence[Page]) -> list[Passage]:
    """Each note on the copy is reported as a skipped line is."""
    copy = StudentCopy(pages)
    with reporting("the student copy"):
        for note in copy.notes:
            skip(note.line, note.message)
    return copy.passages


def _tells(question: Question, move: Move) -> bool:
    """A move that is seen tells the answer if it is right, or if there is only one other."""
    return question.asks_for_move and (len(question.choices) == 2 or question.judge(move).right)


def _is_made(page: Page, move: str) -> bool:
    """A claim about a move speaks of the page's own decisions, if the move was open in one of them."""
    return any(Move.from_text(move) in each.position.legal_moves() for each in page.moves)


def _takes_pile(moves: Sequence[Decision]) -> bool:
    return bool(moves) and moves[-1].move.kind == "pile"


def _place(move: Move, position: Position) -> Place:
    if move.slot is not None:
        return position.turn, move.slot
    return "stock" if move.kind == "stock" else "pile"


def _points_at(arrow: Arrow, right: set[Place]) -> bool:
    start, end = arrow
    return start in right if start in ("pile", "stock") else start == "hand" and end in right


def _quoted(text: str) -> str:
    return brief(shorten(to_plain(text[:200]), _QUOTED, placeholder="…").rstrip("."))
