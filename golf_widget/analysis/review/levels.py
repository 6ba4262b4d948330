"""The level that somebody plays like."""

from ...game import Rules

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


OTHER_TABLES: dict[tuple[str, int], dict[str, tuple[float, int]]] = {}
"""By layout and seats, each level's loss and handicap in the named game, as measured by scripts/measure/games.py."""


def plays_like(loss_per_decision: float, seats: int, rules: Rules = Rules()) -> str:
    """The level whose measured loss is nearest."""
    levels = _measured(seats, rules)
    return min(levels, key=lambda level: abs(levels[level][0] - loss_per_decision))


def handicaps(seats: int, rules: Rules = Rules()) -> dict[str, int]:
    return {level: handicap for level, (_, handicap) in _measured(seats, rules).items()}


def _measured(seats: int, rules: Rules) -> dict[str, tuple[float, int]]:
    """At the table with this layout that is nearest in size."""
    tables = OTHER_TABLES | {
        (Rules.layout, size): {level: (loss, HANDICAPS[size][level]) for level, loss in losses.items()}
        for size, losses in LOSS_PER_DECISION.items()
    }
    return tables[min(tables, key=lambda table: (table[0] != rules.layout, abs(table[1] - seats), -table[1]))]
