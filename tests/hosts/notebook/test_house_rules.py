"""House rules at the table, through the widget's traits."""

import random
from dataclasses import fields

import pytest

from golf_widget import GolfWidget, Lesson, LessonWidget, Rules
from tests.games import SINGLE_RULES, random_rules
from tests.hosts.notebook.clicks import Browser

TWO = [{"name": "Ann", "level": None}, {"name": "", "level": "hard"}]
DRAWN = "Ann: 2c Ks 4d / 2h ?? ??\nBen: 6d ?? Ah / 6c ?? ??\npile: 5h\ndrawn: Qh\nrules: "


def content(table):
    return table.view["content"]


def board(tab):
    return tab.match["steps"][-1]["board"]


def moves(tab):
    return [choice["move"] for choice in tab.match["prompt"]["choices"]]


def test_every_value_on_the_form_deals_a_match_and_stays_on_the_form():
    table = GolfWidget(store=False)
    tab, offered = Browser(table), content(table)["form"]["rules"]
    assert {rule["name"] for rule in offered} == {rule.name for rule in fields(Rules)} - {"layout"}
    for at, rule in enumerate(offered):
        for value in (option["value"] for option in rule["options"]):
            if rule["ranks"]:
                value = "" if value == "10" else f"J:{value}"
            layout = f"layout={rule['layout']} " if rule["layout"] else ""
            tab.send("start", seats=TWO, holes=5, rules=f"{layout}{rule['name']}={value}")
            assert (
                str(getattr(table.match.rules, rule["name"])) == content(table)["form"]["rules"][at]["value"] == value
            )
            assert len(board(tab)["house_rules"]) == len(tab.match["house_rules"])
            assert layout or len(tab.match["house_rules"]) == (value != rule["standard"])


def test_an_unusual_value_joins_the_form_and_a_bad_one_changes_nothing():
    table = GolfWidget(bots=["easy"], rules=Rules(four_of_a_kind=-7))
    tab, match = Browser(table), table.match
    [row] = [rule for rule in content(table)["form"]["rules"] if rule["name"] == "four_of_a_kind"]
    assert {"value": "-7", "label": "−7"} in row["options"]
    tab.send("start", seats=TWO, holes=5, rules="jokers=3")
    assert "0 or 2" in tab.error
    assert table.match is match


@pytest.mark.parametrize("rules", [*SINGLE_RULES, *map(random_rules, range(12))], ids=repr)
def test_banner_scorecard_and_engine_give_one_score(rules):
    chance = random.Random(repr(rules))
    table = GolfWidget(
        bots=["easy"] * chance.randint(1, 3), holes=1, seed=chance.getrandbits(30), rules=rules, store=False
    )
    tab = Browser(table)
    while not table.match.is_over:
        tab.send("play", move=chance.choice(moves(tab)))
        assert tab.error is None
        for step in tab.match["steps"]:
            assert rules.last_turn or not (step["board"]["last_turn"] or "Last turn" in step["line"]["text"])
            for seat in step["board"]["seats"]:
                assert seat["showing"] == sum(part["points"] or 0 for part in seat["columns"] + seat["extras"])
    scores = list(table.match.results[0].scores)
    assert [(seat["showing"], seat["total"]) for seat in board(tab)["seats"]] == list(zip(scores, scores, strict=True))
    assert tab.match["scores"] == [scores]


def test_paired_twos_four_of_a_kind_and_the_penalty_are_itemised():
    rules = "paired_twos_count=true, four_of_a_kind=-10, going_out_penalty=10, last_turn=false"
    table = GolfWidget(f"Ann: 9c 9s Qd / 9h 9d ??\nBen: 2c 2d Kh / 2h 2s ??\npile: 5h\ndrawn: Jh\nrules: {rules}")
    table.play("swap 6")
    ann, ben = board(Browser(table))["seats"]
    assert ann["extras"] == [{"label": "4 of a kind", "points": -10}, {"label": "Penalty", "points": 10}]
    assert ann["showing"] == 20
    assert ben["columns"][:2] == [{"points": -4, "pair": True}] * 2


def test_a_flip_may_be_passed_with_help_and_taken_back():
    table = GolfWidget(DRAWN + "flip_on_discard=may", bots=[])
    tab = Browser(table)
    table.play("discard")
    assert moves(tab) == ["flip 5", "flip 6", "pass"]
    assert tab.match["prompt"]["status"]["text"] == ": turn up one of your cards, or pass."
    for _ in range(4):
        tab.send("consult", name="more")
    assert "Pass" in [row["name"]["text"] for row in content(table)["aids"]["hint"]["ranking"]["rows"]]
    tab.send("play", move="pass")
    assert (tab.match["log"][-1]["line"]["text"], tab.match["steps"][0]["flights"]) == (
        " passed, turning nothing up.",
        [],
    )
    table.undo()
    assert table.position.discarded


def test_the_inspector_counts_jokers_and_can_place_one():
    table = GolfWidget(DRAWN.replace("drawn: Qh\n", "") + "jokers=2")
    tab = Browser(table)
    tab.post([tab.letter({"type": "inspect", "name": "edit"})])
    seen = content(table)["aids"]["inspector"]
    assert seen["ranks"][-1] == {"rank": "Jk", "copies": 2, "unseen": 2, "stock": None}
    assert seen["next_cards"][-1]["rank"] == "Jk"
    assert [card for suit in seen["editor"]["suits"] for card in suit][-2:] == ["Jkr", "Jkb"]
    tab.send("edit", place="pile", card="Jkr")
    assert "pile:  Jkr" in content(table)["aids"]["inspector"]["text"]


def test_a_hole_keeps_its_rules_when_resumed_shared_replayed_reviewed_and_taught():
    rules = Rules(jokers=2, flip_on_discard="may", paired_twos_count=True)
    table = GolfWidget(bots=["easy"], holes=1, seed=3, rules=rules)
    for move in ("flip 1", "flip 2", "stock", "discard"):
        table.play(move)
    resumed = GolfWidget.resume()
    assert (resumed.position, content(resumed)["form"]["rules"]) == (table.position, content(table)["form"]["rules"])
    assert GolfWidget.from_code(table.deal_code, store=False).match.rules == rules
    table = GolfWidget(DRAWN.replace("Qh", "Jkr") + rules.to_text(), bots=["easy"], seed=1)
    tab = Browser(table)
    for move in ("discard", "pass"):
        table.play(move)
    assert [str(each.played) for each in table.review().decisions[:2]] == ["discard", "pass"]
    lesson = Lesson.from_match(table.match)
    assert all(words in lesson.to_html() for words in ("pair -4", "Jk★", "House rules: flip_on_discard=may"))
    shown = LessonWidget(lesson)
    for page in range(len(lesson.pages)):
        shown.go(page)
        assert "Jokers" in content(shown)["study"]["page"]["steps"][-1]["board"]["house_rules"]
    tab.send("command", name="replay")
    assert table.match.rules == rules


@pytest.mark.parametrize(
    "rules", ["flip_on_discard=must, going_out_penalty=10", "flip_on_discard=may, last_turn=false"]
)
def test_the_last_flip_can_be_inspected_hinted_reviewed_and_taught(rules):
    table = GolfWidget(DRAWN.replace("2h ?? ??", "2h 9s ??") + rules, bots=["easy"], seed=1)
    tab = Browser(table)
    table.play("discard")
    for _ in range(4):
        tab.send("consult", name="more")
    study = content(table)["aids"]
    for part in ("hint", "inspector"):
        assert sorted(row["move"] for row in study[part]["ranking"]["rows"]) == moves(tab)
    table.play("flip 6")
    assert table.review().decisions[1].reason
    assert Lesson.from_match(table.match).check() == []


def test_card_values_are_told_on_the_cloth_and_in_how_to_play_and_can_be_saved():
    table = GolfWidget(bots=["easy"])
    tab = Browser(table)
    tab.post([tab.letter({"type": "namerules", "name": "Ours", "rules": "card_points=5:-5 J:0"})])
    ours = content(table)["form"]["games"][-1]
    assert (ours["name"], ours["rules"]) == ("Ours", {"card_points": "J:0 5:-5"})
    tab.send("start", seats=TWO, holes=5, rules="card_points=J:0 5:-5, paired_twos_count=true")
    assert board(tab)["house_rules"] == ["Jacks 0", "Fives −5", "Minus cards always count"]
    page = content(table)["help"]
    assert [(" ".join(each["cards"]), each["worth"]) for each in page["values"]] == [
        *[("5s", "−5"), ("2h", "−2"), ("Js Ks", "0"), ("Ad", "1"), ("3c", "3"), ("4d", "4")],
        *[("6h 10d", "6 to 10"), ("Qh", "10"), ("9c 9h", "Pair: 0")],
    ]
    assert "score 0, except minus cards." in page["steps"][2]["rest"]
    tab.send("start", seats=TWO, holes=5, rules="card_points=K:13 Q:12 6:0 2:2")
    assert board(tab)["house_rules"] == ["Own card values"]
    page = content(table)["help"]
    assert page["house_rules"][0]["text"] == "Kings 13, queens 12, sixes 0, twos 2."
    assert "score 0. " in page["steps"][2]["rest"]
