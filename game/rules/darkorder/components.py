"""What changes about a character in a battle."""

from game.engine.components import Cloak, Component
from game.engine.mechanics.conditions import ByTurns, Conditions
from game.rules.darkorder.model import Boon, Character


class Points(Component, frozen=True, tag="dark.points"):
    hp: int
    mp: int


class Pack(Component, frozen=True, tag="dark.pack"):
    """The name of each item used up, once for each time."""

    used: tuple[str, ...] = ()


class Status(ByTurns, frozen=True):
    """A boon in force, with training counted in."""

    name: str
    boon: Boon
    is_harmful: bool

    @classmethod
    def of(cls, name: str, boon: Boon, is_harmful: bool) -> "Status":
        return cls(name, boon, is_harmful, turns=boon.turns)

    def key(self) -> str:
        return self.name


class Statuses(Conditions[Status], frozen=True, tag="dark.statuses"):
    pass


class Hiding(Cloak, frozen=True, tag="dark.hiding"):
    pass


class Slot(Component, frozen=True, tag="dark.slot"):
    """A unit's place in this round's order, and its turn so far. The key says nothing of other units."""

    key: tuple[int, int]
    walked: int = 0
    was_swift: bool = False
    is_done: bool = False


def fresh_unit(character: Character) -> tuple[Component, ...]:
    return character, Points(character.most_hp, character.most_mp), Pack(), Statuses()
