"""What all actions have in common. js/src/protocol.ts is generated from the features' action types."""

from typing import ClassVar

from msgspec import Struct


class Action(Struct, tag_field="type", tag=str.lower, forbid_unknown_fields=True):
    """A request, told from the others by its `type`: the class's name in lower case."""

    host_only: ClassVar[bool] = True
    """Where this is False, the feature itself checks the viewer's seat."""


class DecisionAction(Action):
    """A request about one decision, dropped if the table has moved on since."""

    decision: int
