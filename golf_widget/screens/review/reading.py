"""A report as the browser draws it."""

from ...analysis import analyze
from ...analysis.review import GradedDecision, PlayerReport, Report
from ...analysis.review.display import caption
from ...analysis.review.handicap import in_words
from ..drawing.board import board_view
from ..drawing.coaching import lit
from ..drawing.ranking import Figure, card_line, ranking_view, signed
from ..drawing.wording import decision_line
from ..wondering import Wondering
from .advising import advice_view
from .views import GradedView, LuckView, MomentView, ReportView, ResultView, Share

# The shortest scale for the bars, so that a trifling share never fills one.
_FULL_BAR = 5.0


def report_view(report: Report, advised: int) -> ReportView:
    """Advice takes a while to work out, so only the `advised` seat has it."""
    scale = max(_FULL_BAR, *map(abs, (*report.luck, *report.skill, *report.remainder)))
    chances = [each.chances for each in report.decisions]
    if chances:
        chances.append(report.chances_now)
    return ReportView(
        title=caption(report),
        players=[
            _result(each, scale, len(report.mistakes(seat)), advised=seat == advised)
            for seat, each in enumerate(report.players)
        ],
        decisions=[_graded(each) for each in report.decisions],
        chances=[[round(chance, 3) for chance in each] for each in chances],
        retries=len(report.mistakes()),
        moment=None,
    )


def moment_view(report: Report, at: int, wondering: Wondering) -> MomentView:
    decision, supposed = report.decisions[at], wondering.shown
    if supposed:
        board, analysis = board_view(supposed.position, report.levels, bottom=decision.seat), analyze(supposed.position)
        ranking = ranking_view(analysis)
        return MomentView(at, board, ranking, card_line(supposed.text), lit(supposed.places))
    board = board_view(decision.position, report.levels, bottom=decision.seat)
    ranking = ranking_view(decision.analysis, decision.played, wondered=wondering.about(decision.analysis))
    return MomentView(at, board, ranking, None, [])


def _result(player: PlayerReport, scale: float, retries: int, *, advised: bool) -> ResultView:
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
        advice=advice_view(player.advice) if advised else None,
    )


def _graded(each: GradedDecision) -> GradedView:
    seat, verdict = each.luckiest, each.verdict
    return GradedView(
        hole=each.hole,
        seat=each.seat,
        line=decision_line(each.decision),
        grade=verdict.grade,
        cost=None if verdict.grade == "best" else verdict.figure,
        weight=round(each.cost, 2),
        aids=list(each.aids),
        luck=None if seat is None else LuckView(seat, each.luck[seat] > 0, signed(each.luck[seat])),
    )
