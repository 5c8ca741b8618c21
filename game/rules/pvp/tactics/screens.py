"""What smoke is good for. It stops no shot: it blinds counter-commands and, under fog, hides a unit altogether."""

from game.board.space import distance
from game.engine.mechanics.fog import FOG
from game.engine.tactics.missions import Mission
from game.engine.view import View
from game.rules.pvp.components import Body
from game.rules.pvp.fitness import trait_of
from game.rules.pvp.model import Sheet, Trait
from game.rules.pvp.sight import can_see_between
from game.rules.pvp.worth import worth

_HIDDEN = 0.15  # for a unit that no foe can see, in proportion to how hurt it is
_UNHURT = 0.1  # how hurt a fresh unit counts as
_BLINDED = 0.025  # for a unit with counter-commands that can see no enemy
_STEP = 2  # how much nearer a watcher is taken to come


def concealment(view: View, unit: str, mission: Mission) -> float:
    """What the present lines of sight are worth to the unit's side. Only a change in it means anything."""
    friends, foes = [unit, *mission.friends], view.enemies(unit)
    lines = [(foe, friend) for foe in foes for friend in friends if _could_watch(view, foe, friend)]
    watchers, watched = {foe for foe, _ in lines}, {friend for _, friend in lines}
    value = _BLINDED * sum(_has_counters(view, foe) for foe in foes if foe not in watchers)
    if FOG in view.setup.options:
        for friend in (friend for friend in friends if friend not in watched):
            hurt = 1 - worth(view.get(friend, Sheet).anatomy, view.get(friend, Body))
            value += _HIDDEN * mission.stake(friend) * (hurt + _UNHURT)
    return value


def _could_watch(view: View, watcher: str, other: str) -> bool:
    here, there = view.spot(watcher), view.spot(other)
    return distance(here, there) <= trait_of(view, watcher, Trait.FOV) + _STEP and can_see_between(view, here, there)


def _has_counters(view: View, unit: str) -> bool:
    return any(command.trigger and command.trigger.is_counter for command in view.get(unit, Sheet).commands)
