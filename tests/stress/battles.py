"""Seeded battles of every kind that a player can set up, each played to its end and saved."""

import dataclasses
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.dice import Dice, mix
from game.engine.goals import GoalKind
from game.files import saves
from game.files.library import read_candidate, read_field, shipped_candidates
from game.files.making.generated import passing_map
from game.files.making.starters import random_sheet
from game.files.scenarios import load_scenario
from game.files.shipped import shipped_scenarios
from game.play.record import state_json
from game.play.skirmishing.aims import Aim
from game.play.skirmishing.skirmish import Skirmish
from game.sim.games import Failure, Game, play

ROUNDS = (4,) * 6 + (8,) * 3 + (20,)
"""Round limits to pick from. Units that act at random seldom finish a battle."""
_LEVELS = ("random",) * 18 + ("easy", "normal")
_SIDES = (2, 2, 2, 3, 4)


class Played(NamedTuple):
    seed: int
    name: str
    game: Game


def battles(rules, seeds, folder: Path, rounds=ROUNDS) -> Iterator[Played]:
    """By turns a shipped scenario and a generated one, whose sheets go in `folder`. A fault is returned, not raised."""
    for seed in seeds:
        chance, name = Random(mix(seed, rules.name)), "its set-up"
        try:
            scenario = _generated(rules, seed, chance, folder) if seed % 2 else _shipped(rules, seed // 2)
            name = scenario.setup.name
            game = _played(_with_random_terms(scenario, chance, chance.choice(rounds)), seed, chance, folder)
        except Exception as error:
            game = Game.unplayed(Failure.of(error))
        yield Played(seed, name, game)


@cache
def _paths(rules):
    return [path for path in shipped_scenarios() if f'ruleset = "{rules.name}"' in path.read_text(encoding="utf-8")]


def _shipped(rules, number):
    return load_scenario(_paths(rules)[number % len(_paths(rules))])


def _generated(rules, seed, chance, folder):
    """Each side is led by a random character. Any shipped unit may follow, even one that is never drawn."""
    skirmish, roster = Skirmish(rules, read_field(passing_map(seed))), shipped_candidates(rules)
    for _ in range(chance.choice(_SIDES) - 2):
        skirmish.add_side()
    if chance.random() < 0.75:  # all in the middle, where they come to blows at once
        skirmish.zones = dict.fromkeys(skirmish.zones, skirmish.landmark.spots)
    for squad in skirmish.squads:
        made = [_character(rules, chance.randrange(10**6), folder) for _ in range(chance.randint(1, 2))]
        skirmish.fill(squad, made + chance.sample(roster, chance.randint(0, 1)))
    if skirmish.squads[2:] and chance.random() < 0.5:
        skirmish.squads[2].team = 0
    skirmish.aim = Aim.usual(chance.choice(list(GoalKind)), skirmish.squads[0].side)
    skirmish.aim = dataclasses.replace(skirmish.aim, rounds=min(3, skirmish.aim.rounds))
    return skirmish.scenario()


def _character(rules, seed, folder):
    own = folder / f"{rules.name}-{seed}"
    return read_candidate(next(own.glob("*"), None) or random_sheet(f"{own}/", rules, seed).path, rules)


def _with_random_terms(scenario, chance, rounds):
    rules, asks = scenario.rules, chance.random() < 0.3
    setup = replace(
        scenario.setup,
        round_limit=min(rounds, scenario.setup.round_limit or rounds),
        options=tuple(option for option in rules.options if chance.random() < 0.4),
        turn_order=chance.choice(rules.turn_orders or ("",)),
    )
    return scenario._replace(setup=setup, units=tuple(replace(unit, asks_reactions=asks) for unit in scenario.units))


def _played(scenario, seed, chance, folder):
    battle = scenario.begin(Dice(seed))
    game = play(battle, {side.name: chance.choice(_LEVELS) for side in scenario.sides})
    if game.failure is None:
        assert battle.view().outcome, "it has outlasted its round limit"
        saves.write_save(battle, folder / "save.json")
        again = saves.read_save(folder / "save.json")
        for side in (None, scenario.sides[0].name):
            assert state_json(again, side) == state_json(battle, side), "its save does not come back the same"
    return game
