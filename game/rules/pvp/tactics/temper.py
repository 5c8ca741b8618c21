"""How each level judges: the weights that only this ruleset has."""

from typing import NamedTuple

from game.engine.tactics.plans import Style, Styles


class Temper(NamedTuple):
    might: float = 0.0
    """The power of a unit's firepower, against the average, by which its worth is scaled."""
    reads_replies: bool = False
    """Whether to ask how often each foe moves before the unit does again, and whom else it could hit."""
    diversion: float = 0.7
    """The share of what a foe could do to a friend instead that is taken off what it could do to the unit."""


STYLES = Styles(
    easy=Style(caution=0.0, thrift=0.0, is_beginner=True),
    normal=Style(),
    hard=Style(caution=2.0, focus=2.0, foresight=0.5, trust=0.35, breadth=16, effort=1000, is_steady=True),
)

_PLAIN = Temper()
_SHREWD = Temper(might=0.7, reads_replies=True)


def temper_of(style: Style) -> Temper:
    return _SHREWD if style.breadth > 1 else _PLAIN
