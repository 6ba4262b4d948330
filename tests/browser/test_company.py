import itertools

import pytest
from playwright.sync_api import expect

from golf_widget import Match
from tests.browser.axe import violations

TWO = 'humans=["Ann", "Ben"], bots=[]'


def opens_on_sevens(seed):
    match = Match(["Ann", "Ben"], seed=seed)
    match.play("flip 1")
    match.play("flip 4")
    return [str(card)[0] for card in match.position.layouts[0] if card] == ["7", "7"]


@pytest.fixture(scope="module")
def sevens():
    """A table where Ann's first column is a pair of sevens."""
    return f"{TWO}, seed={next(filter(opens_on_sevens, itertools.count()))}"


def moved(spy, part):
    """Where each animation of a kind of part was, with its delay."""
    return spy(f"animations.filter(each => each.part.includes('{part}')).map(each => [each.at, each.delay])")


def test_a_new_pair_bows_and_the_herald_names_it(notebook, spy, sevens):
    table = notebook.open_table(sevens)
    table.play("flip 1", "flip 4")
    call = table.root.locator(".golf-call")
    expect(call).to_have_text("A pair of sevens! The Dancers take a bow")
    expect(table.root.locator(".golf-herald")).to_be_visible()
    expect(table.root.locator("[data-pair=true]")).to_contain_text("pair 0")
    assert violations(table.root) == []
    table.play("flip 1")
    expect(table.root.get_by_text("A pair of sevens!")).to_have_count(0)
    assert [place for place, _ in moved(spy, "golf-performer-trunk")] == ["slot-0-1", "slot-0-4"]
    assert set(spy("animations.flatMap(each => each.moves)")) == {"transform"}


def test_with_reduced_motion_the_herald_speaks_and_nobody_moves(notebook, spy, sevens):
    notebook.page.emulate_media(reduced_motion="reduce")
    try:
        table = notebook.open_table(sevens)
        table.play("flip 1", "flip 4")
        expect(table.root.locator(".golf-call")).to_contain_text("A pair of sevens!")
        assert spy("animations.length") == 0
    finally:
        notebook.page.emulate_media(reduced_motion="no-preference")


def test_going_out_flourishes_and_everyone_turns_at_once(notebook, spy):
    table = notebook.open_table(f'{TWO}, seed=7, speed="instant"')
    turns = [move for slot in (3, 4, 5) for move in ("stock", f"swap {slot}", "stock", "discard")]
    table.act(lambda: notebook.start(f"for move in {['flip 1', 'flip 2'] * 2 + turns}: table.play(move)"))
    notebook.start('table.speed = "fast"')
    expect(table.root).to_have_attribute("data-speed", "fast")
    table.play("stock", "swap 6")
    expect(table.root.locator(".golf-last-turn")).to_contain_text("Last turn!")
    expect(table.root.locator(".golf-herald")).to_be_visible()
    assert [seat for seat, _ in moved(spy, "golf-banner")] == ["0"]
    table.play("stock", "discard")
    assert moved(spy, "golf-card-sides")[-4:] == [[f"slot-1-{slot}", 0] for slot in (3, 4, 5, 6)]


def test_faces_swap_at_once_and_backs_are_all_alike(notebook):
    table = notebook.open_table('bots=["easy"], seed=7, speed="instant"')
    table.play("flip 1", "flip 2")
    art = "sides => new Set(sides.map(side => side.outerHTML)).size"
    assert table.root.locator(".golf-card:not([data-card])").evaluate_all(art) == 1
    expect(table.place("slot-0-1").locator(".golf-card-front .golf-performer")).to_be_visible()

    # The kernel is held until the faces have changed without it.
    notebook.start("import pathlib, time\nwhile not pathlib.Path('swapped').exists(): time.sleep(0.02)")
    try:
        table.button("Classic faces").click()
        expect(table.place("slot-0-1").locator(".golf-classic")).to_be_visible()
        expect(table.root.locator(".golf-company")).to_have_count(0)
    finally:
        (notebook.lab.notebooks / "swapped").touch()
    table.wait_ready()
    assert notebook.evaluate("table.faces") == "classic"
    table.button("Company faces").press("Enter")
    expect(table.root.locator(".golf-classic")).to_have_count(0)
