"""These functions turn a report into the views that the browser draws."""

from ...analysis import analyze
from ...analysis.review import GradedDecision, Report
from ...analysis.review.display import DETAILS, FIRST, caption, chances_through, chart, figures
from ...analysis.review.players import Advice, Leak, Praise
from ...analysis.vocabulary import helped_in_points, wasted, whole_percents
from ...support.chart import seat_key
from ..cursor.replay import Replay
from ..drawing.board import board_view
from ..drawing.coaching import lit, needs_naming, principle_view, reason_told
from ..drawing.ranking import Figure, card_line, ranking_view
from ..drawing.wording import decision_line
from .views import AdviceView, GradedView, LuckView, MomentView, PointView, ReportView, ResultView


def report_view(report: Report, advised: int) -> ReportView:
    """Draw the summary. Advice takes a while to work out, so only the `advised` seat has it."""
    return ReportView(
        title=caption(report),
        players=[_result(report, seat, advised=seat == advised) for seat in range(len(report.players))],
        decisions=[_graded(each) for each in report.decisions],
        chances=[[percent / 100 for percent in whole_percents(each)] for each in chances_through(report)],
        chart=chart(report),
        retries=len(report.mistakes()),
        moment=None,
    )


def moment_view(report: Report, replay: Replay) -> MomentView | None:
    if (at := replay.at) is None:
        return None
    decision, supposed = report.decisions[at], replay.what_if
    named = needs_naming(decision.seat, report.levels)
    if supposed:
        board, analysis = board_view(supposed.position, report.levels, bottom=decision.seat), analyze(supposed.position)
        ranking = ranking_view(analysis, named=named)
        return MomentView(at, board, ranking, card_line(supposed.text), lit(supposed.places))
    board = board_view(decision.position, report.levels, bottom=decision.seat)
    ranking = ranking_view(decision.analysis, decision.played, asked=replay.asked(decision.analysis), named=named)
    return MomentView(at, board, ranking, None, [])


def _result(report: Report, seat: int, *, advised: bool) -> ResultView:
    player = report.players[seat]
    worded = figures(player)
    return ResultView(
        name=player.name,
        chart_key=seat_key(seat),
        person=player.level is None,
        figures=[Figure.of(term, worded[term]) for term in FIRST],
        details=[Figure.of(term, worded[term]) for term in DETAILS],
        grades={name: number for name, number in player.grades.items() if number},
        retries=len(report.mistakes(seat)),
        advice=_advice(player.advice, named=needs_naming(seat, report.levels)) if advised else None,
    )


def _graded(each: GradedDecision) -> GradedView:
    seat, verdict = each.luckiest, each.verdict
    return GradedView(
        hole=each.hole,
        seat=each.seat,
        line=decision_line(each.decision),
        grade=verdict.grade,
        cost=None if verdict.grade == "best" else verdict.amount,
        weight=round(each.cost, 2),
        aids=list(each.aids),
        luck=None if seat is None else LuckView(seat, each.luck[seat] > 0, helped_in_points(each.luck[seat])),
    )


def _advice(advice: Advice, *, named: bool) -> AdviceView:
    return AdviceView(
        [_leak(leak) for leak in advice.leaks], _praise(advice.best, named=named) if advice.best else None
    )


def _leak(leak: Leak) -> PointView:
    principle = principle_view(leak.principle)
    return PointView(principle, wasted(leak.cost, leak.count), card_line(principle.rule), leak.example.index)


def _praise(praise: Praise, *, named: bool) -> PointView:
    example = praise.example
    worth = f"well played: it saved {praise.gain:.1f} points on hole {example.hole}"
    reason = reason_told(example.analysis, example.played, named=named)
    return PointView(principle_view(praise.principle), worth, card_line(reason.text), example.index)
