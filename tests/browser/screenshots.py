"""Retake the pictures in docs/images from a real JupyterLab: `python -m tests.browser.screenshots`."""

import tempfile
from pathlib import Path

from tests.browser.lab import Lab, chromium
from tests.browser.pages import Notebook

IMAGES = Path(__file__).parents[2] / "docs" / "images"

# Hard plays the first seat, up to a card drawn late in the third hole.
PLAY = """
stand_in = make_bot("hard")
while not (table.position.hole == 3 and table.position.drawn and table.position.layouts[0].count(None) <= 2):
    table.play(stand_in.choose(table.position))
"""


def main():
    with tempfile.TemporaryDirectory() as folder, Lab(folder) as lab, chromium() as browser:
        notebook = Notebook(browser, lab, device_scale_factor=1.5)
        table = notebook.open_table('bots=["easy", "standard", "hard"], seed=7, speed="instant"')
        table.act(lambda: notebook.start(PLAY))
        notebook.evaluate("None")
        table.wait_ready()
        table.status.click()
        table.root.screenshot(path=IMAGES / "table.png", animations="disabled")
        table.finish_hole()
        notebook.set_theme("JupyterLab Dark")
        table.root.screenshot(path=IMAGES / "table-scorecard.png", animations="disabled")
        notebook.close()


if __name__ == "__main__":
    main()
