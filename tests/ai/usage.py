"""Tells which commands units use, Passive ones too."""

from game.engine.components import Identity
from game.rules.pvp.events import AttackRolled, Used
from game.rules.pvp.fitness import holds, passives
from game.rules.pvp.model import Sheet, Trigger


def commands_fired(view, news):
    """The sheet's name and the command's, for each that has just been rolled."""
    events = (entry.event for entry in news if isinstance(entry.event, Used | AttackRolled))
    return [(view.get(event.unit, Identity).name, event.command) for event in events]


def commands_in_force(view, unit):
    """The same for a unit's constant Passives, which never fire."""
    constant = passives(view.get(unit, Sheet), Trigger.ALWAYS)
    holding = (command for command in constant if all(holds(view, unit, need) for need in command.conditions))
    return [(view.get(unit, Identity).name, command.name) for command in holding]
