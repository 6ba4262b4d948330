"""The level that somebody plays like."""

LOSS_PER_DECISION = {
    2: {"easy": 0.42, "standard": 0.32, "hard": 0.08, "expert": 0.0},
    3: {"easy": 0.41, "standard": 0.29, "hard": 0.11, "expert": 0.0},
    4: {"easy": 0.58, "standard": 0.25, "hard": 0.14, "expert": 0.0},
}
"""By seats, what each level loses in nine-hole matches, as measured by scripts/measure/review.py."""

HANDICAPS = {
    2: {"easy": 60, "standard": 46, "hard": 10, "expert": 0},
    3: {"easy": 60, "standard": 45, "hard": 14, "expert": 0},
    4: {"easy": 60, "standard": 44, "hard": 18, "expert": 0},
}
"""By seats, each level's handicap, as measured by scripts/measure/handicap.py."""


def plays_like(loss_per_decision: float, seats: int) -> str:
    """The level whose measured loss is nearest."""
    levels = LOSS_PER_DECISION[seats]
    return min(levels, key=lambda level: abs(levels[level] - loss_per_decision))
