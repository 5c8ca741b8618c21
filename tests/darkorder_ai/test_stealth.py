"""Hiding, and finding what is hidden."""

import pytest

from game import ai
from game.engine.mechanics.obstacles import Obstacle, Trial
from game.rules.darkorder.model import Boon, Do, Effect, Stats
from tests.darkorder.table import Table, ability, cultist, grant, ranger
from tests.darkorder_ai.stage import LONG, SURE, deeds, play, spots, winner

AMBUSH = ability(grant(Boon(ambush=3)), is_passive=True, name="Ambush")
ROOMS = " ".join([*["ccccccXcccccccXcccc"] * 5, "c" * 19, *["ccccccXcccccccXcccc"] * 5])


def test_it_hides_on_the_way_and_strikes_from_hiding():
    table = Table("a red 0,2", "b blue 10,2", on=LONG, a=ranger(AMBUSH, stats=SURE))
    assert [line for line in play(table, 2) if "move" not in line] == ["hide", "attack b with Sword"]
    assert "strikes from hiding" in table.said()


def test_it_vanishes_before_a_blow_only_if_that_makes_it_heavier():
    vanish = ability(Effect(Do.HIDE), is_swift=True, name="Vanish")
    assert deeds(Table(a=ranger(AMBUSH, vanish))) == ["cast Vanish", "attack b with Sword"]
    assert deeds(Table(a=ranger(vanish))) == ["attack b with Sword"]


def test_it_searches_where_a_foe_vanished():
    table = Table("a red 0,2", "b blue 12,2", on=LONG, a=ranger(stats=SURE)).play("a: end", "b: hide", dice=[1])
    assert deeds(table) == ["search"]
    assert "b" in table.state("red")["units"]


def test_it_reveals_a_foe_swiftly_and_then_attacks_it():
    eyes = ability(Effect(Do.REVEAL), radius=6, is_swift=True, cost=1, name="Eyes")
    table = Table("a red 0,2", "b blue 5,2", on=LONG, a=ranger(eyes)).play("a: end", "b: hide", dice=[1])
    table.play("a: end", "b: move 4,4", "b: end")
    assert deeds(table) == ["cast Eyes", "attack b with Sword"]


@pytest.mark.parametrize("options", [(), ("fog",)])
def test_it_finds_a_last_enemy_that_has_hidden_and_crept_far_away(options):
    table = Table("a red 0,5", "b blue 9,5", on=ROOMS, options=options, b=cultist(stats=Stats(20, 3, 1, 1, 1)))
    table.play("a: end", "b: hide", "a: end", "b: move 14,5", "b: end", "a: end", "b: move 15,0", "b: end")
    play(table, 40)
    assert winner(table) == "red"


def test_a_hidden_trap_changes_no_order():
    trap = Obstacle("Trap", spots((4, 0)), Trial(("dexterity",), 10), damage=100, hidden=True)
    tables = (Table("a red 0,0", "b blue 12,0", on="c" * 13, obstacles=traps) for traps in ((), (trap,)))
    assert len({ai.decide(table._battle, "normal") for table in tables}) == 1
