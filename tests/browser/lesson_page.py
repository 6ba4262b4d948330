"""Page object: a lesson or a drill in a notebook."""

from playwright.sync_api import expect

from tests.browser.pages import TablePage


class LessonPage(TablePage):
    """One view of a lesson. `play("swap 3")` answers by a click, and `push("Hint")` presses a button."""

    def __init__(self, root):
        super().__init__(root)
        self.words = root.locator(".golf-words")
        self.question = root.locator(".golf-question")
        self.hints = root.locator(".golf-question-hint")
        self.reply = root.locator(".golf-question-reply")
        self.score = root.locator(".golf-lesson-score")

    @classmethod
    def find(cls, notebook, index=0):
        lesson = cls(notebook.page.locator(".golf-widget:has(.golf-lesson)").nth(index))
        expect(lesson.root).to_be_visible()
        return lesson

    @classmethod
    def load(cls, notebook, path):
        """Show `lesson = Lesson.load(path)` in the notebook's only cell."""
        notebook.run(f"from golf_widget import *\nlesson = Lesson.load({str(path)!r})\nlesson")
        return cls.find(notebook)

    @property
    def at(self):
        return int(self.root.get_attribute("data-page"))

    def jump(self, page):
        """Go to a page, counted from 0, by the list of contents."""
        self.button("Contents").click()
        self.act(self.dialog.locator(".golf-move").nth(page).click)

    def to_question(self):
        """Jump to the first question that is still open."""
        self.button("Contents").click()
        self.act(self.dialog.locator(".golf-move:has(.golf-move-asks)").first.click)

    def choose(self, option):
        self.act(self.question.get_by_role("button", name=option, exact=True).click)
