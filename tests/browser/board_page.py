"""Page object: the analysis board, in front of a table or as a widget of its own."""

from playwright.sync_api import expect

from tests.browser.pages import TablePage


class BoardPage(TablePage):
    """Each way of acting waits for the kernel's answer."""

    def __init__(self, root):
        super().__init__(root)
        self.fan = root.locator(".golf-chances")
        self.rows = root.locator(".golf-move")
        self.comment = root.get_by_label("Comment", exact=True)

    @classmethod
    def open(cls, notebook, arguments):
        """Show `board = AnalysisWidget(arguments)` in the only cell."""
        notebook.run(f"from golf_widget import *\nboard = AnalysisWidget({arguments})\nboard")
        return cls(notebook.table().root)

    def act(self, action):
        action()
        self.wait_ready(after="no decision")

    def wait_for_grades(self):
        expect(self.root.locator(".golf-margin")).to_have_attribute("data-complete", "true")

    def best_move(self):
        return self.root.locator("[data-ranked]").first.get_attribute("data-ranked")

    def pick(self, rank):
        self.act(self.fan.locator(f'[data-rank="{rank}"]').click)

    def drag(self, start, end):
        self.act(lambda: self.place(start).drag_to(self.place(end)))
