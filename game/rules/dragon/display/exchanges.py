"""Who could hit whom by melee or missile. A spell reaches the whole map, so no square is safer from one.

A turn is all the actions that a unit has left in this round or, with none, the one that it is sure of in the next.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from game.board.blocks import Board
from game.board.sight import has_line
from game.board.space import Spot
from game.board.squares import squares_apart
from game.engine.crowds import crowded
from game.engine.exchanges import Arm, Exchanges, Odds
from game.engine.index import reads
from game.engine.spans import Angle, Body, Footfall, Span
from game.engine.strides import footfalls
from game.engine.view import View
from game.rules.dragon.components import Prone, Turns, Vitals
from game.rules.dragon.dragons import prowls
from game.rules.dragon.legality import missile_range
from game.rules.dragon.magic import colours_of
from game.rules.dragon.model import Fighter, Flag, Result
from game.rules.dragon.odds import forecast
from game.rules.dragon.routes import STRIDE
from game.rules.dragon.traits import has_flag, lure_of
from game.rules.dragon.zones import can_trade_blows, squares_between, touches

_MELEE = Span(squares_apart, 1, lambda board, here, there: touches(board, (here,), (there,)))


class DiceExchanges(Exchanges[Result]):
    def arms_now(self, unit: str, spot: Spot) -> Sequence[Arm[Result]]:
        return [] if self.view.has(unit, Prone) or lure_of(self.view, unit) else self._armed_for(unit, 1)

    def arms_next(self, unit: str) -> Sequence[Arm[Result]]:
        view = self.view
        if view.get(unit, Fighter).is_dragon:
            return [Arm("Maul", Result.MELEE, _MELEE, STRIDE)]
        # It takes an action to stand, and one to be rid of a lure.
        actions = max(1, view.get(unit, Turns).left) - view.has(unit, Prone) - bool(lure_of(view, unit))
        if not (arms := self._armed_for(unit, actions)):
            return []
        start, far = view.spot(unit), actions * STRIDE

        def charges(board: Board, here: Spot, there: Spot) -> bool:
            return squares_apart(start, there) <= far and _MELEE.covers(board, here, there)

        return [*arms, Arm("Charge", Result.MELEE, _MELEE._replace(covers=charges), far)]

    def uncounted(self, unit: str) -> str:
        return "breath" if self.view.get(unit, Fighter).is_dragon else "spells" * bool(colours_of(self.view, unit))

    def _armed_for(self, unit: str, actions: int) -> list[Arm[Result]]:
        """The attacks that take no step themselves. A charge goes wherever a walk and a skirmish would."""
        view = self.view
        if actions < 1 or has_flag(view, unit, Flag.HELPLESS, Flag.GHOSTLY):
            return []
        arms = [Arm("Skirmish", Result.MELEE, _MELEE)]
        if view.get(unit, Fighter).has_missile_weapon:
            arms.append(Arm("Shoot", Result.MISSILE, _missiles(missile_range(view, unit)), (actions - 1) * STRIDE))
        return arms

    def footfalls(self, unit: str, most: int, others: Collection[str], target: Body = ()) -> Iterable[Footfall]:
        view = self.view
        if view.get(unit, Fighter).is_dragon:
            return prowls(view, unit)
        return footfalls(self.board, view.spot(unit), most, crowded(view, (1, 1), others).union(target))

    def odds(self, then: View, striker: str, arm: Arm[Result], target: str, origin: Spot) -> Odds | None:
        """The range to a dragon is that to its nearest square, though the line may go to any."""
        is_wide = arm.card is Result.MISSILE and then.get(target, Fighter).is_dragon
        if is_wide and squares_between([origin], then.footprint(target)) < missile_range(then, striker).start:
            return None
        return _odds(then, striker, target, arm.card)

    def angle(self, then: View, arm: Arm[Result], target: str) -> Angle | None:
        body = then.footprint(target)
        return (lambda origin: squares_between([origin], body) > 1) if len(body) > 1 else None


@lru_cache(maxsize=32)
def _missiles(squares: range) -> Span:
    def covers(board: Board, here: Spot, there: Spot) -> bool:
        return squares_apart(here, there) in squares and has_line(board, here, there)

    return Span(squares_apart, squares.stop - 1, covers)


@reads()
def _odds(view: View, striker: str, target: str, result: Result) -> Odds | None:
    """A dragon's are for its bare roll, on a unit that is alone beside it."""
    if not (can_trade_blows(view, striker, target) or view.get(striker, Fighter).is_dragon):
        return None
    return Odds.of_losses(forecast(view, striker, target, result).losses, view.get(target, Vitals).hp)
