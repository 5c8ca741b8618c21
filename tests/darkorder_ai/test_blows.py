"""Whom the AI attacks, with what, and from where."""

from msgspec.structs import replace

from game import ai
from game.rules.darkorder.model import UNARMED, Armor, Stats
from tests.darkorder.table import BOW, PLATE, SWORD, Table, cultist, ranger
from tests.darkorder_ai.stage import ARCHER, BOLT, LONG, deeds, gap, play, turn, winner

BETWEEN = "a red 3,3", "b blue 2,3", "c blue 4,3"


def test_it_walks_up_and_attacks():
    move, attack = turn(Table("a red 0,0", "b blue 6,0"))
    assert (move.split()[0], attack) == ("move", "attack b with Sword")


def test_it_finishes_the_wounded():
    assert deeds(Table(*BETWEEN, points={"c": (5, 0)})) == ["attack c with Sword"]
    assert deeds(Table(*BETWEEN, points={"b": (5, 0)})) == ["attack b with Sword"]


def test_it_strikes_the_lighter_armour():
    assert deeds(Table(*BETWEEN, b=cultist(armor=(PLATE,)), c=cultist(armor=()))) == ["attack c with Sword"]


def test_it_casts_at_armour_that_its_weapon_would_not_pass():
    caster = ranger(replace(BOLT, training=1), stats=Stats(16, 13, 14, 12, 10))
    assert deeds(Table(a=caster, b=cultist(armor=(Armor(name="Wall", value=15),)))) == ["cast Bolt on b"]
    assert deeds(Table(a=caster, b=cultist(armor=()))) == ["attack b with Sword"]


def test_it_picks_the_best_weapon_that_it_can_bring_to_bear():
    both = ranger(weapons=(BOW, SWORD, UNARMED))
    assert deeds(Table(a=both)) == ["attack b with Sword"]
    assert deeds(Table("a red 0,0", "b blue 9,0", a=both)) == ["attack b with Bow"]
    heavy = replace(SWORD, requires=Stats(fortitude=18))
    assert deeds(Table(a=ranger(weapons=(heavy, BOW, UNARMED)))) == ["attack b with Bow"]


def test_shooters_and_casters_keep_their_distance():
    for sheet in (ARCHER, ranger(BOLT, weapons=(UNARMED,))):
        table = Table("a red 8,2", "b blue 10,2", on=LONG, a=sheet)
        assert deeds(table)[0].startswith(("attack b", "cast Bolt"))
        assert gap(table) == 6


def test_it_goes_round_a_wall():
    table = Table("a red 0,0", "b blue 2,0", on=" ".join([*["cXc"] * 9, "ccc"]))
    play(table, 20)
    assert winner(table) == "red"


def test_two_wary_sides_come_to_blows():
    table = Table("a red 0,2", "b blue 29,2", on=LONG, a=ARCHER, b=ARCHER)
    play(table, 40, ("red", "blue"))
    assert winner(table)


def test_a_thought_pauses_often():
    assert sum(1 for _ in ai.think(Table(*BETWEEN)._battle, "normal")) > 10
