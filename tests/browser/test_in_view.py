"""What matters is in view, or its panel says that there is more: a tour of every form, scorecard and panel."""

import pytest
from playwright.sync_api import expect

from golf_widget import Lesson, make_bot
from golf_widget.bots.seating import seat_players
from golf_widget.screens.actions import HOST, Viewer
from golf_widget.screens.lesson.views import Choose, Join, Lead
from golf_widget.screens.lesson_screen import LessonScreen
from tests.browser.audit import view_faults
from tests.browser.bare_page import BarePage
from tests.screens.seated import Seated

NAMES = ["Wilhelmina Montgomery-Woodward", "Maximilian Oyelaran-Fitzgerald", "Grandmother", "Bartholomew", "Jo", "Mum"]
RULES = "knock=true, jokers=2, play_to=10"
LESSON = """# Nines

```golf
You: 9c Ks 4d / ?? ?? ??
Ben: 6h ?? ?? / ?? 4s ??
pile: 9h
```

**Question:** What is the best move?
"""

# Each window has the room that JupyterLab leaves an output in it.
SIZES = {
    "laptop": ((1280, 720), (1100, 599)),
    "upright": ((390, 844), (274, 723)),
    "sideways": ((844, 390), (664, 269)),
}
PLAY = (".golf-board .golf-place", ".golf-rail")
DIALOG = (".golf-dialog",)
TOTALS = (*DIALOG, ".golf-scores td:last-child")


def unless_sideways(*selectors):
    return {"laptop": selectors, "upright": selectors}


class Tour:
    """A stop is audited at every size. The parts that it names must be in view, some only at certain sizes."""

    def __init__(self, page):
        self.bare, self.faults, self.label = BarePage(page), [], ""
        self.table, self._sizes = self.bare.table, list(SIZES)
        self.bare.resize(*SIZES["laptop"])

    def stop(self, name, *wanted, **at_size):
        self.settle()
        for index, size in enumerate(self._sizes):
            if index:
                self.bare.resize(*SIZES[size])
            found = view_faults(self.table.root, [*wanted, *at_size.get(size, ())])
            self.faults += [f"{name}, {self.label}, {size}: {fault}" for fault in found]
        self._sizes.reverse()

    def settle(self):
        # A frame later, the table has drawn itself as waiting for the screen.
        self.table.page.evaluate("new Promise(requestAnimationFrame)")
        expect(self.table.root).not_to_have_attribute("data-ready", "false")

    def press(self, *labels):
        for label in labels:
            self.table.button(label).last.dispatch_event("click")
            self.settle()

    def keys(self, *keys):
        for key in keys:
            self.table.page.keyboard.press(key)
            self.settle()

    def panels(self, *labels):
        for label in labels:
            self.press("Menu", label)
            self.stop(label, *DIALOG)
            self.press("Close")


def play_until(seated, is_there):
    bot = make_bot("easy", seed=1)
    while not is_there(seated.match):
        seated.play(str(bot.choose(seated.match.position)))


def tap_until(seated, ranks, is_there):
    """Every real card goes to the first place that is face down."""
    while not is_there(seated.match):
        position = seated.match.position
        if seated.screen.table.live.wanted:
            seated.act("tap", card=next(ranks))
        else:
            seated.play(
                f"{'flip' if position.is_opening else 'swap'} {position.layouts[position.turn].index(None) + 1}"
            )


def inspector_and_form(tour, seated):
    tour.keys("i")
    seated.work()
    tour.bare.refresh()
    tour.stop("inspector")
    tour.keys("i")
    tour.press("Menu", "New match")
    tour.stop("New match", *DIALOG, **unless_sideways(".golf-options", ".golf-form-seat:has(select)", "summary"))
    tour.table.root.locator("summary").dispatch_event("click")
    tour.stop("house rules", *DIALOG)
    tour.press("Close")


def review(tour, seated):
    tour.bare.show(seated.screen)
    tour.settle()
    tour.press("Review")
    seated.work()
    tour.bare.refresh()
    tour.stop("review")
    tour.keys("n")
    tour.stop("reviewed decision", ".golf-board-near .golf-place")
    tour.press("Compare")
    tour.stop("Compare")
    seated.act("leavereview")


def dealt_match(tour, names, store):
    seated = Seated(seat_players(names, []), holes=9, store=store, speed="instant", sound=False)
    seated.act("start", seats=[{"name": name, "level": None} for name in names], holes=9, rules=RULES)
    play_until(seated, lambda match: "knock" in match.position.legal_moves())
    tour.bare.show(seated.screen)
    tour.stop("Knock", *PLAY, **unless_sideways(".golf-toolbar"))
    tour.keys("s", "h", "h", "h")
    tour.stop("hint", ".golf-board-near .golf-place", ".golf-rail", **unless_sideways(".golf-toolbar", *PLAY))
    if len(names) == len(NAMES):
        inspector_and_form(tour, seated)
    play_until(seated, lambda match: match.position.is_last_turn)
    tour.bare.refresh()
    tour.stop("last turn", *PLAY, ".golf-call")
    play_until(seated, lambda match: match.is_over)
    tour.bare.refresh()
    tour.settle()
    seated.work()
    tour.bare.refresh()
    tour.stop("scorecard", *TOTALS, laptop=[".golf-hand"])
    return seated


def real_cards(tour, names):
    seated = Seated(None, speed="instant", sound=False)
    seated.act("startreal", seats=[{"name": name, "level": None} for name in names], holes=18, rules=RULES)
    ranks = iter("7777" + "2345689JQKA" * 8)
    tap_until(seated, ranks, lambda match: not match.awaited and "knock" in match.position.legal_moves())
    tour.bare.show(seated.screen)
    tour.stop("real cards", *PLAY, ".golf-pad", ".golf-board-rules", **unless_sideways(".golf-toolbar"))
    if len(names) == 2:
        tour.keys("7")
        expect(tour.table.root.locator(".golf-fault")).to_contain_text("fifth seven")
        tour.stop("refused card", ".golf-pad", ".golf-fault")
    tour.keys("c")
    tour.stop("correcting", ".golf-pad")
    tour.keys("c")
    tour.press("Menu", "Real cards")
    tour.stop("form for real cards", *DIALOG, **unless_sideways(".golf-options", "summary"))
    tour.press("Close")
    tour.keys("n")
    assert seated.match.history[-1].move == "knock"
    tap_until(seated, ranks, lambda match: match.results)
    tour.bare.refresh()
    tour.stop("real scorecard", *TOTALS)


def away_from_the_table(tour, seated):
    tour.bare.show(seated.screen)
    tour.settle()
    tour.press("Close", "Menu")
    tour.stop("menu", *DIALOG)
    tour.press("Close")
    tour.panels("Puzzles", "Statistics", "Move log", "Table settings", "How to play", "Keys", "Share")
    tour.panels("Copy deal details", "Play a deal code", "Study a position")
    tour.press("Menu", "Home")
    tour.stop("home", ".golf-play-card")
    tour.press("Progress")
    seated.work()
    tour.bare.refresh()
    tour.stop("Progress")
    tour.press("Home", "Analyse")
    tour.stop("analysis board")


def live_class(tour):
    screen, student = LessonScreen(Lesson.from_text(LESSON), store=False), Viewer(student="phone")
    screen.lesson.go(at := len(screen.lesson.study.pages) - 1)
    screen.guests.here["phone"] = 1
    screen.act(student, Join(NAMES[0], False))
    screen.act(student, Choose(at, "stock"))
    screen.act(HOST, Lead(at, "reveal"))
    tour.bare.show(screen, "lesson")
    tour.stop("teacher's tally", ".golf-board .golf-place", laptop=[".golf-tally table"])
    tour.bare.show(screen, "lesson", student)
    tour.stop("student's verdict", ".golf-board .golf-place", **unless_sideways(".golf-status", ".golf-tally table"))


@pytest.fixture
def page(browser):
    with browser.new_page(has_touch=True, reduced_motion="reduce") as page:
        yield page


def test_what_matters_is_in_view_on_a_laptop_and_on_a_phone_either_way_up(page, tmp_path):
    tour = Tour(page)
    for seats in (2, 6):
        tour.label = f"{seats} seats"
        seated = dealt_match(tour, NAMES[:seats], tmp_path)
        real_cards(tour, NAMES[:seats])
    review(tour, seated)
    away_from_the_table(tour, seated)
    live_class(tour)
    assert tour.faults == [], "\n".join(tour.faults)


def test_the_audit_finds_planted_faults(page):
    page.set_content(
        """<main><div class="list" style="height: 40px; overflow: auto"><p style="margin-top: 80px">Total</p></div>
            <div style="width: 40px; overflow-wrap: anywhere">Wilhelmina</div></main>"""
    )
    assert view_faults(page.locator("main"), ["p", "table"]) == [
        "p is out of view",
        "nothing is table",
        "list has more at the bottom, and no sign",
        "Wilhelmina is broken in two",
    ]


def test_a_sign_scrolls_its_panel_and_goes_at_the_end(page):
    tour = Tour(page)
    tour.bare.resize(*SIZES["sideways"])
    tour.bare.show(Seated.dealt(speed="instant").screen)
    tour.press("Menu", "Table settings")
    sign, last = tour.table.root.locator(".golf-more [data-edge=bottom]"), page.get_by_role("radiogroup").last
    expect(sign).to_be_visible()
    expect(last).not_to_be_in_viewport()
    for _ in range(8):
        if sign.count():
            sign.tap()
            view_faults(tour.table.root)
    expect(sign).to_have_count(0)
    expect(last).to_be_in_viewport()
