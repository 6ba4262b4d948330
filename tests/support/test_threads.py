"""NumPy has one thread inside our calls, and the user's own number outside them."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
import threadpoolctl

from golf_widget import GolfError, Position, analyze, make_bot, review
from golf_widget.analysis import deepen, next_cards
from golf_widget.evaluation.batch.positions import PositionBatch
from golf_widget.support import threads
from golf_widget.support.threads import one_thread
from tests.games import random_match

TO_DRAW = Position.from_text("A: 9 K 4 / ? ? 7\nB: 6 Q A / 6 ? ?\npile: 5 8 J")
TO_PLACE = Position.from_text("A: 9 K 4 / ? ? 7\nB: 6 Q A / 6 ? ?\npile: 5 8 J\ndrawn: 9")
BLAS = threadpoolctl.ThreadpoolController().select(user_api="blas")
USERS_OWN = 3


def number():
    return BLAS.lib_controllers[0].num_threads


@pytest.fixture(autouse=True)
def users_own_setting(monkeypatch):
    if not BLAS.lib_controllers:
        pytest.skip("this NumPy's threads cannot be set")
    monkeypatch.setattr(threads, "_LIBRARIES", threads._Libraries())
    with BLAS.limit(limits=USERS_OWN):
        with one_thread():  # This leaves the setting open to any thread, as it is when the user has set none.
            pass
        yield


WORK = {
    "Expert": lambda: make_bot("expert").choose(TO_DRAW),
    "Expert, at many tables": lambda: make_bot("expert").choose_together([TO_DRAW, TO_PLACE]),
    "Hard's play-outs": lambda: make_bot("playouts").choose(TO_PLACE),
    "an analysis and its reason": lambda: analyze(TO_DRAW).reason(),
    "the next cards": lambda: next_cards(TO_DRAW),
    "play-outs": lambda: analyze(TO_PLACE, 30),
    "a review": lambda: review(random_match(), progress=False),
}


@pytest.mark.parametrize("work", WORK.values(), ids=WORK)
def test_every_kind_of_work_has_one_thread(work, monkeypatch):
    met, placing = set(), PositionBatch.placing

    def watched(*arguments):
        met.add(number())
        return placing(*arguments)

    monkeypatch.setattr(PositionBatch, "placing", watched)
    work()
    assert (met, number()) == ({1}, USERS_OWN)


def test_the_users_setting_is_back_between_batches_and_after_an_error():
    assert [number() for _ in deepen(TO_PLACE, 400)] == [USERS_OWN] * 2
    with pytest.raises(GolfError), one_thread():
        analyze("no position")
    assert number() == USERS_OWN


def test_calls_may_overlap_between_threads():
    deeper, click = one_thread(), one_thread()
    with ThreadPoolExecutor(1) as other:
        other.submit(deeper.__enter__).result()
        with click:
            other.submit(deeper.__exit__, None, None, None).result()
            assert number() == 1
        assert number() == other.submit(number).result() == USERS_OWN


def test_a_library_with_a_number_for_each_thread_is_held_in_each(monkeypatch):
    class Mkl(threading.local):
        internal_api, filepath, num_threads = "mkl", "libmkl_rt.so", 4

        def set_num_threads(self, count):
            self.num_threads = count

    mkl = Mkl()
    monkeypatch.setattr(threadpoolctl, "ThreadpoolController", lambda: SimpleNamespace(lib_controllers=[mkl]))
    deeper = one_thread(search_again=True)
    with ThreadPoolExecutor(1) as other:
        other.submit(deeper.__enter__).result()
        with one_thread():
            assert mkl.num_threads == other.submit(lambda: mkl.num_threads).result() == 1
            other.submit(deeper.__exit__, None, None, None).result()
        assert mkl.num_threads == other.submit(lambda: mkl.num_threads).result() == 4


@pytest.mark.parametrize("lacking", ["threadpoolctl", "threads"])
def test_it_does_nothing_where_it_can_do_nothing(lacking, monkeypatch):
    monkeypatch.setattr(threads, "_LIBRARIES", threads._Libraries())
    with monkeypatch.context() as patch:
        if lacking == "threadpoolctl":
            patch.setitem(sys.modules, "threadpoolctl", None)
        else:
            patch.setattr(threads, "IN_BROWSER", True)
        with one_thread():
            assert number() == USERS_OWN
    assert make_bot("expert").choose(TO_PLACE) == "swap 4"
