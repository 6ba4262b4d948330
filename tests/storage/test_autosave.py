"""No acknowledged move is lost: not to a kill, and not to another kernel."""

import multiprocessing
import random

import pytest

from golf_widget import Match, Store
from golf_widget.storage import database
from golf_widget.store import Autosave, MovedOnError
from golf_widget.tools.bench.groups import durability
from tests.storage.playing import saved_match

FORK = multiprocessing.get_context("fork")


def test_the_store_follows_every_move_hint_and_undo():
    store, match, chance = Store(), Match(["Ann", 'Zoë: "<b>"\n'], holes=3, seed=5), random.Random(1)
    autosave = store.autosave(match)
    autosave.save()
    assert store.matches() == []
    match.play("flip 1")
    while not match.is_over:
        if chance.random() < 0.1 and match.history:
            match.undo(min(len(match.history), chance.randint(1, 5)))
        match.play(chance.choice(match.position.legal_moves()))
        if chance.random() < 0.1:
            match.mark("hint")
        autosave.save()
        assert store.load(autosave.id).to_text() == match.to_text()
    assert store.statistics(kind="helped", grade=False).overall.matches == 1
    match.undo(len(match.history) - 1)
    autosave.save()
    assert store.resume().match.to_text() == match.to_text()
    assert store.statistics(kind="helped").overall.matches == 0


@pytest.mark.slow
def test_a_hundred_kills_of_four_writers_at_once_lose_no_acknowledged_move():
    kills, _, acknowledged, lost, faults = (figure.value for figure in durability.measure(0.1))
    assert (kills, lost, faults) == (100, 0, 0)
    assert acknowledged > 50


def test_the_count_of_lost_moves_sees_a_save_that_does_nothing(monkeypatch):
    monkeypatch.setattr(Autosave, "save", lambda _: True)
    *_, lost, _ = durability.measure(0.008)
    assert lost.met is False


def _at_once(work, count, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 60)
    gate = FORK.Barrier(count)
    kernels = [FORK.Process(target=work, args=(number, gate)) for number in range(count)]
    for kernel in kernels:
        kernel.start()
    for kernel in kernels:
        kernel.join()
    assert [kernel.exitcode for kernel in kernels] == [0] * count


def test_four_kernels_writing_at_once_lose_nothing_and_count_nothing_twice(tmp_path, monkeypatch):
    def write(number, gate):
        gate.wait()
        for seed in (2 * number, 2 * number + 1):
            autosave = Store().autosave(Match(["Ann", "Dale"], 1, seed))
            for decision in expected[seed].history:
                autosave.match.play(decision.move)
                autosave.save()

    expected = [saved_match(Store(tmp_path), seed).match for seed in range(8)]
    _at_once(write, 4, monkeypatch)
    store = Store()
    stored = sorted((store.load(each.id) for each in store.matches()), key=lambda match: match.seed)
    assert [match.history for match in stored] == [match.history for match in expected]
    assert store.statistics(grade=False).overall.matches == 8


def test_two_kernels_racing_in_one_match_leave_one_match_with_every_acknowledged_move(tmp_path, monkeypatch):
    def race(number, gate):
        store, chance, acknowledged = Store(), random.Random(number), []
        autosave = store.resume(1)
        gate.wait()
        while not (match := autosave.match).is_over:
            move = match.play(chance.choice(match.position.legal_moves())).move
            try:
                autosave.save()
                acknowledged.append(f"{len(match.history)} {move}")
            except MovedOnError:
                autosave = store.resume(1)
        (tmp_path / str(number)).write_text("".join(f"{line}\n" for line in acknowledged))

    store = Store()
    saved_match(store, holes=2, moves=1)
    _at_once(race, 2, monkeypatch)
    acknowledged = [line for number in "01" for line in (tmp_path / number).read_text().splitlines()]
    stored = [f"{at} {decision.move}" for at, decision in enumerate(store.load(1).history, 1)]
    assert sorted(acknowledged) == sorted(stored[1:])
    assert sum(store.statistics(grade=False).kinds.values()) == len(store.matches()) == 1


def test_a_table_that_is_behind_cannot_write():
    ahead = saved_match(Store(), moves=4)
    behind = Store().resume()
    ahead.match.play("stock")
    ahead.save()
    behind.match.play("pile")
    with pytest.raises(MovedOnError):
        behind.save()
    assert Store().resume().match.position == ahead.match.position


def test_a_match_deleted_in_play_stays_deleted():
    autosave = saved_match(Store(), holes=9, moves=70)
    Store().delete(autosave.id)
    other = saved_match(Store(), seed=1, moves=2)
    autosave.match.play(autosave.match.position.legal_moves()[0])
    assert (autosave.save(), autosave.deleted) == (False, True)
    assert [each.id for each in Store().matches()] == [other.id]


def test_a_match_whose_file_was_deleted_is_saved_whole_by_its_next_move():
    autosave = saved_match(store := Store(), holes=9, moves=70)
    store.path.unlink()
    autosave.match.play(autosave.match.position.legal_moves()[0])
    autosave.save()
    assert Store().resume().match.history == autosave.match.history


def test_a_persons_match_is_offered_from_behind_any_number_of_watched_ones():
    store = Store()
    mine = saved_match(store, moves=1)
    for seed in range(1, 56):
        watched = saved_match(store, seed, moves=1, levels=("easy", "easy"), names=("null", "Dale"))
    assert store.resumable().id == mine.id
    store.delete(mine.id)
    assert store.resumable().id == watched.id


def test_watching_does_not_take_the_place_of_a_persons_match():
    store, mine, watched = Store(), Match(["Ann", "Dale"], seed=1), Match(["Dale", "Priya"], seed=2)
    mine.levels, watched.levels = (None, "easy"), ("easy", "easy")
    for match in (mine, watched):
        match.play("flip 1")
        store.autosave(match).save()
    assert store.resume().match.names == mine.names
