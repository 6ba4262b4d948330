from playwright.sync_api import expect

from golf_widget import Lesson
from tests.browser.axe import violations
from tests.browser.lesson_page import LessonPage
from tests.browser.test_looks import FAULTS
from tests.teaching.lessons.samples import FIXTURE, TEXT


def test_a_lesson_by_keyboard_alone(notebook):
    notebook.run("import golf_widget", f"%%golf\n{TEXT}")
    lesson = LessonPage.find(notebook)
    lesson.root.focus()
    lesson.press("ArrowRight", "n")
    assert lesson.card("hand") == "9h"
    lesson.press("Enter", "d")
    expect(lesson.reply).to_contain_text("Not that: Discard it")
    lesson.press("h", "h")
    expect(lesson.hints).to_have_count(2)
    for key in ("ArrowDown", "ArrowDown"):
        lesson.page.keyboard.press(key)
    lesson.press("Enter")
    expect(lesson.root.locator("[aria-live]")).to_contain_text("Right. The nines pair")
    lesson.press("n", "n")
    expect(lesson.words).to_contain_text("Side line")
    lesson.act(lambda: lesson.button("Back to the main line").press("Enter"))
    assert (lesson.at, lesson.card("slot-0-4")) == (8, "9h")
    lesson.press("n", "2")
    expect(lesson.score).to_contain_text("1 of 2 right")
    lesson.press("Home")
    lesson.page.keyboard.press("c")
    expect(lesson.dialog.get_by_role("listbox")).to_be_focused()
    lesson.page.keyboard.press("ArrowDown")
    lesson.press("Enter")
    assert lesson.at == 1
    assert len(notebook.sources()) == 2


def test_a_lesson_fits_a_phone_and_both_themes(notebook):
    lesson = LessonPage.load(notebook, FIXTURE)
    assert violations(lesson.root) == []
    lesson.to_question()
    lesson.play("swap 1")
    lesson.push("Hint")
    assert violations(lesson.root) == []
    notebook.set_theme("JupyterLab Dark")
    lesson.page.set_viewport_size({"width": 360, "height": 900})
    lesson.page.wait_for_function("document.querySelector('.golf-widget').getBoundingClientRect().right <= 360")
    assert lesson.root.evaluate(FAULTS) + violations(lesson.root) == []
    assert lesson.score.inner_text() == "0 of 1 right first time"
    assert lesson.root.locator(".golf-toolbar").bounding_box()["height"] < 120
    lesson.button("Contents").click()
    assert violations(lesson.root) == []
    notebook.set_theme("JupyterLab Light")


def test_the_handout_opens_offline_and_prints_its_answers_last(browser, tmp_path):
    path = tmp_path / "handout.html"
    path.write_text(Lesson.load(FIXTURE).to_html(), "utf-8")
    with browser.new_context(offline=True, viewport={"width": 360, "height": 700}) as context:
        page, requests = context.new_page(), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(path.as_uri())
        folded, printed = page.get_by_text("The nines pair").all()
        expect(folded).to_be_hidden()
        page.get_by_text("Answer", exact=True).first.click()
        expect(folded).to_be_visible()
        expect(printed).to_be_hidden()
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert violations(page.locator("html")) == []
        page.emulate_media(media="print")
        expect(folded).to_be_hidden()
        expect(printed).to_be_visible()
        assert requests == [path.as_uri()]
