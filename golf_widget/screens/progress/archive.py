"""The archive is the statistics panel: a player's results, past matches and mistakes, read from the store."""

from ...game.errors import whole_number
from ...store import KIND_WORDS, MatchTotals, Store, StoredMatch
from ...support.chart import trend_chart
from .practice import theme_words
from .views import ArchiveView, Browse, MatchKindView, PastMatch, TallyView, ThemeView, TrendPoint

_PAGE = 10
"""The list of past matches shows this many at a time."""


def archive_view(store: Store, asked: Browse, learner: str) -> ArchiveView:
    """Draw the panel. By default it has the learner's matches, of the first kind that they have played."""
    players = store.players()
    player = next((name for name in (asked.player, learner, *players) if name in players), None)
    found = store.statistics(player, asked.kind or "unaided", grade=False)
    if not asked.kind and not found.tables and (played := [kind for kind, count in found.kinds.items() if count]):
        found = store.statistics(player, played[0], grade=False)
    matches = store.matches(limit=_PAGE + 1, skip=_PAGE * whole_number("the page", asked.page, 0, 10**9))
    return ArchiveView(
        player=player,
        kind=found.kind,
        players=players,
        kinds=[
            MatchKindView(kind, f"{KIND_WORDS[kind]} ({count:,})")
            for kind, count in found.kinds.items()
            if count or kind not in ("house", "position")
        ],
        overall=_tally("All", found.overall) if found.tables else None,
        tables=[_tally(f"{level.capitalize()}, {seats} seats", each) for (level, seats), each in found.tables.items()],
        trend=[TrendPoint(1000 * each.ended.timestamp(), each.matches, each.lost_per_decision) for each in found.trend],
        chart=trend_chart([each.lost_per_decision for each in found.trend]) if found.trend else None,
        lost=found.overall.lost_per_decision,
        ungraded=store.ungraded(),
        themes=_themes(store, player) if asked.themes else None,
        matches=[past_match(match) for match in matches[:_PAGE]],
        older=len(matches) > _PAGE,
    )


def past_match(match: StoredMatch) -> PastMatch:
    return PastMatch(
        id=match.id,
        saved=1000 * match.saved.timestamp(),
        kind=KIND_WORDS.get(match.kind, ""),
        finished=match.finished,
        names=list(match.names),
        levels=list(match.levels),
        totals=list(match.totals),
        winners=list(match.winners),
        hole=match.hole,
        holes=match.holes,
    )


def _themes(store: Store, player: str | None) -> list[ThemeView]:
    return [ThemeView(theme, theme_words(theme), count, due) for theme, count, due in store.themes(player, grade=False)]


def _tally(label: str, tally: MatchTotals) -> TallyView:
    figures = (
        f"{tally.matches:,}",
        f"{tally.wins:,} ({tally.wins / tally.matches:.0%})",
        f"{tally.streak:,}",
        f"{tally.best_streak:,}",
        f"{tally.average_hole:z.1f}",
        f"{tally.best_hole}",
        f"{tally.best_match} in {tally.best_match_holes}",
    )
    return TallyView(label, *(figure.replace("-", "−") for figure in figures))
