"""The match in play, as one viewer sees it."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from ...bots import Player
from ..actions import Viewer
from ..drawing import wording
from ..drawing.board import board_view, move_choices
from ..drawing.house_rules import rules_on
from ..drawing.views import Line, Step
from ..steps import LoggedStep, StepLog
from .dealer import Dealer
from .views import MatchView, Prompt


def seated(viewer: Viewer, players: Sequence[Player], joined: Collection[str]) -> Viewer:
    """A guest holds the seat of their name, and the host every person's seat that no guest has `joined`."""
    people = {player.name: seat for seat, player in enumerate(players) if player.bot is None}
    if viewer.name is not None:
        return replace(viewer, seats=frozenset([people[viewer.name]] if viewer.name in people else []))
    if viewer.seats is None and joined:
        return replace(viewer, seats=frozenset(seat for name, seat in people.items() if name not in joined))
    return viewer


def match_view(dealer: Dealer, steps: StepLog, viewer: Viewer) -> MatchView:
    match, unseen = dealer.match, steps.after(viewer.place)
    return MatchView(
        steps=[_drawn(number, step, dealer, viewer) for number, step in unseen],
        prompt=_prompt(dealer, unseen[-1][1], viewer),
        log=list(dealer.log),
        scores=[list(result.scores) for result in match.results],
        winners=[match.names.index(name) for name in match.winners],
        watching=not dealer.people,
        house_rules=rules_on(match.rules),
        under_way=dealer.is_under_way,
        first_hole=(match.start and match.start.hole) or 1,
        before=list(match.start.totals or ()) if match.start else [],
    )


def own_seats(dealer: Dealer, viewer: Viewer) -> list[int]:
    return [seat for seat in dealer.people if viewer.holds(seat)]


def is_to_play(dealer: Dealer, viewer: Viewer) -> bool:
    return dealer.person_to_play and viewer.holds(dealer.match.position.turn)


def may_undo(dealer: Dealer, viewer: Viewer) -> bool:
    """A guest may only put the pile's card back."""
    return viewer.is_host or (dealer.can_put_back and is_to_play(dealer, viewer))


def may_go_on(dealer: Dealer, viewer: Viewer) -> bool:
    return viewer.is_host or bool(own_seats(dealer, viewer))


def _drawn(number: int, step: LoggedStep, dealer: Dealer, viewer: Viewer) -> Step:
    own = own_seats(dealer, viewer) or [0]
    # On a crowded screen the person to play comes to the bottom.
    bottom = step.person if step.person in own and len(dealer.players) > 2 else own[0]
    board = board_view(step.position, dealer.match.levels, bottom=bottom, scores=step.scores)
    return Step(number, step.kind, board, list(step.flights), step.line, step.logged)


def _prompt(dealer: Dealer, last: LoggedStep, viewer: Viewer) -> Prompt:
    position, to_play = dealer.match.position, is_to_play(dealer, viewer)
    if dealer.result:
        status = last.line
    elif dealer.status:
        status = dealer.status
    elif to_play:
        status = wording.status_line(position, named=len(own_seats(dealer, viewer)) > 1)
    else:
        status = Line(" is to play." if dealer.person_to_play else " could not move.", position.names[position.turn])
    return Prompt(
        status=status,
        choices=move_choices(position) if to_play else [],
        can_undo=dealer.undo_count > 0 and may_undo(dealer, viewer),
        can_put_back=dealer.can_put_back and may_undo(dealer, viewer),
        can_go_on=dealer.can_go_on and may_go_on(dealer, viewer),
        fault=dealer.fault if viewer.is_host and not dealer.result else None,
        early_ending=dealer.early_ending,
    )
