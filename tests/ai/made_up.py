"""Soldiers with commands that no sheet has, so that each test shows one effect and depends on no name."""

from msgspec.structs import replace

from game.rules.pvp.components import Modes
from game.rules.pvp.model import Attack, Blow, Command, Rank
from tests.ai.fields import soldier

DYING = {"armor": {"Neck": 0}, "flesh": {"Neck": 30}}


def command(name, *effects, reach=None, rank=Rank.PRIMARY, **fields):
    return Command(name, rank, reach, effects=effects, **fields)


def gun(name="Gun", *effects, amount=20, reach=(1, 6), attack=None, **fields):
    return command(name, *effects, reach=reach, attack=attack or Attack(Blow(amount)), **fields)


def ours(*commands, at=(0, 0), unit="a", **state):
    recruit = soldier(unit, "blue", *at, commands=commands, **state)
    modes = Modes(tuple(mode.start for mode in state.get("modes", ())))
    own = tuple(modes if isinstance(each, Modes) else each for each in recruit.profile.components)
    return replace(recruit, profile=replace(recruit.profile, components=own))


def theirs(*commands, at, unit="b", **state):
    return soldier(unit, "red", *at, commands=commands, **state)


def friend(*at, **state):
    return ours(gun(), at=at, unit="f", **state)
