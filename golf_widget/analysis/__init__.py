"""What each move is worth and why: move tables, verdicts, reasons and hints."""

from .analyzing import analyze, analyze_many, deepen
from .coach.principles import PRINCIPLES
from .coach.principles.argument import THEMES, Principle, Theme
from .coach.what_if import WhatIf
from .coach.words import Place
from .draws import next_cards, unseen_ranks
from .grades import GRADES, Grade, Verdict, grade, is_right
from .hints import hint, theme_of
from .move_table import Analysis
from .reasons import Reason
from .rows import Row
from .sweeps import Sweep, sweep

__all__ = [
    "GRADES",
    "PRINCIPLES",
    "THEMES",
    "Analysis",
    "Grade",
    "Place",
    "Principle",
    "Reason",
    "Row",
    "Sweep",
    "Theme",
    "Verdict",
    "WhatIf",
    "analyze",
    "analyze_many",
    "deepen",
    "grade",
    "hint",
    "is_right",
    "next_cards",
    "sweep",
    "theme_of",
    "unseen_ranks",
]
