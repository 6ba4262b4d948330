"""A lesson's move list, arrows and glyphs."""

import msgspec

from golf_widget import Lesson
from golf_widget.screens.lesson.open_lesson import OpenLesson

NINES = """# Nines

```golf
Ann: 9c Ks 4d / 5h ?? ??
Ben: 6d Qs Ah / 6c ?? ??
pile: Jc
```

**Arrow:** stock -> Ann 4

**Question:** Stock or pile?

- **Right:** `stock` The jack is dear.

**Move:** `stock (9h)!` Just the card.

**Question:** Where does the nine go?

- **Right:** `swap 4` They pair.

**Move:** `swap 4!!` The nines cancel.

> **Instead:** `discard?` A waste.

## The pair saved 14 points

So it did.

## Another hand

```golf
Ann: 2c 3s 4d / 5h ?? ??
Ben: 6d Qs Ah / 6c ?? ??
pile: Kc
```

Now the nines are gone.
"""
FIRST, DRAWN, SECOND, PAIRED, WASTED = range(5)


def listed(lesson):
    return msgspec.json.encode(lesson.view().contents).decode()


def test_the_list_gives_no_answer_away_until_its_question_is_settled():
    lesson = OpenLesson(Lesson.from_text(NINES))
    after_first, after_second = ["9h", "the nine", "Just"], ["cancel", "waste", "14 points", "!!", "nines are gone"]
    for page in (WASTED, FIRST):
        lesson.go(page)
    lesson.study.answer("pile")
    assert [each for each in after_first + after_second if each in listed(lesson)] == []
    assert "Stock or pile?" in listed(lesson)
    assert "Another hand" in listed(lesson)
    assert [row.node for row in lesson.view().contents if row.asks] == [FIRST, SECOND]
    lesson.study.answer("stock")
    assert [each for each in after_first + after_second if each in listed(lesson)] == after_first
    lesson.go(SECOND)
    lesson.study.reveal()
    assert all(each in listed(lesson) for each in after_second)
    wasted = lesson.view().contents[WASTED]
    assert (wasted.line.who, wasted.glyph, wasted.depth) == ("Ann", "?", 1)


def test_a_page_shows_its_arrows_and_its_glyphs():
    lesson = OpenLesson(Lesson.from_text(NINES))
    assert [(each.start, each.end) for each in lesson.view().page.arrows] == [("stock", "slot-0-4")]
    lesson.go(PAIRED)
    assert (lesson.view().page.arrows, lesson.view().page.glyphs) == ([], ["!!"])
