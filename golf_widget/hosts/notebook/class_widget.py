"""A class's report in a notebook, with the buttons that save what comes of it."""

from collections.abc import Callable
from typing import Any

from ipywidgets import HTML, Button, HBox, VBox, Widget

from ...game import GolfError
from ...game.files import save_new
from ...support.markup import render
from ...teaching.results.report import ClassReport, as_html
from .lesson_widget import LessonWidget


class ClassWidget(VBox):  # type: ignore[misc]
    def __init__(self, report: ClassReport, **keywords: Any) -> None:
        self.report = report
        self._outcome = VBox()
        buttons = [self._button("Make the next lesson", self._make_lesson, "primary")] if report.principles else []
        buttons += [self._button("Save the gradebook", self._save_gradebook)] if report.students else []
        above, below = (HTML(as_html(report, [part])) for part in ("class", "answers"))
        super().__init__([above, HBox(buttons, layout={"flex_flow": "row wrap"}), self._outcome, below], **keywords)

    def close(self) -> None:
        if self.comm is None:
            return
        for child in self.children:
            _close_with_parts(child)
        super().close()
        self.layout.close()

    def __repr__(self) -> str:
        return repr(self.report)

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """Add the report without its buttons, for readers with no kernel."""
        readable = {"text/plain": repr(self.report), "text/html": self.report._repr_html_()}
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}  # ipywidgets 7 makes no bundle.
        return readable | {"application/vnd.jupyter.widget-view+json": view}, {}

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
            _close_with_parts(old)
        self._outcome.children = (HTML(render("hosts/notebook/notice.html.j2", words=words, code=code)),)


def _close_with_parts(widget: Widget) -> None:
    """A widget's children, layout and style are widgets too, which ipywidgets leaves open."""
    for child in getattr(widget, "children", ()):
        _close_with_parts(child)
    for each in filter(None, (widget, widget.layout, getattr(widget, "style", None))):
        each.close()
