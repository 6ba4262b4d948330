import json
import re
import threading

import pytest

from golf_widget import GolfError, GolfWidget
from tests.hosts.notebook.clicks import Browser, next_move
from tests.hosts.notebook.test_house_rules import content


@pytest.fixture
def tab():
    return Browser(GolfWidget(humans=["Ann"], bots=["standard"], holes=2, seed=3))


def test_the_form_deals_a_match_with_the_given_seed():
    tab = Browser(GolfWidget(seed=3))
    assert (tab.match, tab.widget.match, tab.widget.position) == (None, None, None)
    tab.send("start", seats=[{"name": "", "level": "hard"}, {"name": "Dale", "level": None}], holes=5)
    match = tab.widget.match
    assert (match.position.names, match.position.holes, match.seed) == (("Priya", "Dale"), 5, 3)
    assert list(match.levels) == ["hard", None]


def test_a_refused_form_keeps_the_match_in_play(tab):
    match = tab.widget.match
    tab.send("start", seats=[{"name": "Twin", "level": None}] * 2, holes=5)
    assert "Twin" in tab.error
    assert tab.widget.match is match


def test_replay_deals_the_same_cards_under_new_decisions(tab):
    start, first = tab.widget.position, tab.decision
    tab.send("play", move="flip 1")
    turned = tab.widget.position
    tab.send("command", name="replay")
    assert tab.widget.position == start
    tab.send("play", move="flip 2", decision=first)
    tab.send("play", move="flip 1")
    assert tab.widget.position == turned


def test_a_merged_outbox_applies_each_action_once(tab):
    first = tab.letter({"type": "play", "decision": tab.decision, "move": "flip 1"})
    tab.post([first])
    undo = tab.letter({"type": "command", "decision": tab.decision, "name": "undo"})
    fast = tab.letter({"type": "configure", "name": "speed", "value": "fast"})
    tab.post([first, undo, fast])
    tab.widget.speed = "slow"
    tab.post([undo, fast])
    assert (len(tab.widget.match.history), tab.widget.speed) == (0, "slow")
    assert tab.widget.view["receipt"]["acks"] == {"tab": 3}


def test_a_stale_action_from_a_second_tab_is_dropped(tab):
    other, seen = Browser(tab.widget, "other"), tab.decision
    tab.send("play", move="flip 1")
    other.send("play", move="flip 2", decision=seen)
    assert len(tab.widget.match.history) == 1
    assert tab.widget.view["receipt"]["acks"] == {"tab": 1, "other": 1}
    assert tab.error is None


@pytest.mark.parametrize(
    "action",
    [
        None,
        "stock",
        {},
        {"type": "cheat"},
        {"type": "play", "move": "flip 1"},
        {"type": "play", "decision": 1, "move": 7},
        {"type": "play", "decision": 1, "move": "flip 9"},
        {"type": "play", "decision": 1, "move": "stock"},
        {"type": "play", "decision": 1, "move": "flip 1", "extra": 1},
        {"type": "command", "decision": 1, "name": "undo"},
        {"type": "command", "decision": 1, "name": "go_on"},
        {"type": "command", "decision": 1, "name": "close"},
        {"type": "start", "decision": 1, "seats": [], "holes": 9},
        {"type": "configure", "name": "_esm", "value": "x"},
        {"type": "configure", "name": "speed", "value": "warp"},
    ],
)
def test_a_bad_action_is_acknowledged_and_changes_nothing(tab, action):
    before = tab.widget.view["content"]
    tab.post([tab.letter(action)])
    assert tab.error
    assert "went wrong" not in tab.error
    assert (tab.widget.view["content"], tab.widget.view["receipt"]["acks"]) == (before, {"tab": 1})
    tab.send("play", move="flip 1")
    assert (len(tab.widget.match.history), tab.error) == (1, None)


@pytest.mark.parametrize("outbox", [7, "x", {"a": 1}, [None], [{"client": 1, "number": "2"}]])
def test_a_bad_outbox_does_not_wedge_the_table(tab, outbox):
    tab.post(outbox)
    assert "could not be read" in tab.error
    tab.send("play", move="flip 1")
    assert len(tab.widget.match.history) == 1


def test_a_view_written_by_the_browser_is_never_believed(tab):
    decision = tab.decision
    tab.widget.set_state({"view": {"content": "junk"}})
    tab.post([tab.letter({"type": "play", "decision": decision, "move": "flip 1"})])
    assert len(tab.match["log"]) == 1


def test_observers_hear_of_moves_and_their_errors_show(tab):
    heard = []
    tab.widget.observe(lambda change: heard.append(change.new), "position")
    tab.widget.play("flip 1")
    assert heard == [tab.widget.match.position]
    tab.widget.observe(lambda change: 1 / 0, "position")
    tab.send("play", move="flip 2")
    assert "ZeroDivisionError" in tab.error
    assert heard[-1] == tab.widget.match.position != heard[0]


def test_threads_answering_one_decision_play_one_move(tab):
    decision = tab.decision
    letters = [
        {"client": f"tab {slot}", "number": 1, "action": {"type": "play", "decision": decision, "move": f"flip {slot}"}}
        for slot in range(1, 7)
    ]
    threads = [threading.Thread(target=setattr, args=(tab.widget, "actions", [letter])) for letter in letters]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert len(tab.widget.match.history) == 1


def test_the_browser_is_sent_only_cards_that_have_been_seen():
    widget = GolfWidget(humans=["Ann"], bots=["easy", "hard"], holes=1, seed=987654321)
    examples = json.dumps(content(GolfWidget(seed=1))["help"]["values"])  # How to play has the same cards at any table.
    while not widget.match.is_over:
        position = widget.position
        seen = {str(card) for card in (*sum(position.layouts, ()), *position.pile, position.held) if card}
        state = json.dumps({name: value for name, value in widget.get_state().items() if name not in ("_esm", "_css")})
        state = state.replace(examples, "")
        assert set(re.findall(r'["{]((?:10|[2-9AJQK])[cdhs])["}]', state)) <= seen
        assert str(position.pile[-1]) in state
        assert "987654321" not in state
        widget.play(next_move(position))


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ({"humans": list("ABCDEFG")}, "2 to 6"),
        ({"humans": ["A"], "bots": []}, "2 to 6"),
        ({"humans": "Ann"}, "must be a list"),
        ({"humans": ["A", "A"]}, "A"),
        ({"bots": ["genius"]}, "expert"),
        ({"bots": [object()]}, "choose"),
        ({"holes": 0}, "99"),
        ({"rules": "strict"}, "Rules"),
        ({"colour": "red"}, "four_colour"),
        ({"speed": "warp"}, "'slow', 'normal', 'fast', 'instant'"),
        ({"four_colour": 1}, "False, True"),
    ],
)
def test_a_bad_argument_says_what_is_allowed(arguments, says):
    with pytest.raises(GolfError, match=says):
        GolfWidget(**arguments)


def test_a_setting_is_a_keyword_a_trait_and_a_row_of_the_dialog():
    widget = GolfWidget(card_size="large")
    widget.four_colour = True
    with pytest.raises(GolfError, match="'small'"):
        widget.card_size = "huge"
    shown = {each["name"]: each["value"] for each in widget.view["content"]["settings"]}
    assert (shown["card_size"], shown["four_colour"]) == ("large", True)


def test_a_reader_with_no_kernel_gets_a_picture(tab):
    data, _ = tab.widget._repr_mimebundle_()
    assert data["image/svg+xml"] == tab.widget.position._repr_svg_()
    assert "application/vnd.jupyter.widget-view+json" in data
