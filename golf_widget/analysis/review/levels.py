"""The level that somebody plays like."""

LOSS_PER_DECISION = {
    2: {"easy": 0.4, "standard": 0.28, "hard": 0.09, "expert": 0.0},
    3: {"easy": 0.39, "standard": 0.31, "hard": 0.09, "expert": 0.0},
    4: {"easy": 0.43, "standard": 0.29, "hard": 0.13, "expert": 0.0},
}
"""By seats, what each level loses in nine-hole matches, as measured by scripts/measure/review.py."""


def plays_like(loss_per_decision: float, seats: int) -> str:
    """The level whose measured loss is nearest."""
    levels = LOSS_PER_DECISION[seats]
    return min(levels, key=lambda level: abs(levels[level] - loss_per_decision))
