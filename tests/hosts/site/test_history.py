"""On the site, a reload and the browser's Back keep a student's place and their words."""

import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from scripts.get_pyodide import CACHE
from tests.hosts.site.visitor import SUB_PATH, loaded

pytestmark = pytest.mark.xdist_group("site")

LESSON = "# Kings\n\n**Discuss:** Why is a king good?\n"
WEEK = "# Week 1\n\n- **Lesson:** kings.md\n- **Deal:** 1 hole against easy\n"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("homework")
    (folder / "kings.md").write_text(LESSON, "utf-8")
    (folder / "week.md").write_text(WEEK, "utf-8")
    command = [sys.executable, "-m", "golf_widget", "site", folder / SUB_PATH, folder / "week.md"]
    subprocess.run(command, env=os.environ | {"GOLF_WIDGET_CACHE": str(CACHE)}, check=True)
    return folder / SUB_PATH


def test_a_student_loses_no_words_and_no_place(new_visitor):
    visitor = new_visitor()
    table = loaded(visitor.open("#assignment=week"))
    page, parts, reply = table.page, table.root.locator(".golf-part"), table.root.locator(".golf-question-reply")
    name, field = table.root.get_by_label("Your name"), table.root.get_by_label("Your answer")

    name.fill("山")
    name.dispatch_event("keydown", {"key": "Enter", "isComposing": True, "bubbles": True})
    name.dispatch_event("keydown", {"key": "Enter", "keyCode": 229, "bubbles": True})
    table.wait_ready()
    name.fill("山田")
    name.press("Enter")
    expect(table.root.locator(".golf-assignment-student")).to_contain_text("山田")

    parts.first.click()
    field.press_sequentially("It scores")
    page.reload()
    loaded(table)
    expect(field).to_have_value("It scores")
    expect(reply).to_have_text("Saved")
    field.fill("It scores nothing.")
    expect(reply).to_contain_text("not saved yet")

    page.evaluate("history.back()")
    expect(parts.first).to_contain_text("1 of 1 answered")
    parts.first.click()
    expect(field).to_have_value("It scores nothing.")
    table.button("Back to the assignment").click()
    page.wait_for_function("history.state.depth === 1")
    parts.last.click()
    page.wait_for_function("history.state.depth === 2")
    page.evaluate("history.back()")
    expect(parts).to_have_count(2)
    page.evaluate("history.back()")
    expect(table.root.locator(".golf-assigned")).to_be_visible()
    assert page.url == visitor.address

    page.goto(f"{visitor.address}#lesson=4")
    table.button("Next").click()
    expect(table.root.locator(".golf-lesson-progress")).to_contain_text("Page 2 /")
    assert page.url.endswith("#lesson=04-pairs")
    page.evaluate("history.back()")
    expect(table.root.locator(".golf-course-list")).to_be_visible()
