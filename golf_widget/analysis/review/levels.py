"""The level that somebody plays like."""

from ...game import Rules

LOSS_PER_DECISION = {
    2: {"easy": 0.45, "standard": 0.34, "hard": 0.08, "expert": 0.0},
    3: {"easy": 0.47, "standard": 0.26, "hard": 0.12, "expert": 0.0},
    4: {"easy": 0.5, "standard": 0.28, "hard": 0.15, "expert": 0.0},
}
"""By seats, what each level loses in nine-hole matches. All three tables are from scripts/measure/handicap.py."""

HANDICAPS = {
    2: {"easy": 72, "standard": 53, "hard": 12, "expert": 0},
    3: {"easy": 66, "standard": 38, "hard": 17, "expert": 0},
    4: {"easy": 66, "standard": 37, "hard": 20, "expert": 0},
}

OTHER_TABLES: dict[tuple[str, int], dict[str, tuple[float, int]]] = {
    ("2x4", 2): {"easy": (0.52, 96), "standard": (0.33, 64), "hard": (0.18, 31), "expert": (0.0, 0)},
    ("2x4", 4): {"easy": (0.51, 86), "standard": (0.29, 50), "hard": (0.14, 24), "expert": (0.0, 0)},
    ("3x3", 2): {"easy": (0.5, 124), "standard": (0.4, 97), "hard": (0.18, 41), "expert": (0.0, 0)},
    ("3x3", 4): {"easy": (0.32, 65), "standard": (0.29, 62), "hard": (0.12, 26), "expert": (0.0, 0)},
}
"""By layout and seats, each level's loss and handicap in the named game."""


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
