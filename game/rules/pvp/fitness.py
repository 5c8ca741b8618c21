"""A unit as it is now: its sheet, changed by ailments, lost parts and what it has shed."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec.structs import replace

from game.engine.index import reads_unit
from game.engine.view import View
from game.rules.pvp.body import injuries_of
from game.rules.pvp.components import Afflictions, Alterations, Body, Equipped, Modes, Stores, Walked
from game.rules.pvp.model import (
    Afflict,
    Ailment,
    Bar,
    Change,
    Command,
    Condition,
    Has,
    InHand,
    InMode,
    Intact,
    Level,
    Mobility,
    NotEmpty,
    Sheet,
    StandingOn,
    Still,
    Trait,
    Trigger,
)


def holds(view: View, unit: str, condition: Condition) -> bool:
    """Whether a condition on the unit itself is met. One on a target counts as met here; `aiming` checks it."""
    match condition:
        case NotEmpty():
            return view.get(unit, Stores).amounts[condition.stock] > 0
        case InHand():
            return condition.weapon in view.get(unit, Equipped).weapons
        case InMode():
            return (view.get(unit, Modes).values[condition.mode] == condition.value) != condition.negated
        case Level():
            levels = view.get(unit, Body).flesh if condition.of_part else view.get(unit, Stores).amounts
            level = levels[condition.index]
            return condition.least <= level and (condition.most is None or level <= condition.most)
        case Intact():
            return injuries_of(view, unit).lost.isdisjoint(condition.parts)
        case Still():
            return not view.has(unit, Walked)
        case StandingOn():
            return (view.board.terrain(view.spot(unit)) in condition.terrains) != condition.negated
        case Has(of_target=False):
            return suffers(view, unit, condition.ailment) != condition.negated
    return True


def afflictions_of(view: View, unit: str) -> Afflictions:
    return view.find(unit, Afflictions) or Afflictions()


def alterations_of(view: View, unit: str) -> Alterations:
    return view.find(unit, Alterations) or Alterations()


def suffers(view: View, unit: str, name: str) -> bool:
    return any(held.ailment.name.casefold() == name.casefold() for held in afflictions_of(view, unit).held)


def is_disabled(view: View, unit: str, command: Command) -> bool:
    """Whether a Critical line has taken the command away."""
    return any(command.name in critical.disables for critical in injuries_of(view, unit).criticals)


@reads_unit
def ailments_of(view: View, unit: str) -> Sequence[Ailment]:
    """Those that it has been given, and those that its own constant Passives keep up."""
    ailments = [held.ailment for held in afflictions_of(view, unit).held]
    for command in passives(view.get(unit, Sheet), Trigger.ALWAYS):
        if all(holds(view, unit, need) for need in command.conditions) and not is_disabled(view, unit, command):
            ailments += [effect.ailment for effect in command.effects if isinstance(effect, Afflict)]
    return ailments


@lru_cache(maxsize=1024)
def passives(sheet: Sheet, trigger: Trigger) -> tuple[Command, ...]:
    return tuple(command for command in sheet.commands if command.trigger is trigger)


@reads_unit
def bars_on(view: View, unit: str) -> Mapping[Bar, str]:
    """What the unit is kept from, each with the cause."""
    hurts = {bar: "a lost part" for critical in injuries_of(view, unit).criticals for bar in critical.bars}
    return hurts | {bar: ailment.name for ailment in ailments_of(view, unit) for bar in ailment.bars}


def _changes(view: View, unit: str) -> tuple[Change, ...]:
    changes = alterations_of(view, unit).changes
    for ailment in ailments_of(view, unit):
        changes += ailment.changes
    for critical in injuries_of(view, unit).criticals:
        changes += critical.changes
    return changes


def _changed(base: int, trait: Trait, changes: tuple[Change, ...]) -> int:
    return max(0, base + sum(change.amount for change in changes if change.trait is trait))


_MOBILITY_FIELDS = {
    Trait.MP: "mp",
    Trait.MP_MAX: "mp_max",
    Trait.CLIMB_COST: "climb_cost",
    Trait.CLIMB_MAX: "climb_max",
    Trait.JUMP_COST: "jump_cost",
    Trait.JUMP_MAX: "jump_max",
    Trait.HOVER: "hovers",
    Trait.THRUSTERS: "thrusters",
    Trait.WALL_CLIMB: "wall_climb",
}


@reads_unit
def mobility_of(view: View, unit: str) -> Mobility:
    return _mobility(view.get(unit, Sheet).mobility, _changes(view, unit))


@lru_cache(maxsize=256)
def _mobility(base: Mobility, changes: tuple[Change, ...]) -> Mobility:
    if not changes:
        return base
    base = replace(base, mp_max=max(base.mp_max, base.mp))
    now = {field: _changed(getattr(base, field), trait, changes) for trait, field in _MOBILITY_FIELDS.items()}
    # Gains stop at MP Max, and losses come off what is left.
    steps = [change.amount for change in changes if change.trait is Trait.MP]
    gained = min(base.mp + sum(step for step in steps if step > 0), now["mp_max"])
    now["mp"] = max(0, gained + sum(step for step in steps if step < 0))
    return replace(base, **now | {"hovers": now["hovers"] > 0})


@reads_unit
def trait_of(view: View, unit: str, trait: Trait) -> int:
    if trait in _MOBILITY_FIELDS:
        return int(getattr(mobility_of(view, unit), _MOBILITY_FIELDS[trait]))
    return _changed(written_trait(view.get(unit, Sheet), trait), trait, _changes(view, unit))


def written_trait(sheet: Sheet, trait: Trait) -> int:
    if trait in _MOBILITY_FIELDS:
        return int(getattr(sheet.mobility, _MOBILITY_FIELDS[trait]))
    return {Trait.FOV: sheet.fov, Trait.BLINDSPOT: sheet.blindspot, Trait.INITIATIVE: sheet.initiative}[trait]


def full_mp(view: View, unit: str) -> int:
    """What a unit starts its next move with."""
    return max(0, mobility_of(view, unit).mp - injuries_of(view, unit).mp_penalty)
