"""These tests drive the review, its drill and the puzzles in JupyterLab."""

from playwright.sync_api import expect

from golf_widget import Lesson, Match, review
from golf_widget.analysis import is_right
from golf_widget.analysis.vocabulary import move_name
from tests.browser.axe import violations
from tests.browser.lesson_page import LessonPage
from tests.games import random_match


def answer(page, position, move, right):
    page.click(page.root.locator(f'[data-move="{move}"]'))
    expect(page.reply).to_contain_text(
        f"{'Right' if right else 'Not that'}: {move_name(position, position.legal(move), unique=True)}"
    )


def test_from_a_hole_to_its_review_its_drill_and_its_lesson(notebook, lab):
    table = notebook.open_table('bots=["standard"], holes=2, seed=3, speed="instant"')
    table.finish_hole()
    report = review(Match.from_text(notebook.evaluate("table.match.to_text()")), progress=False)
    worst = report.mistakes()[0]

    table.button("Review").click()
    table.root.get_by_role("radio", name="Luck and skill").check()
    expect(table.root.locator(".golf-result")).to_have_count(2)
    expect(table.root.locator(".golf-decisions .golf-move")).to_have_count(len(report.mistakes()))
    table.root.locator(f'.golf-decisions [data-row="{worst.index}"]').click()
    expect(table.status).to_contain_text(worst.grade)
    expect(table.root.locator(".golf-ranked").first).to_have_attribute("data-ranked", str(worst.best))
    table.button("Analyse").click()
    expect(table.root.locator(".golf-analysis .golf-ranked").first).to_have_attribute("data-ranked", str(worst.best))
    table.button("Back to the review").click()
    expect(table.root.locator(".golf-review")).to_have_attribute("data-at", str(worst.index))

    table.button(f"Retry mistakes ({len(report.mistakes())})").click()
    drill = LessonPage.find(notebook)
    expect(drill.root.locator("[data-marked]")).to_have_count(0)
    answer(drill, worst.position, worst.best, right=True)
    expect(drill.score).to_contain_text("1 of 1 right")
    table.button("Back to the review").click()
    table.button("Back to the table").click()

    before = set(lab.notebooks.glob("*.md"))
    table.button("Save as lesson").click()
    expect(table.alert).to_contain_text("Saved as")
    (path,) = set(lab.notebooks.glob("*.md")) - before
    question = next(page.question for page in Lesson.load(path).pages if page.question)
    wrong = next(row.move for row in question.analysis.moves if not is_right(row.grade))

    lesson = LessonPage.load(notebook, path)
    lesson.to_question()
    answer(lesson, question.position, wrong, right=False)
    lesson.push("Hint")
    expect(lesson.hints).to_have_count(1)
    answer(lesson, question.position, question.solution[0].choice, right=True)


def test_a_records_review_by_mouse_by_keyboard_and_on_a_phone(notebook, lab):
    match = random_match(seats=3, holes=2, seed=4)
    match.save(lab.notebooks / "match.golf")
    report = review(match, progress=False)
    notebook.run('from golf_widget import *\nreview(Match.load("match.golf"))')
    table, keys = notebook.table(), notebook.page.keyboard
    shown, rows = table.root.locator(".golf-review"), table.root.locator(".golf-decisions .golf-move")
    expect(rows).to_have_count(len(report.mistakes()))
    assert violations(table.root) == []

    table.root.get_by_label("Player", exact=True).select_option("Ben")
    table.root.get_by_label("Severity").select_option("Blunders")
    blunders = report.select("Ben", "blunder")
    expect(rows).to_have_count(len(blunders))
    table.click(table.root.locator(f'.golf-chart-mark[data-tone="blunder"][data-at="{blunders[0].index}"]'))
    expect(shown).to_have_attribute("data-at", str(blunders[0].index))
    assert table.card("pile") == (str(blunders[0].position.pile[-1]) if blunders[0].position.pile else None)

    second_hole = next(each.index for each in report.decisions if each.hole == 2)
    for key, at in [("Home", 0), ("ArrowRight", 1), ("n", blunders[0].index), ("Home", 0), ("PageUp", second_hole)]:
        keys.press(key)
        expect(shown).to_have_attribute("data-at", str(at))

    notebook.page.set_viewport_size({"width": 420, "height": 800})
    expect(table.root.locator(".golf-review-side > div")).to_have_css("position", "static")
    assert table.root.evaluate("root => root.scrollWidth <= root.clientWidth")
    assert violations(table.root) == []
    keys.press("s")
    expect(shown).to_have_attribute("data-at", "summary")


def test_puzzles_are_served_from_the_tables_menu(notebook):
    table = notebook.open_table('bots=["easy"], seed=3, speed="instant"')
    table.wait_ready()
    table.menu("Puzzles")
    table.dialog.get_by_role("button", name="Going out").click()
    expect(table.root).to_contain_text("Theme: going out")
    puzzle = LessonPage.find(notebook)
    puzzle.button("Show answer").click()
    expect(puzzle.score).to_contain_text("0 of 1 right")
    notebook.page.keyboard.press("Escape")
    table.button("Leave").click()
    expect(table.status).to_contain_text("Turn up")
