"""What sets the levels apart in PVP-RP."""

from itertools import pairwise

import pytest

from game import ai
from game.engine.dice import Dice
from game.play.opening import open_named
from tests.ai.fields import field, move, soldier, uses
from tests.ai.test_tactics import foe, rifleman
from tests.engine.toy import give

DYING = {"armor": {"Neck": 0}, "flesh": {"Neck": 10}}


@pytest.mark.parametrize(("level", "target"), [("easy", "b"), ("normal", "c"), ("hard", "c")])
def test_only_a_beginner_shoots_the_nearest_rather_than_the_dying(level, target):
    battle = field(rifleman(), foe(5), soldier("c", "red", 5, 1, **DYING), drawing="c....c .....c")
    assert [line.split()[2] for line in uses(move(battle, level))] == [target]


def test_a_beginner_does_not_aim():
    shots = [uses(move(field(rifleman(), foe(5), drawing="c....c"), level)) for level in ("easy", "hard")]
    assert shots == [["Rifle on b at Torso"], ["Rifle on b at Neck"]]


def test_only_a_beginner_stays_in_the_line_of_fire_when_hurt():
    def gap(level):
        battle = field(rifleman(8, **DYING), foe(14), drawing="c" * 9 + ".....c")
        move(battle, level)
        return battle.view().distance("a", "b")

    assert gap("easy") <= 6 < min(gap("normal"), gap("hard"))


def test_hard_shoots_and_steps_behind_a_wall():
    battle = field(rifleman(1), foe(6), drawing="cc....c cXX.... cX.....")
    assert uses(move(battle, "hard")) == ["Rifle on b at Neck"]
    assert battle.view().spot("a").y > 0


def test_hard_gives_up_its_playouts_in_a_stand_off_until_someone_is_harmed():
    battle, efforts = field(rifleman(), foe(1)), []
    hard = ai.style_of(battle.rules, "hard")
    for _ in range(7):
        efforts.append(ai.for_now(battle, hard).effort)
        give(battle, "a: end", "b: end")
    assert efforts == [hard.effort] * 6 + [0]
    battle.enter_dice([12] * 3)
    give(battle, "a: use Knife on b at Torso")
    assert ai.for_now(battle, hard) == hard


def test_a_blind_search_shoots_at_no_wall():
    for seed in range(6):
        battle = field(
            rifleman(), foe(13, 6), drawing=" ".join(["cccXccXXcccXcc", "c" * 14] * 4), options=("fog",), seed=seed
        )
        assert uses(move(battle)) == []


def test_hard_makes_its_walk_in_one_order():
    battle = open_named("altar", Dice(3)).battle
    for _ in range(12):
        verbs = [line.split()[0] for line in move(battle, "hard") if not line.startswith("face")]
        assert ("move", "move") not in pairwise(verbs)


def test_hard_shoots_first_at_the_foe_that_can_shoot_back():
    unarmed = dict.fromkeys(["Grenade", "Knife", "Pistol", "Rifle rounds", "Rifle magazines"], 0)
    for armed, other in ("bc", "cb"):
        foes = soldier(armed, "red", 5, 0), soldier(other, "red", 5, 1, stocks=unarmed)
        assert uses(move(field(rifleman(), *foes, drawing="c....c c....c"), "hard")) == [f"Rifle on {armed} at Neck"]
