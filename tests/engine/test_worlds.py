"""Several battles at once, over esper's one set of globals."""

import gc

import esper

from game import ai
from game.engine.components import Out, Position
from game.engine.dice import Dice
from game.engine.state import Snapshot, State
from game.engine.world import World
from game.files.saves import encode
from tests.engine.toy import toy_battle


def play_one(battle):
    battle.submit(ai.decide(battle, "normal"))


def state_of(entities):
    view = toy_battle().view()
    return State(view.rules, view.setup, view.base, Snapshot(entities, (), Dice(0)))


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
    state = state_of(tuple((unit, ()) for unit in units))
    for unit in reversed(units):
        state.put(unit, Out())
    assert [unit for unit, _ in state.each(Out)] == units


def test_a_query_follows_every_write_and_restore():
    state = state_of((("a", (Out(),)), ("b", ())))
    before = state.snapshot()
    assert state.each(Out) == [("a", Out())]
    state.drop("a", Out)
    state.drop("b", Out)
    assert state.each(Out) == []
    assert state.snapshot().entities == (("a", ()), ("b", ()))
    state.restore(before)
    assert state.each(Out) == [("a", Out())]


def test_a_snapshot_shares_components_with_the_battle():
    battle = toy_battle()
    position = battle.view().get("Ada", Position)
    assert any(component is position for component in dict(battle.snapshot().entities)["Ada"])
