"""Questions, checking, authoring and the handout."""

import json
import re
from html.parser import HTMLParser

import pytest
from click.testing import CliRunner

from golf_widget import GolfError, Lesson, LessonWidget, Match, analyze
from golf_widget.analysis import is_right
from golf_widget.cli import main
from golf_widget.teaching.lessons import Page
from golf_widget.teaching.lessons.authoring import save_hole
from golf_widget.teaching.lessons.kinds import MoveQuestion
from golf_widget.teaching.lessons.prose import escape, to_plain
from tests.teaching.lessons.samples import FIXTURE, LAST_TURN, TEXT, played


def run(*arguments):
    return CliRunner().invoke(main, ["lesson", *map(str, arguments)])


def send(widget, **action):
    widget.actions = [{"client": "a", "number": widget.view["receipt"]["revision"], "action": action}]
    return widget.view["content"]["study"]["page"]


def test_the_engine_grades_a_question_with_no_answer():
    question = Lesson.from_text(LAST_TURN + "**Move:** `pile`\n\n**Question:** Where?").pages[-1].question
    for row in analyze(question.position).moves:
        assert question.judge(row.move).right == is_right(row.grade)
    assert [answer.choice for answer in question.solution] == ["swap 2"]
    assert "swap 2" not in question.judge("swap 1").reply + question.hint_steps[0]


def test_a_learner_gets_replies_hints_in_steps_and_a_score():
    widget = LessonWidget(Lesson.load(FIXTURE))
    page = send(widget, type="turn", page=3, relative=False)
    assert not re.search("nines pair|down the columns", json.dumps(widget.view))
    page = send(widget, type="choose", page=3, choice="swap 1")
    assert page["question"]["reply"] == {
        "right": False,
        "choice": "Replace 9♣",
        "html": "<p>That changes nothing.</p>\n",
    }
    assert [len(send(widget, type="help", page=3, kind="hint")["question"]["hints"]) for _ in range(3)] == [1, 2, 2]
    assert widget.answer("swap 4").right
    widget.go(9)
    send(widget, type="choose", page=3, choice="swap 4")  # Late, so dropped.
    widget.answer("9")
    widget.go(10)
    assert [mark["place"] for mark in send(widget, type="help", page=10, kind="answer")["marks"]] == ["pile"]
    assert widget.outcomes == {3: "helped", 9: "right", 10: "shown"}
    assert send(widget, type="turn", page=99, relative=True)["status"]["text"].startswith("The end: 1 of 3")
    assert widget.view["receipt"]["error"] is None
    with pytest.raises(GolfError, match="asks no question"):
        widget.hint()


def test_a_wrong_answer_that_is_skipped_counts_in_the_running_score_and_at_the_end():
    widget = LessonWidget(Lesson.load(FIXTURE))
    assert widget.view["content"]["study"]["score"] is None
    widget.go(3)
    widget.answer("swap 1")
    widget.go(9)
    widget.answer("9")
    status = send(widget, type="turn", page=99, relative=True)["status"]["text"]
    assert widget.view["content"]["study"]["score"] == "1 of 2 right first time"
    assert status == "The end: 1 of 2 right first time, and 1 not tried."


def test_a_drill_is_made_from_questions():
    position = Lesson.from_text(LAST_TURN).pages[0].position
    widget = LessonWidget(Lesson.from_pages("Drill", [Page.asking(MoveQuestion(position))]))
    assert [widget.answer(move).right for move in ("stock", "pile")] == [False, True]
    assert widget.view["content"]["study"]["page"]["steps"][0]["board"]["bottom"] == 1


def test_check_disputes_answers_and_figures(tmp_path):
    path = tmp_path / "wrong.md"
    path.write_text(
        LAST_TURN + "`stock` is best, `pile` scores\n40.0 and `swap 1` loses 3.\n\n"
        "**Question:** Which?\n- **Right:** `stock`\n- **Wrong:** `pile`\n"
    )
    (tmp_path / "prose.md").write_text("# Shopping\n\nMilk.\n")
    result = run("check", path, FIXTURE, tmp_path / "missing.md", tmp_path / "prose.md")
    assert result.exit_code == 1
    for expected in [
        "line 7: 'stock' is called best",
        "line 7: the prose says that 'pile' scores 40.0",
        "line 8: the prose speaks of 'swap 1'",
        "line 11: 'stock' is given as right",
        "line 12: 'pile' is given as wrong",
        "lesson-v1.md: the engine agrees",
        "cannot read",
        "prose.md: it has no position",
    ]:
        assert expected in result.output


def test_check_updates_figures_only_when_asked(tmp_path):
    path = tmp_path / "stale.md"
    path.write_text(TEXT.replace("loses 16.0", "loses 3"), "utf-8")
    assert len(json.loads(run("check", path, "--json").stdout)[0]["problems"]) == 1
    assert run("check", path, "--update").exit_code == 0
    assert path.read_text("utf-8") == TEXT


@pytest.mark.parametrize("names", [("Ann", "Ben"), ("<b>*x*</b>", "pile", "1. `a):** (b", "O’Neil “Q”")])  # noqa: RUF001
def test_a_played_hole_becomes_a_lesson_that_replays_it(names):
    match = played(names, holes=2)
    match.levels = (None, *["easy"] * (len(names) - 1))
    lesson = Lesson.from_match(match)
    moves = [each[:5] for page in lesson.pages for each in page.moves]
    assert moves == [each[:5] for each in match.history if each.hole == 2]
    assert lesson.pages[-1].position == match.results[1].position
    assert {page.seat for page in lesson.pages} == {0}
    assert {page.position.turn for page in lesson.pages if page.question} == {0}
    assert lesson.check() == []
    assert "<b>*" not in lesson.to_html()


def test_a_saved_lesson_holds_no_hidden_card_and_overwrites_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    match = Match(["Ann", "Ben"], seed=987654321)
    for move in ["flip 1", "flip 2", "flip 1", "flip 2", "stock", "swap 3"]:
        match.play(move)
    (tmp_path / "lesson-hole-1.md").write_text("mine")
    text = save_hole(match).read_text("utf-8")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["lesson-hole-1-2.md", "lesson-hole-1.md"]
    assert (tmp_path / "lesson-hole-1.md").read_text() == "mine"
    text = text.translate(str.maketrans("♣♦♥♠", "cdhs"))
    # "The 7s" in a note is a rank, not a spade.
    cards = re.findall(r"\b(?:10|[2-9AJQK])[cdhs]\b", re.sub(r"(the|of) \d+s\b", "", text))
    assert {str(card) for card in match.position.seen} == set(cards)
    assert "987654321" not in text


def test_the_commands_make_a_lesson_and_its_handout(tmp_path):
    played().save(tmp_path / "match.golf")
    assert run("new", tmp_path / "match.golf").exit_code == 0
    assert run("export", tmp_path / "match.md").exit_code == 0
    assert "<summary>Answer</summary>" in (tmp_path / "match.html").read_text("utf-8")
    assert "one of the inputs" in run("export", tmp_path / "match.md", "-o", tmp_path / "match.md").output
    assert "from 1 to 1" in run("new", tmp_path / "match.golf", "--hole", 2).output


class Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.found.append((tag, dict(attributes)))


def test_somebody_elses_text_stays_text():
    bad = (
        "<script>x()</script> <img src=x onerror=x()> ![far](https://example.org/a.png) [a](javascript:x()) "
        "[b](JaVa&#x53;cript:x()) [c](data:text/html,x) <vbscript:x> [d](//example.org) [good](https://example.org)"
    )
    position = LAST_TURN.replace("Ann", '"<script>"')
    lesson = Lesson.from_text(
        f"# {bad}\n## {bad}\n{position}{bad}\n\n**Mark:** 1 (<script>)\n\n"
        f'**Question:** {bad}\n- Hint: {bad}\n- Right: "<script>" {bad}'
    )
    widget = LessonWidget(lesson)
    widget.hint()
    page = send(widget, type="help", page=0, kind="answer")
    question = page["question"]
    for html in [lesson.to_html(), page["html"], question["html"], *question["hints"], question["reply"]["html"]]:
        tags = Tags(html).found
        assert not {"script", "img"} & {tag for tag, _ in tags}
        assert {attributes["href"] for tag, attributes in tags if tag == "a"} == {"https://example.org"}


@pytest.mark.parametrize("text", ["1. *a* _b_", "- [x](y) <i> &amp; `c` \\", "# a | b ~~c~~"])
def test_escaped_text_comes_back_as_it_was(text):
    assert to_plain(escape(text)) == text


def test_the_handout_follows_house_rules():
    lesson = Lesson.from_text(
        "```golf\nAnn: 2 Jk ?? / 2 ?? ??\nBen: 5 6 ?? / ?? ?? ??\npile: 9\n"
        "rules: jokers=2, paired_twos_count=true, flip_on_discard=may\n```\n**Move:** `stock (Q), discard, pass`"
    )
    assert lesson.pages[-1].position.turn == 1
    assert all(part in lesson.to_html() for part in ("pair -4", "★", "House rules: "))


def test_a_question_that_rules_out_the_best_move_still_has_an_answer():
    lesson = Lesson.from_text(LAST_TURN + "**Question:** Which?\n- **Wrong:** `pile`")
    assert LessonWidget(lesson).answer("stock").right
    assert "Right: Draw from the stock" in lesson.to_html()
    assert "given as wrong" in str(lesson.check()[0])


def test_a_hole_with_the_longest_name_becomes_a_lesson():
    match = Match(["*" * 100, "Ben"], seed=1)
    match.play("flip 1")
    assert Lesson.from_match(match).pages[-1].position == match.position


def test_too_few_playouts_are_not_blamed_on_the_lesson():
    with pytest.raises(GolfError, match=r"^playouts must be"):
        Lesson.from_text(LAST_TURN + "`pile` is best").check(playouts=5)
