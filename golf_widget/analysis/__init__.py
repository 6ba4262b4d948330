"""What each move is worth and why: move tables, reasons, hints and grades."""

from .coach.principles import PRINCIPLES, Principle
from .coach.what_if import WhatIf
from .coach.words import Place
from .forecasts import MoveForecast
from .grades import GRADES, THRESHOLDS, Grade, grade, is_right
from .hints import Hint, hint
from .many import analyze_many
from .next_cards import NextCard, next_cards, unseen_ranks
from .reasons import Reason
from .rows import Row
from .table import Analysis, analyze, deepen
from .themes import THEMES, Theme, theme_of
from .verdicts import Verdict, verdict

__all__ = [
    "GRADES",
    "PRINCIPLES",
    "THEMES",
    "THRESHOLDS",
    "Analysis",
    "Grade",
    "Hint",
    "MoveForecast",
    "NextCard",
    "Place",
    "Principle",
    "Reason",
    "Row",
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
    "theme_of",
    "unseen_ranks",
    "verdict",
]
