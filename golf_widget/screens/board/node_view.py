"""One node as the board draws it: its cloth, its status line and its annotations."""

from ...game import GameNode
from ...game.places import GLYPHS
from ...teaching.lessons.move_names import with_move_names
from ...teaching.lessons.prose import to_html
from ..drawing import wording
from ..drawing.board import arrow_views, board_view, place_name
from ..drawing.views import BoardView, Line, Mark, SettingOption
from .questions import form_of
from .views import NotesView


def cloth_view(node: GameNode) -> BoardView:
    return board_view(node.result or node.position, bottom=node.seat, ended=node.ended)


def status_line(node: GameNode) -> Line:
    position = node.position
    if node.result:
        return wording.result_line(position.names, node.result.showing, "the hole")
    if node.ended:
        return Line("The hole is over, with cards still face down.")
    return wording.mover_line(position)


def notes_view(node: GameNode) -> NotesView:
    notes, decided_in = node.notes, [each.position for each in (node.parent, node) if each]
    return NotesView(
        comment=notes.comment,
        html=to_html(with_move_names(notes.comment, decided_in)) if notes.comment else "",
        glyph=notes.glyph,
        glyphs=[SettingOption(*each) for each in GLYPHS.items()] if node.parent else [],
        marks=[Mark(place_name(where), label) for where, label in notes.marks],
        arrows=arrow_views(notes.arrows),
        question=notes.question and form_of(notes.question),
        question_html=to_html(with_move_names(notes.question.prompt, [node.position])) if notes.question else "",
    )
