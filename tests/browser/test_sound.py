import pytest
from playwright.sync_api import expect


def test_silent_until_touched_then_cards_and_a_trumpet_for_each_hole(notebook, spy):
    table = notebook.open_table('bots=["easy"], seed=7, speed="instant"')
    table.act(lambda: notebook.start("table.play('flip 1')"))
    assert spy("contexts.length") == 0
    table.play("flip 2")
    table.page.wait_for_function("spy.rustles > 0")
    table.finish_hole()
    assert spy("notes") == 0
    table.button("Next hole").click()
    table.page.wait_for_function("spy.notes > 0 && spy.peak() > 0.03 && spy.peak() < 0.5")


def test_the_speaker_button(notebook, spy):
    table = notebook.open_table('bots=["easy"], seed=7, speed="instant"')
    table.button("Turn sound off").click()
    table.play("flip 1")
    assert notebook.evaluate("table.sound") is False
    table.page.wait_for_function("spy.left().audio === 0")
    assert spy("rustles") == 0
    table.button("Turn sound on").click()
    table.play("flip 2")
    table.page.wait_for_function("spy.rustles > 0")


BLOCKED = """class extends AudioContext {
    get state() { return "suspended" }
    resume() { return Promise.reject(new Error("blocked")) }
}"""


@pytest.mark.parametrize("context", ["undefined", BLOCKED], ids=["missing", "blocked"])
def test_without_audio_the_game_goes_on_in_silence(notebook, spy, context):
    spy(f"replace(window, 'AudioContext', {context})")
    table = notebook.open_table('bots=["easy"], seed=7, speed="instant"')
    table.play("flip 1", "flip 2", "stock")
    expect(table.alert).to_be_empty()
    assert spy("rustles") == 0
