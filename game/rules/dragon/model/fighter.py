"""A unit as its sheet gives it, and what follows from its level."""

from game.engine.components import Component
from game.rules.dragon.model.dice import Class, Colour, Die, Item

_FIRST_LEVELS = (1, 6, 11, 16, 21)
_HIT_POINTS = {Class.HEAVY: 4, Class.MAGIC: 2, Class.MONSTER: 4, Class.DRAGON: 4}
_LOOKS = {
    Class.HEAVY: "knight",
    Class.LIGHT: "duelist",
    Class.MISSILE: "archer",
    Class.CAVALRY: "rider",
    Class.MAGIC: "mage",
    Class.LIGHT_MAGIC: "rogue",
    Class.MONSTER: "troll",
    Class.DRAGON: "drake",
}


def first_level(health: int) -> int:
    return _FIRST_LEVELS[health - 1]


def die_health(level: int) -> int:
    """A character's die stops growing at 3. Only a promotion makes it larger."""
    return min(3, (level + 4) // 5)


def actions_for(maneuvers: int) -> int:
    return max(1, -(-maneuvers // 2))


def level_for(experience: int) -> int:
    return experience // 10 + 1


def experience_for(level: int) -> int:
    return 10 * (level - 1)


class Fighter(Component, frozen=True, kw_only=True, cache_hash=True, tag="dragon.fighter"):
    """`kind` sets its hit points. A rider's is its own class, while its die is the cavalry one."""

    name: str
    kind: Class
    level: int
    die: Die
    items: tuple[Item, ...] = ()
    has_missile_weapon: bool = False
    colour: Colour | None = None
    """Of a dragon or a dragonkin."""
    look: str = ""

    @property
    def health(self) -> int:
        return self.die.health

    @property
    def species(self) -> str:
        return self.die.species

    @property
    def is_dragon(self) -> bool:
        return self.die.kind is Class.DRAGON

    @property
    def size(self) -> tuple[int, int]:
        """As it starts. A dragon may turn the other way."""
        return (4, 2) if self.is_dragon else (1, 1)

    @property
    def hit_points(self) -> int:
        return _HIT_POINTS.get(self.kind, 3) * self.level

    @property
    def figure(self) -> str:
        return self.look or self.die.look or _LOOKS[self.die.kind]
