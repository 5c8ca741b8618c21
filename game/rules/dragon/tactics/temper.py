"""How each level judges: the weights that only this ruleset has."""

from typing import NamedTuple

from game.engine.tactics.plans import Style, Styles


class Temper(NamedTuple):
    spell_point: float = 2.0
    """The damage that one is as good as, in sizing up a caster."""
    kin: float = 0.8
    """What a dragonkin that is still to be summoned is worth, of its strength, since it comes late and slowly."""
    crowding: float = 0.85
    """What each that an army already has leaves of the next one's worth."""
    summoned: float = 0.4
    """What one on the field counts for, since it vanishes with its caster and is soon replaced."""
    retinue: float = 0.7
    """The share of their strength that is counted in their caster's."""
    dragon_rounds: float = 3.0
    """For which a summoned dragon is taken to keep to its first victims."""
    lasting: float = 6.0
    """The most rounds that a boon is counted for, if only a roll can end it."""
    reads_matchups: bool = False
    """Whether a unit is sized up against the very foes that it has, rather than against usual ones."""


STYLES = Styles(
    easy=Style(caution=0.0, thrift=0.0, is_beginner=True),
    normal=Style(),
    hard=Style(focus=1.3, foresight=0.4, trust=0.4, breadth=10, effort=1000),
)

_BEGINNER = Temper(spell_point=0.7, kin=0.45, crowding=0.1, summoned=0.5, retinue=0.0, lasting=2.5)
_PLAIN = Temper()
_SHREWD = Temper(reads_matchups=True)


def temper_of(style: Style) -> Temper:
    return _BEGINNER if style.is_beginner else _SHREWD if style.breadth > 1 else _PLAIN
