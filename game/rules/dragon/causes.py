"""Where an effect comes from, and whom it can touch."""

from msgspec import Struct

from game.board.space import Spot
from game.engine.components import Out
from game.engine.view import View
from game.rules.dragon.components import Fallen
from game.rules.dragon.model import Die, Do, Effect, Fighter, Flag, Result
from game.rules.dragon.model.effects import Amount
from game.rules.dragon.rolls import Purpose
from game.rules.dragon.traits import codex_of, has_flag, species_of

_ON_THE_DEAD = (Do.BURY, Do.REVIVE, Do.RAISE)


class Cause(Struct, frozen=True):
    """`name` is the icon's or the spell's, and `amount` its X. `colour` is that of the spell or the item."""

    source: str
    name: str
    target: str = ""
    tile: Spot | None = None
    amount: int = 0
    is_spell: bool = False
    colour: str = ""


def amount_of(amount: Amount, cause: Cause) -> int:
    return cause.amount if amount == "X" else -cause.amount if amount == "-X" else int(amount)


def health_limit(view: View, effect: Effect, cause: Cause) -> int:
    """0 is none."""
    if effect.health == "target":
        return view.get(cause.target, Fighter).health
    return amount_of(effect.health, cause)


def purpose_of_test(effect: Effect) -> Purpose:
    return Purpose(Result.SAVE if effect.roll == "id" else Result(effect.roll), alone=True)


def can_touch(view: View, unit: str, effect: Effect, cause: Cause) -> bool:
    fighter, limit = view.get(unit, Fighter), health_limit(view, effect, cause)
    if 0 < limit < fighter.health or effect.species not in ("", fighter.species):
        return False
    if effect.do in _ON_THE_DEAD or (effect.do is Do.STRIKE and effect.foe == "nearest_enemy" and view.has(unit, Out)):
        return can_return(view, unit) and (effect.do is not Do.RAISE or risen_die(view, unit) is not None)
    if view.has(unit, Out):
        return False
    return not (cause.is_spell and view.are_enemies(unit, cause.source) and has_flag(view, unit, Flag.SHELTERED))


def can_return(view: View, unit: str) -> bool:
    """Whether it is dead, and neither buried nor gone."""
    fallen = view.find(unit, Fallen)
    return fallen is not None and not fallen.is_gone


def risen_die(view: View, unit: str) -> Die | None:
    """The die that a spell would raise it as. Those that rise by themselves cannot be raised."""
    codex, die = codex_of(view), view.get(unit, Fighter).die
    dice = (codex.die_for(species.name, die.kind, die.health) for species in codex.species if species.rises)
    return None if species_of(view, unit).rises else next(filter(None, dice), None)
