"""Battles of The Dark Order on drawn boards."""

from msgspec.structs import replace

from game.engine.setup import Profile
from game.rules.darkorder import RULESET
from game.rules.darkorder.components import Points, fresh_unit
from game.rules.darkorder.model import UNARMED, Armor, Character, Do, Effect, Form, Power, Stat, Stats, Weapon
from tests.boards import FIELD
from tests.tables import BaseTable

SWORD = Weapon(name="Sword", damage=4, training=3)
BOW = Weapon(name="Bow", damage=3, training=2, range=6)
PLATE = Armor(name="Plate", value=8, is_heavy=True)
RANGER = Character(name="Ranger", level=3, stats=Stats(12, 13, 14, 12, 10), weapons=(SWORD, UNARMED))
"""25 HP and 20 MP."""
CULTIST = replace(RANGER, name="Cultist", stats=Stats(10, 13, 10, 8, 9), armor=(Armor(name="Robe", value=5),))


def ranger(*powers, **changes):
    return replace(RANGER, powers=powers, **changes)


def cultist(*powers, **changes):
    return replace(CULTIST, powers=powers, **changes)


def spell(*effects, **fields):
    """With 2 training points."""
    usual = {"name": "Spell", "form": Form.SPELL, "training": 2, "cost": 4, "check": Stat.INTELLECT, "range": 6}
    return Power(effects=effects, **usual | fields)


def ability(*effects, **fields):
    return spell(*effects, **{"name": "Art", "form": Form.ABILITY, "check": None} | fields)


def grant(boon, **fields):
    return Effect(Do.GRANT, boon=boon, **fields)


class Table(BaseTable):
    """`a` is the Ranger and any other a Cultist, unless named as a keyword. `points` are HP and MP to start with."""

    def __init__(self, *units, on=FIELD, dice=(), options=(), obstacles=(), points=(), **sheets):
        def profile_of(unit):
            character, whole, *rest = fresh_unit(sheets.get(unit, RANGER if unit == "a" else CULTIST))
            return Profile(character.name, (character, Points(*dict(points)[unit]) if unit in points else whole, *rest))

        units = units or ("a red 0,0", "b blue 1,0")
        super().__init__(RULESET, units, profile_of, on, dice, options=options, obstacles=obstacles)

    def hp(self, units):
        return [self[unit]["hp"] for unit in units]

    def at(self, unit):
        return tuple(self[unit]["at"][:2])

    @property
    def asked(self):
        return self.state()["to_act"]["unit"]
