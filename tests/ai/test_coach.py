"""The coach's plans, their reasons, and carrying one out."""

import dataclasses

import pytest

from game import ai
from game.ai.coach import Advice, advise
from game.ai.coach_words import reasons, rehearsed
from game.ai.ranking import Trial
from game.board.space import Spot
from game.engine.battle import Battle
from game.engine.dice import Dice
from game.engine.refusals import OrderError
from game.engine.tactics.plans import Gist, Plan
from game.engine.tactics.sandbox import finished
from game.play.errand import Errand
from game.rules import RULESETS
from tests.benchmarks.arena import scenario
from tests.secrecy.twins import every_ruleset, quiet, red_turns, stage, stormy


def advice(battle, unit=None):
    return finished(advise(battle, unit))


def duel(*others):
    units = ("ann red 0,1 east", "bob blue 3,1 west", *others)
    return stage("pvp-rp", *units, turn_order="teams", options=())


def planning(battle, *plans):
    """The same battle, under rules whose planner offers these: each its lines and a gist, the best first."""
    offered = [
        Plan(tuple(battle.read(f"ann: {line}") for line in lines.split("; ")), -place, gist and (lambda g=gist: g))
        for place, (lines, gist) in enumerate(plans)
    ]
    rules = dataclasses.replace(battle.rules, plans=lambda *_: iter(offered), sketch=None)
    return Battle(rules, battle.view().setup, battle.view().base, battle.snapshot())


def at(x, y):
    return Spot(x, y, duel().view().spot("ann").h)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_first_plan_is_what_hard_would_do_and_asking_changes_nothing(ruleset):
    battle = scenario(ruleset, 1, size=2).begin(Dice(1))
    for _ in range(12):
        battle.submit(ai.decide(battle, "normal"))
    before, order = (battle.snapshot(), battle.edition), ai.decide(battle, "hard")
    plans = advice(battle, order.unit)
    assert plans[0].orders[0] == order
    assert len({plan.orders for plan in plans}) == len(plans) <= 3
    assert all(plan.reason.endswith(".") and battle.refusal(plan.orders[0]) is None for plan in plans)
    assert (battle.snapshot(), battle.edition) == before


@every_ruleset
def test_it_says_the_same_of_battles_that_differ_only_in_what_is_hidden(ruleset):
    def told(battle):
        return [advice(turn) for turn in red_turns(battle, 2)]

    assert told(quiet(ruleset)) == told(stormy(ruleset)) != []


def test_it_does_not_peek_at_coming_dice():
    def told(dice):
        battle = duel()
        battle.enter_dice(dice)
        return advice(battle)

    assert told([1] * 9) == told([6] * 9)


def test_where_a_side_may_pick_it_plans_for_the_unit_asked_about():
    battle = duel("amy red 0,0 east")
    for unit in ("ann", "amy"):
        assert {order.unit for plan in advice(battle, unit) for order in plan.orders} == {unit}
    with pytest.raises(OrderError, match="bob cannot be given an order now; ask about ann or amy"):
        advise(battle, "bob")


def test_the_same_blow_from_the_next_tile_is_passed_over_while_there_is_anything_else():
    def shot(x, y):
        return f"move {x},{y}; use Pistol on bob at Neck", Gist(at(x, y), {"bob": 0.5})

    plans = [shot(1, 1), shot(1, 0), shot(1, 2), ("move 0,0", Gist(at(0, 0), motive="takes cover")), ("end", None)]
    assert [plan.summary for plan in advice(planning(duel(), *plans))] == [
        "Move to 1,1, use Pistol on bob (Neck).",
        "Move to 0,0.",
        "End move.",
    ]
    assert len(advice(planning(duel(), *plans[:3]))) == 3


def test_a_reason_gives_harm_kill_motive_and_danger():
    blast = Gist(at(0, 1), {"bob": 0.996, "amy": 0.1}, {"bob": 0.4}, danger=1.2)
    plans = ("use Pistol on bob at Neck", blast), ("move 1,1", Gist(at(1, 1), {"ann": -0.3}, motive="takes cover"))
    first, second = advice(planning(duel("amy red 0,0 east"), *plans), "ann")
    assert first.reason == (
        "It takes about 99% of bob's life (40% to kill) and costs about 10% of amy's life. ann could be killed there."
    )
    assert second.reason == "It adds about 30% to ann's life. It also takes cover. No known enemy can hurt ann there."


def test_a_plan_with_no_gist_is_explained_by_its_odds_or_by_where_it_ends():
    shot, walk = advice(planning(duel(), ("use Pistol on bob at Neck", None), ("move 1,1", None)))
    assert "% to hit" in shot.reason
    assert walk.reason == "It closes to 2 tiles from bob."


def test_the_look_ahead_is_mentioned_only_where_it_is_more_than_luck():
    battle = duel()
    steps, gist = finished(rehearsed(battle, [battle.read("ann: end")])), Gist(at(0, 1), motive="waits")

    def told(gains, falls=0):
        tried = [[Trial(n % 2, False) for n in range(20)], [Trial(g, n < falls) for n, g in enumerate(gains * 10)]]
        return reasons(battle.view(), [steps] * 2, [gist] * 2, tried)[1]

    assert told([0.9, 0]) == told([0, 1], falls=2) == "It waits."
    assert told([-1, 0.2]) == "It waits. Played forward, the next turns go worse than after plan 1."
    assert told([0, 1], falls=9) == "It waits. Played forward 20 times, ann fell in 9, against 0 for plan 1."


def followed(battle, lines, gist):
    """The orders that were given, and why no more were."""
    orders = [battle.read(f"ann: {line}") for line in lines]
    errand, given = Errand(battle, Advice(finished(rehearsed(battle.fork("red", 1), orders)), gist, "")), []
    while order := errand.next_order():
        battle.submit(order)
        given.append(order.verb())
    return given, errand.setback


def test_a_plan_goes_on_past_a_roll_that_went_as_was_likely():
    lines = ["move 1,1", "use Pistol on bob at Torso", "face west", "end"]
    assert followed(duel(), lines, Gist(at(1, 1), {"bob": 0.1})) == (["move", "use", "face", "end"], "")


def test_a_plan_stops_when_a_likely_kill_fails():
    gist = Gist(at(0, 1), {"bob": 0.9}, {"bob": 0.9})
    assert followed(duel(), ["use Pistol on bob at Torso", "end"], gist) == (["use"], "bob is still standing")


def test_a_plan_stops_when_an_enemy_comes_into_sight():
    battle = stage("pvp-rp", "ann red 0,1 west", "bob blue 3,1 east", turn_order="teams")
    assert followed(battle, ["face east", "end"], Gist(at(0, 1))) == (["face"], "bob came into sight")


def test_a_plan_stops_at_an_order_that_is_refused():
    given, setback = followed(duel(), ["face north", "move 3,1"], Gist(at(0, 1)))
    assert given == ["face"] and "bob" in setback
