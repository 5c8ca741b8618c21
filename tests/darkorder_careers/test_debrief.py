"""Experience, levels, coin and wounds, from the end of a battle."""

import pytest

from game.engine.conceding import Concede
from game.rules.darkorder.sheet.career import experience_for, level_for
from tests.darkorder_careers.desk import Outing, made

ARMED = {"weapons": ["Longsword"], "lessons": 0, "coin": 0}
"""It hits for 9."""


def foe(level, hp=1, perception=5, **keys):
    return made((12, 12, 8, perception, 8), f"[current]\nhp = {hp}", level=level, **keys)


def victory(sheet, level=4):
    return Outing("a red 0,0", "x blue 1,0", a=sheet, x=foe(level)).play("a: attack x", dice=[5])


def test_the_experience_that_each_level_takes():
    assert [experience_for(level) for level in range(1, 8)] == [0, 50, 150, 300, 500, 750, 1050]
    assert [level_for(each) for each in (0, 49, 50, 299, 999_999)] == [1, 1, 2, 3, 50]


def test_those_who_fought_share_20_experience_and_6_coin_for_each_level_of_a_foe():
    outing = Outing("a red 0,0", "b red 0,1", "x blue 1,0", a=made(**ARMED), b=made(**ARMED), x=foe(5))
    *fought, stayed = outing.play("a: attack x", dice=[5]).home(made(**ARMED), days=1)
    assert [(hero.experience, hero.coin, hero.level) for hero in fought] == [(200, 15, 3)] * 2
    assert (stayed.text, outing.company.stores) == (made(**ARMED), {"days": 4})


def test_a_foe_that_is_left_standing_counts_half():
    outing = Outing("a red 0,0", "x blue 5,0", a=made(**ARMED), x=foe(4))
    outing._battle.submit(Concede("", "blue"))
    (hero,) = outing.home()
    assert (hero.experience, hero.coin) == (150 + 40, 12)


def test_a_level_adds_half_of_fortitude_and_willpower_to_the_limit_and_to_what_is_left():
    outing = victory(made(more="[current]\nhp = 7\nmp = 2", experience=220, **ARMED))
    (hero,) = outing.home()
    assert (hero.level, hero.character.most_hp, hero.character.most_mp) == (4, 31, 25)
    assert (hero.points.hp, hero.points.mp, hero.lessons) == (13, 7, 2)
    assert "The victory brought 3 days in camp" in outing.news
    assert "Maud reached level 4: 6 more health, 5 more magic, and 2 lessons." in outing.news


def test_one_battle_can_bring_several_levels():
    (hero,) = victory(made(level=1, **ARMED), level=8).home()
    assert (hero.level, hero.points.hp, hero.lessons, hero.is_hurt) == (3, 25, 4, False)


def test_level_50_is_the_last():
    (hero,) = victory(made(level=50, experience=999_990, **ARMED)).home()
    assert (hero.level, hero.experience, hero.lessons) == (50, 999_999, 0)


def test_a_newcomer_keeps_what_it_had_not_spent():
    (hero,) = victory(made(weapons=["Longsword"])).home()
    assert (hero.lessons, hero.coin) == (6, 70 + 24)


@pytest.mark.parametrize(("roll", "share"), [(13, 40), (14, 20)])
def test_the_fallen_come_round_and_keep_their_whole_share_on_a_fortitude_check(roll, share):
    frail, killer = made(more="[current]\nhp = 1", **ARMED), foe(4, perception=20, weapons=["Longsword"])
    outing = Outing("a red 0,0", "b red 0,1", "x blue 1,0", a=frail, b=made(**ARMED), x=killer)
    fallen, standing = outing.play("x: attack a", "b: attack x", dice=[5, 5]).home(dice=[roll])
    assert (fallen.points.hp, fallen.is_out, fallen.experience, standing.experience) == (1, False, 150 + share, 190)
    assert f"Fortitude check: {roll} against 13" in outing.news


def test_spent_magic_and_items_carry_over_and_boons_end():
    sheet = made(items=["Whetstone x2"], **ARMED)
    outing = Outing("a red 0,0", "x blue 1,0", a=sheet, x=foe(1))
    (hero,) = outing.play("a: use Whetstone", "a: cast Smite on x", dice=[5]).home()
    assert (hero.left(hero.items[0]), hero.points.mp < 20, "under" in hero.text) == (1, True, False)
