"""How each level judges: its style, and the habits that only this ruleset has."""

from typing import NamedTuple

from game.engine.tactics.plans import Style, Styles


class Temper(NamedTuple):
    menace: float = 0.5
    """The power to which a unit's harm in a round is raised, to give its worth."""
    footwork: float = 0.0
    """What a blow that is dodged counts for, against one that is struck. With 0, it never dodges."""


STYLES = Styles(
    easy=Style(caution=0.0, is_beginner=True),
    normal=Style(),
    hard=Style(caution=0.6, foresight=0.4, trust=0.3, breadth=8, effort=1500, margin=0.5),
)

_PLAIN = Temper()
_NIMBLE = Temper(footwork=1.0)


def temper_of(style: Style) -> Temper:
    return _NIMBLE if style.breadth > 1 else _PLAIN
