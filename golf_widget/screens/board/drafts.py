"""Unsaved work, kept as a file in the store's folder after every edit. docs/reference/formats.md has the format."""

from __future__ import annotations

import hashlib
import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Literal
from weakref import WeakSet

import msgspec

from ...game import GameNode, GolfError, Position
from ...game.files import write_file
from ...game.skipped import gathering
from ...game.tree import Notes
from ...teaching.lessons import Lesson
from ..drawing.wording import counted
from .questions import form_of, question_from
from .views import DraftEntry, QuestionForm
from .work import Origin, Work

_MOST_LISTED = 50

_open_drafts: WeakSet[Drafts] = WeakSet()


class _Node(msgspec.Struct, omit_defaults=True):
    """A node follows its `parent`, which is an earlier one of the hand's nodes. The root comes first."""

    parent: int = -1
    move: str = ""
    cards: str = ""
    dealt: bool = False
    turned_up: str = ""
    comment: str = ""
    marks: dict[str, str] = {}
    arrows: list[tuple[str, str]] = []
    glyph: str = ""
    question: QuestionForm | None = None
    map: list[str] = []


class _Hand(msgspec.Struct):
    position: str
    seat: int
    nodes: list[_Node]


class _Draft(msgspec.Struct):
    """A draft has the lesson's text as it was opened, so that the author's own spelling is not lost with a restart."""

    format: Literal["golf-board-draft"]
    version: Literal[1]
    title: str
    lesson: str
    path: str
    digest: str
    hands: list[_Hand]


class Drafts:
    """A draft is named by what was opened, by its file, and by what it holds, so no board writes over another's.

    With no folder, or one that cannot be written to, drafts last as long as Python does.
    """

    def __init__(self, folder: Path | None) -> None:
        self.failure: str | None = None
        self.is_by_hand = False
        """A person has edited the work on the board, so running a cell again would not bring it back."""
        self._folder = folder
        self._in_memory: dict[str, tuple[float, bytes]] = {}
        self._key = ""
        self._own: str | None = None
        _open_drafts.add(self)

    def take_up(self, work: Work) -> bool:
        """Follow newly opened work. If there is a draft of it, bring that back and say so."""
        self._key, self._own, self.is_by_hand = _key_of(work), None, False
        scripted = [] if work.origin.path else [each._own for each in _open_drafts if not each.is_by_hand]
        for name in self._names():
            if self._key in name.split("-")[:2] and name not in scripted and (draft := self._read(name)):
                with suppress(GolfError):  # A damaged draft is left where it is.
                    _rebuilt(draft)  # This refuses one before it can touch the work.
                    _apply(draft, work)
                    self._key, self._own, self.is_by_hand = name.partition("-")[0], name, True
                    return True
        return False

    def open(self, name: str) -> Work:
        if name not in self._names() or not (draft := self._read(name)):
            raise GolfError("that unsaved work is no longer there")
        work = _rebuilt(draft)
        self._key, self._own, self.is_by_hand = name.partition("-")[0], name, True
        return work

    def keep(self, work: Work) -> None:
        """Replace the work's draft, or remove it once there is nothing left to lose."""
        before, self._own = self._own, None
        if work.has_changes:
            data = msgspec.json.encode(_draft_of(work))
            self._own = f"{self._key}-{_key_of(work) if work.origin.path else 0}-{_hash(data)}"
            if not self._write(self._own, data):
                self._own = before
        if before and before != self._own:
            self.discard(before)

    def discard(self, name: str) -> None:
        self._in_memory.pop(name, None)
        if self._folder and name in self._names():
            with suppress(OSError):
                (self._folder / f"{name}.json").unlink()

    def listed(self) -> list[DraftEntry]:
        """List the drafts of other work than that on the board, the latest first."""
        times = self._names()
        drafts = ((name, self._read(name)) for name in list(times)[:_MOST_LISTED] if name != self._own)
        return [DraftEntry(name, draft.title, _about(draft), times[name]) for name, draft in drafts if draft]

    def release(self) -> None:
        """Let go of the work, whose draft any board may now take up."""
        self._own = None

    def _names(self) -> dict[str, float]:
        """Map each draft's name to the time it was kept, the latest first."""
        times = {name: kept for name, (kept, _) in self._in_memory.items()}
        for path in self._folder.glob("*.json") if self._folder else ():
            with suppress(OSError):
                times[path.stem] = path.stat().st_mtime
        return dict(sorted(times.items(), key=lambda each: -each[1]))

    def _read(self, name: str) -> _Draft | None:
        """A draft that is damaged, or is from a later release, reads as None."""
        with suppress(OSError, ValueError):
            if name in self._in_memory:
                return msgspec.json.decode(self._in_memory[name][1], type=_Draft)
            if self._folder:
                return msgspec.json.decode((self._folder / f"{name}.json").read_bytes(), type=_Draft)
        return None

    def _write(self, name: str, data: bytes) -> bool:
        spare = f"{self._key}-0-unwritten"
        self._in_memory.pop(spare, None)
        try:
            if self._folder:
                self._folder.mkdir(parents=True, exist_ok=True)
                write_file(self._folder / f"{name}.json", data)
            else:
                self._in_memory[name] = time.time(), data
        except (OSError, GolfError) as error:
            self.failure = getattr(error, "strerror", None) or str(error)
            self._in_memory[spare] = time.time(), data
            return False
        self.failure = None
        return True


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _key_of(work: Work) -> str:
    """A file's work is known by its path, and any other by what it held, and what was sealed, when it was opened."""
    path, sealed = work.origin.path, "".join(sorted(work.sealed.likenesses)).encode()
    return _hash(os.fsencode(os.path.realpath(path)) if path else msgspec.json.encode(_draft_of(work)) + sealed)


def _about(draft: _Draft) -> str:
    nodes = [node for hand in draft.hands for node in hand.nodes]
    moves, comments = len(nodes) - len(draft.hands), sum(bool(node.comment) for node in nodes)
    return ", ".join(filter(None, [Path(draft.path).name, counted(moves, "move"), counted(comments, "comment")]))


# From work to a draft, and back.


def _draft_of(work: Work) -> _Draft:
    hands = []
    for root in work.hands:
        places = {node: at for at, node in enumerate(root.walk())}
        nodes = [_stored(node, places[node.parent] if node.parent else -1, node in work.dealt) for node in places]
        hands.append(_Hand(root.position.to_text(), root.seat, nodes))
    return _Draft("golf-board-draft", 1, work.title, work.origin.text, work.origin.path, work.origin.digest, hands)


def _stored(node: GameNode, parent: int, dealt: bool) -> _Node:
    stored = _Node(parent, str(node.move or ""), " ".join(map(str, node.cards)), dealt, _turned_up(node))
    if node.notes != Notes():
        stored.comment, stored.marks, stored.arrows = node.comment, dict(node.marks), list(node.arrows)
        stored.map = list(node.map)
        stored.glyph, stored.question = node.glyph, node.question and form_of(node.question)
    return stored


def _turned_up(node: GameNode) -> str:
    if not node.result:
        return ""
    cards = zip(sum(node.position.layouts, ()), sum(node.result.layouts, ()), strict=True)
    return " ".join(str(shown) for before, shown in cards if before is None)


def _rebuilt(draft: _Draft) -> Work:
    """Make the work that a draft stands for, with nothing else to start from."""
    if not draft.hands:
        raise GolfError("that unsaved work is damaged")
    lesson = _lesson_in(draft)
    hands = _copies(lesson) or [GameNode(draft.hands[0].position)]
    work = Work(hands, draft.title, Origin(draft.lesson, lesson=lesson))
    _apply(draft, work)
    return work


def _lesson_in(draft: _Draft) -> Lesson | None:
    with gathering():  # Any skipped lines were reported when the lesson was first opened.
        return Lesson.from_text(draft.lesson) if draft.lesson else None


def _copies(lesson: Lesson | None) -> list[GameNode]:
    return [hand.copy() for hand in lesson.hands] if lesson else []


def _apply(draft: _Draft, work: Work) -> None:
    """Change the work's own nodes to match the draft, so that they keep what their author typed."""
    is_same = draft.lesson == work.origin.text
    lesson = work.origin.lesson if is_same else _lesson_in(draft)
    spare = list(work.hands) if is_same else _copies(lesson)
    hands = []
    for hand in draft.hands:
        position = Position.from_text(hand.position)
        root = next((each for each in spare if each.position == position), None) or GameNode(position)
        spare = [each for each in spare if each is not root]
        hands.append(_regrown(root, hand, work))
    work.hands[:], work.title = hands, draft.title
    work.origin = Origin(draft.lesson, draft.path, draft.digest, lesson)
    work.record_resumed()


def _regrown(root: GameNode, hand: _Hand, work: Work) -> GameNode:
    nodes: list[GameNode] = []
    for stored in hand.nodes:
        if nodes and stored.parent not in range(len(nodes)):
            raise GolfError("that unsaved work is damaged")
        nodes.append(node := nodes[stored.parent].add(stored.move, stored.cards) if nodes else root)
        if node.parent:
            node.reorder(len(node.parent.children) - 1)
        if node.ended:
            node.turn_up(stored.turned_up or None)
        node.comment, node.marks, node.arrows, node.glyph = stored.comment, stored.marks, stored.arrows, stored.glyph
        node.map = stored.map
        if stored.question != (node.question and form_of(node.question)):
            node.question = question_from(stored.question, node.position) if stored.question else None
        if stored.dealt:
            work.dealt.add(node)
    kept = set(nodes)
    for stale in [child for node in nodes for child in node.children if child not in kept]:
        stale.remove()
    root.seat = hand.seat
    return root
