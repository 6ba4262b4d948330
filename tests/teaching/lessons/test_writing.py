"""Trees are written as lessons and read back, and an edit changes only what was edited."""

import random
from dataclasses import replace

import pytest

from golf_widget import (
    Answer,
    GameNode,
    GolfError,
    Lesson,
    MoveQuestion,
    NumberQuestion,
    OpenQuestion,
    OptionQuestion,
    Position,
    SkippedLineWarning,
    add_expert_notes,
    analyze,
    move_question,
    puzzles,
    retry,
)
from golf_widget.game.places import GLYPHS
from tests.teaching.lessons.samples import FIXTURE, LAST_TURN, TEXT, played

START = "Ann: 9c ? ? / ? 4d ?\nBen: Kh ? ? / ? ? 7s\npile: 5h\nturn: Ann"
STARTS = [
    START,
    "Ann: 9c 2c ? / 3c 4d ?\nBen: Kh 2d 3d / ? ? 7s\npile: 5h\nturn: Ann\nrules: knock=true, flip_on_discard=may",
    '"a -> b, (c)": ? ? ? / ? ? ?\n"<!-- x --> **Hint:** `": ? ? ? / ? ? ?\npile: 5h',
]
COURSE = sorted((FIXTURE.parents[2] / "notebooks" / "course").glob("[0-9]*.md"))
LINES = [
    *["Just the card.", "and then", "or `stock`", "`pile` is best.", "(a) first", "  indented", "a\ttab", "end  ", ""],
    *["**Move:** `pile`", "move: pile", "- **Hint:** no", "Right: 4", "Is it? Answer: yes", "So **Mark:** pile", ""],
    *["**Arrow:** pile -> stock", "**Question:** Why?", "**Moev:** `swap 3`", "**Answer** pile", "- [x] pile", ""],
    *["# Title", "## Heading", "---", "> quote", ">", "> **Instead:** `pile`", "```", "```golf", "~~~", "Wrong 3", ""],
    *["<!-- hidden -->", "<!--", "a <!-- b --> c", "<!-- golf lesson 9 -->", "<!-- prose -->x", '"9" is it', "3/4"],
    *["Ann: 9c ? ? / ? 4d ?", "pile: 5h", "Why?", "How many?", "$x_1$ \\u0041", "!?", "| a | b |"],
]
LABELS = ["", "a lone nine", "(a), b)", "x <!-- y --> `", "So **Hint:** z", "a? Right: b", "\\u0028", '"9"', "end."]


def words(chance, *, trimmed=False):
    text = "\n".join(chance.choices(LINES, k=chance.choice([1, 1, 2, 5])))
    return (text.strip() or "Yes.") if trimmed else text.strip("\n")


def any_question(node, chance):
    prompt, hints = words(chance, trimmed=True), [words(chance, trimmed=True)] * chance.randrange(2)
    moves = node.position.legal_moves()[: chance.randrange(3)]
    kinds = [(OptionQuestion, chance.sample(LABELS[1:], 2)), (NumberQuestion, ["4/45", "9"]), (OpenQuestion, [""])]
    kind, choices = chance.choice(kinds + [(MoveQuestion, moves)] * (not node.ended))
    answers = [Answer(choice, not at, words(chance, trimmed=True)) for at, choice in enumerate(choices)]
    return kind(None, prompt, hints, answers)


def edit(root, chance):
    node = chance.choice(list(root.walk()))
    places = ["stock", "pile", (0, 1), (1, 4)]
    match chance.randrange(12):
        case 0 | 1:
            node.comment = words(chance)
        case 2:
            node.marks = {place: chance.choice(LABELS) for place in chance.sample(places, chance.randrange(3))}
        case 3:
            node.arrows = [chance.sample(places, 2) for _ in range(chance.randrange(3))]
        case 4 if node.parent:
            node.glyph = chance.choice(["", *GLYPHS])
        case 5:
            node.question = any_question(node, chance)
        case 6:
            node.promote()
        case 7 if node.parent and not node.children:
            node.remove()
        case _:
            for _ in range(chance.randint(1, 6)):
                node = node if node.ended else node.deal(chance.choice(node.position.legal_moves()), chance)
            if node.ended and not node.result:
                node.turn_up(node.position.unseen[: sum(each.count(None) for each in node.position.layouts)])


def contents(hands):
    return [(n.position, n.move, n.notes, n.result, len(n.children)) for root in hands for n in root.walk()]


def seen(lesson):
    return lesson.title, [replace(page, line=0) for page in lesson.pages]


@pytest.mark.parametrize("seed", range(12))
def test_any_tree_is_read_back_as_it_was_written(seed):
    """The second round edits the lesson that was read, so typed pages are moved and reworded too."""
    chance = random.Random(seed)
    lesson = Lesson.from_hands([GameNode(chance.choice(STARTS)) for _ in range(2)], title="A <!-- b --> *c* #")
    for _ in range(3):
        for _ in range(25):
            edit(chance.choice(lesson.hands), chance)
        read = Lesson.from_text(lesson.to_text())
        assert contents(read.hands) == contents(lesson.hands)
        assert (read.title, read.skipped) == ("A <!-- b --> *c* #", ())
        lesson = read


@pytest.mark.parametrize("path", [FIXTURE, FIXTURE.with_name("lesson-v2.md"), *COURSE], ids=lambda path: path.stem)
def test_a_typed_lesson_is_written_as_typed_around_a_new_line(path):
    lesson, text = Lesson.load(path), path.read_text("utf-8")
    assert lesson.to_text() == Lesson.from_hands(lesson.hands).to_text() == text
    before = seen(lesson)[1]
    if ends := [root.end() for root in lesson.hands if not root.end().ended and not root.end().children]:
        added = ends[0].deal(ends[0].position.legal_moves()[0], random.Random(0))
        assert [replace(page, line=0) for page in lesson.pages if page.node is not added] == before
        written = iter(lesson.to_text().split("\n"))
        assert all(line in written for line in text.split("\n"))


def test_the_second_format_reads():
    lesson = Lesson.load(FIXTURE.with_name("lesson-v2.md"))
    [root] = lesson.hands
    assert root.marks == {"Ann 1": "a lone nine, for now", "pile": "free (almost)"}
    assert root.arrows == (("pile", "Ann 4"), ("Ann 4", "pile"))
    assert root.question.asks_for_move
    assert [str(node) for node in root.main_line()] == ["pile!", "swap 4!!"]
    assert root.end().comment == "The nines pair.\n\n**Move:** is the label that plays a move."
    assert (lesson.pages[-1].depth, lesson.pages[-1].node.glyph) == (5, "??")
    assert all(part in lesson.to_html() for part in ("From pile to Ann 4", "a lone nine, for now", ">!!</abbr>"))


def test_an_edit_changes_only_its_own_words():
    text = TEXT.replace("Just the card.", "Just the card. <!-- mine -->")
    lesson = Lesson.from_text(text)
    drawn = lesson.hands[0].children[0]
    drawn.comment = "A nine!"
    assert lesson.to_text() == text.replace("Just the card. <!--", "A nine!\n<!--")
    assert [page.text for page in lesson.pages if page.node is drawn] == ["A nine!", ""]
    drawn.glyph = "!"
    assert lesson.to_text().startswith("<!-- golf lesson 2 -->\n\n# A pair")


def test_opening_prose_outlasts_the_first_hand():
    lesson = Lesson.from_text(TEXT)
    rest = lesson.with_hands(lesson.hands[1:], title="The end")
    assert (rest.title, rest.pages[0].text, rest.pages[1].heading) == ("The end", lesson.pages[0].text, "A last turn")


def test_a_heading_goes_with_its_move_into_a_side_line():
    lesson = Lesson.from_text(f"{LAST_TURN}\n## Taking it\n\nFirst, look.\n\n**Move:** `pile` Good.\n")
    lesson.hands[0].add("stock", "5").promote()
    side = lesson.pages[-1]
    assert (side.heading, side.text.split(), side.depth) == ("Taking it", ["First,", "look.", "Good."], 1)


def test_old_prose_about_an_arrow_is_still_prose():
    with pytest.warns(SkippedLineWarning, match="read as prose"):
        assert Lesson.from_text("**Arrow:** it points.").pages[0].text == "**Arrow:** it points."


def test_side_lines_go_deeper_than_markdown_does():
    root = node = GameNode(START)
    for _ in range(35):
        node.add("pile")
        node = node.deal("stock", random.Random(0))
        node.add("swap 1")
        node = node.add("discard")
    node.comment, node.question = "```text\nDeep.\n```", MoveQuestion(None)
    lesson = Lesson.from_text(Lesson.from_hands(root).to_text())
    assert (lesson.pages[-1].depth, contents(lesson.hands)) == (70, contents([root]))


@pytest.mark.slow
def test_drills_puzzles_and_played_holes_have_text_and_hands():
    match = played()
    for lesson in (puzzles(count=3, seed=1), retry(match), Lesson.from_match(match)):
        read = Lesson.from_text(lesson.to_text())
        assert [(p.heading, p.text, p.position, p.seat) for p in read.pages] == [
            (p.heading, p.text, p.position, p.seat) for p in lesson.pages
        ]
        assert [page.question.prompt for page in read.pages if page.question]
        assert {page.node.root for page in lesson.pages} == set(lesson.hands)
    assert read.hands[0].end().result == match.results[0].position
    assert seen(Lesson.from_text(Lesson.from_pages(read.title, read.pages).to_text())) == seen(read)


def test_expert_notes_mistakes_once_and_overwrites_nothing():
    root = GameNode(Position.from_text(LAST_TURN.strip("`golf\n")))
    drawn = root.add("stock", "Kh")
    worst = drawn.add("swap 1")
    drawn.comment = "My own words."
    written = add_expert_notes(root)
    assert (drawn.comment, worst in written, root.main_line()) == ("My own words.", True, [drawn, worst])
    assert [node.children[1].move for node in (root, drawn)] == [analyze(n.position).best.move for n in (root, drawn)]
    assert add_expert_notes(root) == []
    root.question = move_question(root)
    assert [answer[:2] for answer in root.question.answers] == [("pile", True), ("stock", False)]
    assert Lesson.from_hands(root).check() == []


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        (lambda: MoveQuestion(None, answers=[Answer("swap 1", True)]), "illegal"),
        (lambda: NumberQuestion(None, "How many?", answers=[Answer("many", True)]), "not an answer"),
        (lambda: OptionQuestion(None, "Which?", answers=[Answer("a", False)]), "^every answer"),
        (lambda: OptionQuestion(None, "Which?"), "needs a right answer"),
        (lambda: OpenQuestion("Why?"), "a Position or None"),
        (lambda: MoveQuestion(Position.from_text(STARTS[1])), "another position"),
    ],
)
def test_a_question_that_cannot_be_asked_is_refused(question, cause):
    root = GameNode(START)
    with pytest.raises(GolfError, match=cause):
        root.question = question()
    assert root.question is None
