"""Roles: what each viewer is shown and may do, and that looking changes nothing."""

import random
import sqlite3
from contextlib import closing, suppress

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from golf_widget import DealCode, GolfError, Store
from golf_widget.screens.actions import HOST, SPECTATOR, NotAllowedError, Viewer
from golf_widget.screens.golf import TableAction
from tests.screens.seated import Seated

ANN, BEN, CY = map(Viewer.at_seat, range(3))
VIEWERS = [HOST, ANN, BEN, CY, SPECTATOR, Viewer(is_host=True, seats=frozenset([0]))]
SEED = 987_654_321_012

# One of every action. Those that a guest may send at all come first.
FOR_SEATS = [
    ("play", {"move": "stock"}),
    ("command", {"name": "undo"}),
    ("command", {"name": "go_on"}),
    *(("consult", {"name": name}) for name in ("more", "less", "think_again", "play_anyway")),
    ("assess", {}),
]
FOR_THE_HOST = [
    ("analyse", {"source": "home"}),
    ("visit", {"node": 1}),
    ("walk", {"way": "back"}),
    ("scroll", {"later": True}),
    ("trymove", {"node": 1, "move": "stock"}),
    ("pickcard", {"node": 1, "rank": None}),
    ("nodecommand", {"node": 1, "name": "expert"}),
    ("boardcommand", {"name": "undo"}),
    ("setcomment", {"node": 1, "text": "Hello"}),
    ("setglyph", {"node": 1, "glyph": "!"}),
    ("setmark", {"node": 1, "place": "pile", "label": ""}),
    ("setarrow", {"node": 1, "start": "pile", "end": "hand"}),
    ("setquestion", {"node": 1, "question": None}),
    ("arrange", {"what": "hole", "value": "2"}),
    ("placecard", {"place": "pile", "card": "2c"}),
    ("saveboard", {"title": "", "name": "a.md", "overwrite": True}),
    ("usedraft", {"name": "a", "discard": True}),
    ("previewstep", {"step": {"type": "leaveexercise"}}),
    ("command", {"name": "replay"}),
    ("command", {"name": "save_lesson"}),
    ("start", {"seats": [{"name": "Eve", "level": None}, {"name": "", "level": "easy"}], "holes": 1}),
    ("shared", {"code": None}),
    ("configure", {"name": "tutor", "value": True}),
    *(("inspect", {"name": name}) for name in ("open", "close", "back", "forward", "live", "edit", "stop")),
    ("recall", {"index": 0}),
    ("showmap", {"places": ["offer"]}),
    ("closemap", {}),
    ("opencell", {"ranks": ["9"]}),
    ("edit", {"place": "pile", "card": "Kd"}),
    ("startreview", {}),
    ("look", {"at": 0}),
    ("retry", {"seat": None}),
    ("exercisestep", {"step": {"type": "turn", "page": 1, "relative": True}}),
    ("leavereview", {}),
    ("leaveexercise", {}),
    ("startpuzzles", {}),
    ("browse", {"player": None, "kind": "unaided", "page": 0, "themes": True, "grade": False}),
    *(("handle", {"verb": verb, "id": 1}) for verb in ("resume", "review", "export")),
    ("practise", {"player": None, "theme": None}),
    *(("fetch", {"what": what}) for what in ("code", "results", "nothing")),
    *(("go", {"to": to}) for to in ("home", "course", "table")),
    ("learn", {"name": "04-pairs"}),
    ("studyposition", {"text": "Ann: 9 K 4 / 9 ? ?\nBen: 6 ? ? / ? 4 ?\npile: 5", "edit": False}),
    ("wonder", {"move": "stock", "show": False}),
    ("advise", {"seat": 0}),
    ("suppose", {"at": 0, "move": "stock", "show": False}),
    ("takeup", {"principle": "take-the-pair", "what": "lesson"}),
    ("startreal", {"seats": [{"name": name, "level": None} for name in ("Eve", "Fay")], "holes": 1, "rules": ""}),
    ("tap", {"card": "7"}),
    ("listnamed", {"hole": 1}),
    ("correct", {"index": 0, "card": "7"}),
    ("assigned", {"name": "week-1"}),
    ("sign", {"name": "Eve", "correct": False}),
    ("openpart", {"part": 0}),
    ("workon", {"step": {"type": "turn", "page": 1, "relative": True}}),
    ("handin", {}),
    ("goonfrom", {"text": "{}"}),
    *(("track", {"what": what}) for what in ("open", "practise", "export")),
    ("rescue", {"number": 1}),
    ("namerules", {"name": "Ours", "rules": "knock=true"}),
    *(("invite", {"what": what}) for what in ("open", "close", "allow_hints", "renew")),
    ("invite", {"what": "hand_over", "name": "Ben"}),
    ("switchplayer", {"name": "Eve"}),
    ("import", {"packed": ""}),
]


def shared_table(**keywords):
    return Seated.dealt(["Ann", "Ben"], ["standard"], holes=1, **{"seed": SEED} | keywords)


def stored(folder):
    if not Store(folder).path.exists():
        return []
    with closing(sqlite3.connect(Store(folder).path)) as db:
        return [db.execute(f"SELECT {what}").fetchall() for what in ("* FROM holes", "kind, ending FROM matches")]


def state(seated):
    return seated.match.history, seated.match.aids, [seated.view(viewer) for viewer in VIEWERS]


def test_the_lists_above_hold_every_action():
    tags = {action.__struct_config__.tag for action in TableAction.__args__}
    assert {kind for kind, _ in FOR_SEATS + FOR_THE_HOST} == tags


@settings(max_examples=10)
@given(seed=st.integers(0, 10**6))
@pytest.mark.slow
def test_any_number_of_views_by_any_viewers_changes_nothing(tmp_path_factory, seed):
    """Two tables get the same actions, and only one is ever looked at."""
    chance, folders = random.Random(seed), [tmp_path_factory.mktemp("store") for _ in range(2)]
    watched, unwatched = (shared_table(seed=seed, store=folder) for folder in folders)
    # These depend on the day or on chance, or write beside the notebook.
    apart = ("shared", "start", "startpuzzles", "startreal", "studyposition", "track")
    actions = [each for each in FOR_SEATS + FOR_THE_HOST if each[0] not in apart and "save_lesson" not in str(each)]
    for _ in range(25):
        kind, fields = chance.choice(actions)
        if chance.random() < 0.5 and (moves := watched.match.position.legal_moves()):
            kind, fields = "play", {"move": str(chance.choice(moves))}
        for seated in (watched, unwatched):
            with suppress(GolfError):
                seated.act(kind, **fields)
            seated.work()
        for viewer in chance.choices(VIEWERS, k=chance.randrange(4)):
            assert watched.view(viewer) == watched.view(viewer)
    assert (watched.match.history, watched.match.aids) == (unwatched.match.history, unwatched.match.aids)
    assert stored(folders[0]) == stored(folders[1])
    for viewer in VIEWERS:
        one, other = (msgspec.structs.replace(each.view(viewer), store=None) for each in (watched, unwatched))
        assert one == other


def test_a_view_runs_no_bot_and_does_not_touch_the_store(monkeypatch):
    seated = shared_table(store=True)
    seated.play("flip 1", "flip 2", "flip 1")
    seated.act("browse", player=None, kind="unaided", page=0, themes=True, grade=False)
    seated.press("open")
    seated.match.play("flip 2")  # Behind the table's back, so that it is the computer player's turn.
    monkeypatch.setattr(sqlite3, "connect", None)
    for viewer in VIEWERS:
        seated.view(viewer)
    assert len(seated.match.history) == 4


@settings(max_examples=10)
@given(seed=st.integers(0, 10**6))
@pytest.mark.slow
def test_a_viewer_cannot_act_for_another_seat(seed):
    chance, seated = random.Random(seed), shared_table(seed=seed, tutor="blunder")
    for _ in range(16):
        position = seated.match.position
        if position.is_over:
            break
        mover, move = Viewer.at_seat(position.turn), str(chance.choice(position.legal_moves()))
        seated.act("consult", mover, name="more")
        before = state(seated)
        for other in {ANN, BEN, CY, SPECTATOR} - {mover}:
            assert seated.view(other).match.prompt.choices == []
            with pytest.raises(NotAllowedError):
                seated.play(move, viewer=other)
            for kind, fields in FOR_SEATS:
                with suppress(GolfError):
                    seated.act(kind, other, **fields)
        assert state(seated) == before
        seated.play(move, viewer=mover)
        seated.act("consult", mover, name="play_anyway")
        assert seated.match.history[len(before[0])].move == move


@pytest.mark.parametrize(("kind", "fields"), FOR_THE_HOST)
def test_only_the_host_studies_deals_and_reaches_the_store(kind, fields):
    seated = shared_table(store=True)
    seated.play("flip 1")
    for viewer in (ANN, SPECTATOR):
        with pytest.raises(NotAllowedError, match="only the host"):
            seated.act(kind, viewer, **fields)


def test_a_guest_may_put_the_piles_card_back_but_not_undo():
    seated = shared_table()
    seated.play(*["flip 1", "flip 2"] * 2, "pile")
    assert [seated.view(viewer).match.prompt.can_put_back for viewer in (ANN, BEN)] == [True, False]
    seated.act("command", ANN, name="undo")
    seated.play("stock", viewer=ANN)
    with pytest.raises(NotAllowedError):
        seated.act("command", ANN, name="undo")


def test_a_seats_view_holds_nothing_of_the_hosts(golf_home):
    shared_table(store=True, seed=1).play("flip 1")
    seated = shared_table(store=True)
    seated.play(*["flip 1", "flip 2"] * 2)
    plain = [seated.view(viewer) for viewer in (ANN, BEN, SPECTATOR)]
    seated.press("open")
    seated.act("startreview")
    seated.work()
    seated.act("browse", player=None, kind="unaided", page=0, themes=True, grade=False)
    seated.act("fetch", what="code")
    seated.act("handle", verb="export", id=2)
    seated.screen.store.failure = f"{golf_home} is locked"
    secrets = [str(SEED), str(DealCode.from_match(seated.match)), str(golf_home), "Margin", "Luck", '"saved":1']
    assert all(secret in msgspec.json.encode(seated.view()).decode() for secret in secrets)
    assert [seated.view(viewer) for viewer in (ANN, BEN, SPECTATOR)] == plain
    assert not any(secret in msgspec.json.encode(plain).decode() for secret in secrets)


def test_a_hint_goes_only_to_the_seat_that_is_to_play():
    seated = shared_table()
    seated.act("consult", ANN, name="more")
    assert [bool(seated.view(viewer).aids.hint) for viewer in (ANN, BEN, SPECTATOR)] == [True, False, False]


def test_a_host_who_inspects_a_guests_turn_does_not_mark_the_guest():
    seated = shared_table()
    seated.act("inspect", Viewer(is_host=True, seats=frozenset([1])), name="open")
    assert seated.match.aids == ()
    seated.play("flip 1", "flip 2", viewer=ANN)
    assert seated.match.aids == ("hint",)


def test_each_seat_sits_at_the_bottom_of_its_own_view():
    seated = Seated.dealt(["Ann", "Ben", "Cy"], [])
    seated.play("flip 1", "flip 2")
    bottoms = [[step.board.bottom for step in seated.view(viewer).match.steps] for viewer in (HOST, ANN, CY, SPECTATOR)]
    assert bottoms == [[0, 0, 0, 1], [0] * 4, [2] * 4, [0] * 4]
    assert seated.view(ANN).match.prompt.status.who == "Ben"


def test_each_viewer_reads_the_steps_from_its_own_place():
    seated = shared_table()
    early = seated.follow(ANN)
    seated.play("flip 1", "flip 2")
    late = seated.follow(BEN)
    seated.play("flip 1")

    def ids(sent):
        return [[step["id"] for step in view["content"]["match"]["steps"]] for view in sent]

    assert ids(early) == [[1], [2], [3, 4], [5]]
    assert ids(late) == [[1, 2, 3, 4], [5]]
