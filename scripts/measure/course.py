"""How much room the course's answers have: `course.py [--all] [LESSON...]`.

A move is right if it costs under half a point. This prints the answers and the shown moves that are near that line or
over it, which is what a new evaluator could turn, and then whatever `lesson check` disputes. With `--all` it prints
the cost of every move in every question.
"""

import sys
from collections.abc import Iterator

from golf_widget import Analysis, Move, analyze
from golf_widget.lessons import Page
from golf_widget.lessons.course import course_lesson, course_names

RIGHT_UNDER, WRONG_OVER = 0.3, 0.75


def claims(page: Page) -> Iterator[tuple[int, Analysis, Move | str, bool]]:
    """The line, the analysis, the move, and whether it is given as right, as every move on the main line is."""
    if page.question and page.question.asks_for_move:
        yield from ((each.line, page.question.analysis, each.choice, each.right) for each in page.question.answers)
    if not page.depth:
        yield from ((page.line, analyze(each.position), each.move, True) for each in page.moves)


def main(names: list[str], *, everything: bool) -> None:
    asked = 0
    for name in names:
        lesson = course_lesson(name)
        for page in lesson.pages:
            asked += page.question is not None
            if everything and page.question and page.question.asks_for_move:
                costs = ", ".join(f"{row.move} {row.cost:.1f}" for row in page.question.analysis.moves)
                print(f"{name}, line {page.line}: {costs} ({page.question.analysis.reason().principle})")
            for line, analysis, move, right in claims(page):
                row = analysis.row(move)
                if row.cost > RIGHT_UNDER if right else row.cost < WRONG_OVER and row.method != "exact":
                    print(f"{name}, line {line}: {row.move} costs {row.cost:.2f}, against {analysis.best.move}")
        for finding in lesson.check():
            print(f"{name}, {finding}")
    print(f"{asked} questions in {len(names)} lessons")


if __name__ == "__main__":
    main([each for each in sys.argv[1:] if each != "--all"] or list(course_names()), everything="--all" in sys.argv)
