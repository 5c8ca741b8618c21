"""What is true of a unit now: its species' abilities, and the boons that it is under."""

from functools import lru_cache

from msgspec.structs import replace

from game.engine.components import Identity, Out
from game.engine.index import reads
from game.engine.view import View
from game.engine.world import BATTLE
from game.rules.dragon.components import Prone, Status, Statuses
from game.rules.dragon.model import Class, Codex, Fighter, Flag, Item, Occasion, Result, Species, first_level
from game.rules.dragon.options import QUICK


def codex_of(view: View) -> Codex:
    return view.get(BATTLE, Codex)


@reads(Codex, Fighter)
def species_of(view: View, unit: str) -> Species:
    return codex_of(view).species_named(view.get(unit, Fighter).species)


def is_at_home(view: View, unit: str) -> bool:
    return view.setup.region in species_of(view, unit).homes


def full_hp(view: View, fighter: Fighter) -> int:
    return fighter.health if QUICK in view.setup.options else fighter.hit_points


@reads(Statuses, Identity, Fighter)
def statuses_on(view: View, unit: str) -> tuple[Status, ...]:
    """Its own, and then those on its army or on everyone."""
    own, wide = view.get(unit, Statuses).held, view.get(BATTLE, Statuses).held
    if not wide:
        return own
    army, species = view.controller(unit), view.get(unit, Fighter).species
    return (*own, *(status for status in wide if status.army in ("", army) and status.species in ("", species)))


def status_with(view: View, unit: str, flag: Flag) -> Status | None:
    if flag not in flags_on(view, unit):
        return None
    return next(status for status in statuses_on(view, unit) if flag in status.boon.flags)


def has_flag(view: View, unit: str, *flags: Flag) -> bool:
    return not flags_on(view, unit).isdisjoint(flags)


@reads(Statuses, Identity, Fighter)
def flags_on(view: View, unit: str) -> frozenset[Flag]:
    return frozenset([flag for status in statuses_on(view, unit) for flag in status.boon.flags])


def can_move(view: View, unit: str) -> bool:
    return not (view.has(unit, Out) or view.has(unit, Prone) or has_flag(view, unit, Flag.HELPLESS))


def lure_of(view: View, unit: str) -> Status | None:
    """What binds its next attack to one of its own allies."""
    marked = (status for status in view.get(unit, Statuses).held if status.mark and not status.boon.flags)
    return next((status for status in marked if status.mark in view.standing()), None)


def icons_for(codex: Codex, fighter: Fighter, occasion: Occasion) -> set[str]:
    """The icons on its die that have a rule for this occasion."""
    icons = (codex.icon_named.get(face.icon) for face in fighter.die.faces)
    return {icon.key for icon in icons if icon and any(occasion in rule.when for rule in icon.rules)}


@lru_cache(maxsize=256)
def is_magic_user(codex: Codex, fighter: Fighter) -> bool:
    """Its die shows magic: plainly, or by an icon that counts for nothing else."""

    def is_magic(key: str) -> bool:
        icon = codex.icon_named.get(key)
        counted = {occasion for rule in icon.rules if rule.counts for occasion in rule.when} if icon else {key}
        return counted == {Occasion.MAGIC}

    return any(is_magic(face.icon) for face in fighter.die.faces)


def stepped_down(codex: Codex, fighter: Fighter) -> Fighter | None:
    """What it rises as when it is killed, if its species does. A monster becomes a heavy unit."""
    die, as_heavy = fighter.die, {Class.MONSTER: Class.HEAVY}
    smaller = codex.die_for(die.species, as_heavy.get(die.kind, die.kind), die.health - 1)
    if smaller is None or not codex.species_named(die.species).rises:
        return None
    kind = as_heavy.get(fighter.kind, fighter.kind)
    return replace(fighter, die=smaller, kind=kind, level=first_level(smaller.health))


def usable_items(codex: Codex, fighter: Fighter) -> list[Item]:
    """The first of each kind. Magic ones are only for magic users, and shields only for others."""
    barred = Result.SAVE if fighter.items and is_magic_user(codex, fighter) else Result.MAGIC
    first = {item.kind: item for item in reversed(fighter.items)}
    return [item for item in dict.fromkeys(fighter.items) if first[item.kind] == item and item.kind is not barred]


def item_for(codex: Codex, fighter: Fighter, result: Result) -> Item | None:
    items = usable_items(codex, fighter)
    return next((item for item in items if item.kind is result), None) or next(
        (item for item in items if item.is_artifact), None
    )
