"""Several battles at once, over esper's one set of globals."""

import gc

import esper

from game import ai
from game.engine.components import Out, Position
from game.engine.world import World
from game.files.saves import encode
from tests.engine.toy import toy_battle


def play_one(battle):
    battle.submit(ai.decide(battle, "normal"))


def live_worlds():
    gc.collect()
    World(())  # making a world frees the abandoned ones
    return len(esper.list_worlds())


def test_battles_played_in_step_match_one_played_alone():
    alone, first, other, second = toy_battle(1), toy_battle(1), toy_battle(2), toy_battle(1)
    for _ in range(8):
        play_one(alone)
    for _ in range(8):
        for battle in (first, other, second):
            play_one(battle)
    assert encode(first) == encode(second) == encode(alone) != encode(other)


def test_abandoned_forks_are_freed_and_their_battle_is_not():
    battle = toy_battle()
    before, worlds = encode(battle), live_worlds()
    forks = [battle.fork("blue", seed) for seed in range(20)]
    assert live_worlds() == worlds + len(forks)
    forks.clear()
    assert live_worlds() == worlds
    assert encode(battle) == before


def test_a_query_comes_in_joining_order_whatever_the_order_of_writing():
    units = [f"unit {number}" for number in range(40, 0, -1)]
    world = World(tuple((unit, ()) for unit in units))
    for unit in reversed(units):
        world.put(unit, Out())
    assert [unit for unit, _ in world.each(Out)] == units


def test_a_query_follows_every_write_and_restore():
    world = World((("a", (Out(),)), ("b", ())))
    before = world.snapshot()
    assert world.each(Out) == [("a", Out())]
    world.drop("a", Out)
    world.drop("b", Out)
    assert world.each(Out) == []
    assert world.snapshot() == (("a", ()), ("b", ()))
    world.restore(before)
    assert world.each(Out) == [("a", Out())]


def test_a_snapshot_shares_components_with_the_battle():
    battle = toy_battle()
    position = battle.view().get("Ada", Position)
    assert any(component is position for component in dict(battle.snapshot().entities)["Ada"])
