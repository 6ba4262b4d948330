"""Every feature of the table, under rules of every kind."""

import random

import msgspec
import pytest

from golf_widget import Lesson, Match, Rules, Store, analyze, check_bot, make_bot, review
from golf_widget.analysis import hint
from golf_widget.bots.seating import seat_players
from golf_widget.game import GAMES
from golf_widget.screens.actions import FieldError
from tests.games import NAMES, any_rules, random_match
from tests.screens.seated import Seated

KNOCKING = GAMES["Nine-card"].changed(knock=True, rows_cancel=True)
TABLES = [(2, GAMES["Eight-card"]), (3, KNOCKING), (6, Rules()), *map(any_rules, (0, 5, 6))]
TABLES += [(2, Rules(card_points={"J": 0, "5": -5}))]


def dealt(seats, rules, store=False):
    seated = Seated(seat_players(), store=store)
    form = [{"name": "Ann", "level": None}, *({"name": "", "level": "hard"} for _ in range(seats - 1))]
    seated.act("start", seats=form, holes=1, rules=rules.to_text())
    return seated


@pytest.mark.parametrize(("seats", "rules"), TABLES)
@pytest.mark.slow
def test_a_match_is_played_with_hints_stored_reviewed_and_made_a_lesson(seats, rules):
    seated, chance = dealt(seats, rules, store=True), random.Random(0)
    seated.press("open", "edit")
    while not seated.match.is_over:
        view, position = seated.view(), seated.match.position
        moves = [each.move for each in view.match.prompt.choices]
        assert moves == list(position.legal_moves())
        assert len({place for each in view.aids.inspector.ranking.rows for place in each.places}) == len(moves)
        assert len(view.match.steps[-1].board.seats[0].columns) == rules.shape.width
        assert hint(position).think.endswith("?") or hint(position).think.endswith(".")
        seated.play("knock" if "knock" in moves else chance.choice(moves))
    match = Store().load(1)
    assert match.history == seated.match.history
    assert review(match, progress=False).players[0].handicap > 0
    lesson = Lesson.from_match(match)
    assert (lesson.check(), lesson.pages[-1].position) == ([], match.position)
    assert lesson.to_html().count("--columns: ") > 1
    assert match.position.to_svg().count('<rect width="44"') >= seats * rules.shape.slots


@pytest.mark.parametrize("seed", range(12))
def test_the_coach_gives_a_reason_for_any_move(seed):
    seats, rules = any_rules(seed)
    for decision in random_match(seats, 1, seed, rules=rules).history[seed % 5 :: 19]:
        analysis = analyze(decision.position, depth=0)
        for row in analysis.moves[::3]:
            reason = analysis.reason(row.move)
            assert 0 < len(reason.text.split()) <= 45
            assert rules.shape.rows == 2 or "pairs your" not in reason.text


@pytest.mark.parametrize(
    ("cards", "wrong", "words"),
    [
        ("9 4 K / 9 ?? ?? / ?? ?? ??\ndrawn: 9", "discard", "makes a set of 9s, and the column drops to 0"),
        ("9 4 K / ?? ?? ?? / ?? ?? ??\ndrawn: 4", "swap 4", "one more cancels it, and six 4s are live"),
    ],
)
def test_the_coach_knows_that_a_tall_column_needs_three(cards, wrong, words):
    analysis = analyze(f"Ann: {cards}\nBen: Q 7 3 / ?? ?? ?? / ?? ?? ??\npile: J\nrules: nine-card")
    assert words in analysis.reason(wrong).text


@pytest.mark.parametrize("level", ["easy", "standard", "hard"])
def test_every_level_plays_a_rare_mix(level):
    assert check_bot(level, rules=KNOCKING.changed(decks=1, flip_on_discard="must-unless-last", opening_flips=0))


def test_how_to_play_gives_the_rules_in_force():
    six, eight, nine = (msgspec.json.encode(dealt(2, rules).view().help).decode() for rules in GAMES.values())
    assert [each in six for each in ("six cards in three", "any two", "Pair: 0", "Joker")] == [True, True, True, False]
    assert all(each in eight for each in ("eight cards in four", "Joker: −5", "A two is worth 2", "you may pass"))
    assert all(each in nine for each in ("any three", "Three cards of one rank", "At once"))
    assert dealt(2, KNOCKING).view().match.steps[0].board.house_rules == ["Nine-card", "Knocking", "Rows cancel"]


def test_a_familys_rules_are_kept_under_their_name():
    seated = dealt(2, Rules(), store=True)
    assert seated.act("namerules", name=" Gran's  <b> ", rules=KNOCKING.to_text()) == "Saved as Gran's <b>."
    assert (Store().saved_rules(), Store().settings()) == ({"Gran's <b>": KNOCKING}, {})
    later = dealt(2, Rules(), store=True)
    assert [game.name for game in later.view().form.games] == [*GAMES, "Gran's <b>"]
    for name in ("", "nine-card", "x" * 31):
        with pytest.raises(FieldError):
            later.act("namerules", name=name, rules="knock=true")
    later.act("namerules", name="Gran's <b>", rules=None)
    assert Store().saved_rules() == {}


def test_a_knock_with_real_cards_asks_for_the_cards_that_it_turns_up():
    seated = Seated(seat_players())
    seats = [{"name": name, "level": None} for name in NAMES[:2]]
    seated.act("startreal", seats=seats, holes=1, rules="knock=true, opening_flips=3")
    seated.act("tap", card="5")
    for move, rank in zip([*["flip 1", "flip 2", "flip 3"] * 2, "stock", "swap 4"], "A23678KQ", strict=True):
        seated.play(move)
        seated.act("tap", card=rank)
    seated.play("pile", "swap 1", "knock")
    assert "you have knocked. Turn up your bottom middle card" in seated.view().match.prompt.status.text
    for rank in "49":
        seated.act("tap", card=rank)
    assert (seated.match.position.out, seated.match.position.showing[0]) == (0, 15)
    assert Match.from_text(seated.match.to_text()).position == seated.match.position


def test_the_environment_adds_actions_after_the_first_sixteen():
    from golf_widget.environment import ACTIONS, GolfEnv

    env, bot = GolfEnv(5, rules=KNOCKING), make_bot("hard")
    env.reset(seed=1)
    assert (env.moves[:16], len(env.moves)) == (ACTIONS, 23)
    while not env.terminations[env.agent_selection]:
        seen = env.observe(env.agent_selection)
        assert env.observation_space(env.agent_selection).contains(seen)
        assert seen["action_mask"].sum() == len(env.position.legal_moves())
        env.step(env.moves.index(bot.choose(env.position)))
