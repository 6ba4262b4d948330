"""A room on loopback: a class that answers at once, a move on the other screens, and more sockets than it takes.

The guests are in the same process, so their reading counts against the room.
"""

import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing

import psutil

from ....hosts.notebook import GolfWidget, LessonWidget
from ....teaching.course import course_lesson
from ..figures import Figure, percentile_95, scaled
from ..guest import Guest, RefusedError

_STUDENTS, _SOCKETS, _HOLES = 60, 600, 3


def measure(effort: float) -> Iterator[Figure]:
    yield from _class(scaled(_STUDENTS, effort))
    yield from _moves(scaled(_HOLES, effort))
    for count in (scaled(_STUDENTS, effort), scaled(_SOCKETS, effort)):
        yield from _crowd(count)


def _lesson() -> LessonWidget:
    lesson = course_lesson("04-pairs")
    widget = LessonWidget(lesson, store=False)
    widget.go(next(at for at, page in enumerate(lesson.pages) if page.question and page.question.asks_for_move))
    return widget


def _class(count: int) -> Iterator[Figure]:
    with closing(_lesson()) as lesson, ExitStack() as stack:
        room = lesson.share()
        students = [stack.enter_context(closing(Guest(room.links["Class"]))) for _ in range(count)]
        for number, student in enumerate(students):
            student.act(type="join", name=f"Student {number}")
        moves, start = [each["move"] for each in students[0].view["study"]["page"]["choices"]], time.perf_counter()
        for number, student in enumerate(students):
            student.send(type="choose", page=lesson.page, choice=moves[number % len(moves)])
        for student in students:
            student.answer()
        answered = time.perf_counter()
        lesson.reveal()
        for student in students:
            student.until(lambda view: view["live"]["tally"])
        revealed = time.perf_counter()
        yield Figure(f"{count} answers at once, all acknowledged", 1000 * (answered - start), "ms")
        yield Figure("Answers lost", count - len(room.report().answer_rows()), "answers", at_most=0)
        yield Figure("Reveal to the last screen", 1000 * (revealed - answered), "ms", at_most=1000)


def _moves(holes: int) -> Iterator[Figure]:
    """Time the moves of four people before a watcher, with each move saved."""
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        table = stack.enter_context(
            closing(GolfWidget(humans=["Ann", "Ben", "Cy", "Di"], holes=holes, seed=1, store=folder))
        )
        room, match, times = table.share(), table.match, []
        guests = [stack.enter_context(closing(Guest(link))) for link in (*room.links.values(), room.watch_link)]
        assert match
        while not match.is_over:
            mover, played = guests[match.position.turn], len(match.history)
            shown = mover.until(
                lambda view: view["match"]["prompt"]["choices"] or view["match"]["prompt"]["can_go_on"]
            )["match"]
            decision, moves = shown["steps"][-1]["id"], match.position.legal_moves()
            down = match.position.layouts[match.position.turn].index(None) + 1
            time.sleep(0.1)  # The room allows no more than ten messages a second.
            start = time.perf_counter()
            if shown["prompt"]["can_go_on"]:
                mover.send(type="command", name="go_on", decision=decision)
            else:
                mover.send(
                    type="play", decision=decision, move=f"swap {down}" if match.position.held else str(moves[0])
                )
            for guest in guests:
                guest.until(lambda view, last=decision: view["match"]["steps"][-1]["id"] > last)  # type: ignore[misc]
            times += [1000 * (time.perf_counter() - start)] * (len(match.history) - played)
        yield Figure("A move to the last other screen, median", statistics.median(times), "ms", at_most=100)
        yield Figure("The same, 95th percentile", percentile_95(times), "ms", at_most=100)


def _crowd(count: int) -> Iterator[Figure]:
    with closing(_lesson()) as lesson, ExitStack() as stack:
        link, process, refused = lesson.share().links["Class"], psutil.Process(), 0
        memory, start = process.memory_info().rss, time.perf_counter()
        for _ in range(count):
            try:
                stack.enter_context(closing(Guest(link))).until()
            except RefusedError:
                refused += 1
        yield Figure(f"{count} sockets: each admitted or refused", 1000 * (time.perf_counter() - start), "ms")
        yield Figure(f"{count} sockets: told that the room is full", refused, "sockets")
        yield Figure(f"{count} sockets: memory", (process.memory_info().rss - memory) / 1e6, "MB")
