"""Battles of The 3D RPG on drawn boards, played by order lines with entered dice."""

from msgspec.structs import replace

from game.engine.setup import Profile
from game.rules.threed import RULESET
from game.rules.threed.model import Area, Armor, Category, Character, Points, Skill, Weapon
from game.rules.threed.numbers import fresh_unit
from tests.boards import FIELD
from tests.tables import BaseTable

SWORD = Weapon(name="Sword", length=50, weight=80, penetration=24, damage_kind="cutting")
HELM = Armor(name="Helm", rank=31, areas=(Area.HEAD,))
DUELIST = Character(
    name="Duelist", maps=Points(140, 110, 150, 120), age=25, height=70, weight=1700, body_flesh=15, weapons=(SWORD,)
)
"""Movement 108, Initiative 135, Attack 158, Defense 74, Toughness 67, Movement Force 72, Wielding Rate 2."""
GUARD = replace(DUELIST, name="Guard", maps=Points(100, 100, 100, 100), armor=(HELM,))
"""Movement 85, Initiative 85, Attack 125, Defense 57, Toughness 55, Movement Force 60, Wielding Rate 5."""

LOW, HIGH = [2, 2, 5], [12, 12, 9]
"""Chance Dice of 45 and 249. One passes any check here and starts the Duelist on second 1; one fails, or gives 9."""
HEAD, BODY, ARMS, LEGS = [1], [3], [8], [10]
WEAK, GLANCE = [8, 9, 4], [12, 11, 3]
OPENING = LOW + HIGH


def chance(total):
    """Chance Dice that show a total from 41 to 249."""
    tens, ones = divmod(total, 10)
    assert ones, "Chance Dice never show a multiple of 10"
    return [tens // 2, tens - tens // 2, ones]


def hit(area=BODY, damage=WEAK):
    """An Attack made, a Defense failed, and then these."""
    return LOW + HIGH + area + damage


def skill(name, **fields):
    return Skill(**{"name": name, "categories": (Category.PHYSICAL,), "check": Category.PHYSICAL} | fields)


def duelist(**changes):
    return replace(DUELIST, **changes)


def guard(**changes):
    return replace(GUARD, **changes)


class Table(BaseTable):
    """`a` is the Duelist and any other a Guard, unless named as a keyword."""

    def __init__(self, *units, on=FIELD, dice=OPENING, options=(), asks="", caps=(), sizes=(), setup=(), **sheets):
        def profile_of(unit):
            character = sheets.get(unit, DUELIST if unit == "a" else GUARD)
            return Profile(character.name, fresh_unit(character, dict(caps).get(unit)), dict(sizes).get(unit, (1, 1)))

        units = units or ("a red 0,0", "b blue 1,0")
        super().__init__(RULESET, units, profile_of, on, dice, asks, options=tuple(options), **dict(setup))

    def caps(self, unit):
        return tuple(self[unit]["caps"].values())

    @property
    def asked(self):
        """The unit to act, the round and the second."""
        state = self.state()
        return state["to_act"]["unit"], state["round"], state["second"]

    def times(self, kind="attack"):
        return [(entry["round"], entry["second"]) for entry in self.entries(kind)]

    def again(self, line):
        order = RULESET.again(self.view, self._battle.read(line))
        return order and str(order)
