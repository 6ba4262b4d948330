"""What the browser may ask of the inspector, the hints and the tutor."""

from typing import Literal

from ..actions import Action, Answer


class Inspect(Action):
    """Press one of the inspector's buttons."""

    name: Literal["open", "close", "back", "forward", "live", "deepen", "stop", "edit", "stop_editing", "play_on"]


class Recall(Action):
    """Open the inspector on a decision, by its index in `Match.history`."""

    index: int


class Edit(Answer):
    """Put a card at a place, or with None turn that place's card face down."""

    place: str
    card: str | None


class Consult(Answer):
    """Take a step of the hint, or answer the tutor."""

    name: Literal["more", "less", "think_again", "play_anyway"]


StudyAction = Inspect | Recall | Edit | Consult
