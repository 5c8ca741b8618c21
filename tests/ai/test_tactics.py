"""How `normal` plays PVP-RP."""

import pytest

from game.board.space import Direction, Spot
from game.engine.components import Facing
from game.rules.pvp.components import Body
from tests.ai.fields import OWN, against_idlers, field, move, soldier, uses

NO_GRENADES = {"Grenade": 0}
CORRIDOR = "c" * 20


def rifleman(x=0, y=0, h=0, **state):
    return soldier("a", "blue", x, y, h, **({"stocks": NO_GRENADES} | state))


def foe(x, y=0, h=0, **state):
    return soldier("b", "red", x, y, h, **state)


def test_it_closes_in_and_faces_the_enemy():
    battle = field(rifleman(), foe(19), drawing=CORRIDOR)
    move(battle)
    assert battle.view().spot("a") == Spot(5, 0, 0)
    assert battle.view().get("a", Facing).way == "east"


def test_it_walks_away_from_the_enemy_to_get_round_a_wall():
    battle = field(rifleman(2), foe(4), drawing=" ".join(["cccXccc"] * 8 + ["ccccccc"]))
    assert uses(against_idlers(battle, rounds=4))


def test_it_crosses_by_the_bridge():
    banks = " ".join(["TT" + "." * 8 + "TT"] * 5 + ["TT" + "B" * 8 + "TT"])
    battle = field(rifleman(h=4), foe(11, h=4), drawing=banks)
    assert uses(against_idlers(battle, rounds=4))
    assert battle.view().spot("a").h == 4


def test_it_takes_the_stairs_rather_than_break_its_legs():
    battle = field(rifleman(h=8), foe(19), drawing=f"X{CORRIDOR} T{CORRIDOR}")
    move(battle)
    assert battle.view().spot("a").h == 0
    assert battle.view().get("a", Body) == OWN[Body]


@pytest.mark.parametrize("seed", range(4))
def test_it_sweeps_the_map_for_an_enemy_that_it_cannot_see(seed):
    battle = field(rifleman(), foe(13, 6), options=("fog",), seed=seed)
    assert uses(against_idlers(battle, rounds=16))


def test_it_does_not_lose_sight_of_the_enemy_by_falling_back():
    battle = field(rifleman(8, facing=Direction.EAST), foe(13), drawing="c" * 9 + "....c", options=("fog",))
    assert uses(move(battle)) == ["Rifle on b at Neck"]
    assert battle.view("blue").enemies("a") == ["b"]


def test_it_aims_at_the_neck_of_a_fresh_soldier():
    assert uses(move(field(rifleman(), foe(5), drawing="cc...c"))) == ["Rifle on b at Neck"]


def test_it_aims_at_a_part_that_is_nearly_destroyed():
    battle = field(rifleman(), foe(5, armor={"Head": 0}, flesh={"Head": 10}), drawing="cc...c")
    assert uses(move(battle)) == ["Rifle on b at Head"]
    assert battle.view().outcome.winner == "blue"


def test_it_finishes_the_weaker_of_two_enemies():
    dying = soldier("c", "red", 5, 1, armor={"Neck": 0}, flesh={"Neck": 10})
    assert uses(move(field(rifleman(), foe(5), dying, drawing="cc...c cc...c"))) == ["Rifle on c at Neck"]


def test_it_stabs_three_times_when_it_can_get_close():
    assert uses(move(field(rifleman(), foe(3)))) == ["Knife on b at Neck"] * 3


def test_it_reloads_an_empty_rifle():
    battle = field(rifleman(stocks=NO_GRENADES | {"Rifle rounds": 0}), foe(5), drawing="c....c")
    assert uses(against_idlers(battle, rounds=2)) == ["Reload Rifle", "Rifle on b at Neck"]


def test_it_equips_an_empty_rifle_to_reload_it():
    battle = field(rifleman(stocks=NO_GRENADES | {"Rifle rounds": 0}, holding="Pistol"), foe(5), drawing="c....c")
    assert move(battle) == ["equip Rifle", "use Reload Rifle", "end"]


def test_it_wastes_no_magazine_on_a_full_weapon():
    assert move(field(rifleman(), foe(9), drawing="c........c")) == ["end"]


def test_it_keeps_further_off_when_hurt():
    def distance_kept(**state):
        battle = field(rifleman(6, **state), foe(19), drawing=CORRIDOR)
        move(battle)
        return battle.view().distance("a", "b")

    assert distance_kept(armor={"Neck": 0}, flesh={"Neck": 30}) > distance_kept()


def test_it_shoots_and_falls_back_when_hurt():
    battle = field(rifleman(8, armor={"Neck": 0}, flesh={"Neck": 30}), foe(14), drawing="c" * 9 + ".....c")
    assert uses(move(battle)) == ["Rifle on b at Neck"]
    assert battle.view().distance("a", "b") > 6


@pytest.mark.parametrize(
    "state",
    [
        {"flesh": {"Left Hand": 0, "Right Hand": 0}},
        {"stocks": dict.fromkeys(["Grenade", "Knife", "Pistol", "Rifle rounds", "Rifle magazines"], 0)},
    ],
    ids=["no hands", "no weapons"],
)
def test_it_runs_when_it_cannot_fight(state):
    battle = field(rifleman(8, **state), soldier("friend", "blue", 0, 0), foe(11), drawing=CORRIDOR)
    move(battle)
    assert battle.view().distance("a", "b") == 8


def test_it_throws_a_grenade_over_a_wall():
    assert uses(move(field(soldier("a", "blue", 0, 0), foe(3), drawing="cX.c")))[0] == "Grenade on b"


def test_it_throws_no_grenade_that_would_hurt_friends_more():
    friends = soldier("f", "blue", 4, 1), soldier("g", "blue", 5, 0)
    battle = field(soldier("a", "blue", 0, 0), *friends, foe(4), drawing="cX..cc XX..cc")
    assert [line for line in against_idlers(battle, rounds=1) if "Grenade" in line] == []


def test_it_splashes_an_enemy_beyond_a_throw_since_it_can_still_shoot_afterwards():
    battle = field(soldier("a", "blue", 0, 0), foe(6), drawing="c...ccc")
    assert uses(move(battle)) == ["Grenade on 4,0,0", "Rifle on b at Neck"]


def test_it_bombs_an_empty_tile_to_catch_a_crowd():
    crowd = [soldier(f"b{y}", "red", 5, y) for y in range(3)]
    battle = field(soldier("a", "blue", 0, 1), *crowd, drawing="XX..cc cX..cc XX..cc")
    assert uses(move(battle))[0] == "Grenade on 4,1,0"
