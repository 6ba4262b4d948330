"""The coach on the table: lit cards, evidence, what if, and a review's advice."""

from playwright.sync_api import expect

from golf_widget import PRINCIPLES, Match, analyze, review
from golf_widget.analysis.vocabulary import MEANINGS
from tests.browser.axe import violations
from tests.browser.pages import LAPTOP

FEEDING = "You: Kc 3s 6s / ?? As 9h\nBen: Kh 8h 4s / ?? 8s 3d\npile: Qd\ndrawn: 4c"


def lit(table):
    return set(table.root.locator("[data-lit]").evaluate_all("places => places.map(place => place.dataset.place)"))


def test_a_reason_lights_its_cards_and_leads_to_its_evidence_and_its_what_if(notebook):
    notebook.page.set_viewport_size(LAPTOP)
    analysis = analyze(FEEDING)
    reason, forecast = analysis.reason("discard"), analysis.row("discard").forecast
    table = notebook.open_table(repr(FEEDING))
    table.root.locator('[data-ranked="discard"]').click()
    expect(table.root.locator(".golf-reason-text")).to_contain_text(reason.text)
    assert {"hand", "slot-1-3"} <= lit(table)
    expect(table.root.locator(".golf-forecast, .golf-move-figures")).to_have_count(0)
    table.button("Details").click()
    expect(table.root.locator(".golf-move-figures")).to_contain_text(MEANINGS["Margin"])
    assert table.out_of_view(".golf-move-figures > div, .golf-reason-asks") == []
    assert violations(table.root) == []
    expect(table.root.locator(".golf-forecast")).to_contain_text([f"pair {pair:.0%}" for pair in forecast.pairs])

    table.button("Compare").click()
    expect(table.root.get_by_role("row", name="Own turns left")).to_contain_text(f"{forecast.turns:.1f}")
    expect(table.root.get_by_role("img", name="The spread of final scores")).to_be_visible()
    table.button("What if?").click()
    expect(table.root.locator(".golf-what-if")).to_have_text(reason.what_if.text)
    assert violations(table.root) == []

    table.button("Show me").click()
    expect(table.status).to_contain_text(reason.what_if.text)
    assert notebook.evaluate("table.analysis.position.to_text()") == reason.what_if.position.to_text()
    assert table.out_of_view(".golf-toolbar, .golf-place, .golf-forecast, .golf-status") == []
    table.button("As it was").click()
    expect(table.root.locator('[data-move="discard"]').first).to_be_visible()


def test_compare_keeps_its_first_move_and_gives_the_reason_for_its_second(notebook):
    analysis, table = analyze(FEEDING), notebook.open_table(repr(FEEDING))
    first = table.root.get_by_label("First move")
    table.root.locator('[data-ranked="discard"]').click()
    table.button("Compare").click()
    table.place("slot-0-2").hover()
    for second in ("swap 4", "swap 2"):
        table.root.get_by_label("Second move").select_option(f"slot-0-{second[-1]}")
        expect(table.root.locator(".golf-reason-text")).to_contain_text(analysis.reason("discard", second).text)
        expect(first).to_have_value("pile")


def test_a_click_in_the_log_explains_the_move_that_was_played(notebook):
    table = notebook.open_table('bots=["standard"], seed=3, speed="instant"')
    table.wait_ready()
    table.play("flip 1", "flip 2", "stock", "swap 1")
    entry = table.root.locator(".golf-log [role=option]", has_text="You replaced")
    entry.click()
    played = table.root.locator("[role=option]:has(.golf-ranked-played)")
    expect(played).to_have_attribute("aria-selected", "true")
    table.root.locator("[role=option]:has(.golf-ranked):not(:has(.golf-ranked-played))").first.hover()
    expect(table.root.locator(".golf-reason-verdict")).to_contain_text("Replace")
    expect(played).to_have_attribute("aria-selected", "true")


def test_a_review_opens_with_advice_that_leads_to_an_example_and_a_drill(notebook):
    notebook.page.set_viewport_size(LAPTOP)
    table = notebook.open_table('bots=["standard"], holes=2, seed=3, speed="instant"')
    table.finish_hole()
    report = review(Match.from_text(notebook.evaluate("table.match.to_text()")), progress=False)
    leak = report.players[0].advice.leaks[0]
    name = PRINCIPLES[leak.principle].name

    table.button("Review").click()
    expect(table.root.locator(".golf-point").first).to_contain_text(name)
    assert table.out_of_view(".golf-point") == []
    table.button("Example").first.click()
    expect(table.root.locator(".golf-review")).to_have_attribute("data-at", str(leak.example.index))
    expect(table.root.locator(".golf-principle")).to_have_text(name)
    assert table.out_of_view(".golf-toolbar, .golf-place, .golf-status, .golf-ranked, .golf-reason") == []
    table.button("Summary").click()
    table.button("Drill").first.click()
    expect(table.root.locator(".golf-lesson-title")).to_have_text(name)
