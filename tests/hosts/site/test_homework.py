"""Homework on a site that is rebuilt while a browser holds its page, as a plain host lets it."""

import os
import shutil

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from golf_widget import Assignment
from golf_widget.cli import main
from golf_widget.tools.bench.browsing import Host
from scripts.get_pyodide import CACHE
from tests.browser.pages import TablePage
from tests.hosts.site.visitor import SUB_PATH, Visitor, loaded
from tests.teaching.classroom.samples import Student, week
from tests.teaching.classroom.school import hand_in

pytestmark = pytest.mark.xdist_group("site")


def test_a_new_link_opens_from_a_cached_page_and_a_student_goes_on_from_a_hand_in(site, browser, tmp_path, monkeypatch):
    monkeypatch.setenv("GOLF_WIDGET_CACHE", str(CACHE))
    out = shutil.copytree(site, tmp_path / "host" / SUB_PATH)
    os.utime(out / "index.html", (1e9, 1e9))  # A browser keeps a page for a tenth of its age, without asking.
    week(tmp_path)
    with Host(tmp_path / "host") as host:
        visitor = Visitor(browser, host, service_workers="block")
        with visitor.context:
            visitor.open().page.close()
            assert CliRunner().invoke(main, ["site", str(out), str(tmp_path / "week.md")]).exit_code == 0
            page = visitor.context.new_page()
            page.goto(f"{visitor.address}#assignment=week", wait_until="commit")
            page.get_by_label("Your name").wait_for()
            table = loaded(TablePage(page.locator(".golf-widget")))
            assert page.evaluate("performance.getEntriesByType('navigation')[0].type") == "reload"

            ann = Student(Assignment.load(tmp_path / "week.md"), "Ann")
            ann.answer(0, "swap 4")
            hand_in(ann, tmp_path, "ann.golf")
            with page.expect_file_chooser() as choosing:
                table.button("Open your hand-in").click()
            choosing.value.set_files(tmp_path / "ann.golf")
            expect(table.root.locator(".golf-assignment-student")).to_contain_text("Ann")
            expect(table.root.locator(".golf-part").first).to_contain_text("1 of 4 answered")
