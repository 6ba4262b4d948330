"""Lessons for the tests."""

from pathlib import Path

from golf_widget import Match, make_bot

FIXTURE = Path(__file__).parents[2] / "fixtures" / "lesson-v1.md"
TEXT = FIXTURE.read_text("utf-8")

# Ben's last turn, which the engine solves exactly. The fence ends on line 6.
LAST_TURN = """```golf
Ann: 9c Ks 4d / 9h 2c 7s
Ben: 6d Qs Ah / 6c Kd ??
pile: 8d Jc 2h
turn: Ben
```
"""


def played(names=("Ann", "Ben"), holes=1, seed=3):
    match, bot = Match(names, holes=holes, seed=seed), make_bot("easy")
    while not match.is_over:
        match.play(bot.choose(match.position))
    return match
