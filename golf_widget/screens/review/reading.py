"""A report as the browser draws it."""

from ...analysis.review import GradedDecision, PlayerReport, Report
from ...analysis.review.display import caption
from ...analysis.review.handicap import in_words
from ..drawing.board import board_view
from ..drawing.ranking import Figure, ranking_view, signed
from ..drawing.wording import decision_line
from .views import GradedView, LuckView, MomentView, ReportView, ResultView, Share

# The shortest scale for the bars, so that a trifling share never fills one.
_FULL_BAR = 5.0


def report_view(report: Report) -> ReportView:
    scale = max(_FULL_BAR, *map(abs, (*report.luck, *report.skill, *report.remainder)))
    return ReportView(
        title=caption(report),
        players=[_result(each, scale, len(report.mistakes(seat))) for seat, each in enumerate(report.players)],
        decisions=[_graded(each) for each in report.decisions],
        chances=[[round(chance, 3) for chance in each] for each in report.chances],
        retries=len(report.mistakes()),
        moment=None,
    )


def moment_view(report: Report, at: int) -> MomentView:
    decision = report.decisions[at]
    board = board_view(decision.position, report.levels, bottom=decision.seat)
    return MomentView(at, board, ranking_view(decision.analysis, decision.played))


def _result(player: PlayerReport, scale: float, retries: int) -> ResultView:
    margin, luck, skill = (round(each, 1) for each in (player.margin, player.luck, player.skill))
    # The remainder takes up the rounding, so that the figures on show add up too.
    shares = {"Luck": luck, "Skill": skill, "Remainder": margin - luck - skill}
    rate = player.loss_per_decision
    return ResultView(
        name=player.name,
        person=player.level is None,
        total=player.total,
        margin=signed(margin),
        shares=[Share(label, signed(points), points / scale) for label, points in shares.items()],
        skill_note=f"Skill: own choices {signed(-player.lost)}, others' {signed(player.given)}",
        figures=[
            Figure("Handicap", in_words(player.handicap, player.handicap_error)),
            Figure("Lost a decision", "–" if rate is None else f"{rate:.2f}"),
            Figure("Plays like", (player.plays_like or "–").capitalize()),
        ],
        grades={name: number for name, number in player.grades.items() if number},
        retries=retries,
    )


def _graded(each: GradedDecision) -> GradedView:
    seat, verdict = each.luckiest, each.verdict
    return GradedView(
        hole=each.hole,
        seat=each.seat,
        line=decision_line(each.decision),
        grade=verdict.grade,
        cost=None if verdict.grade == "best" else verdict.figure,
        aids=list(each.aids),
        luck=None if seat is None else LuckView(seat, each.luck[seat] > 0, signed(each.luck[seat])),
    )
