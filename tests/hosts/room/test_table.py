"""A shared table: seats, the host's powers, and what is refused."""

import json
import logging
import re
import socket
import urllib.error
import urllib.request
from contextlib import suppress

import pytest
import websocket

from golf_widget import GolfError, GolfWidget, Store
from golf_widget.hosts.room import addresses, limits
from golf_widget.support import runtime
from golf_widget.tools.bench.guest import Guest, RefusedError
from tests.hosts.notebook.clicks import next_move, send
from tests.screens.test_viewers import FOR_THE_HOST
from tests.servers import wait_until

SEED = 987_654_321_012


@pytest.fixture
def table(kept):
    return kept(GolfWidget(humans=["Ann", "Ben"], bots=["standard"], holes=1, seed=SEED))


@pytest.fixture
def room(table):
    return table.share()


def decision(table):
    return table.view["content"]["match"]["steps"][-1]["id"]


def play(table, guest, move):
    return guest.act(type="play", decision=decision(table), move=move)


def refusal(guest):
    with pytest.raises(RefusedError) as refused:
        guest.until(lambda _: False)
    return refused.value.code


def fetch(address):
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as answer:
            return answer.status
    except urllib.error.HTTPError as error:
        error.close()
        return error.code


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_guests_finish_a_match_that_is_saved_like_any_other(table, room, join):
    guests = [join(link) for link in room.links.values()]
    assert list(room.links) == room.present == ["Ann", "Ben"]
    assert [each.view["match"]["steps"][-1]["board"]["bottom"] for each in guests] == [0, 1]
    while not table.match.is_over:
        assert play(table, guests[table.position.turn], str(next_move(table.position))) is None
    assert Store().load(1).to_text() == table.match.to_text()
    assert table.review().players[1].decisions > 0
    assert str(SEED) not in json.dumps([each.frames for each in guests])


def test_a_guest_who_comes_back_is_at_the_same_decision(table, room, join):
    ann = join(room.links["Ann"])
    play(table, ann, "flip 1")
    before = ann.view["match"]
    ann.close()
    wait_until(lambda: room.present == [])
    after = join(room.links["Ann"]).view["match"]
    assert (after["prompt"], after["steps"][-1]) == (before["prompt"], before["steps"][-1])


def test_the_host_plays_a_seat_until_its_guest_joins(table, room, join):
    assert table.view["content"]["match"]["prompt"]["choices"]
    join(room.links["Ann"])
    assert table.view["content"]["match"]["prompt"]["choices"] == []
    room.renew("Ann")
    assert table.view["content"]["match"]["prompt"]["choices"]


@pytest.mark.parametrize("token", ["", "aaaa-aaaa-aaaa-aaaa", "é" * 16])
def test_a_wrong_token_is_refused(room, kept, token):
    assert room.links
    guest = kept(Guest(f"{room.address}/#{token}"))
    assert (refusal(guest), guest.frames) == (limits.WRONG_LINK.code, [])


def test_a_replaced_token_stops_at_once_and_for_good(table, room, join, kept):
    old = room.links["Ann"]
    ann, new = join(old), room.renew("Ann")
    with suppress(OSError):
        ann.send(type="play", decision=decision(table), move="flip 1")
    assert refusal(ann) == refusal(kept(Guest(old))) == limits.REPLACED.code
    assert table.match.history == ()
    assert play(table, join(new), "flip 1") is None


def test_nobody_moves_for_anothers_seat(table, room, join):
    for link in (room.links["Ben"], room.watch_link):
        assert "whose seat is not yours" in play(table, join(link), "flip 1")
    assert table.match.history == ()


def test_every_action_of_the_hosts_is_refused(table, room, join):
    table.play("flip 1")
    before, links = table.match.to_text(), room.links
    for kind, fields in [*FOR_THE_HOST, ("command", {"name": "undo"})]:
        dated = kind in ("command", "start", "shared", "edit", "wonder", "startreal", "correct")
        ann = join(links["Ann"])
        assert "only the host" in ann.act(type=kind, **fields, **{"decision": decision(table)} if dated else {}), kind
    assert (table.match.to_text(), room.links, room.is_open) == (before, links, True)


def test_hints_are_the_hosts_to_allow(table, room, join):
    table.tutor = True
    ann = join(room.links["Ann"])
    assert "not allowed hints" in ann.act(type="consult", decision=decision(table), name="more")
    assert [play(table, ann, move) for move in ("flip 1", "flip 4")] == [None, None]
    assert [each.aids for each in table.match.history] == [(), ()]
    room.hints = True
    ben = join(room.links["Ben"])
    ben.act(type="consult", decision=decision(table), name="more")
    assert (ben.view["aids"]["hint"]["step"], table.match.aids) == (1, ("hint",))


def test_a_guests_settings_are_their_own(table, room, join):
    ann = join(room.links["Ann"])
    assert ann.act(type="configure", name="sound", value=False) is None
    assert {each["name"]: each["value"] for each in ann.view["settings"]}["sound"] is False
    assert (table.sound, Store().settings()) == (True, {})


def test_a_seat_can_be_handed_to_a_computer(table, room, join):
    ann = join(room.links["Ann"])
    send(table, type="invite", what="hand_over", name="Ann")
    assert (table.match.levels, table.position.turn, list(room.links)) == (("standard", None, "standard"), 1, ["Ben"])
    assert ann.until(lambda view: view["room"]["role"] == "watcher")["match"]["prompt"]["choices"] == []
    assert GolfWidget.resume().match.levels == table.match.levels
    with pytest.raises(GolfError, match="no person named 'Ann'"):
        room.hand_over("Ann")


@pytest.mark.parametrize("renewed", ["Ann", None])
def test_the_link_of_a_seat_that_was_handed_over_can_be_replaced(room, join, renewed):
    link = room.links["Ann"]
    room.hand_over("Ann")
    room.renew(renewed)
    with pytest.raises(RefusedError):
        join(link)


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("x" * (limits.MOST_BYTES + 1), 1009),
        ("{", limits.UNREADABLE.code),
        ('{"type": "post", "outbox": ' + "[" * 20_000, limits.UNREADABLE.code),
        (json.dumps({"type": "post", "outbox": [{}] * (limits.MOST_LETTERS + 1)}), limits.UNREADABLE.code),
    ],
    ids=["oversized", "broken", "nested", "too many actions"],
)
def test_a_bad_message_ends_only_that_line(table, room, join, message, code):
    ann, ben = map(join, room.links.values())
    ben.socket.send(message)
    assert refusal(ben) == code
    assert (play(table, ann, "flip 1"), len(table.match.history)) == (None, 1)


def test_a_flood_is_cut_off_and_the_others_play_on(table, room, join):
    ann, ben = map(join, room.links.values())
    with suppress(OSError):
        for _ in range(20 * limits.BURST):
            ben.send(type="play", decision=decision(table), move="flip 6")
    assert play(table, ann, "flip 1") is None
    assert refusal(ben) == limits.TOO_FAST.code
    assert [str(each.move) for each in table.match.history] == ["flip 1"]


def test_watchers_past_the_limit_are_told_and_keep_no_player_out(room, join, kept, monkeypatch):
    monkeypatch.setattr(limits, "MOST_WATCHERS", 3)
    for _ in range(3):
        join(room.watch_link)
    assert refusal(kept(Guest(room.watch_link))) == limits.FULL.code
    oldest, *_ = (join(room.links["Ann"]) for _ in range(limits.SCREENS_A_SEAT + 1))
    assert refusal(oldest) == limits.MOVED.code


def test_a_page_from_another_origin_is_refused(room):
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        Guest(room.links["Ann"], origin=f"http://127.0.0.1:{room.port + 1}")


def test_only_the_page_is_served(room):
    assert [fetch(f"{room.address}/{name}") for name in ("", "page.js", "widget.css")] == [200] * 3
    others = ("golf.sqlite", "../room.py", "%2e%2e/room.py", "static/page.js", "index.html.j2", "api/kernels")
    assert {fetch(f"{room.address}/{name}") for name in others} == {404}


def test_tokens_are_in_no_trait_repr_or_log(table, room, join, caplog):
    caplog.set_level(logging.DEBUG)
    links = [*room.links.values(), room.watch_link]
    tokens = [link.partition("#")[2] for link in links]
    assert len(set(tokens)) == 3
    assert all(re.fullmatch(r"(\w{4}-){3}\w{4}", token) for token in tokens)
    assert fetch(links[0]) == 200
    play(table, join(links[0]), "flip 1")
    kept = json.dumps(table.get_state(), default=str) + repr(room) + repr(table._repr_mimebundle_()) + caplog.text
    assert [token for token in tokens if token in kept] == []


def test_closing_the_table_closes_the_port_and_tells_the_guests(table, room, join):
    ann = join(room.links["Ann"])
    assert (room.address.startswith("http://127.0.0.1:"), table.share() is room) == (True, True)
    table.close()
    assert not is_listening(room.port)
    assert refusal(ann) == limits.CLOSED.code


def test_a_room_opened_again_has_new_links(table, room, kept):
    old = room.links["Ann"]
    room.close()
    again = table.share(port=room.port)
    assert again.links["Ann"] != old
    assert refusal(kept(Guest(old))) == limits.WRONG_LINK.code


def test_the_button_listens_at_this_computers_address_on_the_network(table, monkeypatch):
    monkeypatch.setattr(addresses, "local_address", lambda: "127.0.0.1")
    assert not table.view["content"]["room"]["is_open"]
    send(table, type="invite", what="open")
    assert [each["name"] for each in table.view["content"]["room"]["guests"]] == ["Ann", "Ben", None]
    port = table.share().port
    send(table, type="invite", what="close")
    assert not is_listening(port)


def test_everyone_is_told_who_is_away_until_they_are_back(table, room, join):
    ann, ben, watcher = (join(link) for link in (*room.links.values(), room.watch_link))
    assert room.away == []
    ben.close()
    for guest in (ann, watcher):
        guest.until(lambda view: view["room"]["away"] == ["Ben"])
    assert (room.away, table.view["content"]["room"]["away"]) == (["Ben"], ["Ben"])
    back = join(room.links["Ben"])
    ann.until(lambda view: view["room"]["away"] == [])
    back.close()
    wait_until(lambda: room.away)
    room.hand_over("Ben")
    assert table.view["content"]["room"]["away"] == []


def test_where_sharing_cannot_work_the_cause_is_named(table, kept, monkeypatch):
    taken = kept(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
    for options, cause in [({"port": taken}, "is in use"), ({"port": 70_000}, "port"), ({"host": ""}, "host must")]:
        with pytest.raises(GolfError, match=cause):
            table.share(**options)
    monkeypatch.setattr(runtime, "IN_BROWSER", True)
    with pytest.raises(GolfError, match="inside your browser"):
        table.share()
