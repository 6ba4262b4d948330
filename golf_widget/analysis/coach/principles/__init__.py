"""The principles behind reasons, hints, mistake themes, puzzles, the course and the strategy card.

Each principle is one subclass of `Argument`, in `columns.py`, `prices.py` or `endings.py`. To add a principle, write
its class where it belongs in the order of learning. The tables here are read from those files.
"""

from collections.abc import Mapping
from types import MappingProxyType

from ..case import Case
from . import columns, endings, prices
from .argument import Argument, Principle, stage_of

ARGUMENTS: Mapping[str, Argument] = {
    each.principle.key: each()
    for module in (columns, prices, endings)
    for each in vars(module).values()
    if each in Argument.__subclasses__()
}
"""Each principle's key maps to the coach's argument for it."""

PRINCIPLES: Mapping[str, Principle] = MappingProxyType({key: each.principle for key, each in ARGUMENTS.items()})
"""The principles stand under their keys, in the order in which they are best learnt."""

_TESTS = sorted(
    ((test, argument) for argument in ARGUMENTS.values() for test in argument.tests()),
    key=lambda each: each[0].priority,
)


def principle_of(case: Case) -> str | None:
    """Return the key of the first principle that passes a test. A close call has none."""
    if case.is_close:
        return None
    stage = stage_of(case.facts)
    for test, argument in _TESTS:
        if stage in test.stages and test.passes(argument, case):
            return argument.principle.key
    return None
