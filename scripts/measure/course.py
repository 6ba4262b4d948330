"""How much room each of the course's answers has: `course.py [--all] [LESSON...]`.

A move is right if it costs under half a point. This prints the listed answers that are near that line, which a new
evaluator could turn, and then whatever `lesson check` disputes. With `--all` it prints every question's moves.
"""

import sys

from golf_widget.lessons import Question
from golf_widget.lessons.course import course_lesson, course_names

RIGHT_UNDER, WRONG_OVER = 0.3, 0.75


def costs(question: Question) -> str:
    moves = ", ".join(f"{row.move} {row.cost:.1f}" for row in question.analysis.moves)
    return f"{moves} ({question.analysis.reason().principle})"


def main(names: list[str], *, everything: bool) -> None:
    asked = 0
    for name in names:
        lesson = course_lesson(name)
        for page in lesson.pages:
            asked += page.question is not None
            if not page.question or page.question.has_options:
                continue
            if everything:
                print(f"{name}, line {page.line}: {costs(page.question)}")
            for answer in page.question.answers:
                row = page.question.analysis.row(answer.choice)
                if row.method != "exact" and (row.cost > RIGHT_UNDER if answer.right else row.cost < WRONG_OVER):
                    print(f"{name}, line {answer.line}: {row.move} is near the line, at {row.cost:.2f}")
        for finding in lesson.check():
            print(f"{name}, {finding}")
    print(f"{asked} questions in {len(names)} lessons")


if __name__ == "__main__":
    main([each for each in sys.argv[1:] if each != "--all"] or list(course_names()), everything="--all" in sys.argv)
