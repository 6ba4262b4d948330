from playwright.sync_api import expect

TWO = 'humans=["Ann"], bots=["standard"], seed=7, speed="instant"'


def test_a_whole_match_by_mouse_from_the_form(notebook):
    table = notebook.open_table('seed=7, speed="instant"')
    cells = notebook.sources()
    table.open_form()
    table.button("Remove seat 4").click()
    table.root.get_by_label("Seat 2", exact=True).select_option("easy")
    table.root.get_by_label("Name in seat 1").fill("")
    table.page.keyboard.type("Add us")
    table.root.get_by_role("radio", name="5").check()
    table.push("Deal")
    expect(table.root.locator(".golf-banner-level")).to_have_text(["Easy", "Standard"])

    for hole in range(1, 6):
        expect(table.root).to_contain_text(f"Hole {hole} of 5")
        table.finish_hole()
        expect(table.root.locator(".golf-board [data-place^=slot] [data-card]")).to_have_count(18)
        scores = notebook.evaluate("table.match.results[-1].scores")
        expect(table.dialog.locator(".golf-hand-head b")).to_have_text([signed(score) for score in scores])
        if hole < 5:
            table.push("Next hole")

    totals, winners = notebook.evaluate("[table.match.totals, table.match.winners]")
    expect(table.dialog.locator("tbody td:last-child")).to_have_text([signed(total) for total in totals])
    expect(table.dialog.locator("th:has(.golf-winner) bdi")).to_have_text(winners)
    assert notebook.evaluate("table.match.position.names") == ["Add us", "Dale", "Priya"]

    table.push("Replay this deal")
    assert notebook.evaluate("[table.match.seed, len(table.match.history)]") == [7, 0]
    table.menu("New match")
    table.root.get_by_role("radio", name="Friends").check()
    table.push("Deal")
    expect(table.status).to_contain_text("Add us: turn up")
    expect(table.dialog).to_have_count(0)
    assert notebook.sources() == cells


def signed(score):
    return str(score).replace("-", "\N{MINUS SIGN}")


def test_a_hole_by_keyboard_leaves_the_notebook_alone(notebook):
    table = notebook.open_table(TWO)
    cells, keyboard = notebook.sources(), table.page.keyboard
    expect(table.root.get_by_text("Click the table to use keys")).to_be_visible()
    table.status.click()
    expect(table.root.get_by_text("Keys on")).to_be_visible()
    top = table.root.bounding_box()["y"]

    keyboard.press("ArrowRight")
    table.press("Enter")
    keyboard.press("ArrowDown")
    table.press("Space")
    assert table.face_down() == [2, 3, 5, 6]

    table.press("d")
    for key in "ddxamb":
        keyboard.press(key)
    table.press("u", "s", "d", "S", "p")
    keyboard.press("h")
    keyboard.press("h")
    expect(table.root.locator(".golf-mark")).to_have_text("Hint")
    keyboard.press("?")
    expect(table.dialog).to_contain_text("Draw from the stock")
    keyboard.press("Escape")
    while table.moves():
        table.press("s", str(table.face_down()[0]))
    expect(table.dialog).to_contain_text("hole 1")
    table.press("Enter")
    expect(table.root).to_contain_text("Hole 2 of 9")
    table.press("3", "4")
    assert notebook.sources() == cells
    assert table.root.bounding_box()["y"] == top


def test_settings_take_effect_in_mid_hole(notebook):
    table = notebook.open_table(TWO)
    table.play("flip 1", "flip 2")
    width = table.place("slot-0-1").bounding_box()["width"]
    table.menu("Table settings")
    for label in ("Large", "Four colours", "D deck, P pile"):
        table.dialog.get_by_role("radio", name=label).click()
    expect(table.root).to_have_attribute("data-key-layout", "deck")
    table.button("Done").click()
    assert notebook.evaluate("[table.card_size, table.four_colour]") == ["large", True]
    assert table.place("slot-0-1").bounding_box()["width"] > width
    table.press("d")
    assert "discard" in table.moves()
    table.push("Discard it")
    table.play("pile")
    table.push("Put it back")
    assert table.moves() == ["stock", "pile"]
    table.menu("How to play")
    expect(table.dialog).to_contain_text("Make pairs")
    table.root.click(position={"x": 12, "y": 100})
    expect(table.dialog).to_have_count(0)
    table.press("p")


def test_people_share_a_screen_under_any_names(notebook):
    names = ["<b>Ann</b>", "pile: {Kh}", "\N{FLAG IN HOLE} Zoë"]
    table = notebook.open_table(f'humans={names!r}, bots=[], speed="instant"')
    for name in names:
        expect(table.root.locator(".golf-board-near .golf-banner-name")).to_have_text(name)
        expect(table.status).to_contain_text(f"{name}: turn up")
        table.play("flip 1", "flip 2")
    expect(table.root.locator(".golf-log .golf-move bdi")).to_have_text([name for name in names for _ in range(2)])


def test_a_computer_turn_is_shown_card_by_card_and_waits_behind_a_panel(notebook):
    table = notebook.open_table(TWO)
    table.play("flip 1", "flip 2", "stock")
    notebook.start('table.speed = "slow"')
    expect(table.root).to_have_attribute("data-speed", "slow")
    # Open the menu in the very frame in which the card takes off.
    table.root.evaluate(
        """root => new MutationObserver((_, observer) => {
            observer.disconnect();
            root.querySelector('[aria-label="Menu"]').click();
        }).observe(root, {subtree: true, attributeFilter: ["data-flying"]})"""
    )
    table.button("Discard it").click()
    expect(table.dialog).to_be_visible()
    flights = "board => board.getAnimations({subtree: true}).filter(each => !each.transitionProperty)"
    assert table.root.locator(".golf-board").evaluate(f"board => ({flights})(board).map(each => each.playState)") == [
        "paused"
    ]
    assert notebook.evaluate("len(table.match.history)") == 8
    log = table.root.locator(".golf-log .golf-move")
    assert (log.count(), table.moves()) == (6, [])
    table.button("Close").click()
    table.wait_ready()
    expect(log).to_have_count(8)


def test_a_click_goes_through_a_card_in_flight(notebook):
    table = notebook.open_table('humans=["Ann", "Ben"], bots=[], seed=7, speed="slow"')
    table.play("flip 1", "flip 2", "flip 1", "flip 2")
    hold_over_the_pile = """root => new MutationObserver((_, observer) => {
        const card = root.querySelector('[data-place="hand"] > [data-flying]');
        if (!card) return;
        observer.disconnect();
        const [flight] = card.getAnimations(), pile = root.querySelector('[data-place="pile"]').getBoundingClientRect();
        flight.pause();
        while (card.getBoundingClientRect().x < pile.x) flight.currentTime += 1;
    }).observe(root, {attributes: true, subtree: true})"""
    table.root.evaluate(hold_over_the_pile)
    table.play("stock")
    held = table.card("hand")
    expect(table.place("hand").locator("[data-flying]")).to_have_count(1)
    table.play("discard")
    assert table.card("pile") == held


def test_watching_can_be_paused_and_stepped(notebook):
    table = notebook.open_table('humans=[], bots=["easy", "hard"], holes=2, seed=7, speed="slow"')
    table.button("Pause").click()
    turned = table.root.locator(".golf-log .golf-move bdi")
    before = turned.count()
    for more in (1, 2):
        table.button("Step").click()
        expect(turned).to_have_count(before + more)
    notebook.start('table.speed = "instant"')
    expect(table.root).to_have_attribute("data-speed", "instant")
    assert turned.count() == before + 2
    table.button("Play").click()
    table.push("Next hole")
    expect(table.dialog).to_contain_text("the match")


def test_a_failing_bot_says_so_at_the_table(notebook):
    broken = "class Broken:\n    def choose(self, position):\n        raise RuntimeError('no idea')"
    table = notebook.open_table('bots=[Broken()], speed="instant"', before=broken)
    table.play("flip 1", "flip 2")
    expect(table.root.locator(".golf-status-fault")).to_contain_text("no idea")
    table.push("Undo")
    assert len(table.moves()) == 5
