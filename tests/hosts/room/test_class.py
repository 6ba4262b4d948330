"""A live class."""

import json

import pytest

from golf_widget import GolfError, Lesson, LessonWidget, collect
from tests.hosts.notebook.clicks import send

LESSON = """# Pairs

```golf
Ann: 4 Q ?? / ?? ?? ??
Ben: 9 J ?? / ?? ?? ??
pile: Q
```

**Question:** Stock or pile?

- **Hint:** SECRET hint
- **Right:** `pile` SECRET reply

## SECRET heading

**Question:** How many queens can still come?

- **Right:** 2 SECRET count

**Question (open):** Why?
"""


@pytest.fixture
def teacher(kept):
    return kept(LessonWidget(Lesson.from_text(LESSON)))


@pytest.fixture
def room(teacher):
    return teacher.share()


@pytest.fixture
def student(room, join):
    def named(name, **options):
        guest = join(room.links["Class"], **options)
        assert guest.act(type="join", name=name) is None
        return guest

    return named


def answer(guest, choice, page=0):
    return guest.act(type="choose", page=page, choice=choice)


def test_nothing_tells_right_from_wrong_before_the_reveal(teacher, room, student, join):
    right, wrong, watcher = student("Ann"), student("Bob"), join(room.watch_link)
    teacher.answer("pile")
    send(teacher, type="help", page=0, kind="answer")
    assert (answer(right, "pile"), answer(wrong, "stock")) == (None, None)
    assert [each["answered"] for each in teacher.view["content"]["live"]["students"]] == [True, True]
    heard = json.dumps([each.frames for each in (right, wrong, watcher)])
    assert [word for word in ("SECRET", '"right": true', '"right": false', '"Right"', '"bars"') if word in heard] == []
    assert "Bob" not in json.dumps(right.frames)

    teacher.reveal()
    for guest, own in ((right, [True, False]), (wrong, [False, True]), (watcher, [False, False])):
        view = guest.until(lambda view: view["live"]["tally"])
        bars = view["live"]["tally"]["bars"]
        assert [(bar["count"], bar["right"]) for bar in bars] == [(1, True), (1, False)]
        assert ([bar["own"] for bar in bars], bars[1]["score"].split()[0]) == (own, "loses")
        assert [(mark["place"], mark["share"]) for mark in view["study"]["page"]["marks"]] == [
            ("pile", 0.5),
            ("stock", 0.5),
        ]
        assert "SECRET reply" in view["live"]["tally"]["html"]
        assert "pairs yours" in view["live"]["tally"]["html"]
    assert "too late" in answer(wrong, "pile")


def test_the_tally_counts_every_number_and_gives_equal_ones_one_bar(teacher, room, student):
    typed = ["4/52", "1/13", *map(str, range(3, 12)), "2", "2.0", "4/2"]
    teacher.go(1)
    guests = [student(f"Student {number}") for number in range(len(typed))]
    assert not any(answer(guest, text, page=1) for guest, text in zip(guests, typed, strict=True))
    teacher.reveal()
    bars = guests[1].until(lambda view: view["live"]["tally"])["live"]["tally"]["bars"]
    rows = [(bar["label"]["text"], bar["count"], bar["right"], bar["own"]) for bar in bars]
    assert rows[:2] == [("2", 3, True, False), ("4/52", 2, False, True)]
    assert rows[-1] == ("3 other answers", 3, False, False)
    assert sum(bar["count"] for bar in bars) == room.report().questions[1].answered == len(typed)


def test_students_follow_the_page_and_cannot_lead(teacher, room, student, join):
    ann = student("Ann")
    leading = [{"type": "turn", "page": 1, "relative": False}, {"type": "help", "page": 0, "kind": "answer"}]
    leading += [{"type": "lead", "page": 0, "what": "reveal"}, {"type": "print", "copy": "key"}]
    assert all("only the host" in ann.act(**action) for action in leading)
    assert "only a student" in answer(join(room.links["Class"]), "pile")
    assert "for watching" in join(room.watch_link).act(type="join", name="Eve")
    teacher.go(1)
    assert ann.until(lambda view: view["study"]["at"] == 1)["study"]["page"]["question"]["written"] == "number"
    assert "too late" in answer(ann, "pile")
    assert answer(ann, "lots", page=1)


def test_a_student_is_known_again_and_a_name_in_use_is_refused(room, student, join):
    ann = student("Ann")
    answer(ann, "stock")
    assert "Add an initial" in join(room.links["Class"]).act(type="join", name=" ann ")
    ann.close()
    typed = f"{room.address}/#{room.code.upper().replace('-', ' ')}"
    back = join(typed, key=ann.key).view
    assert (back["live"]["name"], back["study"]["page"]["question"]["given"]) == ("Ann", "stock")


def test_the_results_make_the_report_that_collect_makes(teacher, room, student, tmp_path):
    with pytest.raises(GolfError, match="no student"):
        room.report()
    ann, bob = student("Ann"), student("=1+1 <b>")
    for guest, choices in ((ann, ["stock", "pile"]), (bob, ["stock"])):
        for choice in choices:
            answer(guest, choice)
    teacher.go(2)
    answer(bob, "<script>private words</script>", page=2)
    teacher.reveal()
    assert "private" not in json.dumps(ann.until(lambda view: view["live"]["tally"]))
    assert "private" in json.dumps(teacher.view["content"]["live"]["tally"])
    room.close()
    rows = room.report().to_rows()
    assert [(row["name"], row["right"]) for row in rows] == [("Ann", 1), ("=1+1 <b>", 0)]
    assert len(room.save(tmp_path / "class")) == 2
    assert [row | {"file": ""} for row in collect(tmp_path / "class", progress=False).to_rows()] == rows
    assert "<script>" not in room.report().to_html()
