"""What all actions have in common. js/src/protocol.ts is generated from the features' action types."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar

from msgspec import Struct

from ..game import GolfError


class Action(Struct, tag_field="type", tag=str.lower, forbid_unknown_fields=True):
    """A request, told from the others by its `type`: the class's name in lower case."""

    host_only: ClassVar[bool] = True
    """Where this is False, the feature itself checks the viewer's seat."""


class DecisionAction(Action):
    """A request about one decision, dropped if the table has moved on since."""

    decision: int


class FieldError(GolfError):
    """What was typed in one field is refused. The browser marks that field, and shows the message under it."""

    def __init__(self, message: str, field: str) -> None:
        super().__init__(message)
        self.field = field


@contextmanager
def for_field(field: str) -> Iterator[None]:
    """Lays any error raised inside at that field's door."""
    try:
        yield
    except GolfError as error:
        raise FieldError(str(error), field) from error
