"""Retake the recording that opens the README, from a real JupyterLab: `python -m tests.browser.recording`.

The page's clock is held and moved on a frame at a time, so the recording runs at the table's true speed on any machine.
"""

import io
import tempfile

from PIL import Image

from golf_widget import Position, make_bot
from golf_widget.bench.lab import Lab, chromium
from tests.browser.pages import Notebook
from tests.browser.screenshots import IMAGES

TABLE = 'bots=["standard"], seed=15, store=False'
TURNS = 3
FRAME_MS = 60
THINK_MS = 480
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

    def play(self, move):
        table, before = self.table, self.table.decision
        table.click(table.root.locator(f'[data-move="{move}"]'))
        while table.decision == before:
            table.page.evaluate("tick(0)")
        while table.root.get_attribute("data-ready") != "true":
            self.run(FRAME_MS)
        self.run(THINK_MS)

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
    """Hard plays the first seat's opening turns, by mouse."""
    notebook.page.set_viewport_size({"width": 1000, "height": 900})
    table = notebook.open_table(TABLE)
    table.wait_ready()
    table.status.click()
    film, turns = Film(table), 0
    film.run(THINK_MS)
    while turns < TURNS:
        move = str(make_bot("hard", seed=1).choose(Position.from_text(notebook.evaluate("table.position.to_text()"))))
        film.play(move)
        turns += move.startswith(("swap", "discard"))
    film.run(3 * THINK_MS)
    return film


def main():
    with tempfile.TemporaryDirectory() as folder, Lab(folder) as lab, chromium() as browser:
        notebook = Notebook(browser, lab)
        record(notebook).save(IMAGES / "play.gif")
        notebook.close()


if __name__ == "__main__":
    main()
