"""Whatever an unseen enemy is and does, red is shown the same."""

import pytest

from game.draw.still import png_of, scene_of
from game.engine.components import Out
from game.play.recap import recap
from game.play.record import state_json
from game.rules import RULESETS
from tests.secrecy.twins import (
    RED,
    Steady,
    differences,
    every_ruleset,
    glance,
    passing,
    play,
    quiet,
    red_turns,
    script,
    stage,
    stormy,
    told,
    wait_for,
)

ROUNDS = 5
TURN_ORDERS = [(name, order) for name in RULESETS for order in RULESETS[name].turn_orders or [""]]


@pytest.mark.parametrize(("ruleset", "turn_order"), TURN_ORDERS)
def test_a_fight_to_the_death_out_of_sight_changes_nothing(ruleset, turn_order):
    calm, wild = quiet(ruleset, turn_order=turn_order), stormy(ruleset, turn_order=turn_order)
    since = 0, 0
    for number, twins in enumerate(zip(red_turns(calm, ROUNDS), red_turns(wild, ROUNDS), strict=True)):
        assert differences(*twins, glance) == {}
        assert recap(calm, RED, since[0]) == recap(wild, RED, since[1])
        since = len(calm.history.orders), len(wild.history.orders)
        assert number or differences(*twins) == {}
    assert differences(wait_for(calm, "ann"), wait_for(wild, "ann")) == {}
    assert png_of(scene_of(calm.view(RED)), False) == png_of(scene_of(wild.view(RED)), False)
    assert wild.view().each(Out) and not calm.view().each(Out)
    assert "bob" in told(wild)


@every_ruleset
def test_the_comparison_notices_an_enemy_that_is_in_sight(ruleset):
    near, far = (wait_for(stage(ruleset, "ann red 0,1", f"bob blue {at} west"), "ann") for at in ("1,1", "3,2"))
    assert {"state", "scene", "letters", "report", "options", "reach", "refusals"} <= differences(near, far).keys()


@every_ruleset
def test_while_an_unseen_unit_decides_the_state_gives_neither_its_second_nor_the_question(ruleset):
    battle, states = stormy(ruleset), []
    while battle.view().clock.round == 1:
        if battle.decision.unit in ("cat", "dog", "elk"):
            states.append(state_json(battle, RED))
        battle.submit(script(battle))
    assert {(state["second"], state["to_act"]["unit"], state["to_act"]["kind"]) for state in states} == {
        (None, None, "order")
    }


@every_ruleset
def test_with_real_dice_red_is_asked_for_the_same_ones(ruleset):
    def asked(battle):
        prompts = []
        while battle.view().clock.round < 3:
            decision = battle.decision
            prompts += [decision.prompt()] * (decision.side == RED)
            is_plain = decision.kind == "dice" and decision.why.startswith(("ann", "bob", "cat's init"))
            battle.submit(battle.read("roll 2") if is_plain else script(battle))
        return prompts

    assert asked(quiet(ruleset, dice=Steady(1, typed=True))) == asked(stormy(ruleset, dice=Steady(1, typed=True)))


def test_nobody_is_asked_to_roll_for_a_dragon_that_nobody_sees():
    rooms = "ccXcXcccccc " * 6
    battle = stage(
        "dragon-dice", "ann red 0,1", "bob blue 1,5", "pet blue 6,1 drake", on=rooms, dice=Steady(1, typed=True)
    )
    assert battle.decision.why == "ann's initiative"
    assert any(entry.event.unit == "pet" and entry.event.kind == "attack" for entry in battle.log)


def lurking(at, **terms):
    """With no fog, `cat` has gone into hiding in plain sight, and crept off."""
    battle = stage("dark-order", "ann red 0,0", "cat blue 5,0 cutthroat", on="ccccccccccc " * 2, options=(), **terms)
    play(battle, "cat: hide", dice=[1])
    return play(battle, f"cat: move {at}")


def test_hiding_keeps_a_place_secret_without_fog():
    near, far = (wait_for(lurking(at), "ann") for at in ("6,1", "10,0"))
    assert list(state_json(near, RED)["units"]) == ["ann"]
    assert differences(near, far) == {}


def test_with_real_dice_a_glance_at_a_lurker_asks_for_none():
    battle = lurking("1,1")
    battle.set_dice(Steady(3, typed=True))
    battle.submit(passing(battle))
    assert battle.snapshot().dice.purposes == ("ann's Perception check to search",)
    assert (battle.decision.kind, battle.decision.unit) == ("order", "ann")
