"""Allies share their sight and their victory, and the screen changes hands no more than it must."""

import pytest

from game.engine.dice import Dice
from game.engine.state import State
from game.play.record import state_json
from game.rules.dragon.components import Magic
from game.rules.dragon.steps.casting import cantrip
from tests.secrecy.audit import passings, slips
from tests.secrecy.twins import RED, every_ruleset, meddled, play, stage, told, wait_for

FOUR = "ann red 0,0", "cat blue 9,1 west", "dog green 7,1", "elk gold 10,2 north"
TEAMS = [("red", "green"), ("blue", "gold")]


def seen(battle, side):
    return list(state_json(battle, side)["units"])


@every_ruleset
def test_allies_share_what_they_see(ruleset):
    allied, alone = (stage(ruleset, *FOUR, allies=allies) for allies in (TEAMS, ()))
    assert (seen(allied, RED), seen(alone, RED)) == (["ann", "cat", "dog", "elk"], ["ann"])
    assert seen(allied, "blue") == seen(allied, "gold") == ["cat", "dog", "elk"]
    play(allied, "cat: move 9,0", "cat: end")
    assert "9,0,0" in told(allied)


@every_ruleset
def test_allies_win_together_though_one_has_fallen(ruleset):
    battle = meddled(
        wait_for(stage(ruleset, *FOUR, allies=TEAMS), "dog"), lambda state: state.take_out("ann", "a test")
    )
    battle.submit(battle.read("concede blue"))
    assert battle.decision is not None
    battle.submit(battle.read("concede gold"))
    assert state_json(battle, RED)["outcome"] == {"winner": "green", "winners": ["red", "green"]}


@every_ruleset
def test_nothing_that_a_side_is_told_names_a_unit_that_it_cannot_see(ruleset):
    assert slips(ruleset, 3, 30) == []


def test_the_search_for_slips_finds_them(monkeypatch):
    monkeypatch.setattr(State, "witnesses", lambda state, *units: ("red", "blue", "green"))
    assert slips("dark-order", 2, 5)


@pytest.mark.parametrize(("ruleset", "orders"), [("pvp-rp", "teams"), ("3d-rpg", "")])
def test_standing_orders_answer_reactions_without_a_hand_over(ruleset, orders):
    def kinds(asks):
        battle = stage(ruleset, "ann red 0,1", "bob blue 1,1 north", dice=Dice(2), turn_order=orders)
        return [decision.kind for decision in passings(battle, 2, asks)]

    assert set(kinds(asks=False)) == {"order"}
    assert "reaction" in kinds(asks=True)


@pytest.mark.parametrize(("points", "asked"), [(1, "ann"), (4, "bob")])
def test_a_cantrip_that_can_buy_nothing_takes_no_hand_over(points, asked):
    battle = wait_for(stage("dragon-dice", "ann red 0,1", "bob blue 3,1 wizard"), "ann")
    battle = meddled(battle, lambda state: state.push(cantrip(state, "bob", points))).copy()
    assert battle.decision.unit == asked
    assert (battle.view().get("bob", Magic).cantrip is None) == (asked == "ann")
