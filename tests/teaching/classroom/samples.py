"""An assignment with every kind of part and question, and a student to work through it."""

import msgspec

from golf_widget import Assignment, Match, make_bot
from golf_widget.screens.actions import HOST
from golf_widget.screens.golf import GolfScreen, TableAction

ODDS = """# Odds

```golf
Ann: 9c Ks 4d / 5h ?? ??
Ben: 6d Qs Ah / 6c ?? ??
pile: Jc
drawn: 9h
```

**Question:** Where does it go?

- **Hint:** Look down the columns.
- **Right:** `swap 4` The nines pair.

**Question:** What is the chance of drawing a king?

- **Right:** 3/42 Three kings are unseen.
- **Wrong:** 4/52 Count only the cards that you cannot see.

**Question:** Which is worth less?

- **Right:** "A two"
- **Wrong:** "A king"

**Discuss:** Why is a king good?
"""

WEEK = """# Week 1

Due on **Friday**.

**Help:** hints

- **Lesson:** odds.md
- **Puzzles:** 2 easy
- **Deal:** 2 holes against easy
"""


def week(folder, text=WEEK, lesson=ODDS):
    folder.mkdir(exist_ok=True)
    (folder / "odds.md").write_text(lesson, "utf-8")
    (folder / "week.md").write_text(text, "utf-8")
    return Assignment.load(folder / "week.md")


def played(name, level, seed, seat=0, moves=1000):
    """One hole, in which a level plays for the person, against Easy."""
    match = Match([name, "Dale"][:: -1 if seat else 1], 1, seed)
    match.levels = (None, "easy")[:: -1 if seat else 1]
    while not match.is_over and len(match.history) < moves:
        match.play(make_bot(level if match.position.turn == seat else "easy").choose(match.position))
    return match


class Student:
    """At a screen of their own, opened at the assignment."""

    def __init__(self, assignment, name=None, store=False, **settings):
        self.screen = GolfScreen(
            store=store, settings=settings, soon=lambda work: work(), assignments={"a": assignment}
        )
        self.screen.open_assignment("a")
        if name:
            self.act("sign", name=name, correct=False)

    def act(self, kind, /, **fields):
        if kind in ("play", "command", "consult", "shared"):
            fields["decision"] = self.screen.table.decision
        return self.screen.act(HOST, msgspec.convert({"type": kind} | fields, TableAction))

    @property
    def view(self):
        return self.screen.view(HOST)

    @property
    def page(self):
        return self.view.homework.page

    @property
    def match(self):
        return self.screen.table.live.match

    def step(self, kind, /, **fields):
        self.act("workon", step={"type": kind, "page": self.page.study.at} | fields)

    def answer(self, part, *answers):
        """From the part's first page. A list is several tries."""
        self.act("openpart", part=part)
        for page, tries in enumerate(answers):
            self.step("turn", page=page, relative=False)
            for choice in [tries] if isinstance(tries, str) else tries:
                self.step("choose", choice=choice)

    def play(self, moves=1000, level="standard"):
        bot = make_bot(level)
        while moves and not self.match.is_over:
            if self.screen.table.live.result:
                self.act("command", name="go_on")
            else:
                self.act("play", move=str(bot.choose(self.match.position)))
                moves -= 1

    def hand_in(self):
        self.act("assigned", name="a", parts=True)
        self.act("handin")
        return self.page.file
