"""Play, study and teach in Firefox. Playwright cannot drive a stock Firefox, so Mozilla's Marionette does."""

import shutil
import subprocess

import pytest
from marionette_driver import By, Wait, errors
from marionette_driver.marionette import Marionette

from golf_widget import GolfWidget, Lesson
from golf_widget.tools.bench.lab import PATIENCE
from tests.browser.test_hosts import write_notebook
from tests.hosts.export.lessons import NINES
from tests.servers import free_port

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
pytestmark = pytest.mark.skipif(not FIREFOX, reason="there is no Firefox on PATH")


class Window:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        passing = (errors.NoSuchElementException, errors.StaleElementException, errors.ElementClickInterceptedException)
        return Wait(self.driver, PATIENCE, ignored_exceptions=passing).until(lambda _: condition())

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector))

    def click(self, selector, by=By.CSS_SELECTOR):
        self.until(lambda: self.driver.find_element(by, selector).click() or True)

    def play(self, *moves):
        for move in moves:
            before = self.find(".golf-widget[data-ready=true]").get_attribute("data-decision")
            self.click(f'[data-move="{move}"]')
            self.find(f'.golf-widget[data-ready=true]:not([data-decision="{before}"])')

    def push(self, name):
        named = f'@aria-label="{name}" or starts-with(normalize-space(), "{name}")'
        self.click(f'//*[contains(@class, "golf-widget")]//button[not(ancestor::*[@inert])][{named}]', By.XPATH)

    def read(self, selector, text):
        self.until(lambda: text in self.find(selector).get_property("textContent"))


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    """It resolves no host name."""
    profile, port = tmp_path_factory.mktemp("firefox"), free_port()
    (profile / "user.js").write_text(f'user_pref("marionette.port", {port}); user_pref("network.dns.disabled", true);')
    command = [FIREFOX, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            driver = Marionette(port=port, startup_timeout=PATIENCE)
            driver.raise_for_port(PATIENCE, check_process_status=False)
            driver.start_session({"unhandledPromptBehavior": "accept"})
            driver.set_window_rect(width=1280, height=860)
            yield Window(driver)
            driver.delete_session()
        finally:
            process.terminate()


def test_play_study_and_learn_in_jupyterlab(firefox, lab):
    table = 'from golf_widget import GolfWidget\nGolfWidget(bots=["easy"], seed=7, speed="instant", store=False)'
    write_notebook(lab.notebooks / "firefox.ipynb", table)
    firefox.driver.navigate(f"{lab.url}/lab/workspaces/firefox/tree/firefox.ipynb?token={lab.token}")
    firefox.read("#jp-main-statusbar", "| Idle")
    firefox.click("[data-command='notebook:run-cell-and-select-next']")
    firefox.play("flip 1", "flip 2", "stock")
    firefox.push("Inspect")
    firefox.read(".golf-reason-text", " ")
    firefox.play("swap 3")
    firefox.find(".golf-widget").send_keys("s")
    firefox.find('[data-move="discard"]')

    firefox.push("Menu")
    firefox.push("Review")
    firefox.read(".golf-review", "Luck")
    firefox.push("Back to the")
    firefox.push("Menu")
    firefox.push("Home")
    firefox.push("Learn")
    firefox.click(".golf-course-lesson")
    firefox.push("Next")
    firefox.find(".golf-lesson-title")


def test_a_guest_plays_a_turn(firefox):
    table = GolfWidget(humans=["Ann"], bots=["easy"], seed=7)
    try:
        firefox.driver.navigate(table.share().links["Ann"])
        firefox.play("flip 1", "flip 2", "stock", "swap 3")
        assert [str(each.move) for each in table.match.history if each.seat == 0][-2:] == ["stock", "swap 3"]
    finally:
        table.close()


def test_an_exported_page_steps_through_from_disk_and_is_the_handout_with_scripts_off(firefox, tmp_path):
    """Firefox has no window as narrow as a phone, so the page is in a frame of that width."""
    (tmp_path / "nines.html").write_text(Lesson.from_text(NINES).to_html("interactive"), "utf-8")
    frame = '<iframe src="nines.html" sandbox="{}" width="390" height="700" style="border: 0"></iframe>'.format
    (tmp_path / "phones.html").write_text(frame("allow-scripts") + frame(""))
    driver = firefox.driver
    for name in ("nines", "phones"):
        driver.navigate((tmp_path / f"{name}.html").as_uri())
        if name == "phones":
            driver.switch_to_frame(0)
        firefox.push("Next")
        firefox.push("Next")
        firefox.click('[data-move="swap 4"]')
        firefox.read(".golf-question-reply", "It makes a pair.")
        firefox.push("Next")
        firefox.read(".golf-stepper-played", "Expert")
        firefox.click('.golf-move[data-side="true"]')
        firefox.read(".golf-words", "This wastes the nine.")
        assert not firefox.find("body > main").is_displayed()
        assert driver.execute_script("return document.documentElement.scrollWidth <= innerWidth")
    driver.switch_to_frame()
    driver.switch_to_frame(1)
    assert firefox.find("main figure").is_displayed()
    assert not driver.find_elements(By.CSS_SELECTOR, ".golf-widget")
    driver.switch_to_frame()
