"""Page objects: a notebook open in JupyterLab, and a table in it."""

import itertools
import json
import re

from playwright.sync_api import expect

from golf_widget.tools.bench.lab import PATIENCE

expect.set_options(timeout=PATIENCE * 1000 / 3)

PANEL = "window.jupyterapp.shell.currentWidget"
LAPTOP = {"width": 1280, "height": 720}
PHONE = {"width": 390, "height": 600}
_numbers = itertools.count(1)


class Notebook:
    """A new notebook in a page of its own. It records console errors, and requests for anything but Lab."""

    def __init__(self, browser, lab, **context):
        self.lab = lab
        self.name = f"test-{next(_numbers)}.ipynb"
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        empty = {"cells": [], "metadata": {"kernelspec": kernel}, "nbformat": 4, "nbformat_minor": 5}
        (lab.notebooks / self.name).write_text(json.dumps(empty))
        self.context = browser.new_context(**{"viewport": {"width": 1280, "height": 900}} | context)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.page = self.context.new_page()
        self.errors = []
        self.outside_requests = []
        self.page.on("request", self._note_request)
        self.page.goto(f"{lab.url}/lab/workspaces/{self.name[:-6]}/tree/{self.name}?token={lab.token}")
        self.wait_for_kernel()
        self.command("application:toggle-left-area")
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))

    def _note_request(self, request):
        if not request.url.startswith((f"{self.lab.url}/", "blob:", "data:")):
            self.outside_requests.append(request.url)

    def close(self):
        self.page.evaluate("window.jupyterapp.serviceManager.sessions.shutdownAll()")
        self.context.close()

    def wait_for_kernel(self):
        self.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
        )
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def command(self, name, **arguments):
        """Run one of Lab's commands."""
        script = "async ([name, args]) => { await window.jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, arguments])

    def set_theme(self, name):
        self.command("apputils:change-theme", theme=name)
        expect(self.page.locator("body")).to_have_attribute("data-jp-theme-name", name)
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def set_cells(self, *sources):
        """Replace the notebook's cells with these code cells, and select the first."""
        self.page.evaluate(
            f"""sources => {{
                const notebook = {PANEL}.content, cells = notebook.model.sharedModel, old = cells.cells.length;
                cells.insertCells(0, sources.map(source => ({{cell_type: "code", source}})));
                cells.deleteCellRange(sources.length, sources.length + old);
                notebook.activeCellIndex = 0;
            }}""",
            list(sources),
        )

    def sources(self):
        return self.page.evaluate(f"{PANEL}.content.model.sharedModel.cells.map(cell => [cell.cell_type, cell.source])")

    def run(self, *sources):
        """Replace the cells with these, and run them all."""
        self.set_cells(*sources)
        self.command("notebook:run-all-cells")

    def open_table(self, arguments="", before=""):
        """Show `table = GolfWidget(arguments)` in the only cell, after the code in `before`."""
        self.run(f"from golf_widget import *\n{before}\ntable = GolfWidget({arguments})\ntable".replace("\n\n", "\n"))
        return self.table()

    def table(self, index=0):
        table = TablePage(self.page.locator(".golf-widget").nth(index))
        expect(table.root).to_be_visible()
        return table

    def start(self, code):
        """Start code in the kernel, with no cell, and return at once."""
        self.page.evaluate(f"code => void {PANEL}.sessionContext.session.kernel.requestExecute({{code}})", code)

    def evaluate(self, expression):
        """The value of a Python expression in the kernel, by way of JSON."""
        reply = self.page.evaluate(
            f"""async value => (await {PANEL}.sessionContext.session.kernel
                .requestExecute({{code: "", user_expressions: {{value}}}}).done).content.user_expressions.value""",
            f"__import__('json').dumps({expression}).encode().hex()",
        )
        assert reply["status"] == "ok", reply
        return json.loads(bytes.fromhex(reply["data"]["text/plain"].strip("'")))

    def interrupt_kernel(self):
        self.page.evaluate(f"{PANEL}.sessionContext.session.kernel.interrupt()")

    def restart_kernel(self):
        self.page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
        self.wait_for_kernel()

    def reload(self):
        self.command("docmanager:save")
        self.page.reload()
        self.wait_for_kernel()


class TablePage:
    """One view of a table."""

    def __init__(self, root):
        self.root = root
        self.page = root.page
        self.status = root.locator(".golf-status-line")
        self.alert = root.locator(".golf-notes")
        self.dialog = root.get_by_role("dialog")

    @property
    def decision(self):
        return self.root.get_attribute("data-decision")

    def button(self, name):
        """The button with this name that can be reached now."""
        return self.root.locator(f'button[aria-label="{name}"]:not([inert] *)')

    def place(self, name):
        """ "stock", "pile", "hand" or "slot-SEAT-SLOT"."""
        return self.root.locator(f'.golf-board [data-place="{name}"]')

    def card(self, place):
        """The text of the card at a place, or None if it is face down."""
        return self.place(place).locator("> .golf-card").get_attribute("data-card")

    def moves(self):
        return self.root.locator("[data-move]").evaluate_all("places => places.map(place => place.dataset.move)")

    def face_down(self, seat=0):
        cards = self.root.locator(f'.golf-board [data-place^="slot-{seat}-"]:not(:has([data-card]))')
        return cards.evaluate_all("places => places.map(place => Number(place.dataset.place.at(-1)))")

    def out_of_view(self, selector):
        """Those of the parts that the window, or a panel that scrolls, cuts off."""
        script = """parts => Promise.all(parts.map(part => new Promise(resolve => {
            const watch = new IntersectionObserver(([seen]) => {
                watch.disconnect();
                resolve(seen.intersectionRatio < 0.99 ? part.ariaLabel ?? part.className : null);
            });
            watch.observe(part);
        })))"""
        names = self.root.locator(selector).evaluate_all(script)
        assert names, f"nothing is {selector}"
        return [name for name in names if name]

    def wait_ready(self, after=None):
        """Wait until the table has shown every step, and has left the decision `after` if that is given."""
        script = """(root, after) => new Promise((resolve, reject) => {
            const check = () => root.dataset.ready === "true" && root.dataset.decision !== after && resolve();
            new MutationObserver(check).observe(root, {attributes: true});
            setTimeout(() => reject(new Error("stuck at: " + root.innerText)), PATIENCE);
            check();
        })"""
        self.root.evaluate(script.replace("PATIENCE", str(PATIENCE * 1000)), after)

    def act(self, action):
        """Do something that moves the table on, and wait for it to settle."""
        before = self.decision
        action()
        self.wait_ready(after=before)

    def click(self, target):
        """Click with the mouse where the target is; quicker than Playwright's wait for it to stand still."""
        x, y = target.evaluate(
            """target => {
                target.scrollIntoView({block: "nearest"});
                const box = target.getBoundingClientRect();
                return [box.x + box.width / 2, box.y + box.height / 2];
            }"""
        )
        self.page.mouse.click(x, y)

    def play(self, *moves):
        for move in moves:
            self.act(lambda move=move: self.click(self.root.locator(f'[data-move="{move}"]')))

    def press(self, *keys):
        for key in keys:
            self.act(lambda key=key: self.page.keyboard.press(key))

    def push(self, name):
        self.act(self.button(name).click)

    def menu(self, name):
        self.button("Menu").click()
        self.button(name).click()

    def open_form(self):
        """From the home screen."""
        self.button("New match").click()
        expect(self.button("Deal")).to_be_visible()

    def finish_hole(self):
        """Play the first seat's cards up by mouse, until the scorecard comes."""
        while moves := self.moves():
            if "stock" in moves:
                self.play("stock")
            else:
                self.play(f"{re.match('flip|swap', moves[-1])[0]} {self.face_down()[0]}")
        expect(self.dialog).to_be_visible()
