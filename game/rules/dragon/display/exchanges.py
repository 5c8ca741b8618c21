"""Who could hit whom by melee, missile, spell or breath. A spell reaches the whole map, so no square is safer from one.

A turn is all the actions that a unit has left in this round or, with none, the one that it is sure of in the next.
"""

from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction
from functools import cache, lru_cache

from game.board.blocks import Board
from game.board.sight import has_line
from game.board.space import Spot
from game.board.squares import ring_around, squares_apart
from game.engine.components import Position
from game.engine.foresight.arms import EVERYWHERE, Arm, Odds
from game.engine.foresight.exchanges import Exchanges
from game.engine.foresight.spans import Angle, Span
from game.engine.foresight.walks import Body, Footfall
from game.engine.index import reads
from game.engine.mechanics.crowds import crowded
from game.engine.mechanics.strides import footfalls
from game.engine.view import View
from game.rules.dragon.components import Magic, Prone, Turns, Vitals
from game.rules.dragon.display.breaths import Breaths
from game.rules.dragon.display.spells import hindrance, hurts, spell_odds
from game.rules.dragon.dragons import BREATH_ROWS, SHAPES, prowls
from game.rules.dragon.legality import missile_range
from game.rules.dragon.magic import spell_refusal, spells_of
from game.rules.dragon.model import Do, Effect, Fighter, Flag, Result, Spell
from game.rules.dragon.odds import forecast, rampage_losses, totals
from game.rules.dragon.rolls import Purpose, roller_of
from game.rules.dragon.routes import STRIDE
from game.rules.dragon.steps.casting import Casting
from game.rules.dragon.traits import codex_of, has_flag, is_magic_user, lure_of
from game.rules.dragon.zones import can_trade_blows, squares_between, touches

_MELEE = Span(squares_apart, 1, lambda board, here, there: touches(board, (here,), (there,)))
_SQUARE = Span(squares_apart, 0, lambda board, here, there: here == there)
_OWN_START = Fraction(1, len(ring_around(Spot(0, 0, 0), SHAPES[0])))
"""A square of a dragon's zone is in no breath but the one that starts on it."""

Means = Result | Breaths | str
"""A spell goes by its name."""


class DiceExchanges(Exchanges[Means]):
    def arms_now(self, unit: str, spot: Spot) -> Sequence[Arm[Means]]:
        if self._is_casting(unit):
            return _castings(each for each in spells_of(self.view, unit) if not spell_refusal(self.view, unit, each))
        if self.view.has(unit, Prone):
            return []
        return [*self._armed_for(unit, not lure_of(self.view, unit)), *self._spells(unit)]

    def _is_casting(self, unit: str) -> bool:
        """Then it has rolled for magic already."""
        return isinstance(decision := self.view.decision, Casting) and decision.unit == unit

    def arms_next(self, unit: str) -> Sequence[Arm[Means]]:
        view = self.view
        if view.get(unit, Fighter).is_dragon:
            return self._rampage(unit)
        # It takes an action to stand, and one to be rid of a lure.
        actions = max(1, view.get(unit, Turns).left) - view.has(unit, Prone) - bool(lure_of(view, unit))
        spells = self._spells(unit) if max(1, view.get(unit, Turns).left) > view.has(unit, Prone) else []
        if not (arms := self._armed_for(unit, actions)):
            return spells
        start, far = view.spot(unit), actions * STRIDE

        def charges(board: Board, here: Spot, there: Spot) -> bool:
            return squares_apart(start, there) <= far and _MELEE.covers(board, here, there)

        return [*arms, Arm("Charge", Result.MELEE, _MELEE._replace(covers=charges), far), *spells]

    def _rampage(self, dragon: str) -> list[Arm[Means]]:
        """A breath's odds hang on the very square, so it is a burst of one square, of which `odds` is told."""
        view = self.view
        bodies = (footfall.body for footfall in prowls(view, dragon))
        moves = [Position(body[0], (body[-1].x - body[0].x + 1, body[-1].y - body[0].y + 1)) for body in bodies]
        arms: list[Arm[Means]] = [Arm("Maul", Result.MELEE, _MELEE, STRIDE)]
        if any(effect.do is Do.BREATHE for effect in _icon_effects(view, dragon)):
            for poses, walk in (([view.get(dragon, Position)], 0), (moves, STRIDE)):
                breaths = Breaths(view, dragon, poses)
                arms.append(
                    Arm("Breath", breaths, _blown(breaths, walk), burst=_SQUARE, is_roving=bool(walk), is_stray=True)
                )
        return arms

    def _spells(self, unit: str) -> list[Arm[Means]]:
        view = self.view
        if not is_magic_user(codex_of(view), view.get(unit, Fighter)) or has_flag(view, unit, Flag.HELPLESS):
            return []
        most = view.get(unit, Magic).points + max(totals(roller_of(view, unit, Purpose(Result.MAGIC))))
        return _castings(spell for spell in spells_of(view, unit) if spell.cost <= most)

    def _armed_for(self, unit: str, actions: int) -> list[Arm[Means]]:
        """The attacks that take no step themselves. A charge goes wherever a walk and a skirmish would."""
        view = self.view
        if actions < 1 or has_flag(view, unit, Flag.HELPLESS, Flag.GHOSTLY):
            return []
        arms: list[Arm[Means]] = [Arm("Skirmish", Result.MELEE, _MELEE)]
        if view.get(unit, Fighter).has_missile_weapon:
            arms.append(Arm("Shoot", Result.MISSILE, _missiles(missile_range(view, unit)), (actions - 1) * STRIDE))
        return arms

    def footfalls(self, unit: str, most: int, others: Collection[str], target: Body = ()) -> Iterable[Footfall]:
        view = self.view
        if view.get(unit, Fighter).is_dragon:
            return prowls(view, unit)
        return footfalls(self.board, view.spot(unit), most, crowded(view, (1, 1), others).union(target))

    def odds(self, then: View, striker: str, arm: Arm[Means], target: str, origin: Spot) -> Odds | None:
        if isinstance(arm.card, Breaths):
            return _rampage_odds(then, striker, target, False, arm.card.share(origin))
        if not isinstance(arm.card, Result):
            return _spell_odds(then, striker, arm.card, target, self._is_casting(striker))
        if then.get(striker, Fighter).is_dragon:
            return _rampage_odds(then, striker, target, True, _OWN_START)
        # The range to a dragon is that to its nearest square, though the line may go to any.
        is_wide = arm.card is Result.MISSILE and then.get(target, Fighter).is_dragon
        if is_wide and squares_between([origin], then.footprint(target)) < missile_range(then, striker).start:
            return None
        return _odds(then, striker, target, arm.card)

    def angle(self, then: View, arm: Arm[Means], target: str) -> Angle | None:
        body = then.footprint(target)
        return (lambda origin: squares_between([origin], body) > 1) if len(body) > 1 else None


def _castings(spells: Iterable[Spell]) -> list[Arm[Means]]:
    known = ((spell, "" if hurts(spell) else hindrance(spell)) for spell in spells)
    return [
        Arm(spell.name, spell.name, EVERYWHERE, does=does, boundless="Spells, anywhere")
        for spell, does in known
        if does or hurts(spell)
    ]


@lru_cache(maxsize=32)
def _missiles(squares: range) -> Span:
    def covers(board: Board, here: Spot, there: Spot) -> bool:
        return squares_apart(here, there) in squares and has_line(board, here, there)

    return Span(squares_apart, squares.stop - 1, covers)


def _icon_effects(view: View, dragon: str) -> list[Effect]:
    die = roller_of(view, dragon, Purpose(Result.MELEE)).die
    return [effect for worth in die if worth.mark for effect in worth.mark.rule.effects]


def _blown(breaths: Breaths, walk: int) -> Span:
    """Turning about its middle can carry a dragon's nose a square farther than a step would."""
    reach = cache(breaths.reach)
    return Span(squares_apart, BREATH_ROWS + walk + bool(walk), lambda board, here, there: reach(there), False)


@reads()
def _odds(view: View, striker: str, target: str, result: Result) -> Odds | None:
    if not can_trade_blows(view, striker, target):
        return None
    return Odds.of_losses(forecast(view, striker, target, result).losses, view.get(target, Vitals).hp)


@reads()
def _spell_odds(view: View, caster: str, spell: str, target: str, has_rolled: bool) -> Odds | None:
    return spell_odds(view, caster, codex_of(view).spell_named[spell], target, has_rolled)


@reads()
def _rampage_odds(view: View, dragon: str, target: str, is_beside: bool, in_breath: Fraction) -> Odds:
    return Odds.of_losses(rampage_losses(view, dragon, target, is_beside, in_breath), view.get(target, Vitals).hp)
