"""Counts, verbs and bans read as English."""

import pytest

from game.rules.pvp.model import Change, Stock, StockKind, Trait
from tests.pvp.table import SOLDIER, Table, reading, with_command, with_note, with_status
from tests.sheets.bench import ROSTER


@pytest.mark.parametrize(
    ("many", "one"),
    [
        *(("Mortar Bombs", "Mortar Bomb"), ("Batteries", "Battery"), ("Throwing Knives", "Throwing Knife")),
        *(("Torches", "Torch"), ("Axes", "Axe"), ("Torpedoes", "Torpedo"), ("Cans of Beans", "Can of Beans")),
        *(("Shells (HE)", "Shell (HE)"), ("Explosives", "Explosive"), ("RPGs", "RPG")),
        *((name, name) for name in ("Gas", "Focus", "Stress", "Aegis", "GPS", "Box of Matches", "Stamina")),
    ],
)
def test_one_of_a_stock_is_in_the_singular(many, one):
    stock = Stock(many, StockKind.STATUS, 4)
    assert (stock.counted(1), stock.counted(2)) == (f"1 {one}", f"2 {many}")


def test_a_lone_item_keeps_its_name():
    assert Stock("Goggles", StockKind.ITEM, 1).counted(1) == "1 Goggles"


def test_the_ox_fires_one_mortar_bomb():
    table = Table(a=ROSTER["ox"].replace("Gait Mode: march", "Gait Mode: siege"))
    assert "Costs 1 Mortar Bomb" in table.preview("a: use Mortar on b").lines
    assert table.play("a: use Mortar on b").logged("attack")[0].startswith("a fires Mortar at b")


@pytest.mark.parametrize("name", ["Grenade", "Stink Bomb"])
def test_what_leaves_the_hand_is_thrown(name):
    sheet = with_status("Stink Bombs: 3", sheet=SOLDIER)
    sheet = with_command("Stink Bomb", sheet=sheet, Cost="1 Stink Bomb", Effect="inflicts Daze within 1 tile")
    table = Table("a red 0,0 east", "b blue 4,0 west", a=sheet).play(f"a: use {name} on b")
    assert table.logged("attack")[0].startswith(f"a throws {name} at b")


@pytest.mark.parametrize("ban", ["cannot climb walls", "cannot use thrusters", "cannot jump", "cannot climb"])
def test_a_lost_way_of_moving_is_told_as_a_ban(ban):
    sheet = with_note(f"Lame: {ban} for 2 turns.", with_command("Give", Effect="Inflicts Lame"))
    assert any(f"Inflicts Lame: {ban}, for 2 turns" in line for line in reading(sheet).account)


def test_a_lesser_loss_keeps_its_number():
    assert str(Change(Trait.WALL_CLIMB, -4)) == "Wall Climb -2"
