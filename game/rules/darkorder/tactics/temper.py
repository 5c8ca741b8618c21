"""How each level judges: its style, and the weights that only this ruleset has."""

from typing import NamedTuple

from game.engine.tactics.plans import Style, Styles


class Temper(NamedTuple):
    bother: float = 0.005
    """Of a move, in the unit's usual actions. It must outweigh the noise of any playouts."""
    reads_cards: bool = False
    """Whether a unit's usual blow counts its strikes, its poisons and its ambushes."""


STYLES = Styles(
    easy=Style(caution=0.0, thrift=0.0, is_beginner=True),
    normal=Style(),
    hard=Style(foresight=0.45, trust=0.0, breadth=20, effort=4000, is_steady=True),
)

_PLAIN = Temper()
_SHREWD = Temper(bother=0.05, reads_cards=True)


def temper_of(style: Style) -> Temper:
    return _SHREWD if style.breadth > 1 else _PLAIN
