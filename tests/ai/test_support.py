"""How `normal` uses commands that hurt nobody."""

import pytest
from msgspec.structs import replace

from game.board.blocks import Terrain
from game.board.space import Direction
from game.rules.pvp.components import Body
from game.rules.pvp.model import (
    STAMINA,
    Afflict,
    Ailment,
    Bar,
    Change,
    Cost,
    Cure,
    Group,
    Guard,
    InMode,
    Mend,
    Mode,
    Rank,
    Restock,
    SetMode,
    Shed,
    Sheet,
    Smoke,
    Still,
    Trait,
    Trigger,
)
from tests.ai.fields import OWN, against_idlers, field, move, soldier, uses
from tests.ai.made_up import DYING, command, friend, gun, ours, theirs

FAR = "ccccc" + "." * 14 + "c"
STUN = Ailment("Stun", 3, bars=(Bar.COMMANDS,))
MOBILITY = OWN[Sheet].mobility
NIMBLE = replace(MOBILITY, mp_max=80)


def in_a_lull(*units):
    """The commands of blue's first round, with the enemy out of everyone's reach."""
    return uses(against_idlers(field(*units, theirs(at=(19, 0)), drawing=FAR), rounds=1))


def grant(name, trait, amount, turns=1):
    return command(name, Afflict(Ailment(name, turns, (Change(trait, amount),))), rank=Rank.TERTIARY)


def test_it_walks_to_a_friend_and_heals_the_part_that_matters():
    patient = friend(4, 0, armor={"Neck": 0}, flesh={"Neck": 30, "Left Foot": 10})
    assert in_a_lull(ours(command("Heal", Mend(40), reach=(0, 1))), patient) == ["Heal on f at Neck"]


def test_it_repairs_armour_but_does_not_try_to_heal_it():
    kit = command("Heal", Mend(40), reach=(0, 1)), command("Patch", Mend(20, repair=True), reach=(0, 1))
    assert in_a_lull(ours(*kit, armor={"Neck": 0})) == ["Patch on a at Neck"]


def test_it_cures_the_team_only_when_someone_ails():
    medic = ours(command("Cure", Cure(), group=Group.TEAM))
    assert in_a_lull(medic, friend(3, 0, ailments=[STUN])) == ["Cure"]
    assert in_a_lull(medic, friend(3, 0)) == []


def test_it_restocks_a_friend_that_has_run_out():
    porter = ours(command("Share", Restock("Rifle magazines", 1), reach=(1, 1)))
    assert in_a_lull(porter, soldier("f", "blue", 4, 0, stocks={"Rifle magazines": 0})) == ["Share on f"]


def test_it_eats_when_it_is_about_to_bleed_out():
    eat = command("Eat", Restock("Stamina", 30))
    assert in_a_lull(ours(eat, flesh={"Left Foot": 0, "Left Hand": 0}, stocks={"Stamina": 30})) == ["Eat"]
    assert in_a_lull(ours(eat)) == []


def test_it_boosts_a_friend_that_can_use_the_boost():
    def given(mobility):
        haste = command("Haste", Afflict(Ailment("Haste", 2, (Change(Trait.MP, 20),))), reach=(1, 3))
        team = ours(haste, gun(reach=(1, 1))), friend(1, 0, mobility=mobility)
        return uses(against_idlers(field(*team, theirs(at=(9, 0))), rounds=1))

    assert "Haste on f" in given(NIMBLE)
    assert "Haste on f" not in given(MOBILITY)


def test_it_raises_a_guard_when_it_has_nothing_better_to_do():
    brace = command("Brace", Guard(percent=50), rank=Rank.SECONDARY)
    assert uses(move(field(ours(brace), theirs(gun(), at=(3, 0)), drawing="c..c"))) == ["Brace"]


def test_it_walks_to_a_cliff_and_fires_its_thrusters_there():
    jets = grant("Jets", Trait.THRUSTERS, 8)
    battle = field(ours(gun(reach=(1, 1)), jets), theirs(at=(9, 0, 4)), drawing="cccccccTTT")
    assert uses(against_idlers(battle, rounds=3)) == ["Jets", "Gun on b at Neck"]


@pytest.mark.parametrize(("gap", "crosses"), [(3, True), (6, False)])
def test_it_hovers_for_a_turn_only_over_a_gap_that_it_can_cross(gap, crosses):
    units = ours(gun(reach=(1, 1)), grant("Float", Trait.HOVER, 1)), theirs(at=(gap + 2, 0))
    battle = field(*units, drawing="c" + "." * gap + "cc")
    against_idlers(battle, rounds=3)
    assert "a" in battle.view().standing()
    assert battle.view().spot("a").x == (gap + 1 if crosses else 0)


def test_a_flier_stops_over_the_void_on_its_way():
    flier = ours(gun(reach=(1, 1)), mobility=replace(MOBILITY, hovers=True))
    battle = field(flier, theirs(at=(8, 0)), drawing="c.......c")
    move(battle)
    assert battle.view().board.terrain(battle.view().spot("a")) is Terrain.VOID
    assert uses(against_idlers(battle, rounds=2)) == ["Gun on b at Neck"]


def test_a_climber_goes_up_a_wall():
    climber = ours(gun(reach=(1, 1)), mobility=replace(MOBILITY, wall_climb=4))
    assert uses(against_idlers(field(climber, theirs(at=(4, 0, 4)), drawing="cccTT"), rounds=2))


@pytest.mark.parametrize("settings", [("off", "on"), ("off", "low", "on")])
def test_it_switches_to_the_mode_that_a_better_attack_needs_and_stays_in_it(settings):
    switch = command("Switch", SetMode(0, settings), rank=Rank.TERTIARY)
    unit = ours(gun(amount=5), gun("Beam", conditions=(InMode(0, "on"),)), switch, modes=(Mode("Power", "off"),))
    lines = uses(against_idlers(field(unit, theirs(at=(2, 0)), drawing="c.c"), rounds=2))
    assert lines == ["Switch"] * (len(settings) - 1) + ["Beam on b at Neck"] * 2


def test_it_leaves_alone_a_switch_that_does_nothing():
    switch = command("Switch", SetMode(0, ("off", "on")), rank=Rank.TERTIARY)
    assert in_a_lull(ours(gun(), switch, modes=(Mode("Lamp", "off"),))) == []


def test_it_stops_using_a_free_tertiary():
    peck = gun("Peck", amount=2, rank=Rank.TERTIARY)
    assert uses(move(field(ours(peck), theirs(at=(2, 0)), drawing="c.c"))) == ["Peck on b at Neck"] * 3


def test_it_never_picks_a_manual_command():
    wish = gun("Wish", amount=500, manual=True)
    assert uses(move(field(ours(wish, gun()), theirs(at=(2, 0)), drawing="c.c"))) == ["Gun on b at Neck"]


def test_it_ejects_armour_that_is_broken_but_not_armour_that_is_whole():
    parts = [part.name for part in OWN[Sheet].anatomy.parts]
    eject = command("Eject", Shed(tuple(range(len(parts))), mp=20), rank=Rank.TERTIARY)

    def given(**state):
        return uses(move(field(ours(gun(reach=(1, 1)), eject, mobility=NIMBLE, **state), theirs(at=(13, 0)))))

    assert (given(armor=dict.fromkeys(parts, 0)), given()) == (["Eject"], [])


def test_it_hides_in_smoke_when_hurt_under_fog():
    def given(options):
        unit = ours(command("Smoke", Smoke(), reach=(0, 3)), facing=Direction.EAST, **DYING)
        return uses(move(field(unit, theirs(gun(), at=(4, 0)), drawing="cc..c", options=options)))

    assert [line.partition(" on ")[0] for line in given(("fog",))] == ["Smoke"]
    assert given(()) == []


def test_it_walks_round_overwatch_when_that_is_cheap():
    watch = gun("Watch", amount=50, reach=(1, 2), trigger=Trigger.SIGHTED, costs=(Cost(STAMINA, 1),))
    stab = gun(reach=(1, 1))
    battle = field(ours(stab, at=(1, 0)), theirs(watch, at=(3, 2), facing=Direction.NORTH))
    assert uses(move(battle)) == ["Gun on b at Neck"]
    assert battle.view().get("a", Body) == OWN[Body]


def test_it_stays_still_to_keep_its_own_overwatch():
    def steps(*conditions):
        watch = gun("Watch", amount=50, trigger=Trigger.SIGHTED, conditions=conditions)
        battle = field(ours(gun(reach=(1, 9)), watch), theirs(at=(9, 0)))
        return [line for line in move(battle) if line.startswith("move")]

    assert steps(Still()) == []
    assert steps() != []
