"""Real cards on a phone and at a keyboard."""

from playwright.sync_api import expect

from tests.browser.audit import layout_faults
from tests.browser.bare_page import BarePage
from tests.games import random_match
from tests.screens.seated import Seated

# Safari on a phone reports each tap of a pair as a first click.
TWO_TOUCHES = """key => {
    for (const _ of "12") {
        key.dispatchEvent(new PointerEvent("pointerdown", {pointerType: "touch", bubbles: true}));
        key.dispatchEvent(new MouseEvent("click", {detail: 1, bubbles: true}));
    }
}"""


class Kitchen:
    """A table with real cards, which counts its taps."""

    def __init__(self, notebook, second="person"):
        self.table = table = notebook.open_table()
        self.taps = 0
        table.root.get_by_role("button", name="Real cards").click()
        table.root.get_by_label("Seat 2", exact=True).select_option(second)
        table.push("Start")

    def tap(self, selector):
        self.taps += 1
        self.table.act(lambda: self.table.click(self.table.root.locator(selector)))

    def name(self, *ranks):
        for rank in ranks:
            self.tap(f'[data-rank="{rank}"]')

    def play(self, decision):
        self.tap(f'[data-move="{decision.move}"]')
        if decision.card:
            self.name(decision.card.rank)


def test_a_hole_is_tapped_in_on_a_phone_with_at_most_four_taps_a_turn(notebook):
    notebook.page.set_viewport_size({"width": 390, "height": 600})
    kitchen, dealt = Kitchen(notebook), random_match(seed=28)
    table, turns = kitchen.table, []
    kitchen.name(dealt.history[0].position.pile[0].rank)
    for decision in dealt.history:
        kitchen.play(decision)
        if decision.after.turn != decision.seat:
            turns.append(kitchen.taps)
    for part in (".golf-toolbar", ".golf-real-cloth", ".golf-status", ".golf-pad"):
        expect(table.root.locator(part)).to_be_in_viewport(ratio=0.99)
    assert table.out_of_view(".golf-place") == []
    assert layout_faults(table.root) == []
    assert max(after - before for before, after in zip([1, *turns], turns, strict=False)) == 4
    last = dealt.history[-1]
    for down, up in zip(last.after.layouts, last.result.position.layouts, strict=True):
        kitchen.name(*(card.rank for card, seen in zip(up, down, strict=True) if not seen))
    expect(table.dialog).to_be_visible()
    assert notebook.evaluate("table.match.totals") == list(dealt.totals)


def test_keys_typed_ahead_are_played_and_a_wrong_card_is_refused_or_corrected(notebook):
    table = Kitchen(notebook).table
    table.root.focus()
    notebook.page.keyboard.type("7" + "17" + "27" + "110" + "27")
    expect(table.status).to_contain_text("You: draw from the stock")
    notebook.page.keyboard.press("7")
    expect(table.root).to_contain_text("fifth seven")
    notebook.page.keyboard.press("c")
    table.root.get_by_role("button", name="Started the pile").click()
    table.press("k")
    assert table.card("pile") == "K"
    table.press("7")
    assert table.card("hand") == "7"
    assert notebook.evaluate("[each.card.rank for each in table.match.entries]") == ["K", "7", "7", "10", "7", "7"]


def test_experts_move_is_told_and_nothing_that_needs_a_seed_is_offered(notebook):
    kitchen = Kitchen(notebook, "expert")
    table = kitchen.table
    low = iter("KA234KA2")

    def move_for_expert():
        while (line := table.status.inner_text()).startswith("Dale"):
            table.push("Done") if line.endswith("tap Done.") else kitchen.name(next(low))

    kitchen.name("J")
    for slot in "12":
        table.play(f"flip {slot}")
        kitchen.name("6")
    expect(table.status).to_contain_text("Dale turns up a card. Turn up their")
    for slot, thrown in zip("3456", "987Q", strict=True):
        move_for_expert()
        kitchen.name("5")
        table.play(f"swap {slot}")
        kitchen.name(thrown)
    # A last turn is worked out exactly, and a queen is worse than any card that Expert holds.
    expect(table.status).to_contain_text("Dale draws")
    kitchen.name("Q")
    expect(table.status).to_contain_text("Put it on the pile, and tap Done")
    table.push("Done")
    assert table.card("pile") == "Q"
    table.button("Menu").click()
    expect(table.button("Review")).to_be_visible()
    for label in ("Replay this deal", "Copy deal details"):
        expect(table.button(label)).to_have_count(0)


def test_enter_starts_and_a_double_click_or_a_double_tap_names_one_card(browser):
    seated = Seated(None, speed="instant")
    with browser.new_page(has_touch=True) as page:
        table = BarePage(page).show(seated.screen)
        table.button("Real cards").click()
        table.root.get_by_label("Name in seat 2").fill("Gran")
        table.press("Enter")
        assert seated.match.names == ("You", "Gran")
        table.act(lambda: table.root.locator('[data-rank="5"]').click())
        for seat, slot, rank in ((0, 1, "2"), (0, 2, "3"), (1, 1, "4"), (1, 2, "6")):
            table.act(table.place(f"slot-{seat}-{slot}").click)
            # After the last of these the pad asks for the drawn card, so a second click would name one.
            table.act(table.root.locator(f'[data-rank="{rank}"]').dblclick)
        assert seated.match.position.held is None
        table.act(lambda: table.root.locator('[data-rank="9"]').evaluate(TWO_TOUCHES))
        table.act(table.place("slot-0-3").click)
        table.act(lambda: table.root.locator('[data-rank="8"]').evaluate(TWO_TOUCHES))
        assert [each.card.rank for each in seated.match.entries] == [*"5234698"]
        expect(table.root.locator(".golf-fault")).to_have_count(0)
