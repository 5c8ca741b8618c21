"""Whatever is sent into an unseen enemy stops short of it, and the log says so."""

import pytest

from game.engine.components import Out
from game.play.record import state_json
from game.rules.darkorder.steps.stealth import hide
from game.rules.dragon.components import Magic
from game.rules.pvp.steps.terrain import push, raise_clouds
from tests.secrecy.twins import RED, every_ruleset, meddled, play, stage, told, wait_for

BEND = "cccX XXcX XXcX XXcX"
"""From 0,0 the passage cannot be seen past 2,1."""
LANE = "cccccccccccc XXXXXXXXXXXX"


def cell(battle, unit):
    view = battle.view()
    assert len(view.occupants()) == sum(len(view.footprint(each)) for each in view.standing())
    return view.spot(unit).cell


def is_hidden(battle):
    return "cat" not in state_json(battle, RED)["units"]


@every_ruleset
def test_a_move(ruleset):
    battle = wait_for(stage(ruleset, "ann red 0,0", "cat blue 2,2 south", on=BEND), "ann")
    assert is_hidden(battle)
    wait_for(play(battle, "ann: move 2,3"), "ann")
    assert cell(battle, "ann") in [(1, 0), (2, 0), (2, 1)]
    assert any(words in told(battle) for words in ("ann runs into", "ann finds its way blocked"))
    assert not is_hidden(battle)


@pytest.mark.parametrize(("ruleset", "verb"), [("dragon-dice", "charge"), ("3d-rpg", "attack")])
def test_a_charge(ruleset, verb):
    """`eye` sees `bob` across a chasm, but not `cat` in the only way to it."""
    ground = "cccXXX XXcXXX XXcXXX XXcXXX XXc..c"
    battle = wait_for(stage(ruleset, "ann red 0,0", "eye red 5,4", "cat blue 2,2", "bob blue 2,4", on=ground), "ann")
    assert is_hidden(battle)
    wait_for(play(battle, f"ann: {verb} bob"), "ann")
    assert cell(battle, "ann")[1] < 2
    assert any(words in told(battle) for words in ("ann runs into", "ann breaks off"))
    assert not any(entry.event.kind == "attack" for entry in battle.log)


@pytest.mark.parametrize(
    ("at", "line"), [(3, "bob is knocked back to 2,0,0."), (2, "bob is pushed, but holds its ground.")]
)
def test_a_knock_back(at, line):
    units = "ann red 0,0 lancer", "bob blue 1,0 ox", f"cat blue {at},0"
    battle = wait_for(stage("pvp-rp", *units, on=LANE, turn_order="teams"), "ann")
    meddled(battle, lambda state: raise_clouds(state, "cat", [state.spot("cat")], 2))
    assert is_hidden(battle)
    meddled(battle, lambda state: push(state, "bob", state.spot("ann"), 3))
    assert (cell(battle, "bob"), line in told(battle)) == ((at - 1, 0), True)


def lurking(*units):
    battle = wait_for(stage("dark-order", *units, on=LANE, options=()), "ann")
    return meddled(battle, lambda state: hide(state, "cat"))


@pytest.mark.parametrize(("at", "line"), [(3, "bob is pushed to 2,0,0."), (2, "bob is pushed, but has no room")])
def test_a_shove(at, line):
    battle = lurking("ann red 0,0 sentinel", "bob blue 1,0 troll", f"cat blue {at},0 cutthroat")
    play(battle, "ann: use Shield Rush on bob", dice=[2, 20])
    assert (cell(battle, "bob"), line in told(battle)) == ((at - 1, 0), True)


def test_a_move_into_one_who_is_hiding_finds_it():
    battle = play(lurking("ann red 0,0", "cat blue 3,0 cutthroat"), "ann: move 5,0")
    assert "cat is bumped into, and so revealed. ann runs into someone, and stops at 2,0,0." in told(battle)


def test_a_teleport_onto_one_who_is_hiding():
    battle = play(lurking("ann red 0,0 wraith", "cat blue 2,0 cutthroat"), "ann: cast Shadow Walk on 2,0", dice=[1])
    assert cell(battle, "ann") in [(1, 0), (3, 0)]
    assert "ann finds the square taken, and teleports to" in told(battle)


def casting():
    rooms = "ccXccccccc " * 5
    battle = play(stage("dragon-dice", "ann red 0,0 wizard", "cat blue 6,2", on=rooms), "ann: magic")
    assert is_hidden(battle)
    return meddled(battle, lambda state: state.put("ann", Magic(20)))


def test_a_teleport_by_spell():
    battle = play(casting(), "ann: cast Path on 6,2")
    assert cell(battle, "ann") in [(5, 2), (7, 2), (6, 1), (6, 3)]
    assert "ann finds the square taken, and teleports to" in told(battle)


def test_a_dragon_summoned_onto_an_unseen_enemy_knocks_it_aside_unseen():
    battle = play(casting(), "ann: cast Summon Gold Dragon on 6,2")
    assert cell(battle, "cat") != (6, 2) and not battle.view().has("cat", Out)
    assert "cat is knocked down by a dragon." in told(battle, "blue")
    assert "cat" not in told(battle)
