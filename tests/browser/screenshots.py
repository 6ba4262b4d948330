"""Retake the pictures in docs/images from a real JupyterLab: `python -m tests.browser.screenshots`."""

import io
import tempfile
from pathlib import Path

from PIL import Image

from golf_widget.support.runtime import shipped_notebooks
from golf_widget.tools.bench.lab import Lab, chromium
from tests.browser.board_page import BoardPage
from tests.browser.lesson_page import LessonPage
from tests.browser.pages import Notebook
from tests.storage.test_progress import FILE

IMAGES = Path(__file__).parents[2] / "docs" / "images"

# Hard plays the first seat for two holes and more, until it has a pair showing and a card in hand.
PLAY = """
from golf_widget.game import columns, is_matched

def worth_showing(position):
    return position.hole >= 3 and position.drawn and any(is_matched(column) for column in columns(position.layouts[0]))

while not worth_showing(table.position):
    table.play(make_bot("hard").choose(table.position))
"""

INSPECTED = """
You:   9c Qs 4d / ?? 3h ??
Dale:  6d ?? Ah / 6c ?? Jd
Priya: Qd 5c ?? / ?? Kc 2h
pile:  5h 8d Jc
drawn: 4s
hole:  4 of 9
totals: 21 18 30
"""

ANALYSED = """
from golf_widget import GameNode
hand = GameNode("Ann: 9c Qs ?? / ?? 3h ??\\nBen: 6d ?? Ah / 6c ?? ??\\npile: 5h 8d Jc")
turn = hand.add("stock", "4d").add("swap 3", "10s").add("stock", "Kd").add("swap 2", "8c")
nine = turn.add("stock", "9h")
nine.marks, nine.arrows = {"Ann 1": "a lone nine"}, [("hand", "Ann 4")]
thrown = nine.add("swap 2")
thrown.glyph, thrown.comment = "?", "The queen could wait."
thrown.add("stock", "2s").add("swap 6", "7d")
nine.add("swap 4", "5s").comment = "The pair comes first."
"""

# Ann has some puzzles and a lesson from a file, and then plays better and better.
IMPROVING = f"""
from golf_widget import *
Store().import_progress({str(FILE)!r})
for seed, level in enumerate(["easy", "standard", "standard", "standard", "hard", "hard"], 20):
    past, bot = GolfWidget(humans=["Ann"], bots=["standard"], seed=seed), make_bot(level, seed)
    while not past.match.is_over:
        past.play(bot.choose(past.position))
    past.close()
for stored in Store().matches()[6:]:
    Store().delete(stored.id)
Store().progress("Ann")
"""


def save(widget, name):
    """In 256 colours, which is a third of the size."""
    picture = Image.open(io.BytesIO(widget.root.screenshot(animations="disabled"))).convert("RGB")
    palette = picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=4)
    picture.quantize(palette=palette).save(IMAGES / name, optimize=True)


def picture_progress(notebook):
    notebook.evaluate(f"exec({IMPROVING!r}, globals())")
    table = notebook.open_table()
    table.button("Progress").click()
    table.button("Practise").wait_for()
    save(table, "progress.png")


def picture_the_inspector(notebook):
    table = notebook.open_table(repr(INSPECTED))
    table.status.click()
    table.root.locator('[data-ranked="swap 2"]').hover()
    save(table, "inspector.png")


def picture_the_board(notebook):
    notebook.evaluate(f"exec({ANALYSED!r}, globals())")
    board = BoardPage.open(notebook, "hand, store=False")
    board.wait_for_grades()
    board.act(board.rows.nth(5).click)
    save(board, "board.png")
    board.act(board.rows.nth(4).click)
    board.play("stock")
    board.fan.locator('[data-rank="4"]').hover()
    save(board, "fan.png")


def picture_a_lesson(notebook):
    lesson = LessonPage.load(notebook, shipped_notebooks() / "course" / "04-pairs.md")
    lesson.to_question()
    lesson.play("pile")
    lesson.to_question()
    lesson.play("discard")
    lesson.push("Hint")
    save(lesson, "lesson.png")


def main():
    with tempfile.TemporaryDirectory() as folder, Lab(folder) as lab, chromium() as browser:
        notebook = Notebook(browser, lab, device_scale_factor=1.25)
        picture_progress(notebook)
        picture_the_inspector(notebook)
        picture_the_board(notebook)
        picture_a_lesson(notebook)
        table = notebook.open_table('bots=["easy", "standard", "hard"], seed=7, speed="instant"')
        notebook.evaluate(f"exec({PLAY!r}, globals())")
        table.wait_ready()
        table.status.click()
        save(table, "table.png")
        notebook.close()


if __name__ == "__main__":
    main()
