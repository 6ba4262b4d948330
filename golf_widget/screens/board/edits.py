"""The edits that a board makes to a tree: Expert's moves, tidying and annotating."""

import random
from dataclasses import replace

from ...game import GameNode, GolfError
from ...game.arrangement import count_face_down
from ...game.errors import brief
from ...game.places import Arrow, Place
from ...teaching.lessons.authoring import add_expert_notes
from ..actions import for_field
from ..cursor.scorebook import Scorebook
from ..drawing.board import named_places
from ..drawing.wording import counted
from .questions import checked_question
from .views import NoteAction, SetArrow, SetComment, SetGlyph, SetMark, SetQuestion
from .work import Work

PLAYED_OUT = "Expert plays on from here, with cards dealt at random."


def experts_move(work: Work, node: GameNode, scorebook: Scorebook, dealer: random.Random) -> GameNode:
    """Add Expert's move, with any card that it shows dealt at random."""
    if node.ended:
        raise GolfError("the hole is over here, so there is no move")
    known = node.children
    child = node.deal(scorebook.analysis(node.position).best.move, dealer)
    if child.cards and child not in known:
        work.dealt.add(child)
    return child


def play_out(work: Work, node: GameNode, scorebook: Scorebook, dealer: random.Random) -> GameNode:
    """Add Expert's moves to the end of the hole, and say so where the new line starts."""
    known = set(node.walk())
    line = [experts_move(work, node, scorebook, dealer)]
    while not line[-1].ended:
        line.append(experts_move(work, line[-1], scorebook, dealer))
    if first := next((each for each in line if each not in known), None):
        first.comment = PLAYED_OUT
    turn_up(line[-1], dealer)
    return line[-1]


def turn_up(node: GameNode, dealer: random.Random) -> None:
    """Deal the cards that are still face down where the hole has ended."""
    if node.ended and not node.result:
        node.turn_up(dealer.sample(node.position.unseen, count_face_down(node.position)))


def add_notes(root: GameNode, scorebook: Scorebook) -> str:
    """Have Expert comment on a hand's mistakes, and return the notice that says what came of it."""
    scorebook.score([node.position for node in root.walk() if node.children])
    written = add_expert_notes(root, lambda position: replace(scorebook.analysis(position)))
    return f"Expert has added {counted(len(written), 'note')}." if written else "Expert has nothing to add."


def delete(work: Work, node: GameNode) -> None:
    """Remove a node and all that follows it. The last hand loses only its moves."""
    if node.parent:
        node.remove()
    elif len(work.hands) > 1:
        work.hands.remove(node)
    else:
        for child in node.children:
            child.remove()


def annotate(node: GameNode, action: NoteAction) -> None:
    match action:
        case SetComment():
            node.comment = action.text
        case SetGlyph():
            node.glyph = action.glyph
        case SetMark():
            place = _place(node, action.place)
            labels = dict(node.notes.marks) | {place: action.label}
            node.marks = {where: label for where, label in labels.items() if label is not None}
        case SetArrow():
            arrow, arrows = Arrow(_place(node, action.start), _place(node, action.end)), node.notes.arrows
            node.arrows = [each for each in arrows if each != arrow] if arrow in arrows else [*arrows, arrow]
        case SetQuestion():
            with for_field("question"):
                node.question = checked_question(action.question, node.position) if action.question else None


def _place(node: GameNode, name: str) -> Place:
    if (place := named_places(node.position).get(name)) is None:
        raise GolfError(f"there is no place {brief(name)} on this table")
    return place
