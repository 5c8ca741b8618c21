"""A character's numbers as they stand, with its passives and boons."""

from functools import lru_cache

from msgspec.structs import replace

from game.engine.index import reads
from game.engine.mechanics.fog import is_foggy, sees_all_round
from game.engine.view import View
from game.rules.darkorder.components import Hiding, Pack, Slot, Statuses
from game.rules.darkorder.model import DIE, Boon, Character, Form, Power, Stat, Stats

STRIDE = 5
"""Squares to a turn."""

_NUMBERS = ("armor", "move", "damage", "ambush", "health")


def trained(boon: Boon, training: int) -> Boon:
    numbers: dict[str, object] = {name: getattr(boon, name) * training for name in _NUMBERS if getattr(boon, name)}
    for name, stats in (("stats", boon.stats), ("checks", boon.checks)):
        if any(stats):
            numbers[name] = Stats(*(value * training for value in stats))
    return replace(boon, **(numbers or {"turns": boon.turns * training}))


@reads(Character, Statuses)
def boons_on(view: View, unit: str) -> tuple[Boon, ...]:
    return tuple([boon for _, boon in named_boons(view, unit)])


def named_boons(view: View, unit: str) -> tuple[tuple[str, Boon], ...]:
    return (*_lasting(view.get(unit, Character)), *((each.name, each.boon) for each in view.get(unit, Statuses).held))


@lru_cache(maxsize=256)
def _lasting(character: Character) -> tuple[tuple[str, Boon], ...]:
    passives = (power for power in character.powers if power.is_passive)
    return tuple((each.name, trained(e.boon, each.training)) for each in passives for e in each.effects if e.boon)


def clamped(value: int) -> int:
    """So that a critical hit is always possible."""
    return min(max(value, 1), DIE)


def stat_of(view: View, unit: str, stat: Stat, more: int = 0) -> int:
    own = view.get(unit, Character).stats.of(stat)
    return clamped(own + more + sum(boon.stats.of(stat) for boon in boons_on(view, unit)))


def check_of(view: View, unit: str, stat: Stat, difficulty: int = 0) -> int:
    """The highest roll that passes a stat check."""
    return stat_of(view, unit, stat, sum(boon.checks.of(stat) for boon in boons_on(view, unit)) - difficulty)


@reads(Character, Statuses)
def armor_of(view: View, unit: str) -> int:
    worn = sum(piece.value for piece in view.get(unit, Character).armor)
    return max(0, worn + sum(boon.armor for boon in boons_on(view, unit)))


@reads(Character, Statuses)
def is_stunned(view: View, unit: str) -> bool:
    return any(boon.stuns for boon in boons_on(view, unit))


@reads(Character, Statuses)
def stride_of(view: View, unit: str) -> int:
    boons = boons_on(view, unit)
    return 0 if any(boon.roots for boon in boons) else max(0, STRIDE + sum(boon.move for boon in boons))


def squares_left(view: View, unit: str) -> int:
    slot = view.find(unit, Slot)
    return max(0, stride_of(view, unit) - (slot.walked if slot else 0))


def count_of(view: View, unit: str, item: Power) -> int:
    return item.count - view.get(unit, Pack).used.count(item.name)


def power_named(view: View, unit: str, name: str) -> Power | None:
    return next((power for power in view.get(unit, Character).powers if power.name == name), None)


def active_powers(view: View, unit: str) -> list[Power]:
    """Spells and abilities first, then items."""
    powers = (power for power in view.get(unit, Character).powers if not power.is_passive)
    return sorted(powers, key=lambda power: power.form is Form.ITEM)


def conceals(view: View) -> bool:
    return is_foggy(view) or bool(view.each(Hiding))


def sees(view: View, side: str, unit: str) -> bool:
    """Hiding works with or without fog."""
    return not view.has(unit, Hiding) and sees_all_round(view, side, unit)
