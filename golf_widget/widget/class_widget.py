"""A class's report in a notebook, with the buttons that save what comes of it."""

from collections.abc import Callable
from typing import Any

from ipywidgets import HTML, Button, HBox, VBox

from ..classroom.results import ClassReport
from ..classroom.results.display import as_html
from ..formats.files import save_new
from ..game import GolfError
from ..markup import render
from .lesson_widget import LessonWidget


class ClassWidget(VBox):  # type: ignore[misc]
    def __init__(self, report: ClassReport) -> None:
        self.report = report
        self._outcome = VBox()
        buttons = [self._button("Make the next lesson", self._make_lesson, "primary")] if report.principles else []
        buttons += [self._button("Save the gradebook", self._save_gradebook)] if report.students else []
        above, below = (HTML(as_html(report, [part])) for part in ("class", "answers"))
        super().__init__([above, HBox(buttons, layout={"flex_flow": "row wrap"}), self._outcome, below])

    def __repr__(self) -> str:
        return repr(self.report)

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """With the report alone, for readers with no kernel."""
        readable = {"text/plain": repr(self.report), "text/html": self.report._repr_html_()}
        return super()._repr_mimebundle_(**kwargs) | readable, {}

    def _button(self, label: str, press: Callable[[], None], style: str = "") -> Button:
        def pressed(_: Button) -> None:
            try:
                press()
            except GolfError as error:
                self._say(str(error))

        button = Button(description=label, button_style=style, layout={"width": "auto", "height": "44px"})
        button.on_click(pressed)
        return button

    def _make_lesson(self) -> None:
        lesson = self.report.next_lesson()
        path = save_new(lesson.to_text(), "next-lesson", ".md")
        self._say(f"Saved as {path}. To set it, put this line in an assignment:", f"**Lesson:** {path.name}")
        self._outcome.children += (LessonWidget(lesson),)

    def _save_gradebook(self) -> None:
        self._say(f"Saved as {save_new(self.report.to_csv().encode('utf-8-sig'), 'gradebook', '.csv')}.")

    def _say(self, words: str, code: str = "") -> None:
        for old in self._outcome.children:
            old.close()
        self._outcome.children = (HTML(render("widget/notice.html.j2", words=words, code=code)),)
