"""Conditions and triggers in plain words."""

from game.engine.english import listed
from game.rules.pvp.model import (
    Condition,
    FromBehind,
    Has,
    InHand,
    InMode,
    Intact,
    Level,
    Nature,
    NotEmpty,
    Sheet,
    StandingOn,
    Still,
    StockKind,
    TargetIs,
    Trigger,
    Unseen,
)
from game.rules.pvp.wording.effects import describe_setting
from game.rules.pvp.wording.lists import part_names

TRIGGERS = {
    Trigger.TARGETED: "when an enemy that it is aware of targets it",
    Trigger.ATTACKED: "after an enemy that it is aware of attacks it",
    Trigger.HIT: "after an enemy that it is aware of hits it",
    Trigger.SIGHTED: "when an enemy steps into its fan",
    Trigger.LEVEL: "when its conditions come to hold",
    Trigger.TURN: "when its turn begins",
    Trigger.ALWAYS: "always on",
}


def describe_condition(sheet: Sheet, condition: Condition) -> str:
    """A clause that is true when the condition holds, such as `Visor Mode is night`."""
    match condition:
        case NotEmpty(index):
            stock = sheet.stocks[index]
            return f"it has its {stock.label}" if stock.kind is StockKind.ITEM else f"it has {stock.label} left"
        case InHand(weapon):
            return f"{weapon} is in hand"
        case InMode(mode, value, negated):
            return describe_setting(sheet.modes[mode], value, negated)
        case Level():
            return _describe_level(sheet, condition)
        case Intact(parts):
            return f"{part_names(sheet, parts)} {'is' if len(parts) == 1 else 'are'} intact"
        case Still():
            return "it has not moved this turn"
        case StandingOn(terrains, negated):
            return f"it {'does not stand' if negated else 'stands'} on {listed(terrains, 'or')}"
        case Has(ailment, of_target, negated):
            return f"{'the target' if of_target else 'it'} {'does not have' if negated else 'has'} {ailment}"
        case TargetIs(nature):
            return f"the target is {'a machine' if nature is Nature.MACHINE else 'living'}"
        case FromBehind():
            return "it is behind the target"
        case Unseen():
            return "the target is not aware of it"


def _describe_level(sheet: Sheet, level: Level) -> str:
    name = f"{sheet.anatomy.parts[level.index].name} DP" if level.of_part else sheet.stocks[level.index].label
    if level.most is None:
        return f"{name} is at least {level.least}"
    if level.least == level.most:
        return f"{name} is {level.most}"
    return f"{name} is from {level.least} to {level.most}" if level.least else f"{name} is at most {level.most}"
