"""A table in JupyterLab, shared on loopback with other browsers."""

import json
import re
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from golf_widget import Match
from golf_widget.tools.bench.lab import PATIENCE
from tests.browser.axe import violations
from tests.browser.pages import LAPTOP, PANEL, PHONE, TablePage

ROOT = Path(__file__).parents[2]
SEED = 987_654_321_012
CARD = re.compile(r'(?<=["{])(?:10|[2-9AJQK])[cdhs](?=["}])')


class Visitor:
    """A browser of its own, which keeps every frame that it is sent."""

    def __init__(self, browser, link, size=PHONE):
        self.context = browser.new_context(viewport=size)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.frames, self.errors, self.lines, self.is_cut_off = [], [], [], False
        self.context.route_web_socket(re.compile("/socket$"), self._carry)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.goto(link)
        self.table = TablePage(self.page.locator(".golf-widget"))

    def _carry(self, line):
        if not self.is_cut_off:
            server = line.connect_to_server()
            server.on_message(lambda frame: self.is_cut_off or (self.frames.append(frame), line.send(frame)))
            self.lines.append(line)

    def cut_off(self):
        self.is_cut_off = True
        self.lines[-1].close()


@pytest.fixture
def visit(browser, notebook):
    with ExitStack() as stack:

        def visiting(link, size=PHONE):
            visitor = Visitor(browser, link, size)
            stack.callback(visitor.context.close)
            visitors.append(visitor)
            return visitor

        visitors = []
        yield visiting
        assert [error for each in visitors for error in each.errors] == []
    notebook.interrupt_kernel()
    notebook.evaluate("table.close()")


def instant(table):
    table.menu("Table settings")
    table.dialog.get_by_role("radio", name="Instant").check()
    table.button("Done").click()


def take_a_step(table, seat):
    expect(table.root.locator("[data-move]").first).to_be_visible()
    moves, slot = table.moves(), table.face_down(seat)[0]
    table.play(next(move for move in ("stock", f"swap {slot}", f"flip {slot}") if move in moves))


def test_three_browsers_finish_a_hole_and_one_drops_out_and_comes_back(notebook, visit):
    host = notebook.open_table(f"humans=['Ann', 'Ben', 'Cy'], holes=1, seed={SEED}, speed='instant'")
    notebook.evaluate("table.share().port")
    host.button("Sharing").click()
    expect(host.dialog).to_contain_text("local network over plain HTTP")
    guests = []
    for name in ("Ann", "Ben", "Cy"):
        host.dialog.get_by_role("radio", name=name).check()
        expect(field := host.dialog.get_by_label(f"Link for {name}")).to_have_value(re.compile("#"))
        guests.append(visit(field.input_value()))
        instant(guests[-1].table)
        expect(host.dialog.get_by_role("radio", name=f"{name} ✓")).to_be_attached()
    assert host.dialog.get_by_alt_text("QR code").evaluate("image => image.naturalWidth") > 100
    assert violations(host.root) + violations(guests[0].table.root) == []
    assert host.out_of_view(".golf-share img, .golf-dialog button") == []
    host.button("Close").click()
    for seat, guest in enumerate(guests):
        expect(guest.table.root.locator(".golf-board-near .golf-seat")).to_have_attribute("data-seat", str(seat))
        assert guest.table.out_of_view(".golf-toolbar, .golf-place, .golf-status") == []
        assert guest.table.button("Undo").count() + guest.table.button("Inspect").count() == 0

    # The kernel is busy from here on, until the hole is over.
    notebook.start("import time\nwhile not table.match.is_over: time.sleep(0.05)")
    ann, ben, cy = guests
    for turn in range(5):
        for seat, guest in enumerate(guests):
            if (turn, guest) == (1, ann):
                ben.cut_off()
                expect(ben.page.locator("#line")).to_contain_text("Trying again")
            if (turn, guest) == (1, ben):
                ben.is_cut_off = False
                expect(ben.page.locator("#line")).to_be_hidden()
            take_a_step(guest.table, seat)
            if (turn, guest) == (2, cy):
                held = cy.table.card("hand")
                cy.page.reload()
                cy.table.wait_ready()
                assert cy.table.card("hand") == held
            take_a_step(guest.table, seat)
    for table in (host, *(guest.table for guest in guests)):
        expect(table.dialog).to_contain_text("the match")

    match = Match.from_text(notebook.evaluate("table.match.to_text()"))
    seen = [match.history[0].position, *(each.after for each in match.history)]
    secrets = [
        str(SEED),
        notebook.evaluate("str(table.deal_code)"),
        *notebook.evaluate("list(table.share().links.values())"),
    ]
    for frame in (frame for guest in guests for frame in guest.frames if frame != "null"):
        shown = json.loads(frame)["content"]
        position = match.position if shown["match"]["winners"] else seen[len(shown["match"]["log"])]
        del shown["help"]  # Its cards are examples.
        assert set(CARD.findall(json.dumps(shown))) <= set(map(str, position.seen))
        assert [secret for secret in secrets if secret.split("#")[-1] in frame] == []
    assert min(len(guest.frames) for guest in guests) > 20

    host.dialog.get_by_label("Close").click()
    host.button("Sharing").click()
    host.button("Stop sharing").click()
    expect(ann.page.locator("#line")).to_have_text("The host has stopped sharing.")


def test_a_class_answers_and_the_teacher_reveals(notebook, visit):
    notebook.run(
        "from golf_widget import *\nfrom golf_widget.teaching.course import course_lesson\n"
        "table = LessonWidget(course_lesson('04-pairs'), speed='instant')\nroom = table.share()\n"
        "asked = [page.question and page.question.asks_for_move for page in table.lesson.pages]\n"
        "table.go(asked.index(True))\n"
        "table"
    )
    teacher = notebook.table()
    teacher.button("Class of 0").click()
    expect(code := teacher.dialog.locator(".golf-live-code")).to_have_text(re.compile("-"))
    students = [visit(notebook.evaluate("room.address"), LAPTOP), visit(notebook.evaluate("room.links['Class']"))]
    for typed in ("wrong", code.inner_text().upper()):
        students[0].page.get_by_label("Type the code").fill(typed)
        students[0].page.get_by_role("button", name="Join").click()
        if typed == "wrong":
            expect(students[0].page.get_by_role("alert")).to_contain_text("does not open")
    for at, student in enumerate(students):
        student.table.root.get_by_label("Your name").fill(f"<b>Kim {at}")
        student.page.keyboard.press("Enter")
        expect(student.table.dialog).to_have_count(0)
        student.table.click(student.table.root.locator("[data-move]").nth(at))
        expect(student.table.status).to_contain_text("You can change it until the reveal")
    expect(teacher.dialog.get_by_role("listitem")).to_have_text(["<b>Kim 0", "<b>Kim 1"])
    teacher.button("Close").click()
    expect(teacher.root.locator(".golf-live-count")).to_have_text("2 of 2 answered")
    teacher.button("Reveal").click()
    for table in (teacher, *(student.table for student in students)):
        expect(table.root.locator(".golf-share-bar")).to_have_count(2)
        expect(table.root.locator(".golf-tally")).to_contain_text("Expert")
        assert violations(table.root) == []
    teacher.button("Analyse").click()
    followed = students[0].table.root.locator(".golf-analysis[data-follows]")
    expect(followed.locator(".golf-ranked").first).to_be_visible()
    assert violations(students[0].table.root) == []
    teacher.button("Back to the lesson").click()
    expect(followed).to_have_count(0)
    teacher.button("Class of 2").click()
    with notebook.page.expect_download() as download:
        teacher.button("Download the class's report").click()
    assert "&lt;b&gt;Kim 1" in download.value.path().read_text("utf-8")


def test_the_dialog_offers_the_real_network_first_and_moves_to_another(notebook, visit):
    before = f"""
import sys; sys.path.insert(0, {str(ROOT)!r})
from pytest import MonkeyPatch
from tests.hosts.room import networks
bound = networks.pretend(patch := MonkeyPatch(), networks.WINDOWS)"""
    host = notebook.open_table("humans=['Ann', 'Ben'], speed='instant'", before)
    try:
        host.menu("Share")
        choice = host.dialog.get_by_label("Address")
        offered = ["10.4.0.17 (Wi-Fi)", "192.168.56.1 (Ethernet 2, virtual)", "172.20.0.1 (vEthernet (WSL), virtual)"]
        expect(choice.locator("option")).to_have_text(offered)
        host.button("Open to the local network").click()
        expect(link := host.dialog.get_by_label("Link for Ann")).to_have_value(re.compile("^http://10.4.0.17:"))
        choice.select_option("192.168.56.1")
        host.button("Move here, with new links").click()
        expect(link).to_have_value(re.compile("^http://192.168.56.1:"))
        expect(host.button("Move here, with new links")).to_have_count(0)
        assert notebook.evaluate("list(dict.fromkeys(bound))") == ["10.4.0.17", "192.168.56.1"]
        assert violations(host.root) == []
        guest = visit(link.input_value().replace("192.168.56.1", "127.0.0.1"))
        expect(host.dialog.get_by_role("radio", name="Ann ✓")).to_be_attached()
    finally:
        notebook.evaluate("patch.undo()")
    host.button("Close").click()
    guest.page.goto("about:blank")
    expect(host.root.locator(".golf-status")).to_contain_text("Ann is away")

    guest.page.goto(notebook.evaluate("table._room.watch_link").replace("192.168.56.1", "127.0.0.1"))
    expect(guest.table.root.locator(".golf-status")).to_contain_text("Ann is away")
    notebook.page.evaluate(f"{PANEL}.model.sharedModel.cells[0].setSource('table = GolfWidget()')")
    notebook.command("notebook:run-all-cells")
    expect(guest.page.locator("#line")).to_have_text("The host has stopped sharing.")
