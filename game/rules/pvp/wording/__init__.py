"""A sheet's rules in plain words, for `check`, for refusals and for the window's help."""

from game.rules.pvp.wording.commands import describe_command, describe_costs, describe_reach, describe_whom
from game.rules.pvp.wording.conditions import describe_condition
from game.rules.pvp.wording.effects import describe_ailment, describe_switch
from game.rules.pvp.wording.sheets import describe_sheet

__all__ = [
    "describe_ailment",
    "describe_command",
    "describe_condition",
    "describe_costs",
    "describe_reach",
    "describe_sheet",
    "describe_switch",
    "describe_whom",
]
