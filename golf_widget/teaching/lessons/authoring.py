"""Gives a teacher a first draft: Expert's notes and questions on any tree, and the lesson of a played hole."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from ...analysis import Analysis, analyze, hint
from ...analysis.vocabulary import in_sentence, loses, move_name, verdict_on
from ...game import GameNode, GolfError, Match, Move, Position
from ...game.chance import could_show, count_shown
from ...game.errors import brief, whole_number
from ...game.files import save_new
from ...game.tree import MAX_NODES
from .kinds import MoveQuestion
from .prose import escape
from .questions import Answer, aim
from .typed import Script
from .writer import write_lesson

MAX_QUESTIONS = 5

Engine = Callable[[Position], Analysis]


def add_expert_notes(start: GameNode, engine: Engine = analyze) -> list[GameNode]:
    """Comments on each mistake from `start` on, in every line, and adds the better move to it as a side line.

    A node that has a comment keeps it. Returns the nodes that were written on, so a second call returns none.
    A move that leads up to a question gets no reason, which could tell the answer before it is asked for.
    """
    analysed = cache(engine)
    mistakes = [
        (node, parent, node.move)
        for node in _checked(start).walk()
        if (parent := node.parent) and node.move and not analysed(parent.position).verdict(node.move).right
    ]
    if start.size + len(mistakes) > MAX_NODES:
        raise GolfError(f"a hand may have at most {MAX_NODES:,} positions, and the better moves would pass that")
    written = []
    unsaid = {each for node in start.root.walk() if node.question for each in _lead_up(node)}
    for node, parent, move in mistakes:
        analysis = analysed(parent.position)
        if not node.comment.strip() and parent not in unsaid:
            node.comment = _note(analysis, move)
            written.append(node)
        if all(child.move != analysis.best.move for child in parent.children):
            written.append(_add_better(parent, analysis, move, has_reason=parent not in unsaid))
    return written


def move_question(node: GameNode, engine: Engine = analyze) -> MoveQuestion:
    """Makes a question with the engine's hint and answers, for `node.question`. It also answers the main line."""
    if _checked(node).ended:
        raise GolfError("the hole is over here, so there is no move to ask for")
    return question_on(engine(node.position), node.children[0].move if node.children else None)


def question_on(analysis: Analysis, played: Move | None) -> MoveQuestion:
    """Asks for the best move, in the position where `played` was chosen."""
    position, why = analysis.position, escape(analysis.reason().text)
    answers = [Answer(str(each.move), True, why) for each in analysis.verdicts if each.right]
    if played and not (verdict := analysis.verdict(played)).right:
        answers.append(Answer(str(played), False, f"`{played}` {loses(verdict)}. It is the move that was played."))
    prompt = f"{escape(position.names[position.turn])} to play. What is the best move?{aim(analysis)}"
    return MoveQuestion(position, prompt, (escape(hint(analysis).think),), tuple(answers), known=analysis)


def annotate(match: Match, hole: int | None = None) -> str:
    """Writes a hole as a lesson in Markdown. It holds only cards that the table saw: no stock order and no seed."""
    root = _annotated_hole(match, hole)
    names = ", ".join(match.names[:-1]) + f" and {match.names[-1]}"
    return write_lesson(f"Hole {root.position.hole or 1}: {names}", [root], Script())


def save_hole(match: Match) -> Path:
    """Saves the last hole finished, or else the one in play, as a new file in the working folder."""
    return save_new(annotate(match), f"lesson-hole-{GameNode.from_match(match).position.hole or 1}", ".md")


def _annotated_hole(match: Match, hole: int | None) -> GameNode:
    """Each turn gets a note, and the costliest mistakes a question."""
    if not isinstance(match, Match):
        raise GolfError(f"a lesson is made from a Match, not {brief(match)}")
    if not (history := match.complete_history):
        raise GolfError("no move has been played yet, so there is nothing to make a lesson of")
    if hole is not None:
        hole = whole_number("the hole", hole, history[0].hole, history[-1].hole)
    root, engine = GameNode.from_match(match, hole), cache(analyze)
    people = [seat for seat, level in enumerate(match.levels) if level is None] or range(len(match.names))
    if root.seat not in people:
        root.seat = people[0]
    root.comment = "The hole as it was played, with Expert's notes."
    line = root.main_line()
    played = {before: node.move for before, node in zip([root, *line], line, strict=False) if node.move}
    asked = _worth_asking(played, people, engine)
    for node in asked:
        node.question = move_question(node, engine)
    unsaid = {each for node in asked for each in _lead_up(node)}
    has_note, put_off = False, []
    for (before, move), node in zip(played.items(), line, strict=True):
        analysis = engine(before.position)
        is_mistake = not analysis.verdict(move).right
        is_last = node.position.turn != before.position.turn or not node.children
        if before in unsaid:
            put_off += [_late_note(analysis, move)] if is_mistake else []
        elif is_mistake or put_off or (is_last and not has_note and not before.position.is_opening):
            node.comment, has_note, put_off = "\n\n".join([_note(analysis, move), *put_off]), True, []
        has_note &= not is_last
    return root


def _lead_up(asked: GameNode) -> list[GameNode]:
    """The reason for a move from one of these nodes could answer the question.

    They are the node before it and, where the pile's card was taken, the one from which that card was thrown.
    """
    if not (parent := asked.parent):
        return []
    return [parent, parent.parent] if asked.move == "pile" and parent.parent else [parent]


def _checked(node: GameNode) -> GameNode:
    if not isinstance(node, GameNode):
        raise GolfError(f"expected a GameNode, not {brief(node)}")
    return node


def _add_better(parent: GameNode, analysis: Analysis, played: Move, *, has_reason: bool) -> GameNode:
    """Where the better move shows a card, that is one of the likeliest rank, and the comment says so."""
    best, position = analysis.best.move, parent.position
    hidden = could_show(position, best)
    chances = position.chances(best)
    cards = sorted(hidden, key=lambda card: -chances[card.rank])[: count_shown(position, best)]
    better = parent.add(best, cards)
    example = " The cards shown are only an example." if cards[1:] else " The card shown is only an example."
    why = analysis.reason(best, played).named.text if has_reason else f"The other {loses(analysis.verdict(played))}."
    better.comment = f"Expert's move. {escape(why)}{example if cards else ''}"
    return better


def _worth_asking(played: dict[GameNode, Move], people: Sequence[int], engine: Engine) -> list[GameNode]:
    """Picks the people's costliest mistakes or, if they made none, their right move with the clearest lead.

    No question leads up to another, as its replies could answer that one.
    """
    theirs = {node: engine(node.position) for node in played if node.position.turn in people}
    mistakes = [node for node, analysis in theirs.items() if not analysis.verdict(played[node]).right]
    asked: list[GameNode] = []
    for node in sorted(mistakes, key=lambda node: -theirs[node].row(played[node]).cost):
        if not any(node in _lead_up(other) or other in _lead_up(node) for other in asked):
            asked.append(node)
    if asked:
        return asked[:MAX_QUESTIONS]
    clear = [node for node, analysis in theirs.items() if not all(each.right for each in analysis.verdicts)]
    return sorted(clear, key=lambda node: -theirs[node].moves[1].cost)[:1]


def _note(analysis: Analysis, move: Move) -> str:
    verdict, why = analysis.verdict(move), escape(analysis.reason(move).named.text)
    if move == analysis.best.move:
        return why
    judged = verdict_on(analysis.position, verdict, analysis.best.move)
    return f"{judged}{' The match is settled.' * (verdict.settled and not verdict.right)} {why}"


def _late_note(analysis: Analysis, move: Move) -> str:
    position = analysis.position
    chose = f"{position.names[position.turn]} chose to {in_sentence(move_name(position, move))}"
    return f"Before that, {escape(chose)}. {_note(analysis, move)}"
