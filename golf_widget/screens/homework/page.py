"""An assignment's own page."""

from ...classroom import Assignment
from ...classroom.parts import HELP, DealPart, Help, Part
from ...classroom.work import PartWork, Work
from ...lessons.prose import to_html
from ..drawing.views import Download
from ..lesson.views import StudyView
from .views import AssignmentView, PartView

_HELP_WORDS: dict[Help, str] = {"answers": "Show answer", "inspector": "the inspector", "tutor": "the tutor"}


def assignment_view(
    name: str, assignment: Assignment, work: Work | None, study: StudyView | None, file: Download | None
) -> AssignmentView:
    done = work.parts if work else [PartWork() for _ in assignment.parts]
    allowed = ", ".join(_HELP_WORDS.get(kind, kind) for kind in HELP if kind in assignment.help)
    return AssignmentView(
        name=name,
        title=assignment.title,
        html=to_html(assignment.instructions) if assignment.instructions else "",
        help=f"Help allowed: {allowed or 'none'}. Your first answer to a question is the one that counts.",
        student=work.name if work else None,
        parts=list(map(_part_view, assignment.parts, done)),
        study=study,
        file=file,
    )


def _part_view(part: Part, work: PartWork) -> PartView:
    done, steps = work.steps(part)
    if isinstance(part, DealPart):
        about = "Played. Open it for your review" if done == steps else f"{done} of {steps} played"
    else:
        about = f"{done} of {steps} answered" if part.questions else "Read" if done else "To read"
    return PartView(part.kind, part.title, about, done, steps)
