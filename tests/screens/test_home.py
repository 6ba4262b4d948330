"""The home screen leads to Play, the course, the puzzles and a position to study."""

import pytest

from golf_widget import GolfError, GolfWidget, Position, Rules
from golf_widget.screens.actions import SPECTATOR, FieldError, NotAllowedError
from golf_widget.support.runtime import shipped_notebooks
from tests.screens.seated import Seated

POSITION = "Ann: 9c Ks 4d / 9h ?? ??\nBen: 6h ?? ?? / ?? 4s ??\nCy: Ah ?? ?? / ?? 3s ??\npile: 5d\nturn: Ben"


def setup_of(form):
    rules = {rule.name: rule.value for rule in form.rules if rule.value != rule.standard}
    return [seat.level or seat.name for seat in form.seats], form.holes, rules


def finished_with_jokers(store):
    seated = Seated(None, store=store)
    seats = [{"name": "", "level": "easy"}, {"name": "Ann", "level": None}]
    seated.act("start", seats=seats, holes=1, rules="jokers=2")
    seated.finish_hole()
    return seated


def test_a_newcomer_plays_with_one_click():
    seated = Seated(None, holes=9)
    assert (seated.view().home.play, seated.view().match) == ("deal", None)
    seated.act("go", to="play")
    assert seated.view().home is None
    assert (seated.match.levels, seated.match.holes) == ((None, "standard", "standard", "standard"), 9)


def test_the_menu_leads_home_and_play_leads_back_to_the_same_decision():
    seated = Seated.dealt()
    seated.play("flip 1")
    before = seated.view()
    seated.act("go", to="home")
    assert (seated.view().home.play, seated.view(SPECTATOR).home) == ("continue", None)
    seated.act("go", to="play")
    assert seated.view() == before


def test_play_deals_the_last_set_up_again_and_so_does_a_new_kernel(tmp_path):
    first = finished_with_jokers(tmp_path)
    first.act("go", to="home")
    for seated in (Seated(None, store=tmp_path), first):
        assert seated.view().home.play == "deal"
        seated.act("go", to="play")
        match = seated.match
        assert (match.names, match.levels, match.holes) == (("Dale", "Ann"), ("easy", None), 1)
        assert (match.rules, match.is_over) == (Rules(jokers=2), False)


def test_studying_and_watching_are_not_a_set_up(tmp_path):
    finished_with_jokers(tmp_path)
    Seated.at(POSITION, store=tmp_path).play("stock")
    Seated.dealt(humans=[], bots=["easy", "easy"], store=tmp_path)
    assert setup_of(Seated(None, store=tmp_path).view().form) == (["easy", "Ann"], 1, {"jokers": "2"})


def test_play_resumes_an_unfinished_match_even_after_a_study(tmp_path):
    first = Seated.dealt(store=tmp_path)
    first.play("flip 1", "flip 2", "stock")
    seated = Seated(None, store=tmp_path)
    seated.act("studyposition", text=POSITION, edit=False)
    seated.act("go", to="home")
    assert seated.view().home.play == "resume"
    seated.act("go", to="play")
    assert seated.match.to_text() == first.match.to_text()


@pytest.mark.parametrize("given", [{"holes": 9}, {"seed": 7}, {"rules": Rules()}])
def test_arguments_beat_what_is_stored(tmp_path, given):
    Seated.dealt(store=tmp_path).play("flip 1")
    assert GolfWidget(store=tmp_path).view["content"]["home"]["play"] == "resume"
    shown = GolfWidget(store=tmp_path, **given).view["content"]
    assert (shown["home"]["play"], shown["form"]["holes"], len(shown["form"]["seats"])) == ("deal", 9, 4)


def test_every_lesson_in_the_folder_opens_and_leads_back_to_the_course():
    seated = Seated(None)
    assert seated.view().course is None
    seated.act("go", to="course")
    course = seated.view().course.lessons
    assert sorted(each.name for each in course) == sorted(path.stem for path in shipped_notebooks().glob("course/*.md"))
    firsts = [entry.name for entry in course if entry.part]
    assert firsts == ["01-scoring", "08-counting-cards", "eight-cards", "one-point-too-dear"]
    assert len(course) > 10
    for entry in course:
        seated.act("learn", name=entry.name)
        assert seated.view().exercise.title == entry.title
    seated.act("exercisestep", step={"type": "turn", "page": 1, "relative": True})
    seated.act("leaveexercise")
    view = seated.view()
    assert (view.exercise, view.review, view.course.lessons, view.course.last) == (None, None, course, entry.name)


@pytest.mark.parametrize("name", ["", "no-such-lesson", "../../README"])
def test_only_the_courses_lessons_open(name):
    with pytest.raises(GolfError, match="no lesson"):
        Seated(None).act("learn", name=name)


def test_puzzles_open_with_no_match_and_lead_back_home():
    seated = Seated(None)
    seated.act("startpuzzles")
    assert seated.view().exercise.page.question
    seated.act("leaveexercise")
    assert (seated.view().exercise, seated.view().review, seated.view().home.play) == (None, None, "deal")


@pytest.mark.parametrize("edit", [False, True])
def test_a_pasted_position_is_studied_from_its_movers_seat(edit):
    seated = Seated.dealt()
    seated.act("go", to="home")
    seated.act("studyposition", text=POSITION, edit=edit)
    view = seated.view()
    assert (view.home, seated.match.levels) == (None, ("expert", None, "expert"))
    assert Position.from_text(view.aids.inspector.text) == Position.from_text(POSITION)
    assert (len(view.aids.inspector.ranking.rows), view.aids.inspector.editor is not None) == (2, edit)


def test_the_example_position_can_be_studied():
    seated = Seated(None)
    seated.act("studyposition", text=seated.view().position_text, edit=False)
    assert seated.view().aids.inspector.ranking


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "Type or paste"),
        (POSITION.replace("Ks", "9c"), "9c"),
        ("Ann: 9c Ks 4d / 9h 2c 7s\nBen: Qh 5d 8s / Jd 5c 3s\npile: 6h", r"over \(Ann 9, Ben 31\)"),
    ],
)
def test_a_refused_position_marks_its_field_and_leaves_the_match(text, cause):
    seated = Seated.dealt()
    before = seated.view()
    with pytest.raises(FieldError, match=cause) as refused:
        seated.act("studyposition", text=text, edit=False)
    assert (refused.value.field, seated.view()) == ("position", before)


def edited():
    seated = Seated.dealt()
    seated.play("flip 1", "flip 2")
    seated.press("open", "edit")
    seated.act("edit", place="slot-0-6", card=str(seated.match.position.unseen[0]))
    return seated


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("consult", {"name": "more"}),
        ("command", {"name": "undo"}),
        ("command", {"name": "replay"}),
        ("inspect", {"name": "close"}),
        ("inspect", {"name": "back"}),
        ("recall", {"index": 0}),
    ],
)
def test_edits_that_leave_the_table_are_kept_and_it_says_where(kind, fields):
    seated = edited()
    text = seated.view().aids.inspector.text
    assert "Study a position" in seated.act(kind, **fields)
    assert seated.view().position_text == text


def test_playing_on_from_an_edit_loses_nothing_and_says_nothing():
    assert edited().act("inspect", name="play_on") is None


def test_a_guest_has_no_home():
    with pytest.raises(NotAllowedError):
        Seated.dealt().act("go", SPECTATOR, to="home")
