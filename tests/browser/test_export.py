"""Exported pages and notebooks are stepped through from disk, with no Python and no network."""

import json
import subprocess
import sys

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from golf_widget import GolfError, Lesson
from tests.browser.test_hosts import write_notebook
from tests.hosts.export.lessons import HOSTILE, NINES, view_in

PHONE, LAPTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 720}
START = "Ann: 9c Ks ?? / ?? ?? ??\nBen: 6d ?? ?? / 6c ?? ??\npile: 5h"


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    file = tmp_path_factory.mktemp("export") / "nines.html"
    file.write_text(Lesson.from_text(NINES).to_html("interactive"), "utf-8")
    return file


def press(root, name):
    root.get_by_role("button", name=name, exact=True).click()


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("viewport", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_page_steps_through_and_its_questions_answer_back(browser, exported, viewport):
    with browser.new_context(viewport=viewport, offline=True) as context:
        page, requests, errors = context.new_page(), [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: errors.append(message.text))
        page.goto(exported.as_uri())
        root = page.locator(".golf-widget")
        words, moves, reply = (root.locator(f".golf-{name}") for name in ("words", "moves", "question-reply"))
        expect(words).to_contain_text(HOSTILE)
        expect(page.locator("body > main")).to_be_hidden()
        expect(root.locator(".golf-board")).to_contain_text("Lonely")
        expect(root.locator(".golf-arrows")).to_be_visible()
        expect(moves).not_to_contain_text("saved 14")
        expect(moves).not_to_contain_text("discards")

        page.evaluate("const {animate} = Element.prototype; window.flights = 0; Element.prototype.animate = "
                      "function (...given) { flights++; return animate.apply(this, given) }; 0")  # fmt: skip
        page.keyboard.press("ArrowRight")
        expect(words).to_contain_text("Expert")
        assert page.evaluate("flights") > 0
        expect(root.get_by_role("button", name="Scores")).to_be_disabled()
        press(root, "Next")
        root.locator('.golf-board [data-move="discard"]').click()
        expect(reply).to_contain_text("Ben gets a look at it.")
        expect(root.locator("> [aria-live]")).to_contain_text("Not that.")
        press(root, "Hint")
        expect(words).to_contain_text("Look up.")
        root.locator('[data-move="swap 4"]').click()
        expect(reply).to_contain_text("It makes a pair.")
        press(root, "Scores")
        expect(root.locator(".golf-ranked").first).to_have_attribute("data-ranked", "swap 4")
        assert Axe().run(page).response["violations"] == []
        press(root, "Notes")

        moves.locator('[data-side="true"]').click()
        expect(words).to_contain_text("This wastes the nine.")
        expect(root.locator(".golf-stepper-played .golf-move-loss")).to_be_visible()
        press(root, "Back to the main line")
        press(root, "Next")
        expect(words).to_contain_text("Ben keeps the two.")
        assert fits(page)

        press(root, "Next")
        for typed, said in [("lots", "Write a decimal"), ("1/13", "Some cards have been"), ("7%", "Three are unseen")]:
            root.get_by_label("Your answer").fill(typed)
            press(root, "Check")
            expect(words).to_contain_text(said)
        press(root, "Next")
        press(root, "Show answer")
        expect(reply).to_contain_text("Answer: Nothing")
        press(root, "Next")
        root.get_by_label("Your answer").fill(HOSTILE)
        press(root, "Answer")
        expect(reply).to_contain_text("It is worth less than nothing.")
        expect(root.locator(".golf-status")).to_contain_text("The end.")

        assert [url for url in requests if not url.startswith("blob:")] == [exported.as_uri()]
        assert (errors, page.evaluate("window.hacked")) == ([], None)
        page.emulate_media(media="print")
        expect(page.locator("body > main")).to_be_visible()
        expect(root).to_be_hidden()


def test_with_scripts_off_the_page_is_the_handout(browser, exported):
    with browser.new_context(viewport=PHONE, java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(exported.as_uri())
        expect(page.locator("main figure").first).to_be_visible()
        page.get_by_text("Answer", exact=True).first.click()
        expect(page.get_by_text("It makes a pair.").first).to_be_visible()
        assert fits(page)


def test_pages_in_frames_step_apart_and_leave_the_focus_alone(browser, exported):
    frame = f'<iframe src="{exported.name}" sandbox="allow-scripts" width="800" height="660"></iframe>'
    exported.with_name("blog.html").write_text(frame * 2)
    with browser.new_context(viewport=LAPTOP) as context:
        page = context.new_page()
        page.goto(exported.with_name("blog.html").as_uri())
        first, second = (page.frame_locator(f"iframe >> nth={at}").locator(".golf-widget") for at in range(2))
        expect(second).to_be_visible()
        assert page.evaluate("[document.activeElement.tagName, scrollY]") == ["BODY", 0]
        press(second, "Next")
        expect(second).to_have_attribute("data-stop", "1")
        expect(first).to_have_attribute("data-stop", "0")


TARGETS = ["4/45", "5.9", "9%", "9% ± 1%", "5 to 7", "-2", "9 - 5 = 4", "1/4", "4/45 ≈ 0.09"]
TYPED = [
    *["4/45", "4 in 45", "8 out of 90", "0.09", "0.090", "0.089", ".0889", "0,09", "0.1", "9%", "8.9 %", "9", "10%"],
    *["5.9", "5.95", "5.96", "about 6 points", "7", "7.01", "5 1/2", "5½", "¼", "25 percent", "0.3", "-2", "\u22122"],
    *["4", "4.0", "4.", "8.9e-2", "1,000", "1/0", "four", "4 4", "."],
]
TRY_EACH = """async rounds => {
    const find = selector => document.querySelector(selector), verdicts = [];
    for (const texts of rounds) {
        verdicts.push([]);
        for (const text of texts) {
            find(".golf-written input").value = text;
            await find(".golf-written input").dispatchEvent(new Event("input"));
            await find(".golf-written button").click();
            verdicts.at(-1).push(find(".golf-fault") ? null : find(".golf-question-reply").dataset.right === "true");
        }
        await find(".golf-status > :last-child").click();
    }
    return verdicts;
}"""


def verdict(question, typed):
    try:
        return question.judge(typed).right
    except GolfError:
        return None


def test_the_page_judges_a_number_as_python_does(browser, tmp_path):
    """A right answer closes a question, so each is asked once for every right answer, and the rest come first."""
    ask = "**Question:** How much?\n\n- **Right:** {}\n\n".format
    text, rounds = "", []
    for target in TARGETS:
        question = Lesson.from_text(ask(target)).pages[0].question
        right = [each for each in TYPED if verdict(question, each)]
        for tried in [[*(each for each in TYPED if each not in right), right[0]], *([each] for each in right[1:])]:
            text += ask(target)
            rounds.append((target, {each: verdict(question, each) for each in tried}))
    (tmp_path / "numbers.html").write_text(Lesson.from_text(text).to_html("interactive"), "utf-8")
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((tmp_path / "numbers.html").as_uri())
        expect(page.locator(".golf-written")).to_be_visible()
        found = page.evaluate(TRY_EACH, [[*expected] for _, expected in rounds])
    for (target, expected), verdicts in zip(rounds, found, strict=True):
        assert dict(zip(expected, verdicts, strict=True)) == expected, target


def test_a_plain_export_of_a_notebook_steps_through(browser, tmp_path):
    (tmp_path / "nines.md").write_text(NINES, "utf-8")
    write_notebook(
        tmp_path / "golf.ipynb",
        "from golf_widget import *\nLesson.load('nines.md')",
        f"board = AnalysisWidget({START!r})\nboard",
        "board.play('pile').comment = 'Added in a later cell.'",
        "match, bot = Match(['Ann', 'Ben'], holes=1, seed=1), make_bot('easy')\n"
        "while not match.is_over:\n    match.play(bot.choose(match.position))\nreview(match)",
    )
    subprocess.run([sys.executable, "-m", "nbconvert", "--to=html", "--execute", tmp_path / "golf.ipynb"], check=True)
    assert "application/vnd.jupyter.widget-state+json" in (tmp_path / "golf.html").read_text("utf-8")
    with browser.new_context(viewport=LAPTOP, offline=True) as context:
        page = context.new_page()
        page.goto((tmp_path / "golf.html").as_uri())
        lesson, board = (page.locator(".golf-widget").nth(at) for at in range(2))
        press(lesson, "Next")
        press(lesson, "Next")
        lesson.locator('[data-move="swap 4"]').click()
        expect(lesson).to_contain_text("It makes a pair.")
        press(board, "Next")
        expect(board.locator(".golf-words")).to_contain_text("Added in a later cell.")
        expect(page.get_by_role("img", name="Each player's chance of winning")).to_be_visible()
        expect(page.locator(".golf-still ol li").first).to_contain_text("Hole 1")
        expect(page.locator(".golf-lost:visible, .golf-export-still:visible")).to_have_count(0)
        assert page.evaluate("window.hacked") is None
    with browser.new_context(viewport=LAPTOP, offline=True, java_script_enabled=False) as context:
        page = context.new_page()
        page.goto((tmp_path / "golf.html").as_uri())
        expect(page.get_by_text("The pair saved 14 points.")).to_be_visible()
        pictures = page.locator(".golf-still img")
        assert pictures.evaluate_all("all => all.length > 3 && all.every(each => each.naturalWidth > 300)")


def test_a_live_notebook_hides_its_copy_and_keeps_it_up_with_the_board(notebook):
    notebook.run(f"from golf_widget import AnalysisWidget\nAnalysisWidget({START!r})")
    page = notebook.page
    still = page.locator(".golf-still")
    page.locator('.golf-analysis [data-move="pile"]').click()
    expect(still).to_contain_text("Take")
    expect(still).to_be_hidden()
    expect(page.locator(".golf-widget")).to_have_count(1)
    outputs = page.evaluate("jupyterapp.shell.currentWidget.model.toJSON().cells.flatMap(cell => cell.outputs ?? [])")
    [html] = ["".join(each["data"]["text/html"]) for each in outputs if "golf-still" in json.dumps(each)]
    assert view_in(html).stops[-1].played.move == "pile"
    press(page, "Menu")
    with page.expect_download() as download:
        press(page, "Export a web page")
    assert view_in(download.value.path().read_text("utf-8")).stops[-1].played.move == "pile"
