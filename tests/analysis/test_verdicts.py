"""One verdict on a move, wherever it is shown."""

import json
import random
from dataclasses import replace

import pytest
from click.testing import CliRunner

from golf_widget import GolfError, Lesson, Match, Position, Rules, make_bot, retry, review
from golf_widget.analysis import analyze, hint
from golf_widget.analysis.review import Report, graded_decisions
from golf_widget.analysis.review.grading import grade_in_steps
from golf_widget.analysis.rows import ErrorWeights
from golf_widget.analysis.vocabulary import verdict_on
from golf_widget.cli import main
from golf_widget.storage.mistakes import Mistake
from golf_widget.teaching.drills import drill
from golf_widget.teaching.lessons.check import corrected
from golf_widget.teaching.lessons.kinds import MoveQuestion
from tests.games import play, random_match, random_rules

# Under a house rule the errors are wide enough for a tie that costs over half a point.
CLOSE = """
Ann: 2h 5c 2s / Kh ?? ??
Ben: Ah Ks Ad / ?? ?? 4d
Cy:  4h As ?? / ?? Ac 3d
You: 5s ?? ?? / 3s ?? ??
pile: Qh Js 9s 9d 6s 8h 6d 7h Qc
turn: You
drawn: 9c
rules: reshuffles=2
"""
MIDDLE = "Ann: 9c Ks 4d / ?? ?? 7s\nBen: 6d Qs Ah / 6c ?? ??\npile: 5h 8d Jc\ndrawn: 9h\n"
# Ben is out with 6. Ann scores 12 for certain with slot 6, and 9.4 on average with slot 1.
ENDING = "Ann: 8 6 K / A 6 ??\nBen: 9 4 A / 9 4 5\npile: 7 J 10\ndrawn: 3\n"


def last_hole(text, totals):
    return f"{text}hole: 9 of 9\ntotals: {totals}\n"


def played(position, move):
    position = Position.from_text(position) if isinstance(position, str) else position
    return play(Match.from_position(position, 1), move)


def lesson_text(position, prose):
    return f"# A lesson\n\n```golf\n{position}\n```\n\n{prose}\n"


def table_row(analysis, move):
    return next(line for line in repr(analysis).splitlines()[2:] if f"  {move}  " in line)


def test_a_tie_is_never_a_mistake():
    analysis = analyze(CLOSE)
    verdict, report = analysis.verdict("discard"), review(played(CLOSE, "discard"), progress=False)
    assert 0.5 < verdict.cost < analysis.row("discard").error
    assert (verdict.right, verdict.tied, verdict.grade, verdict.label) == (True, True, "best", "tie")
    assert (report.decisions[0].grade, report.mistakes()) == ("best", ())
    assert MoveQuestion(analysis.position).judge("discard").right
    assert (analysis.verdicts[0].tied, analysis.verdicts[0].label, analysis.verdicts[0].figure) == (
        False,
        "best",
        "0.0",
    )


def test_a_costly_move_does_not_hide_in_a_wide_error(monkeypatch):
    monkeypatch.setattr("golf_widget.analysis.rows.LOSS", ErrorWeights(100, 0))
    analysis = analyze(CLOSE)
    within = [row for row in analysis.moves if 1 <= row.loss <= row.error]
    assert within
    for row in within:
        assert not analysis.verdict(row.move).right
        assert "too close" not in analysis.reason(row.move).text


def test_a_last_hole_costs_a_chance_of_the_match():
    analysis = analyze(last_hole(ENDING, "40 47"))
    # Slot 1 leaves 4 and a king above the unknown card, which must be 8 or less.
    unseen = analysis.position.unseen
    chance = (sum(card.points > 9 for card in unseen) + sum(card.points == 9 for card in unseen) / 2) / len(unseen)
    verdict = analysis.verdict("swap 1")
    assert (verdict.unit, verdict.exact, verdict.settled, analysis.note) == ("match", True, False, None)
    assert verdict.cost == pytest.approx(chance)
    assert (verdict.figure, verdict.amount) == (f"{chance:.1%}", f"{chance:.1%} in winning chance")


@pytest.mark.parametrize("playouts", [0, 60])
@pytest.mark.parametrize(
    ("text", "totals"), [(MIDDLE, "40 140"), (MIDDLE, "140 40"), (ENDING, "0 60"), (ENDING, "60 0")]
)
def test_a_settled_match_says_so_and_is_graded_as_any_other_hole(text, totals, playouts):
    analysis, plain = analyze(last_hole(text, totals), playouts), analyze(text, playouts)
    assert analysis.settled
    for shown in (repr(analysis), analysis._repr_html_(), hint(analysis).think):
        assert "The match is settled" in shown
    assert [row.loss for row in analysis.moves] == sorted(row.loss for row in analysis.moves)
    for verdict in analysis.verdicts:
        assert (verdict.unit, verdict.grade) == ("points", plain.verdict(verdict.move).grade)
        assert verdict.cost == pytest.approx(plain.row(verdict.move).loss, abs=1e-3)
    assert analysis.verdicts[-1].grade == "blunder"


def test_a_match_is_not_settled_while_a_move_can_throw_it_away_or_by_level_moves():
    assert not analyze(last_hole(ENDING, "40 52")).settled
    opening = replace(random_match(moves=0).position, hole=9, holes=9, totals=(40, 40))
    assert not analyze(opening).settled


@pytest.mark.parametrize("lead", range(-80, 81, 10))
def test_however_near_to_settled_expert_is_on_top_and_a_table_of_bests_is_explained(lead):
    analysis = analyze(last_hole(MIDDLE, f"{100 - lead} 100"))
    assert analysis.best.move == make_bot("expert").choose(analysis.position)
    assert "settled" in repr(analysis) or {each.grade for each in analysis.verdicts} != {"best"}


def test_a_deeper_analysis_decides_the_review_and_its_drill():
    quick = analyze(CLOSE)
    sure = tuple(replace(row, error=0.01, tied=row.cost == 0) for row in quick.moves)
    deep, match = replace(quick, moves=sure, playouts=5000), played(CLOSE, "discard")
    report = Report.of(match, graded_decisions(match, {deep.position: deep}))
    assert [each.grade for each in report.mistakes()] == ["doubtful"]
    question = retry(report).pages[0].question
    assert question.analysis is deep
    assert "discard" not in [answer.choice for answer in question.solution]
    assert not MoveQuestion(deep.position, known=deep).judge("discard").right
    with pytest.raises(GolfError, match="another position"):
        MoveQuestion(Position.from_text(MIDDLE), known=deep)


def test_a_stored_mistake_that_is_now_a_tie_is_accepted():
    position = Position.from_text(CLOSE)
    [page] = drill([Mistake(1, position, position.legal("discard"), 0.57, "face-down")], "Again").pages
    assert page.question.judge("discard").right
    assert " lost " not in page.text


@pytest.mark.parametrize(
    ("position", "wrong"),
    [
        (last_hole(ENDING, "40 47"), "7.1 points"),
        (last_hole(ENDING, "40 47"), "3%"),
        (MIDDLE, "20% of the match"),
        (MIDDLE, "20% in winning chance"),
    ],
)
def test_a_lessons_loss_is_held_to_the_verdicts_unit(position, wrong):
    text = lesson_text(position, f"`swap 1` loses {wrong}.")
    [finding] = Lesson.from_text(text).check()
    mended = corrected(text, [finding])
    assert Lesson.from_text(mended).check() == []
    assert mended.endswith("points.\n") == (position == MIDDLE)


def decisions(seed):
    """Pick a few decisions of a random hole, which is plain, a close last one, or a last one with a wide gap."""
    chance, seats = random.Random(seed), 2 + seed // 3 % 3
    rules = random_rules(seed) if seed % 4 == 3 else Rules()
    spread = (None, 8, 150)[seed % 3]
    for each in chance.sample(random_match(seats, seed=seed, rules=rules).history[2 * seats :], 3):
        totals = spread and tuple(chance.randint(0, spread) for _ in range(seats))
        yield replace(each.position, hole=9 if totals else 1, holes=9, totals=totals or (0,) * seats), each.move


@pytest.fixture(scope="module")
def sample():
    return [(analyze(position), move) for seed in range(12) for position, move in decisions(seed)]


def test_the_sample_has_every_kind_of_verdict(sample):
    verdicts = [analysis.verdict(move) for analysis, move in sample]
    kinds = {(each.unit, each.settled, each.right) for each in verdicts}
    assert len(kinds) == 6
    assert any(each.tied for each in verdicts)


@pytest.mark.slow
def test_a_table_its_reasons_and_a_question_give_the_verdict(sample):
    for analysis, _ in sample:
        question, rows = MoveQuestion(analysis.position), analysis.to_rows()
        assert hint(analysis).move == make_bot("expert").choose(analysis.position) == analysis.verdicts[0].move
        for verdict, row in zip(analysis.verdicts, rows, strict=True):
            answer, reason = question.judge(verdict.move), analysis.reason(verdict.move).text
            assert verdict.right == answer.right == row["right"] == (row["grade"] in ("best", "fine"))
            assert table_row(analysis, verdict.move).endswith(f"  {verdict.label}")
            assert not verdict.tied or any(
                each in reason
                for each in ("too close to call", "It is close", "worth the same", "the same move", "none is better")
            )
            if verdict.unit == "match":
                assert "points" not in reason + answer.reply + repr(analysis).replace(analysis.note or "", "")
            if not verdict.right:
                assert answer.reply == f"`{verdict.move}` loses {verdict.amount}."
                assert "too close" not in reason
                assert "It is close" not in reason


@pytest.mark.slow
def test_a_review_a_drill_the_store_and_a_lesson_give_the_verdict(sample, tmp_path):
    for analysis, move in sample:
        position, verdict = analysis.position, analysis.verdict(move)
        match, wrong = played(position, move), 0 if verdict.right else 1
        report, path = review(match, progress=False), str(tmp_path / "match.golf")
        assert report.decisions[0].verdict == verdict
        *_, stored = grade_in_steps(match, position.turn)
        assert len(report.mistakes()) == len(stored.slips) == wrong

        match.save(path)
        assert verdict_on(position, verdict, analysis.best.move) in run("review", path, "--severity", "best")
        [row] = json.loads(run("review", path, "--json"))["decisions"]
        assert (row["grade"], row["given_up"], row["unit"]) == (verdict.grade, verdict.cost, verdict.unit)

        made = Lesson.from_match(match)
        assert made.check() == []
        assert len(Lesson.from_text(lesson_text(position, f"Question: Well?\n\n- Right: `{move}`")).check()) == wrong
        if not verdict.right:
            [page] = retry(report).pages
            reply = page.question.judge(move).reply
            for shown in (page.text, reply, made.to_text(), repr(report), report._repr_html_(), repr(report.decisions)):
                assert verdict.amount in shown
            assert str(analysis.best.move) not in page.text + reply
            assert ("settled" in page.text) == ("settled" in repr(report)) == verdict.settled


def run(*arguments):
    return CliRunner().invoke(main, arguments).stdout
