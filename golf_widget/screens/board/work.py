"""The work on a board: its hands, the edits that can be undone, and the file that it is saved in."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from weakref import WeakSet

from ...game import GameNode, GolfError, Match, Position
from ...game.errors import brief
from ...game.files import NameTakenError, as_path, is_same_file, would_replace, write_file
from ...game.tree import NodeState
from ...teaching.lessons import Lesson
from ...teaching.lessons.prose import link_to
from ..cursor.cursor import Cursor
from ..cursor.opening import Opening, Sealed

Source = Position | GameNode | Match | Lesson | str | os.PathLike[str]

UNTITLED = "Analysis"


class Origin(NamedTuple):
    """The hands were read from the lesson `text`, if from any. Its file had this `digest` when last read or saved."""

    text: str = ""
    path: str = ""
    digest: str = ""
    lesson: Lesson | None = None
    """This lesson lends the hands its opening and closing prose."""


class _Contents(NamedTuple):
    title: str
    hands: tuple[GameNode, ...]
    origin: Origin


class _Edit(NamedTuple):
    """An edit holds what it replaced, and the node that was on show. A run of edits of one `kind` is undone as one."""

    contents: _Contents
    states: dict[GameNode, dict[GameNode, NodeState]]
    node: GameNode
    kind: object


class Work:
    """Every change to the hands can be undone, whether the board made it or a program did."""

    def __init__(self, hands: Iterable[GameNode], title: str = UNTITLED, origin: Origin | None = None) -> None:
        self.cursor, self.title, self.origin = Cursor(hands), title, origin or Origin()
        self.dealt: WeakSet[GameNode] = WeakSet()
        """The cards of these nodes were dealt at random."""
        self.sealed = Sealed()
        """No node may have one of these positions."""
        self.revision = 0
        """This number grows whenever a change is recorded, undone or saved."""
        self._edits: list[_Edit] = []
        self._saved: _Edit | None = None
        """This was the latest edit when the work was saved."""
        self._as_saved: _Edit | None = None
        """This holds every node as it was saved."""
        self._resumed: _Edit | None = None
        self._snapshots: dict[GameNode, tuple[int, dict[GameNode, NodeState]]] = {}
        self._take_stock()

    @classmethod
    def of(cls, source: Source, hole: int | None = None) -> Work:
        """A node's own tree is worked on. A lesson's hands are copied, since a lesson does not change."""
        if hole is not None and not isinstance(source, Match):
            raise GolfError("hole= chooses a hole of a Match, and this is not one")
        if isinstance(source, os.PathLike) or (isinstance(source, str) and _names_a_file(source)):
            digest = _digest(as_path(source))
            return cls._of_lesson(Lesson.load(source), str(as_path(source).absolute()), digest)
        if isinstance(source, Lesson):
            return cls._of_lesson(source)
        if isinstance(source, Match):
            return cls._of_match(source, hole)
        if not isinstance(source, GameNode | Position | str):
            kinds = "a position or its text, a GameNode, a Match, a Lesson, or a lesson's path"
            raise GolfError(f"the board opens {kinds}, not {brief(source)}")
        node = source if isinstance(source, GameNode) else GameNode(source)
        work = cls([node.root])
        work.cursor.go(node)
        return work

    @classmethod
    def of_opening(cls, opening: Opening) -> Work:
        work = cls(opening.cursor.hands, opening.title)
        work.sealed = opening.sealed
        work.cursor.go(opening.cursor.node)
        return work

    @classmethod
    def _of_lesson(cls, lesson: Lesson, path: str = "", digest: str = "") -> Work:
        if not lesson.hands:
            raise GolfError(f"the lesson {brief(lesson.title)} sets up no position, so it has no hand for the board")
        return cls([hand.copy() for hand in lesson.hands], lesson.title, Origin(lesson.to_text(), path, digest, lesson))

    @classmethod
    def _of_match(cls, match: Match, hole: int | None) -> Work:
        """A finished hole opens at its start, and one in play where it stands. Both are seen from a person's side."""
        root = GameNode.from_match(match, hole)
        return cls.of_opening(Opening.of_hole(root if root.end().ended else root.end(), match.levels))

    @property
    def hands(self) -> list[GameNode]:
        return self.cursor.hands

    @property
    def lesson(self) -> Lesson:
        """The lesson has copies of the hands, so it stays as it is when they change."""
        hands, origin = [hand.copy() for hand in self.hands], self.origin
        lesson = origin.lesson.with_hands(hands, self.title) if origin.lesson else Lesson.from_hands(hands, self.title)
        if origin.path:
            lesson.folder = link_to(Path(origin.path).parent)
        return lesson

    def add_hand(self, root: GameNode) -> None:
        """Show a new hand. It takes the place of the one on show only if that is a bare position."""
        shown = self.cursor.node.root
        at, is_bare = self.hands.index(shown), shown.size == 1 and not (any(vars(shown.notes).values()) or shown.typed)
        self.hands[at + (not is_bare) : at + 1] = [root]
        self.cursor.go(root)

    # Undo

    @property
    def has_changes(self) -> bool:
        return self._last is not self._saved

    @property
    def can_undo(self) -> bool:
        """Undo stops at work that was taken up again, as one press too many would lose all of it."""
        return self._last is not None and self._last is not self._resumed

    def record(self, kind: object = None) -> None:
        """Make one edit of whatever has changed since the last call."""
        contents, node, before = self._contents, self._node, self._snapshots
        self._take_stock()
        states = {}
        for hand, (edits, now) in self._snapshots.items():
            if hand in before and before[hand][0] != edits:
                self.revision += 1
                if changed := {each: state for each, state in before[hand][1].items() if now.get(each) != state}:
                    states[hand] = changed
        if states or contents != self._contents:
            self.revision += 1
            if kind is None or not (self._last and self._last.kind == kind and self.has_changes):
                self._edits.append(_Edit(contents, states, node, kind))

    def record_resumed(self) -> None:
        self.record()
        self._resumed = self._last

    def undo(self) -> None:
        edit = self._edits.pop()
        if edit is self._resumed:
            self.origin = edit.contents.origin
        self._restore(edit)

    def _restore(self, edit: _Edit) -> None:
        self.title, self.hands[:] = edit.contents.title, edit.contents.hands
        for hand, states in edit.states.items():
            hand.restore(states)
        self.cursor.go(edit.node if self.cursor.holds(edit.node) else self.cursor.node)
        self.revision += 1
        self._take_stock()

    def abandon(self) -> None:
        """Take back whatever has changed since the last edit was recorded."""
        count = len(self._edits)
        self.record()
        if len(self._edits) > count:
            self.undo()

    def revert(self) -> None:
        """Go back to the work as it was opened or last saved, even if Undo has since gone further back than that."""
        if self._as_saved and self._saved and all(edit is not self._saved for edit in self._edits):
            self._edits, self._saved, self._resumed = [], None, None
            self._restore(self._as_saved)
        while self._edits and self.has_changes:
            self.undo()

    @property
    def _last(self) -> _Edit | None:
        return self._edits[-1] if self._edits else None

    def _take_stock(self) -> None:
        self._contents, self._node = _Contents(self.title, tuple(self.hands), self.origin), self.cursor.node
        known = {hand: each for hand, each in self._snapshots.items() if each[0] == hand.edits}
        self._snapshots = {hand: known.get(hand) or (hand.edits, hand.snapshot()) for hand in self.hands}

    # Saving

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Write the lesson. Without `overwrite`, the only file replaced is its own, as it was last read or saved."""
        self.record()
        output, target = self.lesson.as_output(path), as_path(path).absolute()
        if would_replace(output) and not overwrite:
            if not (self.origin.path and is_same_file(target, self.origin.path)):
                raise NameTakenError(f"{path} exists already")
            if _digest(target) != self.origin.digest:
                raise NameTakenError(f"{path} has changed on disk since the board read it")
        write_file(path, output.content)
        self.origin, self._saved = self.origin._replace(path=str(target), digest=_digest(target)), self._last
        self.revision += 1
        self._take_stock()
        states = {hand: snapshot for hand, (_, snapshot) in self._snapshots.items()}
        self._as_saved = _Edit(self._contents, states, self._node, None)


def _names_a_file(text: str) -> bool:
    """A position has several lines, each with a colon."""
    return "\n" not in text and bool(text.strip()) and (os.path.exists(text) or ":" not in text[2:])


def _digest(path: Path) -> str:
    """A file that cannot be read has no digest."""
    try:
        if not path.is_file():
            return ""
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return ""
