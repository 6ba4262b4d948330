"""Draws an assignment's cards and puzzles once, and keeps them through its later editions."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from ..lessons import Lesson
from .parts import DealPart, LessonPart, Part

_PUZZLE = re.compile(r"^(?=## Puzzle \d+$)", re.M)


def seed_for(kind: str, earlier: int, name: str) -> int:
    """The same name draws the same puzzles and cards on any computer. `earlier` parts of the kind come before."""
    return int.from_bytes(hashlib.shake_256(f"golf {kind} {earlier} {name}".encode()).digest(5))


def is_drawn(part: Part) -> bool:
    """A part is drawn if the teacher asked for some holes or some puzzles, and did not say which."""
    return part.is_drawn if isinstance(part, DealPart) else bool(_puzzles(part))


def keep_draws(parts: Sequence[Part], earlier: Iterable[Part]) -> tuple[Part, ...]:
    """Each drawn part takes the cards or the puzzles of an earlier part that was asked for in the same way."""
    free = [each for each in earlier if is_drawn(each) or isinstance(each, DealPart)]
    free = [each for each in free if all(is_drawn(part) or _draw(part) != _draw(each) for part in parts)]
    kept: dict[int, Part] = {}
    tests: tuple[Callable[[Part, Part], bool], ...] = (
        lambda old, new: _draw(old) == _draw(new),
        lambda old, new: _request(old) == _request(new) and len(_draw(old)) == len(_draw(new)),
        lambda old, new: _request(old) == _request(new),
    )
    for fits in tests:
        for at, part in enumerate(parts):
            if at not in kept and is_drawn(part) and (found := [each for each in free if fits(each, part)]):
                kept[at] = found[0]
                free = [each for each in free if _draw(each) != _draw(found[0])]
    if all(_draw(parts[at]) == _draw(each) for at, each in kept.items()):
        return tuple(parts)
    return _redrawn(parts, kept)


def _redrawn(parts: Sequence[Part], kept: dict[int, Part]) -> tuple[Part, ...]:
    """What is drawn afresh must not repeat what is kept."""
    seeds = {each.code.seed for each in kept.values() if isinstance(each, DealPart)}
    asked = {name for each in kept.values() for name in _puzzles(each)}
    result = list(parts)
    for at, part in enumerate(parts):
        old = kept.get(at)
        if isinstance(part, DealPart) and part.is_drawn:
            seed = (old if isinstance(old, DealPart) else part).code.seed
            while not old and seed in seeds:
                seed = seed_for("deal", 0, str(seed))
            seeds.add(seed)
            result[at] = replace(part, code=replace(part.code, seed=seed))
        elif isinstance(part, LessonPart) and (own := _puzzles(part)):
            had = _puzzles(old) if old else {}
            if had.keys() <= own.keys() and (had or asked.isdisjoint(own)):
                continue
            alike = (each for other in (part, *parts) if other.title == part.title for each in _puzzles(other).items())
            choice = had | {name: text for name, text in alike if name not in asked} | own
            chosen = dict(list(choice.items())[: len(own)])
            asked |= chosen.keys()
            heading = _PUZZLE.split(part.lesson.to_text())[0]
            text = heading + "\n\n".join(had.get(name, each) for name, each in chosen.items())
            result[at] = replace(part, lesson=Lesson.from_text(f"{text}\n"))
    return tuple(result)


def _request(part: Part) -> object:
    return replace(part.code, seed=0) if isinstance(part, DealPart) else part.title


def _draw(part: Part) -> list[object]:
    return [part.code] if isinstance(part, DealPart) else [*_puzzles(part)]


def _puzzles(part: Part) -> dict[str, str]:
    """Each drawn puzzle's text is kept under its heading, which has its number. The engine alone marks it."""
    if isinstance(part, DealPart) or part.kind != "puzzles" or any(q.answers for q in part.questions.values()):
        return {}
    return {text.partition("\n")[0]: text.rstrip() for text in _PUZZLE.split(part.lesson.to_text())[1:]}
