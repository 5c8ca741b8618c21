"""What every AI level may know, and how a match lets it think."""

import pytest

from game import ai
from game.board.space import Direction
from game.engine.components import Facing
from game.engine.dice import Dice
from game.engine.orders import Face
from game.engine.tactics.plans import Plan
from game.play.match import HUMAN, Match, default_seats
from tests.ai.fields import field, soldier
from tests.engine.toy import give, skirmish, staged, toy_battle, wizard

every_level = pytest.mark.parametrize("level", ai.LEVELS)


def winner(battle, seats):
    while battle.decision:
        battle.submit(ai.decide(battle, seats[battle.decision.side]))
    return battle.view().outcome.winner


def thought_out(match):
    """The order, and the number of pauses before it, when each call is given no time to spare."""
    pauses = 0
    while (order := match.think(0)) is None:
        pauses += 1
    return order, pauses


@every_level
def test_an_ai_does_not_peek_at_coming_dice(level):
    def choice(dice):
        battle = field(soldier("a", "blue", 0, 0), soldier("b", "red", 3, 0), drawing="c..c")
        battle.enter_dice(dice)
        return ai.decide(battle, level)

    assert choice([1] * 3) == choice([12] * 3) == choice([])


@every_level
def test_an_ai_does_not_peek_at_hidden_units(level):
    def choice(x, y):
        return ai.decide(field(soldier("a", "blue", 6, 0), soldier("b", "red", x, y), options=("fog",)), level)

    assert choice(0, 0) == choice(13, 0) == choice(6, 6)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("normal", "other"), [("blue", "red"), ("red", "blue")])
def test_normal_beats_random_from_either_side(seed, normal, other):
    ground = "cccccccccc ccc#cchccc ccchcc#ccc cccccccccc"
    battle = field(soldier("a", "blue", 0, 0), soldier("b", "red", 9, 3), drawing=ground, seed=seed)
    assert winner(battle, {normal: "normal", other: "random"}) == normal


def test_a_unit_does_not_turn_to_and_fro_for_ever(monkeypatch):
    """As when one way shows an enemy and the other does not, and each sight makes the other way seem better."""

    def ranked(view, *_, **__):
        yield
        return [Plan((Face("a", next(way for way in Direction if way != view.get("a", Facing).way)),), 0.0)]

    monkeypatch.setattr(ai, "ranked", ranked)
    battle, given = field(soldier("a", "blue", 0, 0), soldier("b", "red", 3, 0)), []
    while battle.decision.side == "blue" and len(given) < 9:
        given.append(ai.decide(battle, "normal"))
        battle.submit(given[-1])
    assert [order.verb() for order in given] == ["face", "face", "end"]


def test_two_normals_fight_to_a_finish():
    battle = field(soldier("a", "blue", 0, 0), soldier("b", "red", 13, 6))
    assert winner(battle, {"blue": "normal", "red": "normal"}) is not None


def test_normal_plays_a_ruleset_that_it_has_never_heard_of():
    winners = [winner(toy_battle(seed), {"blue": "normal", "red": "random"}) for seed in range(5)]
    assert winners.count("blue") >= 4


def test_normal_answers_a_reaction_with_its_standing_order():
    battle = staged(wizard("a", "blue", 0, 0), wizard("b", "red", 1, 0, asks=True))
    battle.enter_dice([6, 6])
    give(battle, "a: do Jab on b")
    assert str(ai.decide(battle, "normal")) == "b: react stand firm"


@every_level
def test_an_ai_rolls_typed_dice_rather_than_choosing_them(level):
    faces = {ai.decide(skirmish().begin(Dice(seed, typed=True)), level).value for seed in range(80)}
    assert faces == set(range(1, 13))


def test_pauses_do_not_change_the_order():
    battle = field(soldier("a", "blue", 0, 0), soldier("b", "red", 8, 3))
    order, pauses = thought_out(Match(battle, {"blue": "normal", "red": HUMAN}))
    assert order == ai.decide(battle, "normal")
    assert pauses > 10


def test_a_thought_is_dropped_when_the_battle_moves_on_without_it():
    battle = field(soldier("a", "blue", 0, 0), soldier("b", "red", 8, 3))
    match = Match(battle, {"blue": "normal", "red": "normal"})
    assert match.think(0) is None
    give(battle, "a: end")
    assert thought_out(match)[0].unit == "b"


def test_the_screen_stays_with_the_person_while_the_ai_decides():
    battle = field(soldier("a", "blue", 0, 0), soldier("b", "red", 8, 3))
    match, hot_seat = Match(battle, default_seats(battle)), Match(battle, {"blue": HUMAN, "red": HUMAN})
    assert (match.awaits_person, match.think(1), hot_seat.viewer()) == (True, None, "blue")
    give(battle, "a: end")
    assert (match.awaits_person, match.viewer(), hot_seat.viewer()) == (False, "blue", "red")
    assert Match(battle, {"blue": "normal", "red": "random"}).viewer() is None
