"""The first step of a hint: a question about the principle at stake, which names the cards and not the move."""

from __future__ import annotations

from .case import Case
from .causes import finishes_low, waits
from .facts import unpaired
from .words import Words, capital, rank_name


def ask(case: Case, principle: str | None, words: Words) -> str:
    facts, better, worse = case.facts, case.better, case.worse
    if facts.position.is_opening:
        shown = [words.own(index) for index in unpaired(facts.layout)]
        if not shown:
            return "Nobody knows any of these cards. Is there anything to choose between them?"
        return f"A drawn card can pair {shown[0]}. How many columns do you want waiting for a pair?"
    card = words.offered() if facts.offered else "a card turned up"
    match principle:
        case "take-the-pair":
            return f"Hold {card} against {_shown(words)}. What does a {words.pair} score, whatever its rank?"
        case "start-empty-column":
            return f"So far only {_shown(words)} can be paired. Could {card} give you more to hope for?"
        case "high-card-can-wait":
            return f"Must {words.own(worse.index)} go this turn? What else could {card} do, while there is time?"
        case "finish-low":
            if finishes_low(worse):
                return f"{capital(card)} could finish more than one column. Which has more to gain by staying open?"
            return (
                f"Not every column needs a {words.pair}. What is the least that one of yours could score with {card}?"
            )
        case "keep-pair-open":
            mine = words.own(worse.index if worse.old else worse.mate_index)
            return f"Which cards would you most like to see in one column with {mine}? Is {card} one of them?"
        case "count-live-ranks":
            ranks = sorted(f"{rank_name(each)}s" for each in waits(case) if each)
            return f"Look round the table and through the pile. How many {' and how many '.join(ranks)} can still come?"
        case "take-sure-saving" | "fair-card-not-worth-turn":
            return f"What job would {card} do in a hand with {_shown(words)}? How many unseen cards would do better?"
        case "throw-worst-card":
            return f"Price {card}, {_shown(words)} and a face-down card. Which can you best do without?"
        case "keep-good-cards":
            return f"Look at {_shown(words)}. Which are good enough already, and where is there more to gain?"
        case "dont-feed":
            seat = facts.rivals[0]
            words.light(*unpaired(facts.position.layouts[seat]), seat=seat)
            return f"Use {card} or not, you will throw a card. Which would {words.player(seat)} most like to get?"
        case "keep-moving":
            down = words.cards_down(facts.position.turn)
            return f"You have {down}. How many turns do you need to finish, and what can {card} do about that?"
        case "go-out-now" | "wait":
            return f"The hole could soon end. Add up each hand, yours with {card}: who gains most from more turns?"
        case "last-turn-sums":
            return f"This is your last turn. With a face-down card as an average one, how much can {card} save?"
        case "protect-lead" | "play-for-swing":
            return f"This hole decides the match. What score do you need, and how does {card} help you to reach it?"
    if any(play.goes_out for play in (better, worse)):
        return f"You could go out here. What would you finish on with {card}, and what would the others?"
    opening = "This one is close" if case.is_close else "More than one idea counts here"
    return f"{opening}. What would {card} do in a hand with {_shown(words)}, now and in later turns?"


def _shown(words: Words, joint: str = "and") -> str:
    """The mover's unpaired cards, all alike, so that none is singled out."""
    cards = unpaired(words.facts.layout)
    words.light(*cards)
    names = list(dict.fromkeys(map(rank_name, cards.values())))
    if not names:
        return "your cards"
    return "your " + f" {joint} ".join(filter(None, (", ".join(names[:-1]), names[-1])))
