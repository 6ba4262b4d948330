"""Turns a played hole into a lesson for a teacher to edit."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from ..analysis import Analysis, analyze, hint
from ..formats.files import save_new
from ..formats.lines import write_name
from ..game import Decision, GolfError, Match, Move, Position
from ..game.errors import brief, whole_number
from .prose import escape
from .questions import aim
from .source import HEADER

MAX_QUESTIONS = 5


def annotate(match: Match, hole: int | None = None) -> str:
    """The Markdown. It holds only cards that the table saw: no stock order and no seed."""
    decisions = _hole(match, hole)
    analyses = [analyze(each.position) for each in decisions]
    people = [seat for seat, level in enumerate(match.levels) if level is None] or range(len(match.names))
    asked = _worth_asking(decisions, analyses, people)
    first, result = decisions[0], decisions[-1].result
    names = escape(", ".join(match.names[:-1]) + f" and {match.names[-1]}")
    parts = [
        HEADER,
        f"# Hole {first.hole}: {names}",
        "The hole as it was played, with Expert's notes.",
        fence(first.position),
    ]
    if first.seat not in people:
        parts.append(f"**Seat:** {write_name(match.names[people[0]], ())}")
    for _, turn in groupby(range(len(decisions)), lambda at: (decisions[at].seat, decisions[at].position.turns)):
        parts += _turn([(decisions[at], analyses[at], at in asked) for at in turn])
    if result:
        scores = ", ".join(f"{escape(name)} {score}" for name, score in zip(match.names, result.scores, strict=True))
        parts += ["## The result", fence(result.position), f"Every card is turned up. The scores: {scores}."]
    return "\n\n".join(parts) + "\n"


def save_hole(match: Match) -> Path:
    """Save the last hole finished, or else the one in play, as a new file in the working folder."""
    return save_new(annotate(match), f"lesson-hole-{_hole(match, None)[0].hole}", ".md")


def _hole(match: Match, hole: int | None) -> list[Decision]:
    if not isinstance(match, Match):
        raise GolfError(f"a lesson is made from a Match, not {brief(match)}")
    if not (history := match.complete_history):
        raise GolfError("no move has been played yet, so there is nothing to make a lesson of")
    if hole is None:
        hole = match.results[-1].hole if match.results else history[-1].hole
    hole = whole_number("the hole", hole, history[0].hole, history[-1].hole)
    return [each for each in history if each.hole == hole]


def _worth_asking(decisions: Sequence[Decision], analyses: Sequence[Analysis], people: Sequence[int]) -> set[int]:
    """People's costliest mistakes; if they made none, the right move with the clearest lead."""
    theirs = [at for at, each in enumerate(decisions) if each.seat in people]
    if mistakes := [at for at in theirs if not analyses[at].verdict(decisions[at].move).right]:
        return set(sorted(mistakes, key=lambda at: -analyses[at].row(decisions[at].move).cost)[:MAX_QUESTIONS])
    clear = [at for at in theirs if not all(each.right for each in analyses[at].verdicts)]
    return set(sorted(clear, key=lambda at: -analyses[at].moves[1].cost)[:1])


def _turn(steps: Sequence[tuple[Decision, Analysis, bool]]) -> Iterator[str]:
    """A turn on one line, unless a question comes in the middle of it."""
    run: list[tuple[Decision, Analysis]] = []
    for decision, analysis, asked in steps:
        if asked:
            yield from _moves(run)
            yield question(analysis, decision.move)
            run = []
        run.append((decision, analysis))
    yield from _moves(run)


def _moves(run: Sequence[tuple[Decision, Analysis]]) -> Iterator[str]:
    if not run:
        return
    played = ", ".join(_with_cards(each) for each, _ in run)
    notes = [_note(analysis, each.move) for each, analysis in run if not analysis.verdict(each.move).right]
    last, analysis = run[-1]
    if not notes and not last.position.is_opening:
        notes = [_note(analysis, last.move)]
    mover = escape(run[0][0].position.names[run[0][0].seat])
    yield f"**Move ({mover}):** `{played}`" + "".join(f"\n{note}" for note in notes)


def _with_cards(decision: Decision) -> str:
    shown = " ".join(map(str, [decision.card] if decision.card else decision.knocked.values()))
    return f"{decision.move} ({shown})" if shown else str(decision.move)


def _note(analysis: Analysis, move: Move) -> str:
    verdict, why = analysis.verdict(move), _why(analysis, move)
    if not verdict.right:
        return f"{verdict.label.title()}{', with the match settled' if verdict.settled else ''}: {why}"
    return why if move == analysis.best.move else f"{verdict.label.title()}. {why}"


def question(analysis: Analysis, move: Move) -> str:
    """Asks for the best move where `move` was played."""
    position, best = analysis.position, analysis.best.move
    right = " or ".join(f"`{each.move}`" for each in analysis.verdicts if each.right)
    lines = [
        f"**Question:** {escape(position.names[position.turn])} to play. What is the best move?{aim(analysis)}\n",
        f"- **Hint:** {escape(hint(analysis).think)}",
        f"- **Right:** {right} {_why(analysis, best)}",
    ]
    if not (played := analysis.verdict(move)).right:
        lines.append(f"- **Wrong:** `{played.move}` loses {played.amount}. It is the move that was played.")
    return "\n".join(lines)


def _why(analysis: Analysis, move: Move) -> str:
    return escape(analysis.reason(move).text)


def fence(position: Position) -> str:
    return f"```golf\n{position}\n```"
