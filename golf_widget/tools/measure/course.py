"""How much room the course's answers have, before a new evaluator could turn them."""

from collections.abc import Iterator

import click

from ... import Analysis, Move, analyze
from ...teaching.course import course_lesson, course_names
from ...teaching.lessons import Page

_SAFELY_RIGHT, _SAFELY_WRONG = 0.3, 0.75
"""A move is right if it costs under half a point. Costs between these two are near that line."""


@click.command()
@click.argument("lessons", nargs=-1)
@click.option("--all", "every_move", is_flag=True, help="Also print the cost of every move in every question.")
def main(lessons: tuple[str, ...], every_move: bool) -> None:
    """Print the answers and the shown moves that are near the line between right and wrong, or over it.

    Whatever `golf-widget lesson check` disputes is printed too.
    """
    names, questions = lessons or list(course_names()), 0
    for name in names:
        lesson = course_lesson(name)
        for page in lesson.pages:
            questions += page.question is not None
            if every_move and page.question and page.question.asks_for_move:
                costs = ", ".join(f"{row.move} {row.cost:.1f}" for row in page.question.analysis.moves)
                print(f"{name}, line {page.line}: {costs} ({page.question.analysis.reason().principle})")
            for line, analysis, move, right in _claims(page):
                row = analysis.row(move)
                if row.cost > _SAFELY_RIGHT if right else row.cost < _SAFELY_WRONG and row.method != "exact":
                    print(f"{name}, line {line}: {row.move} costs {row.cost:.2f}, against {analysis.best.move}")
        for finding in lesson.check():
            print(f"{name}, {finding}")
    print(f"{questions} questions in {len(names)} lessons")


def _claims(page: Page) -> Iterator[tuple[int, Analysis, Move | str, bool]]:
    """A claim is a line, an analysis, a move, and whether it is given as right, as every move on the main line is."""
    if page.question and page.question.asks_for_move:
        yield from ((each.line, page.question.analysis, each.choice, each.right) for each in page.question.answers)
    if not page.depth:
        yield from ((page.line, analyze(each.position), each.move, True) for each in page.moves)


if __name__ == "__main__":
    main()
