"""No line is dropped in silence, and a refusal names its cause."""

import random
import warnings

import pytest
from click.testing import CliRunner
from IPython.core.interactiveshell import InteractiveShell

import golf_widget
from golf_widget import GolfError, GolfWidget, Lesson, LessonWidget, Match, Position, SkippedLineWarning
from golf_widget.cli import main
from tests.games import random_match
from tests.teaching.lessons.samples import TEXT
from tests.teaching.lessons.test_reading import outline

pytestmark = pytest.mark.filterwarnings("error::golf_widget.SkippedLineWarning")

POSITION = "Ann: 9c Ks 4d / 9h ?? 7s\nBen: 6d Qs Ah / 6c ?? ??\npile: 5h\n"
CLEAN = Position.from_text(POSITION)
RECORD = random_match(seed=3, holes=2, names=["Ann", "Ben"]).to_text()
STARTED = Match.from_position(POSITION, seed=1)
STARTED.play("stock")
TITLES = [
    *("Problem 7", "Stock or pile?", "Lesson 3: when to go out", "A pair of 9s", "Problem 7:", "2026-01-02"),
    *("Ann drew 2c", "To move: Ben.", "House rules: no last turn", "Cat: 9s-Kd-4h-?-?-7d", "Cat: 3c 3d"),
    *("Ben to play", "Puzzle 4: BEN\u2019s turn", "House rules: going_out_penalty=10", "going_out_penalty=10"),
    *("turn Ben", "trun: Somebody", "to play: Ben", "scores: 41 55", "in hand: 3c", "hand: 7 of hearts", "drew 7h"),
    "Cy: 9K4 3?7",
]


@pytest.mark.parametrize("title", TITLES)
def test_a_title_changes_nothing_and_is_reported(title):
    with pytest.warns(SkippedLineWarning, match="line 2: .* is skipped as a title") as heard:
        assert Position.from_text(f"\n{title}\n{POSITION}") == CLEAN
    assert [repr(title) in str(each.message) for each in heard] == [True]
    assert Position.from_text(f"# {title}\n{POSITION}") == CLEAN


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Ann", "Cat 3c 3d 3h / ?? ?? ??\nAnn", "line 1: .*has no colon"),
        ("Ann", "Cat #2: 3c 3d 3h / ?? ?? ??\nAnn", "line 1: .*put a name with a # in quotes"),
        ("Ann", "Cat: 3c 3d\n3h ?? ?? ??\nAnn", "line 1: a layout has six slots"),
        ("Ben:", "Ben (to play):", "line 2: .*add `turn: Ben`"),
        ("Ben:", "Ben, to move:", "line 2: .*add `turn: Ben`"),
        ("Ann", "A" * 101, "line 1: a name must be text of 1 to 100"),
        ("5h", "?? ?? 5", "line 3: .*leave out the cards that you have forgotten"),
        ("4d /", "4d |", r"line 1: '\|' is not a card"),
        ("4d /", "4 of diamonds /", "line 1: 'of' is not a card"),
        ("9c Ks 4d / 9h ?? 7s", "nine king four", "line 1: .*skipped as a title.*too few players"),
    ],
)
def test_a_refusal_names_the_line_and_the_cause(old, new, message):
    with pytest.raises(GolfError, match=f"^{message}"):
        Position.from_text(POSITION.replace(old, new))


@pytest.mark.parametrize(
    "line",
    [
        "Ann: ♣9 ♠K ♦4 / ♥9 ? ♠7",
        "Ann: ♣ 9, ♠ K, ♦ 4 / ♥ 9, ?, ♠ 7",
        "**Ann:** 9c Ks 4d / 9h ?? 7s",
        "- **Ann**: 9c Ks 4d / 9h ?? 7s",
    ],
)
def test_signs_in_front_and_bold_names_are_read(line):
    assert Position.from_text(line + POSITION[POSITION.index("\n") :]) == CLEAN


@pytest.mark.parametrize("name", ["Ben (next)", "Ben*", "→ Ben"])
def test_a_remark_beside_a_name_is_reported_where_it_may_mean_the_turn(name):
    text = POSITION.replace("Ben", name)
    with pytest.warns(SkippedLineWarning, match="line 2: all of .* is read as a name"):
        position = Position.from_text(text)
    assert position == Position.from_text(text + "turn: Ann") == Position.from_text(text.replace(name, f'"{name}"'))


def test_a_record_reports_its_title_and_a_repeated_line_with_the_file(tmp_path):
    (tmp_path / "m.golf").write_text("Friday\n" + RECORD.replace("hole: 1\n", "hole: 1\nhole: 1\n"))
    with pytest.warns(SkippedLineWarning) as heard:
        assert Match.load(tmp_path / "m.golf").to_text() == RECORD
    assert [str(each.message).split(": ")[:2] for each in heard] == [
        [str(tmp_path / "m.golf"), f"line {number}"] for number in (1, 9)
    ]
    with pytest.raises(GolfError, match=r"^line 2: a name must be"):
        Match.from_text(RECORD.replace("Ann", "A" * 101))


def test_a_flood_of_skipped_lines_is_counted():
    with pytest.warns(SkippedLineWarning) as heard:
        Position.from_text("Title\n" * 5000 + POSITION)
    assert (len(heard), str(heard[-1].message)) == (21, "and 4,980 more, from line 21")


def test_a_skipped_line_is_a_note_on_the_table_and_a_finding(tmp_path):
    with pytest.warns(SkippedLineWarning):
        table = GolfWidget(f"Ann drew 2c\n{POSITION}")
    assert table.view["receipt"]["notice"].startswith("line 1: 'Ann drew 2c' is skipped")
    assert GolfWidget(POSITION).view["receipt"]["notice"] is None

    (tmp_path / "l.md").write_text(f"Look.\n\n```golf\nAnn drew 2c\n{POSITION}```\n")
    with pytest.warns(SkippedLineWarning, match="l.md: line 4: "):
        lesson = Lesson.load(tmp_path / "l.md")
    assert LessonWidget(lesson).view["receipt"]["notice"].startswith("line 4: 'Ann drew 2c' is skipped")
    checked = CliRunner().invoke(main, ["lesson", "check", str(tmp_path / "l.md")])
    assert (checked.exit_code, checked.output.count("line 4: 'Ann drew 2c' is skipped")) == (1, 1)


def test_the_command_warns_beside_its_result():
    result = CliRunner().invoke(main, ["analyze", "-", "--json"], input=f"Problem 7\n{POSITION}")
    assert result.stderr.startswith("Warning: line 1: 'Problem 7' is skipped")
    assert result.stdout.startswith("{")


def test_the_magic_shows_a_typo_in_one_line(tmp_path, capsys):
    shell = InteractiveShell.instance(ipython_dir=str(tmp_path))
    try:
        golf_widget.load_ipython_extension(shell)
        assert not shell.run_cell("%%golf\n" + POSITION.replace("Ks", "Zs")).success
        [line] = capsys.readouterr().out.strip().splitlines()
        assert line.startswith("NotationError: line 1: 'Zs' is not a card")
        assert shell.run_cell_magic("golf", "", POSITION.replace("Ann:", "**Ann:**")).position == CLEAN
    finally:
        InteractiveShell.clear_instance()


@pytest.mark.parametrize("sign", ["\x1b", "\x9b", "\r", "\a", "\u202e"])
def test_a_name_cannot_steer_a_terminal(sign):
    match = Match([f"A{sign}[2J", "Ben"], seed=1)
    with pytest.raises(GolfError, match=r"A\\.*\[2J can play") as refusal:
        match.play("stock")
    assert sign not in f"{refusal.value}{match!r}{match.position!r}{match.position}{match.to_text()}"


STRAYS = [
    *TITLES,
    *("Answer: swap 4", "- **Right answer:** `pile`", "**Hint 1:**", "- **Hint:**", "## Notes", "start:", "start: x"),
    *("hole: 1", "Ann: pass", "Cat: 3c 3d 3h / ? ? ?", "pile: 2c", "9", "?", ":", "/", "“Zoë”", "<!-- x --> y"),
]


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (Position.from_text, POSITION),
        (Position.from_text, POSITION.replace(" / ", "\n") + "drawn: 2c\nhole: 2 of 9\ntotals: 3 4"),
        (lambda text: Match.from_text(text).to_text(), RECORD),
        (lambda text: Match.from_text(text).to_text(), STARTED.to_text()),
        (lambda text: outline(Lesson.from_text(text)), TEXT),
    ],
    ids=["position", "position in rows", "record", "record from a position", "lesson"],
)
@pytest.mark.slow
def test_a_stray_line_never_gives_the_clean_result_in_silence(read, text):
    chance, lines, clean = random.Random(12), text.split("\n"), read(text)
    words = text.replace("#", "").replace("<!--", "").replace("```", "").split()
    for _ in range(400):
        made_up = " ".join(chance.choices(words, k=chance.randint(1, 4)))
        stray, at = chance.choice([chance.choice(STRAYS), made_up]), chance.randint(0, len(lines))
        in_a_fence = "\n".join(lines[:at]).count("```") % 2
        is_comment = stray.startswith("#") and (text is not TEXT or in_a_fence)
        if is_comment or not stray.strip("->, "):
            continue
        with warnings.catch_warnings(record=True, action="always") as heard:
            try:
                result = read("\n".join([*lines[:at], stray, *lines[at:]]))
            except GolfError:
                continue
        assert result != clean or [each for each in heard if each.category is SkippedLineWarning], (stray, at)
