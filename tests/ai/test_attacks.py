"""How `normal` weighs the many ways to hurt an enemy."""

from game import ai
from game.board.space import Direction, Spot
from game.engine.orders import End
from game.rules.pvp.components import Body
from game.rules.pvp.model import (
    STAMINA,
    Afflict,
    Ailment,
    Attack,
    Bar,
    Blow,
    Cost,
    FromBehind,
    Group,
    Guard,
    Nature,
    Push,
    Rank,
    Restock,
    Splash,
    Still,
    Trait,
    TraitCost,
    Trigger,
)
from tests.ai.fields import OWN, against_idlers, field, move, recruit, uses
from tests.ai.made_up import command, friend, gun, ours, theirs

STUN = Ailment("Stun", 2, bars=(Bar.COMMANDS,))
SHELL = gun("Shell", reach=(3, 12), attack=Attack(Blow(60, everywhere=True), Splash(40, 1, 1), thrown=True), time=9)


def test_it_counts_what_spreads_to_linked_parts():
    scatter = gun("Scatter", attack=Attack(Blow(18), linked_percent=200))
    assert uses(move(field(ours(gun(), scatter), theirs(at=(2, 0)), drawing="c.c")))[0].startswith("Scatter")


def test_it_counts_friend_and_foe_in_the_v_behind_its_target():
    def choice(behind):
        blast = gun("Blast", reach=(2, 2), attack=Attack(Blow(19), behind_percent=50))
        units = ours(gun(reach=(2, 2)), blast), theirs(at=(2, 0)), behind
        return uses(against_idlers(field(*units, drawing="c.c. XX.c"), rounds=1))

    assert "Blast on b at Neck" in choice(theirs(at=(3, 1), unit="c"))
    assert "Blast on b at Neck" not in choice(friend(3, 1))


def test_it_names_no_part_for_a_command_that_fixes_one():
    kneecap = gun(attack=Attack(Blow(200), part="Left Knee"))
    assert uses(move(field(ours(kneecap), theirs(at=(2, 0)), drawing="c.c"))) == ["Gun on b"]


def test_it_uses_a_command_on_everyone_only_when_foes_suffer_more():
    def given(*others):
        quake = gun("Quake", reach=None, attack=Attack(Blow(15, everywhere=True)), group=Group.ALL)
        return uses(move(field(ours(quake), theirs(at=(2, 0)), *others, drawing="c.c...c")))

    assert given() == ["Quake"]
    assert given(friend(6, 0)) == []


def test_it_shoots_the_foe_that_cannot_guard():
    parry = command("Parry", Guard(percent=75), rank=Rank.SECONDARY, trigger=Trigger.TARGETED)
    foes = theirs(parry, at=(2, 0)), theirs(at=(4, 0), unit="c")
    assert uses(move(field(ours(gun()), *foes, drawing="c.c.c"))) == ["Gun on c at Neck"]


def test_it_attacks_from_beyond_the_reach_of_a_counter():
    riposte = gun("Riposte", amount=40, reach=(1, 1), trigger=Trigger.ATTACKED)
    battle = field(ours(gun(reach=(1, 2)), at=(2, 0)), theirs(riposte, at=(3, 0)), drawing="cccc")
    assert uses(move(battle)) == ["Gun on b at Neck"]
    assert battle.view().get("a", Body) == OWN[Body]


def test_it_goes_round_behind_for_a_command_that_asks_for_it():
    stab = gun("Stab", amount=60, reach=(1, 1), conditions=(FromBehind(),))
    battle = field(ours(gun(reach=(1, 1)), stab, at=(1, 0)), theirs(at=(2, 0), facing=Direction.WEST))
    assert move(battle)[:2] == ["move 3,0,0", "use Stab on b at Neck"]


def test_it_stays_still_for_a_command_that_asks_for_it():
    aimed = gun("Aimed", amount=50, conditions=(Still(),))
    assert move(field(ours(gun(), aimed), theirs(at=(5, 0))))[0] == "use Aimed on b at Neck"


def test_it_keeps_back_the_mp_that_a_command_costs():
    lunge = gun("Lunge", amount=60, reach=(1, 1), trait_costs=(TraitCost(Trait.MP, 20),))

    def given(gap):
        return uses(move(field(ours(gun(reach=(1, 1)), lunge), theirs(at=(gap, 0)))))

    assert (given(3), given(5)) == (["Lunge on b at Neck"], ["Gun on b at Neck"])


def test_it_does_not_spend_its_sight_for_a_scratch():
    glare = gun("Glare", amount=21, trait_costs=(TraitCost(Trait.FOV, 2),))
    assert uses(move(field(ours(glare, gun()), theirs(at=(2, 0)), drawing="c.c"))) == ["Gun on b at Neck"]


def test_it_works_the_bolt_between_shots():
    battle = field(recruit("marksman", "a", "blue", 0, 0), recruit("ox", "b", "red", 6, 0), drawing="c.....c")
    shots = [line.partition(" on ")[0] for line in uses(against_idlers(battle, rounds=6))]
    assert "Reload (Long Rifle)" in shots[shots.index("Long Rifle") :]


def test_it_inflicts_an_ailment_on_the_foe_that_lacks_it():
    foes = theirs(gun(), at=(2, 0), ailments=[STUN]), theirs(gun(), at=(4, 0), unit="c")
    zap = command("Zap", Afflict(STUN), reach=(1, 6))
    assert uses(move(field(ours(zap), *foes, drawing="c.c.c"))) == ["Zap on c"]


def test_it_wastes_no_ailment_on_the_immune():
    pulse = command("Pulse", Afflict(Ailment("Jam", bars=(Bar.COMMANDS,), only=Nature.MACHINE)), reach=(1, 6))
    assert uses(move(field(ours(pulse), theirs(at=(2, 0)), drawing="c.c"))) == []


def test_it_drains_the_stock_that_a_foe_fights_with():
    sap = command("Sap", Restock("Stamina", -100), reach=(1, 6))
    foe = theirs(gun(costs=(Cost(STAMINA, 40),)), at=(2, 0))
    assert uses(move(field(ours(sap, gun(amount=10)), foe, drawing="c.c"))) == ["Sap on b"]


def test_it_walks_round_a_foe_to_knock_it_over_the_edge():
    shove = command("Shove", Push(1), reach=(1, 1))
    battle = field(ours(gun(), shove, at=(0, 1)), theirs(at=(1, 1)), drawing="ccc ccc c.c")
    assert move(battle) == ["move 1,0,0", "use Shove on b"]
    assert battle.view().outcome.winner == "blue"


def test_it_does_not_shove_for_nothing():
    assert uses(move(field(ours(command("Shove", Push(1), reach=(1, 1)), at=(5, 3)), theirs(at=(6, 3))))) == []


def test_it_shoots_through_a_wall_that_is_the_only_way_to_the_enemy():
    battle = field(ours(gun(amount=150, reach=(1, 2))), theirs(at=(6, 0)), drawing="cccXccc")
    assert uses(against_idlers(battle, rounds=3)) == ["Gun on 3,0,1", "Gun on 3,0,1", "Gun on b at Neck"]


def test_it_leaves_a_wall_that_it_can_walk_round():
    battle = field(ours(gun(amount=150, reach=(1, 2))), theirs(at=(6, 0)), drawing="cccXccc ccccccc")
    assert uses(against_idlers(battle, rounds=2)) == ["Gun on b at Neck"]


def test_it_prefers_a_blow_now_to_a_slightly_better_one_that_may_find_nobody():
    def given(turn_order):
        battle = field(ours(gun(), gun("Slow", amount=22, time=9), initiative=999), theirs(at=(5, 0)), **turn_order)
        return uses(move(battle))

    assert given({"turn_order": "timeline"}) == ["Gun on b at Neck"]
    assert given({}) == ["Slow on b at Neck"]


def test_it_leaves_the_tiles_where_a_shell_will_land():
    units = ours(gun(reach=(5, 9)), at=(1, 0)), theirs(SHELL, at=(9, 0), initiative=999)
    battle = field(*units, drawing="ccccc....c", turn_order="timeline")
    battle.submit(battle.read("b: use Shell on 4,0"))
    battle.submit(End("b"))
    assert ai.decide(battle, "normal").unit == "a"
    move(battle)
    assert battle.view().spot("a") in (Spot(0, 0, 0), Spot(1, 0, 0), Spot(2, 0, 0))
