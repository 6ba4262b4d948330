from playwright.sync_api import expect

from tests.browser.test_play import TWO


def test_a_double_click_plays_one_move(notebook):
    table = notebook.open_table(TWO)
    table.play("flip 1", "flip 2", "stock")
    # Slow enough for the second click to meet the next turn, in which it would take the pile's card.
    table.place("pile").hover()
    table.act(lambda: (table.page.mouse.down(), table.page.mouse.up()))
    table.page.mouse.down(click_count=2)
    table.page.mouse.up(click_count=2)
    table.act(table.place("stock").dblclick)
    moves = notebook.evaluate("[str(each.move) for each in table.match.history if each.seat == 0]")
    assert moves == ["flip 1", "flip 2", "stock", "discard", "stock"]


def test_two_views_show_one_match(notebook):
    notebook.run(f"from golf_widget import GolfWidget\ntable = GolfWidget({TWO})\ntable", "table")
    first, second = notebook.table(0), notebook.table(1)
    first.play("flip 1")
    second.play("flip 2")
    first.play("stock")
    expect(second.button("Discard it")).to_be_visible()
    assert first.card("hand") == second.card("hand") == notebook.evaluate("str(table.position.drawn)")
    assert notebook.evaluate("len(table.match.history)") == 5


def test_a_reload_in_mid_turn_keeps_the_card_in_hand(notebook):
    table = notebook.open_table(TWO)
    table.play("flip 1", "flip 2", "stock")
    held = table.card("hand")
    notebook.reload()
    table = notebook.table()
    notebook.errors.clear()  # Lab's own, from requests that the reload cut short
    assert table.card("hand") == held
    table.play("swap 3")
    assert table.card("slot-0-3") == held


def test_clicks_wait_for_a_busy_kernel(notebook, tmp_path):
    table = notebook.open_table(TWO)
    held, free = tmp_path / "held", tmp_path / "free"
    # Holding the lock also stalls kernels that run handlers beside the cell.
    notebook.start(
        f"import os, time\nwith table._screen.lock:\n  open({str(held)!r}, 'w').close()\n"
        f"  while not os.path.exists({str(free)!r}): time.sleep(0.02)"
    )
    try:
        while not held.exists():
            table.page.wait_for_timeout(20)
        for slot in (1, 1, 5):
            table.place(f"slot-0-{slot}").click()
        expect(table.alert).to_contain_text("busy")
    finally:
        free.touch()
    expect(table.status).to_contain_text("Draw from the stock")
    expect(table.alert).to_be_empty()
    assert table.face_down() == [2, 3, 4, 6]


def test_a_kernel_restart_is_announced_and_running_the_cell_mends_it(notebook):
    table = notebook.open_table(TWO)
    table.play("flip 1")
    notebook.restart_kernel()
    expect(table.alert).to_contain_text("Run this cell again")
    table = notebook.open_table(TWO)
    table.play("flip 1")
    expect(table.alert).to_be_empty()
