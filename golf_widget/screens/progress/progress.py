"""The Progress page and the statistics panel are kept up to date here, while matches are graded or imported."""

import base64
import json
import re
import zlib
from collections.abc import Iterator

from ...analysis import PRINCIPLES
from ...game import GAMES, GolfError, Rules
from ...store import MAX_PROGRESS_FILE, Imported, Progress, Store
from ...support.chart import interval_chart
from ...teaching.course import course_names
from ..actions import Viewer
from ..analyses import Analyses
from ..drawing.views import Download
from ..drawing.wording import counted
from ..learner import Learner
from ..scheduler import Job, Scheduler
from ..store import GuardedStore
from ..table.table import Table
from .after_match import AfterMatch, level_handicaps
from .archive import archive_view
from .practice import OwnMistakes, Plan, plan_ten_minutes
from .views import ArchiveView, Browse, CostView, HandicapPoint, OwnHandicap, ProgressPageView, ProgressView


class ProgressPages:
    """Each page is read from the store when it opens or changes, so that drawing it reads nothing."""

    def __init__(
        self, table: Table, store: GuardedStore, learner: Learner, analyses: Analyses, scheduler: Scheduler
    ) -> None:
        self._store, self._learner, self._analyses, self._scheduler = store, learner, analyses, scheduler
        self.after_match = AfterMatch(table, store, scheduler)
        self.archive: ArchiveView | None = None
        self._browsing: Browse | None = None
        self._page: ProgressPageView | None = None
        self._grading: Job | None = None
        self._importing: Job | None = None
        self._share_imported = 0.0
        self._import_note: str | None = None
        table.watchers.append(self.close_page)

    def open_page(self) -> None:
        self._page, self._import_note = _page_view(self._store.needed, self._learner.name), None
        self._start_grading()

    def close_page(self) -> None:
        self._page = None
        self._stop_idle_grading()

    def browse(self, asked: Browse) -> None:
        self._browsing = asked
        self.archive = archive_view(self._store.needed, asked, self._learner.name)
        self._start_grading()

    def close_archive(self) -> None:
        self._browsing = self.archive = None
        self._stop_idle_grading()

    def refresh(self) -> None:
        """Read whatever is on show from the store again."""
        self._learner.refresh()
        if self._browsing:
            self.archive = archive_view(self._store.needed, self._browsing, self._learner.name)
        if self._page:
            self._page = _page_view(self._store.needed, self._learner.name)

    def switch_player(self, name: str) -> None:
        self._learner.choose(name)
        self._import_note = None
        self.refresh()
        self._start_grading()

    def mistakes(self, theme: str | None, player: str | None, *, grade: bool) -> OwnMistakes:
        if not (found := self._store.needed.mistakes(theme, player, grade=grade)):
            raise GolfError("there are no mistakes to practise yet: they are gathered from finished matches")
        return OwnMistakes(found, self._store, self._analyses)

    def plan_practice(self) -> tuple[Plan, OwnMistakes]:
        """Return the learner's next ten minutes, and the mistakes that they begin with."""
        store, name = self._store.needed, self._learner.name
        plan = plan_ten_minutes(store, store.progress(name, grade=False))
        due = store.mistakes(player=name, count=plan.mistakes, grade=False) if plan.mistakes else []
        return plan, OwnMistakes(due, self._store, self._analyses)

    def export(self) -> Download:
        store, name = self._store.needed, self._learner.name
        if not (name in store.players() or store.lessons_done(name) or store.progress(name, grade=False).puzzles):
            raise GolfError(f"nothing is stored for {name} yet, so there is nothing to export: try Change player")
        stem = "-".join(["golf-progress", *re.findall(r"\w+", name)])
        return Download(f"{stem}.json", store.progress_text(name))

    def start_import(self, packed: str) -> None:
        if self._importing and self._importing.running:
            raise GolfError("one file is being imported: wait until it is done")
        self._share_imported, self._import_note = 0.0, None
        steps = self._store.needed.import_in_steps(_unpack(packed))
        self._importing = self._scheduler.start(steps, self._after_import_step)

    def view(self, viewer: Viewer) -> ProgressView:
        if not viewer.is_host:
            return ProgressView("", None, None, self.after_match.view)
        busy = self._importing and self._importing.running and not self._import_note
        note = f"Importing: {self._share_imported:.0%}" if busy else self._import_note
        return ProgressView(self._learner.name, self._page, note, self.after_match.view)

    def _after_import_step(self, step: float | Imported) -> None:
        if not isinstance(step, Imported):
            self._share_imported = step
            return
        if step.players and self._learner.name not in step.players:
            self._learner.choose(step.players[0])
        self._import_note = _import_note(step)
        self.refresh()
        self._start_grading()

    @property
    def _awaits_grades(self) -> bool:
        """Matches are graded only while a page that lacks their grades is on show."""
        in_archive = self._browsing and self._browsing.grade and self.archive and self.archive.ungraded
        return bool(in_archive or (self._page and self._page.ungraded))

    def _start_grading(self) -> None:
        if self._awaits_grades and not (self._grading and self._grading.running):
            self._grading = self._scheduler.start(self._grading_steps(), self._after_grading_step)

    def _grading_steps(self) -> Iterator[bool]:
        """Grade a hole at each step, and yield whether it was the last of its match."""
        with self._store.trying():
            while self._store.needed.ungraded():
                yield from self._store.needed.grade_next_in_steps()

    def _after_grading_step(self, match_is_graded: bool) -> None:
        if match_is_graded:
            self.refresh()
            self._stop_idle_grading()

    def _stop_idle_grading(self) -> None:
        if self._grading and not self._awaits_grades:
            self._grading.stop()


def _page_view(store: Store, player: str) -> ProgressPageView:
    found = store.progress(player, grade=False)
    players = store.known_players()
    trend = [HandicapPoint(1000 * each.ended.timestamp(), *each[1:]) for each in found.trend]
    levels = level_handicaps(found.seats, _game_of(found)[1])
    benchmarks = {f"{level.label} {level.points:g}": level.points for level in levels}
    return ProgressPageView(
        players=players if player in players else [player, *players],
        handicap=None
        if found.handicap is None
        else OwnHandicap.of(player, found.handicap, found.handicap_error or 0.0, found.holes),
        basis=_basis(found),
        trend=trend,
        levels=levels,
        chart=interval_chart([each.points for each in trend], [each.error for each in trend], benchmarks),
        costs=[
            CostView(PRINCIPLES[key].name, PRINCIPLES[key].rule, lately, list(over_time))
            for key, lately, over_time in found.costs
        ],
        lessons=[name in found.lessons for name in course_names()],
        ratings=list(found.ratings),
        puzzles=found.puzzles,
        solved=found.solved,
        plan=plan_ten_minutes(store, found).steps,
        ungraded=found.ungraded,
    )


def _game_of(found: Progress) -> tuple[str, Rules]:
    return next(game for game in GAMES.items() if game[1].layout == found.layout)


def _basis(found: Progress) -> str:
    holes = f"From the last {counted(found.holes, 'hole')}"
    if found.unaided:
        return f"{holes}, played without help."
    if found.layout != Rules.layout:
        return f"{holes} of {_game_of(found)[0]} Golf. An unaided six-card match replaces it."
    return f"{holes}, with help or house rules. An unaided match replaces it."


def _unpack(packed: str) -> str:
    """Read a file that the browser has gzipped and put in base64, since a kernel takes only so much in one message."""
    try:
        data = zlib.decompressobj(wbits=31).decompress(base64.b64decode(packed), MAX_PROGRESS_FILE + 1)
    except (ValueError, zlib.error):
        raise GolfError("the file did not arrive whole, so nothing was imported") from None
    if len(data) > MAX_PROGRESS_FILE:
        raise GolfError(f"that file is too large: a progress file may be at most {MAX_PROGRESS_FILE:,} bytes")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise GolfError("that file is not text in UTF-8 or UTF-16, so it is not a progress file") from None


def _import_note(imported: Imported) -> str:
    counts = [
        counted(imported.matches, "match", "matches"),
        counted(imported.lessons, "lesson"),
        counted(imported.puzzles, "puzzle"),
    ]
    new = [words for words, count in zip(counts, imported[1:], strict=True) if count]
    whose = f" for {', '.join(imported.players)}" if imported.players else ""
    return f"Imported{whose}: {', '.join(new) or 'no new matches, lessons or puzzles'}."
