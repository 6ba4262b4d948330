"""Long work runs in slices, with threads or without."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from golf_widget import analyze
from golf_widget.screens import scheduler
from golf_widget.screens.actions import HOST, SPECTATOR, Viewer
from golf_widget.screens.inspector import inspector
from golf_widget.support import runtime
from tests.hosts.notebook.clicks import finish_work
from tests.screens.seated import Seated
from tests.screens.test_help import PAIR


def test_with_no_threads_the_event_loop_takes_turns_between_jobs(monkeypatch):
    async def run():
        kept = []
        with monkeypatch.context() as patch:
            patch.setattr(runtime, "IN_BROWSER", True)
            patch.setattr(threading.Thread, "start", None)
            one = scheduler.Scheduler(scheduler.soon, threading.Lock, kept.append)
            jobs = [one.start(iter(letters), kept.append) for letters in ("abc", "xy")]
            assert kept == []
            while any(job.running for job in jobs):
                await asyncio.sleep(0)
        return kept

    with ThreadPoolExecutor(1) as apart:  # Playwright may hold this thread's event loop.
        assert apart.submit(asyncio.run, run()).result() == list("axbyc")


def test_every_slice_of_every_job_runs_on_one_thread():
    """Each thread that sends a view would cost ipykernel a socket."""
    threads = []
    for _ in range(3):
        one = scheduler.Scheduler(scheduler.soon, threading.Lock, threads.append)
        one.start(iter(range(100)), lambda _: threads.append(threading.current_thread()))
        finish_work()
    assert (len(threads), len(set(threads))) == (300, 1)
    assert threading.current_thread() not in threads


def test_the_game_goes_on_while_a_review_is_graded():
    seated = Seated.dealt()
    seated.finish_hole()
    seated.act("startreview")
    seated.work(slices=1)
    assert 0 < seated.view().review.graded < 1
    seated.act("command", name="go_on")
    seated.work()
    assert seated.view().review is None


def test_play_outs_are_kept_after_stop_and_after_looking_elsewhere(monkeypatch):
    monkeypatch.setattr(inspector, "deepen", lambda position, _: (analyze(position, count) for count in (30, 40, 50)))
    seated = Seated.at(PAIR)
    seated.press("open", "deepen")
    seated.work(slices=2)
    seated.press("stop", "deepen")
    seated.work(slices=2)  # The stopped job's last, and one that goes on from 40.
    seated.play("swap 4")
    seated.act("recall", index=0)
    assert seated.view().aids.inspector.ranking.method == "played out 50 times"


@pytest.mark.parametrize("error", [ZeroDivisionError("odd"), MemoryError("odd")])
def test_a_job_that_fails_says_so_on_the_table(monkeypatch, error):
    def failing(position, playouts):
        raise error
        yield

    monkeypatch.setattr(inspector, "deepen", failing)
    seated = Seated.at(PAIR)
    sent, *guests = map(seated.follow, (HOST, Viewer.at_seat(0), SPECTATOR))
    seated.press("open", "deepen")
    seated.work()
    assert f"{type(error).__name__}: odd" in sent[-1]["receipt"]["error"]
    assert sent[-1]["content"]["aids"]["inspector"]["progress"] is None
    assert [views[-1]["receipt"]["error"] for views in guests] == [None, None]
