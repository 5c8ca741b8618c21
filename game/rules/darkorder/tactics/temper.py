"""How each level judges: its style, and the habits that only this ruleset has."""

from typing import NamedTuple

from game.engine.tactics.plans import Style, Styles


class Temper(NamedTuple):
    reads_cards: bool = False
    """Whether a unit's usual blow counts its strikes, its poisons and its ambushes."""


STYLES = Styles(
    easy=Style(caution=0.0, thrift=0.0, is_beginner=True),
    normal=Style(),
    hard=Style(foresight=0.45, trust=0.0, breadth=20, effort=4000),
)

_PLAIN = Temper()
_SHREWD = Temper(reads_cards=True)


def temper_of(style: Style) -> Temper:
    return _SHREWD if style.breadth > 1 else _PLAIN
