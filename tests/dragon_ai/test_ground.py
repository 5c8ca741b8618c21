"""Where the AI goes: threat zones, obstacles, teleports, dragons, goals and fog."""

import pytest

from game.engine.goals import Goal, GoalKind
from game.engine.mechanics.obstacles import Obstacle, Trial
from game.rules.dragon.causes import Cause
from game.rules.dragon.model import Boon, Flag, Lasts
from game.rules.dragon.routes import free_attacks, stride_for
from game.rules.dragon.steps.boons import grant
from game.rules.dragon.zones import apart, squares_between
from tests.dragon_ai.stage import LONG, WIDE, choice, decide, obey, play, spots, stage, turn

GATES = "ccccTcccccccc ccccccccccccc ccccTcccccccc ccccccccccccc ccccTcccccccc"


def aim(kind, side="red", **terms):
    return {"goals": (Goal(kind, side, **terms),)}


def test_a_shooter_stops_in_range_and_out_of_a_charges_reach():
    t = stage("a red 0,3 Archer", "b blue 9,3 Sergeant")
    obey(t)
    assert apart(t.view, "a", "b") == 6


def test_a_caster_casts_from_where_it_is():
    assert choice(stage("a red 0,3 Conjurer", "b blue 12,3 Sergeant")) == "magic"


def test_a_hurt_caster_with_an_action_to_spare_gets_out_of_reach():
    t = stage("a red 8,3 Conjurer", "b blue 12,3 Warlord", actions=2, hp={"a": 2})
    assert "magic" in turn(t)
    assert apart(t.view, "a", "b") > 5


def test_it_does_not_leave_a_strong_foe_for_a_slightly_better_target():
    assert choice(stage("a red 3,3 Sergeant", "b blue 4,3 Warlord", "c blue 0,0 Cutthroat")) == "attack b"


def test_it_takes_a_longer_way_to_draw_no_free_attack():
    t = stage("a red 0,3 Sergeant", "b blue 2,2 Warlord", setup=aim(GoalKind.REACH, spots=spots((4, 3))))
    move = decide(t)
    path = stride_for(t.view, move.unit).path_of(move)
    assert path[-1].cell == (4, 3)
    assert not free_attacks(t.view, "a", path)


def test_it_takes_the_gate_with_no_trap_and_forces_a_door_that_is_the_only_way():
    trap = Obstacle("Darts", spots((4, 1)), Trial(("maneuver",), 3), stops=False, damage=6)
    t = stage("a red 2,1 Sergeant", "b blue 12,1 Cutthroat", on=GATES, setup={"obstacles": (trap,)})
    play(t, 3)
    assert "Darts" not in t.said()
    assert t.at("a")[0] > 4
    door = Obstacle("Door", spots((4, 1), (4, 3)), Trial(("melee",), 2), damage=1)
    t = stage("a red 2,1 Sergeant", "b blue 12,1 Cutthroat", on=GATES, setup={"obstacles": (door,)})
    play(t, 6)
    assert t.at("a")[0] > 4


@pytest.mark.parametrize("flag", [Flag.TELEPORT, Flag.FERRY])
def test_it_teleports_into_the_fight_with_a_friend(flag):
    t = stage("a red 0,3 Warlord", "c red 0,4 Sergeant", "b blue 28,3 Conjurer", on=LONG)
    grant(t.view, "a", Boon(Lasts.ACTION, flags=(flag,), carries=3), Cause("a", "Gift"))
    assert obey(t).endswith("with c")
    assert apart(t.view, "a", "b") <= 5
    assert flag is Flag.FERRY or choice(t) in ("attack b", "charge b")


def test_fighters_share_a_dragons_blows_and_a_shooter_keeps_out_of_them():
    units = "c red 10,6 Sergeant", "d blue 11,6 Wyrm"
    assert choice(stage("a red 7,6 Sergeant", *units, on=WIDE)) == "charge d"
    t = stage("a red 1,6 Archer", *units, on=WIDE)
    obey(t)
    assert 2 <= apart(t.view, "a", "d") <= 6


def test_a_frail_unit_lets_a_sturdy_one_be_nearest_to_a_dragon():
    t = stage("a red 8,6 Sharpshooter", "c red 6,9 Warlord", "d blue 17,6 Wyrm", on=WIDE, hp={"a": 3})
    dragon = t.view.footprint("d")
    assert apart(t.view, "a", "d") < apart(t.view, "c", "d")
    assert squares_between(spots(decide(t).to[:2]), dragon) > apart(t.view, "c", "d")


def test_it_runs_for_an_exit_and_holds_ground():
    for kind in (GoalKind.REACH, GoalKind.HOLD):
        t = stage("a red 0,0 Archer", "b blue 4,6 Cutthroat", setup=aim(kind, spots=spots((12, 0)), rounds=2))
        play(t, 6)
        assert (t.winner, t.fate("b")) == ("red", "alive")


def test_it_denies_the_ground_that_the_enemy_must_hold():
    goal = aim(GoalKind.HOLD, "blue", spots=spots((4, 0), (5, 0)), rounds=3)
    t = stage("a red 0,0 Archer", "b blue 13,6 Cutthroat", setup=goal)
    obey(t)
    assert t.at("a") in ((4, 0), (5, 0))


def test_it_goes_for_the_unit_that_it_must_kill():
    units = "a red 1,1 Sergeant", "b blue 0,1 Thug", "c blue 2,1 Cutthroat"
    assert choice(stage(*units)) == "attack b"
    assert choice(stage(*units, setup=aim(GoalKind.KILL, unit="c"))) == "attack c"


@pytest.mark.parametrize("goal", [aim(GoalKind.PROTECT, unit="a"), aim(GoalKind.SURVIVE, rounds=9)])
def test_a_ward_and_a_survivor_keep_back(goal):
    t = stage("a red 6,3 Sergeant", "c red 5,3 Sergeant", "b blue 14,3 Warlord", on=LONG, setup=goal)
    obey(t)
    assert apart(t.view, "a", "b") >= 8


@pytest.mark.parametrize("die", ["Sergeant", "Conjurer"])
def test_it_finds_a_foe_under_fog(die):
    walled = " ".join(["c" * 20 + "T" + "c" * 9] * 5 + ["c" * 30] * 2)
    t = stage(f"a red 0,0 {die}", "b blue 23,0 Pelter", on=walled, options=["fog"])
    play(t, 25)
    assert t.winner == "red"


def test_two_wary_sides_come_to_an_end():
    t = stage("a red 0,0 Bowman", "b blue 13,6 Pelter")
    play(t, 30, sides=("red", "blue"))
    assert t.winner
