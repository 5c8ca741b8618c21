"""What the odds of a roll rest on, in a form small enough for the log to keep with every roll."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from game.rules.dragon.model import Face, IconRule, Reroll
from game.rules.dragon.rolls import Mark, Roller, Worth


class Facet(Struct, frozen=True, array_like=True, omit_defaults=True):
    """A `Worth` without its names. `mark` numbers a roll's special icons from 1, since each acts only once."""

    points: int = 0
    piercing: int = 0
    reroll: Reroll = Reroll.NO
    is_id: bool = False
    mark: int = 0
    doubles: bool = False

    def worth(self) -> Worth:
        mark = Mark("", self.mark, IconRule((), doubles=self.doubles)) if self.mark else None
        return Worth(Face("", 0), self.points, self.piercing, self.reroll, self.is_id, mark)


class Terms(Struct, frozen=True, omit_defaults=True):
    die: tuple[Facet, ...]
    item: tuple[Facet, ...] = ()
    add: int = 0
    halves: bool = False
    doubles: int = 0
    redo: Literal["", "if_saved", "if_blank"] = ""

    def roller(self) -> Roller:
        """One whose totals have the same odds as those of the roller that these terms were taken from."""
        die, item = (tuple(facet.worth() for facet in facets) for facets in (self.die, self.item))
        return Roller(die, item, self.add, self.halves, self.doubles, self.redo)


@lru_cache(maxsize=512)
def terms_of(roller: Roller) -> Terms:
    marks = list(dict.fromkeys([None, *(worth.mark for worth in roller.die + roller.item)]))

    def facet(worth: Worth) -> Facet:
        doubles = worth.mark is not None and worth.mark.rule.doubles
        return Facet(worth.points, worth.piercing, worth.reroll, worth.is_id, marks.index(worth.mark), doubles)

    die, item = (tuple(map(facet, worths)) for worths in (roller.die, roller.item))
    return Terms(die, item, roller.add, roller.halves, roller.doubles, roller.redo)
