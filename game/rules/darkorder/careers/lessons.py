"""Lessons, which buy training points, new powers and higher stats, and how Intellect eases them."""

from typing import NamedTuple

from msgspec.structs import replace

from game.rules.darkorder.model import Form, Power, Weapon
from game.rules.darkorder.wording import figures

LESSONS_A_LEVEL = 2
QUICK_WITS = 14
"""The Intellect from which spells and abilities are cheaper to train."""


def cost_to_learn(intellect: int) -> int:
    """A spell or an ability: 6 lessons at Intellect 8, and one fewer for each 2 above."""
    return max(1, 10 - intellect // 2)


def cost_to_raise(value: int) -> int:
    """A stat, by one, to this."""
    return max(1, value // 2)


def cost_of_point(card: Weapon | Power, point: int, intellect: int) -> int:
    """The fourth point costs 4."""
    is_eased = isinstance(card, Power) and card.form is not Form.ITEM and intellect >= QUICK_WITS
    return max(1, point - is_eased)


class Subject(NamedTuple):
    """A type of weapon, which `card` stands for, or a power. Its `points` up to `start` came free."""

    name: str
    card: Weapon | Power
    start: int
    points: int

    def cost(self, intellect: int) -> int:
        return sum(cost_of_point(self.card, point, intellect) for point in range(self.start + 1, self.points + 1))

    def next_cost(self, intellect: int) -> int:
        return self._replace(points=self.points + 1).cost(intellect) - self.cost(intellect)

    @property
    def can_improve(self) -> bool:
        """Some powers have no number for training to multiply."""
        if isinstance(self.card, Weapon) or not self.points:
            return True
        now, then = (figures(replace(self.card, training=self.points + more))[1:] for more in (0, 1))
        return now != then
