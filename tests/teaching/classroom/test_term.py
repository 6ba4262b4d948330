"""A term of six weeks, in which the teacher keeps correcting the homework while thirty students do it.

The test keeps its own books, by numbers that the product never sees, and `collect` must agree with them.
"""

import os
import random
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import count

import pytest

from golf_widget import collect
from tests.teaching.classroom.school import Site, hand_in

STUDENTS, WEEKS, DAYS = 30, 6, 4
FIRST_NAMES, FAMILY_NAMES = ("Ann", "Bo", "Cy", "Dev", "Eve", "Zoë"), ("Lee", "Okafor", "Novak", "Silva", "Wu")
SPELLINGS = [("nothing", "Nothing", "Nothing."), ("a litle", "a little", "A little"), ("plenty", "Plenty!", "plentty")]
PROMPTS = {
    "option": ("What is case {} worth after drawng?", "What is case {} worth after drawing?", "What's case {} worth?"),
    "number": ("How many cards are in hand {}", "How many cards are in hand {}?", "How many crads are in *hand* {}?"),
    "open": ("Why is plan {} a good one?", "Why is plan {} a good one here?", "why is plan {} a good one"),
}


@dataclass(eq=False)
class Asked:
    number: int
    kind: str
    key: int
    wording: int = 0
    options: dict = field(default_factory=lambda: {0: 0, 1: 0, 2: 0})
    """Each option, in its order on the page, has the index of its spelling."""

    def spelt(self, choice):
        return SPELLINGS[choice][self.options[choice]] if self.kind == "option" else str(choice + 10)

    @property
    def prompt(self):
        return PROMPTS[self.kind][self.wording].format(self.number)

    @property
    def text(self):
        if self.kind == "open":
            return f"**Discuss:** {self.prompt}"
        answers = [f'- **{"Right" if at == self.key else "Wrong"}:** "{self.spelt(at)}"' for at in self.options]
        answers = answers if self.kind == "option" else [f"- **Right:** {self.spelt(self.key)}"]
        return "\n".join([f"**Question:** {self.prompt}", "", *answers])


class Teacher:
    """A part is a list of questions, or the words of a `Puzzles:` or a `Deal:` line."""

    def __init__(self, folder, week, chance):
        self.folder, self.chance, self._numbers = folder, chance, count(100 * week)
        self.title, self.path = f"Week {week}", folder / f"week-{week}.md"
        self.link = self.path.stem
        self.parts = [[self.new() for _ in range(3)], [self.new()], "Puzzles: 2 easy", "Deal: 1 hole against easy"]

    def new(self):
        return Asked(next(self._numbers), self.chance.choice(["option", *PROMPTS]), self.chance.randrange(3))

    @property
    def lessons(self):
        return [part for part in self.parts if isinstance(part, list)]

    def write(self):
        lines = [f"# {self.title}"]
        for at, part in enumerate(self.parts):
            if isinstance(part, list):
                lesson = self.folder / f"{self.link}-lesson-{at}.md"
                lesson.write_text("\n\n".join(["# Reading", *(each.text for each in part)]) + "\n", "utf-8")
                part = f"Lesson: {lesson.name}"
            lines.append(f"- {part}")
        self.path.write_text("\n\n".join(lines) + "\n", "utf-8")

    def change(self, how):
        """The result says whether a question was taken away."""
        chance = self.chance
        lesson = chance.choice(self.lessons)
        asked, fullest = chance.choice(lesson), max(self.lessons, key=len)
        match how:
            case "reword":
                asked.wording = (asked.wording + 1) % 3
            case "respell":
                for each in lesson:
                    each.options = {at: chance.randrange(3) for at in chance.sample(range(3), 3)}
            case "rekey":
                self.rekey()
            case "retitle":
                self.title += chance.choice([": pairs", " (corrected)", "!"])
            case "rename":
                self.path = self.path.rename(self.path.with_stem(f"sheet {next(self._numbers)}"))
            case "reorder":
                chance.shuffle(self.parts)
                chance.shuffle(lesson)
            case "move" if len(fullest) > 1:
                lesson.insert(0, fullest.pop())
            case "add":
                lesson.insert(chance.randint(0, len(lesson)), self.new())
            case "add part":
                self.parts.insert(chance.randint(0, len(self.parts)), [self.new()])
            case "replace":
                lesson[lesson.index(asked)] = Asked(next(self._numbers), asked.kind, asked.key)
                return True
            case "remove" if len(fullest) > 1:
                return bool(fullest.pop(0))
        return False

    def rekey(self):
        asked = self.chance.choice(self.chance.choice(self.lessons))
        asked.key = (asked.key + 1) % 3


class Pupil:
    """`did` is what the pupil has done in each week: a choice for each question, and the moves of the deal."""

    def __init__(self, name, folder, chance):
        self.name, self.chance = name, chance
        self._devices = (folder / f"{name} {number}" for number in count())
        self.device, self.did = next(self._devices), defaultdict(dict)

    def work(self, site, teacher, inbox, events):
        chance, did = self.chance, self.did[teacher]
        student = site.visit(teacher.link, self.device)
        if did and chance.random() < 0.2:
            text, self.device = hand_in(student, inbox, f"{self.name} {events.total()}.golf"), next(self._devices)
            student = site.visit(teacher.link, self.device)
            student.act("goonfrom", text=text)
            events["new device"] += 1
        elif not did:
            student.act("sign", name=self.name, correct=False)
        assert student.page is None or student.page.student == self.name
        student.act("assigned", name="a", parts=True)
        for at, part in enumerate(teacher.parts):
            if isinstance(part, list):
                assert student.page.parts[at].done == sum(each in did for each in part)
        for at in chance.sample(range(len(teacher.parts)), 2):
            student.act("assigned", name="a", parts=True)
            self._do(student, at, teacher.parts[at], did, site.assignments[teacher.link].parts[at])
        did["begun"] = True
        if chance.random() < 0.25:
            hand_in(student, inbox, f"{self.name} {events.total()}.golf")
            events["handed in early"] += 1

    def _do(self, student, at, part, did, set_part):
        if isinstance(part, list):
            student.act("openpart", part=at)
            for page, asked in enumerate(part):
                if asked not in did and self.chance.random() < 0.8:
                    did[asked] = self.chance.randrange(3)
                    student.step("turn", page=page, relative=False)
                    student.step("choose", choice=asked.spelt(did[asked]))
        elif part.startswith("Puzzles") and "puzzles" not in did:
            questions = list(set_part.questions.values())
            moves = [self.chance.choice(each.choices) for each in questions]
            student.answer(at, *moves)
            did["puzzles"] = [(move, each.judge(move).right) for each, move in zip(questions, moves, strict=True)]
        elif part.startswith("Deal") and "score" not in did and self.chance.random() < 0.3:
            student.act("openpart", part=at)
            assert student.match.history[: len(did.get("moves", ()))] == did.get("moves", ())
            student.play(self.chance.choice([3, 100]), "easy")
            did["moves"] = student.match.history
            if student.match.is_over:
                did["score"] = student.match.totals[0]


def check(report, teacher, pupils):
    assert (report.title, report.marked_by, report.same_deals) == (teacher.title, teacher.path.name, True)
    assert sorted(each.name for each in report.students) == sorted(each.name for each in pupils)
    assert all("copy of" in reason for _, reason in report.skipped)
    rows, given = {row["name"]: row for row in report.to_rows()}, defaultdict(dict)
    for row in report.answer_rows():
        given[row["name"]][row["question"]] = (row["answer"], row["right"])
    for pupil in pupils:
        did, expected = pupil.did[teacher], {}
        for at, part in enumerate(teacher.parts, 1):
            if isinstance(part, list):
                expected |= {
                    f"{at}.{number}": (each.spelt(did[each]), None if each.kind == "open" else did[each] == each.key)
                    for number, each in enumerate(part, 1)
                    if each in did
                }
            elif part.startswith("Puzzles"):
                expected |= {f"{at}.{number}": mark for number, mark in enumerate(did.get("puzzles", ()), 1)}
        assert given[pupil.name] == expected
        assert rows[pupil.name]["right"] == sum(right is True for _, right in expected.values())
        assert rows[pupil.name]["score"] == did.get("score")
    return sum(map(len, given.values()))


@pytest.mark.slow
def test_no_answer_is_lost_in_a_term_and_every_mark_is_right(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    chance, events = random.Random(22), Counter()
    site, desk = Site(tmp_path, monkeypatch), tmp_path / "desk"
    desk.mkdir()
    names = [f"{first} {family}" for first in FIRST_NAMES for family in FAMILY_NAMES]
    pupils = [Pupil(name, tmp_path / "devices", chance) for name in names[:STUDENTS]]
    kinds = [
        "reword",
        "respell",
        "rekey",
        "retitle",
        "rename",
        "reorder",
        "move",
        "add",
        "add part",
        "replace",
        "remove",
    ]
    changes, teachers = (how for _ in count() for how in chance.sample(kinds, len(kinds))), []
    for week in range(1, WEEKS + 1):
        teachers.append(teacher := Teacher(desk, week, chance))
        inbox = tmp_path / f"hand-ins {week}"
        for day in range(DAYS):
            for how in [next(changes) for _ in range(2)] if day else [None]:
                takes_away = how and teacher.change(how)
                teacher.write()
                assert site.build(teacher.path).exit_code == bool(takes_away), how
                if takes_away:
                    assert site.build(teacher.path, "--force").exit_code == 0
                events["changes"] += bool(how)
            for pupil in pupils:
                if pupil in pupils[day::DAYS] or (pupil.did[teacher] and chance.random() < 0.4):
                    pupil.work(site, teacher, inbox, events)
                    events["visits"] += 1
                    hand_in(site.visit(teacher.link, pupil.device), inbox)
        teacher.rekey()  # This correction never reaches the site.
        teacher.write()
    assert len({each.key for each in site.assignments.values()}) == WEEKS
    for week, teacher in enumerate(teachers, 1):
        events["answers"] += check(collect(tmp_path / f"hand-ins {week}", progress=False), teacher, pupils)
    assert min(events.values()) >= 10
