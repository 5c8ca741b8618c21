"""Whatever an unseen enemy is and does, red is shown the same."""

import pytest
from msgspec.structs import replace

from game.board.space import Spot
from game.draw.still import png_of, scene_of
from game.engine.components import Out, Position
from game.play.recap import recap
from game.play.record import state_json
from game.rules import RULESETS
from game.rules.darkorder.model import Character
from game.rules.darkorder.steps.harm import strike
from game.rules.dragon.components import Magic
from game.rules.pvp.aiming import Aim
from game.rules.pvp.model import Sheet
from game.rules.pvp.steps.commands import Land
from tests.secrecy.twins import (
    RED,
    Steady,
    differences,
    every_ruleset,
    glance,
    meddled,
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
def test_a_fight_to_the_death_out_of_sight_changes_nothing(ruleset, turn_order, monkeypatch):
    calm, wild = quiet(ruleset, turn_order=turn_order), stormy(ruleset, turn_order=turn_order)
    since = 0, 0
    for twins in zip(red_turns(calm, ROUNDS), red_turns(wild, ROUNDS), strict=True):
        assert differences(*twins, glance) == {}
        assert recap(calm, RED, since[0]) == recap(wild, RED, since[1])
        since = len(calm.history.orders), len(wild.history.orders)
        if wild.view().each(Out) and wild.view().clock.round > 1:
            break
    assert differences(calm, wild) == {}
    monkeypatch.setattr("game.draw.still.as_png", lambda surface: surface.get_buffer().raw)  # packing is slow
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


def test_help_given_to_an_unseen_friend_does_not_name_it():
    units = "bob blue 2,0 medic", "cat blue 2,1", "ann red 0,0"
    battle = play(stage("pvp-rp", *units, on="ccc XXc", turn_order="teams"), "bob: use Field Dressing on cat")
    assert ("cat" in told(battle, "blue"), "cat" in told(battle)) == (True, False)


def test_a_blow_from_out_of_sight_does_not_name_who_struck():
    battle = wait_for(stage("dark-order", "cat blue 0,0 arbalist", "ann red 14,0", on="c" * 15), "cat")
    meddled(battle, lambda state: strike(state, "cat", "ann", state.get("cat", Character).weapons[0]), dice=[2])
    assert ("an attack" in told(battle), "cat" in told(battle)) == (True, False)


def test_a_spell_on_an_unseen_army_is_not_announced():
    battle = play(stage("dragon-dice", "ann red 0,1", "cat blue 9,1 wizard"), "cat: magic")
    play(meddled(battle, lambda state: state.put("cat", Magic(9))), "cat: cast Stoneskin")
    assert ("Stoneskin affects" in told(battle, "blue"), "Stoneskin" in told(battle)) == (True, False)


def test_a_delayed_shot_does_not_follow_its_mark_out_of_sight():
    battle = stage("pvp-rp", "ann red 0,0 marksman", "cat blue 4,0", on="c" * 14)
    sheet = battle.view().get("ann", Sheet)
    shot = replace(sheet.command("Aimed Shot"), time=2)
    meddled(battle, lambda state: state.put("ann", replace(sheet, commands=(shot,))))
    meddled(battle, lambda state: state.put("cat", Position(Spot(shot.reach[1], 0, 0))))
    assert "cat" not in state_json(battle, RED)["units"]
    meddled(battle, lambda state: Land("ann", shot.name, Aim(Spot(4, 0, 0), "cat")).run(state))
    assert "ann has lost its target" in told(battle)
