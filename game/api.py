"""The public Python interface. Programs written against it keep working in later releases."""

from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from game import ai
from game.ai.coach import advise
from game.engine import battle as engine
from game.engine.dice import Dice
from game.engine.problems import InputError, Problem, hint
from game.engine.refusals import OrderError, Refusal
from game.engine.tactics.sandbox import finished
from game.files.saves import write_save
from game.files.sitting import Sitting
from game.play.dictation import Dictation
from game.play.opening import open_named, ruleset_named
from game.play.record import Json, log_json, side_named, state_json

__all__ = ["Battle", "InputError", "OrderError", "open_battle"]


def open_battle(
    source: str | Path,
    seed: int = 1,
    dice: Iterable[int] = (),
    *,
    ruleset: str | None = None,
    typed_dice: bool = False,
    casual: bool = False,
) -> "Battle":
    """Open a shipped scenario by name, a scenario file, a Tiled map that holds units, or a save.

    `dice` are the next die results, used before the seeded ones. A save keeps its own seed.
    With `ruleset`, the source is any map, and its deploy areas are filled with stock squads that the seed picks.
    With `typed_dice`, the battle stops at each die after those, for a line `roll N`.
    With `casual`, `undo` goes back past rolls and discoveries. A save that has either of these keeps it.
    Raises InputError, which lists every problem with its file and place.
    """
    opened = open_named(source, Dice(seed, entered=tuple(dice), typed=typed_dice), ruleset_named(ruleset))
    battle = opened.battle
    if typed_dice:
        battle.set_dice(replace(battle.snapshot().dice, typed=True))
    sitting = replace(opened.sitting or Sitting(), casual=True) if casual else opened.sitting
    return Battle(battle, [str(warning) for warning in opened.warnings], sitting)


class Battle:
    """A battle played by order lines. Several may be open at once, on one thread."""

    def __init__(self, battle: engine.Battle, warnings: list[str], sitting: Sitting | None = None) -> None:
        self._battle, self._sitting = battle, sitting
        self._dictation = Dictation(battle, casual=bool(sitting and sitting.casual))
        self.warnings = warnings
        """What was doubtful in the files that it was opened from."""

    def state(self, side: str | None = None) -> Json:
        """What `highground run --json` prints; with `side`, only what that side knows."""
        return state_json(self._battle, side_named(self._battle, side))

    def legal_orders(self) -> list[str]:
        """Order lines, each of which `order` accepts now. There are none once the battle is over."""
        return [str(order) for order in self._battle.options()]

    def order(self, line: str) -> list[Json]:
        """Carry out one order and return the new log entries. Raises OrderError, with nothing changed.

        It also takes what `legal_orders` leaves out: `undo`, `redo`, `concede` and the referee's orders.
        """
        return log_json(self._dictation.give(line, Path()))

    def suggest(self, level: str = "normal") -> str:
        """The order that an AI of this level would give now. It changes nothing."""
        if level.casefold() not in ai.LEVELS:
            raise InputError(Problem(f"there is no AI level '{level}'; {hint(level, ai.LEVELS)}"))
        if self._battle.decision is None:
            raise OrderError(Refusal("battle-over", "the battle is over; there is no order to suggest"))
        return str(ai.decide(self._battle, level.casefold()))

    def coach(self, unit: str | None = None) -> list[Json]:
        """Up to three different plans by the `hard` AI, the best first, each with `orders`, `summary` and `reason`.

        Where a side may pick any unit, they are for `unit`, or else for the one that `suggest("hard")` would move.
        It changes nothing. Raises OrderError unless that unit can be given an order now.
        """
        decision = self._battle.decision
        if unit is None and decision and decision.kind == "order" and decision.unit is None:
            unit = ai.decide(self._battle, "hard").unit
        return [
            {"orders": list(map(str, plan.orders)), "summary": plan.summary, "reason": plan.reason}
            for plan in finished(advise(self._battle, unit))
        ]

    def save(self, path: str | Path) -> None:
        """Write the whole battle to exactly this path. Raises InputError, and keeps any old file, if it cannot."""
        write_save(self._battle, Path(path), self._sitting)
