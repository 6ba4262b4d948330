"""Retake the recording that opens the README, from a real JupyterLab: `python -m tests.browser.recording`.

The page's clock is held and moved on a frame at a time, so the recording runs at its true speed on any machine.
"""

import io
import re
import tempfile
import time

from PIL import Image

from golf_widget.tools.bench.lab import PATIENCE, Lab, chromium
from tests.browser.board_page import BoardPage
from tests.browser.pages import Notebook
from tests.browser.screenshots import IMAGES

POSITION = "Ann: 9c Ks 4d / 9h ?? ??\nBen: 6h ?? ?? / ?? 4s ??\npile: 5d"
COMMENT = "Ann misses her pair, and hands Ben his."
FRAME_MS = 60
THINK_MS = 480
READ_MS = 1500
MAX_BYTES = 1_500_000

# Timers and animations stand still between calls of tick(), which says whether the table may look different now.
CLOCK = """root => {
    const timers = new Map(), clear = clearTimeout, set = setTimeout;
    let now = 0, last = -1;
    window.setTimeout = (run, wait) => {
        if (!new Error().stack.includes("blob:")) return set(run, wait);
        timers.set(--last, {run, at: now + (wait ?? 0)});
        return last;
    };
    window.clearTimeout = id => timers.delete(id) || clear(id);
    let changed = true;
    new MutationObserver(() => { changed = true; }).observe(root, {subtree: true, childList: true, attributes: true});
    const seen = new WeakSet();
    const hold = () => root.getAnimations({subtree: true}).filter(each => !seen.has(each)).forEach(each => {
        seen.add(each);
        each.pause();
        each.currentTime = 0;
    });
    new MutationObserver(hold).observe(root, {subtree: true, childList: true, attributes: true});
    window.tick = async step => {
        now += step;
        hold();
        for (const each of root.getAnimations({subtree: true})) {
            changed = true;
            if (each.currentTime + step < each.effect.getComputedTiming().endTime) each.currentTime += step;
            else each.finish();
        }
        for (const [id, {run, at}] of [...timers]) if (at <= now && timers.delete(id)) run();
        await new Promise(resolve => set(resolve));
        hold();
        const result = changed;
        changed = false;
        return result;
    };
}"""


class Film:
    """Frames of one table, each with how long it shows."""

    def __init__(self, table):
        self.table, self.frames, self.durations = table, [], []
        table.root.evaluate(CLOCK)
        self.box = table.root.bounding_box()

    def run(self, milliseconds):
        for _ in range(milliseconds // FRAME_MS):
            if self.table.page.evaluate("step => tick(step)", FRAME_MS):
                self.frames.append(Image.open(io.BytesIO(self.table.page.screenshot(clip=self.box))).convert("RGB"))
                self.durations.append(0)
            self.durations[-1] += FRAME_MS

    def click(self, target, until, hold=READ_MS):
        """The clock stands still until the kernel's answer shows `until`."""
        self.table.click(target)
        self.wait_for(until)
        self.run(hold)

    def wait_for(self, target):
        deadline = time.monotonic() + PATIENCE
        while not target.count():
            assert time.monotonic() < deadline, f"{target} never came"
            self.table.page.evaluate("tick(0)")

    def save(self, path):
        """One palette and no dithering, so that a frame holds only what has changed."""
        sample = self.frames[:: len(self.frames) // 6]
        sheet = Image.new("RGB", (sample[0].width, sample[0].height * len(sample)))
        for at, frame in enumerate(sample):
            sheet.paste(frame, (0, at * frame.height))
        # The first method keeps the costumes' colours, and the second the shades of the cloth.
        costumes, cloth = sheet.quantize(185, Image.Quantize.MAXCOVERAGE), sheet.quantize(70, Image.Quantize.MEDIANCUT)
        palette = Image.new("P", (1, 1))
        palette.putpalette(costumes.getpalette() + cloth.getpalette())
        first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in self.frames)
        first.save(path, save_all=True, append_images=rest, duration=self.durations, loop=0, optimize=True)
        assert path.stat().st_size < MAX_BYTES


def record(notebook):
    """An author takes the first steps of the guide to annotating."""
    notebook.page.set_viewport_size({"width": 1180, "height": 900})
    board = BoardPage.open(notebook, f"{POSITION!r}, store=False")
    board.wait_for_grades()
    board.status.click()
    film, find = Film(board), board.root.locator
    film.run(READ_MS)
    film.click(board.place("stock"), until=find(".golf-chance-worth"))
    film.click(find('[data-rank="4"]'), until=find('[data-ranked="swap 6"]'), hold=2 * READ_MS)
    film.click(find('[data-move="swap 6"]'), until=board.fan, hold=2 * THINK_MS)
    film.click(find('[data-rank="10"]'), until=find('[data-ranked="stock"]'))
    film.click(board.button("Previous move"), until=board.button("Discard it"), hold=2 * THINK_MS)
    film.click(board.button("Discard it"), until=find('[data-ranked="stock"]'))
    film.click(board.root.get_by_role("radio", name="Notes"), until=board.comment, hold=THINK_MS)
    board.click(board.comment)
    for word in re.findall(r"\S+ ?", COMMENT):
        notebook.page.keyboard.type(word)
        film.run(2 * FRAME_MS)
    film.run(THINK_MS)
    film.wait_for(board.rows.filter(has_text=COMMENT))
    board.place("pile").drag_to(board.place("slot-1-2"))
    film.wait_for(find(".golf-pointer"))
    film.run(2 * READ_MS)
    return film


def main():
    with tempfile.TemporaryDirectory() as folder, Lab(folder) as lab, chromium() as browser:
        notebook = Notebook(browser, lab)
        record(notebook).save(IMAGES / "board.gif")
        notebook.close()


if __name__ == "__main__":
    main()
