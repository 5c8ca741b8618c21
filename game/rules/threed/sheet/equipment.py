"""Weapon, armour and item cards, without their `changes`, which name other cards."""

from collections.abc import Iterable, Mapping

from game.engine.reading.tables import Table
from game.rules.threed.model import Armor, Bonus, Item, Weapon
from game.rules.threed.model.terms import MOST_POINTS
from game.rules.threed.sheet import fields
from game.rules.threed.sheet.fields import FEET, MOST_FEET, MOST_MODIFIER, refuse_keys
from game.rules.threed.wording import pounds

MOST_COUNT = 99
_MOST_COST = 999_999_999
_MOST_KINDS = 12

_OF_GEAR = ("weight", "penalty", "cost", "count", "natural", "bonus", "changes")
_OF_SHOTS = ("ammunition", "reload", "projectile_force")
_OF_WEAPON = (
    *("length", "penetration", "damage_kind", "areas", "no_defense", "range", *_OF_SHOTS),
    *("bluntness", "force", "damage_force", "wielding_rate"),
)
EFFECT_SPELLINGS = {"area": "areas", "bonuses": "bonus", "change": "changes", "no_defence": "no_defense"}
_SPELLINGS = {
    **EFFECT_SPELLINGS,
    **dict.fromkeys(("encumbrance_penalty", "encumbrance"), "penalty"),
    "carried_weight": "weight",
    "price": "cost",
}


class _Gear(fields.Face):
    weight: int
    penalty: int
    cost: int
    count: int
    natural: bool
    bonus: Bonus


def read_weapon(table: Table) -> Weapon:
    before = len(table.problems)
    gear = _gear(table, "weapon", _OF_WEAPON, {"ammo": "ammunition"})
    table.require({"length": "50", "weight": "8"}, "this weapon")
    least, most = fields.span(table, "penetration", lambda end: end.whole("penetration", 0, MOST_POINTS)) or (0, 0)
    weapon = Weapon(
        **gear,
        length=table.whole("length", 0, fields.MOST_INCHES, fields.INCHES) or 0,
        penetration=most,
        least_penetration=least if least < most else None,
        damage_kind=fields.damage_kind(table.text("damage_kind") or ""),
        areas=fields.areas(table),
        no_defense=bool(table.flag("no_defense")),
        range=table.whole("range", 0, MOST_FEET, FEET) or 0,
        ammunition=table.whole("ammunition", 0, MOST_POINTS) or 0,
        reload=fields.seconds(table, "reload"),
        projectile_force=table.whole("projectile_force", 0, MOST_POINTS) or 0,
    )
    if len(table.problems) == before:
        _check_sums(table, weapon)
        _check_flight(table, weapon)
    if "wielding_rate" in table:
        table.warn("wielding_rate", "a Wielding Rate comes from its wielder's Movement, so this is ignored; remove it")
    return weapon


def read_armor(table: Table) -> Armor:
    spellings = dict.fromkeys(("armor_rank", "armour_rank", "ranking"), "rank")
    gear = _gear(table, "armour", ("rank", "areas", "against", "held"), spellings)
    table.require({"rank": "30", "areas": '["body"]'}, "this armour")
    if not table.entries("areas", MOST_COUNT, fields.WORDS):
        table.refuse("areas", 'what it covers, like ["body", "arms"]')
    if gear["natural"]:
        refuse_keys(table, ["held"], "on natural armour, which cannot be dropped; remove one of the two")
    return Armor(
        **gear,
        rank=table.whole("rank", 0, MOST_POINTS) or 0,
        areas=fields.areas(table),
        against=_against(table),
        held=bool(table.flag("held")),
    )


def read_item(table: Table) -> Item:
    gear = _gear(table, "item", ("speed", "heal", "time"), {"heals": "heal"})
    if fields.says_anything(table, "speed"):
        refuse_keys(table, ["heal"], "on a mount, which is not used up; remove it, or remove speed")
        refuse_keys(table, ["penalty"], "on a mount, which is not carried; remove it")
    if not fields.says_anything(table, "heal"):
        refuse_keys(table, ["time"], "on an item that is not used up; remove it, or add heal")
    return Item(
        **gear,
        speed=table.whole("speed", 0, MOST_FEET, FEET) or 0,
        heal=table.whole("heal", 0, MOST_POINTS) or 0,
        time=fields.seconds(table, "time", usual=1),
    )


def _gear(table: Table, what: str, keys: Iterable[str], spellings: Mapping[str, str]) -> _Gear:
    face = fields.face(table, what, (*keys, *_OF_GEAR), {**_SPELLINGS, **spellings})
    if natural := bool(table.flag("natural")):
        refuse_keys(table, ["penalty"], "on a part of the body, which is not carried; remove it")
    return {
        **face,
        "weight": fields.weight(table, "weight"),
        "penalty": fields.weight(table, "penalty"),
        "cost": table.whole("cost", 0, _MOST_COST) or 0,
        "count": table.whole("count", 1, MOST_COUNT) or 1,
        "natural": natural,
        "bonus": fields.bonus(table),
    }


def _check_sums(table: Table, weapon: Weapon) -> None:
    sums = {
        "bluntness": (weapon.bluntness, f"{pounds(weapon.weight)} lb x 10"),
        "force": (weapon.force, f"length {weapon.length} + Bluntness {weapon.bluntness}"),
        "damage_force": (weapon.damage_force, f"Force {weapon.force} + Penetration {weapon.penetration}"),
    }
    for key, (number, working) in sums.items():
        if table.whole(key, 0, 10 * fields.MOST_POUNDS) not in (None, number):
            mend = "remove this line, or change the figures that it comes from"
            table.error(key, f"{key} is {working} = {number}, not {table.raw(key)}; {mend}")


def _check_flight(table: Table, weapon: Weapon) -> None:
    if not weapon.is_fired:
        refuse_keys(table, _OF_SHOTS, "on a weapon that is not fired; remove it, or add ammunition")
    if weapon.is_fired and not weapon.range:
        table.error("ammunition", "a weapon that is fired needs a range in feet; add a line like: range = 60")
    if weapon.natural and weapon.can_be_thrown:
        table.error("range", "a part of the body cannot be thrown; add ammunition to fire it, or remove range")
    check_range(table, "range", weapon.range)


def check_range(table: Table, key: str, feet: int) -> None:
    if 0 < feet < 5:
        table.error(key, f"{key} is in feet, and {feet} is less than one square; give 5 or more")


def _against(table: Table) -> tuple[tuple[str, int], ...]:
    if (inner := table.table("against", "cutting = 10, crushing = -10")) is None:
        return ()
    if len(list(inner)) > _MOST_KINDS:
        table.error("against", f"against names over {_MOST_KINDS} kinds of damage; remove some")
        return ()
    amounts = {fields.damage_kind(key): inner.whole(key, -MOST_MODIFIER, MOST_MODIFIER) for key in inner}
    return tuple((kind, amount) for kind, amount in amounts.items() if kind and amount)
