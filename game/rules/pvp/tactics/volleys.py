"""The best run of commands that a unit could give from a spot."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.board.blocks import Terrain
from game.engine.index import reads_unit
from game.engine.tactics.sandbox import Work
from game.rules.pvp.components import Activity, MovementPoints, Stores
from game.rules.pvp.legality import MOST_SECONDARIES, command_refusal, rank_refusal, rounded_down
from game.rules.pvp.model import Command, FromBehind, Push, Rank, Sheet, Trait, Unseen
from game.rules.pvp.orders import Equip, Use
from game.rules.pvp.tactics.arms import most_uses
from game.rules.pvp.tactics.lives import Wound
from game.rules.pvp.tactics.marks import Marks
from game.rules.pvp.tactics.sandbox import Sandbox
from game.rules.pvp.tactics.shots import Shots
from game.rules.pvp.tactics.walks import Walk


class Volley(NamedTuple):
    orders: tuple[Use | Equip, ...] = ()
    value: float = 0.0
    wounds: tuple[Wound, ...] = ()

    def then(self, other: "Volley") -> "Volley":
        return Volley(self.orders + other.orders, self.value + other.value, self.wounds + other.wounds)

    def kills(self) -> dict[str, float]:
        """The chance that each unit is put out, by one command or another."""
        chances: dict[str, float] = {}
        for unit, _, kill in self.wounds:
            if kill:
                chances[unit] = 1 - (1 - chances.get(unit, 0.0)) * (1 - kill)
        return chances


@reads_unit
def usable(box: Sandbox, unit: str) -> dict[Command, int]:
    """The commands that the AI may give where the unit stands, each with how often. A manual one needs a person."""
    activity = box.get(unit, Activity)
    legal = (c for c in box.get(unit, Sheet).commands if not (c.manual or c.trigger or command_refusal(box, unit, c)))
    return {command: uses for command in legal if (uses := most_uses(box, unit, command, activity))}


class Gunner:
    """Puts some of one unit's commands together, as things stand."""

    def __init__(self, box: Sandbox, unit: str, commands: Sequence[Command], shots: Shots, marks: Marks) -> None:
        self._box, self._unit, self._commands, self._shots, self._marks = box, unit, commands, shots, marks
        self._sheet, self._activity = box.get(unit, Sheet), box.get(unit, Activity)
        self._board, self._mp = box.board, box.get(unit, MovementPoints).tenths
        self._spends_mp = any(cost.trait is Trait.MP for command in commands for cost in command.trait_costs)
        self._usable: dict[tuple[bool, Terrain, int], dict[Command, int]] = {}

    def volley(self, walk: Walk) -> Work[Volley]:
        """The best that can be done at the end of a walk."""
        singles: dict[Command, Volley] = {}
        runs = []
        for command, uses in self._usable_after(walk).items():
            once = yield from self._best(walk, command, 1)
            if once.orders:
                singles[command] = once
            # Only damage adds up, and a shove moves the mark.
            if uses > 1 and command.attack and not any(isinstance(effect, Push) for effect in command.effects):
                runs.append((yield from self._best(walk, command, uses)))
        if not singles:
            return max(runs, key=_value, default=Volley())
        if len(singles) == 1 and not runs:
            return next(iter(singles.values()))
        ranked = {rank: sorted((v for c, v in singles.items() if c.rank is rank), key=_value) for rank in Rank}
        best = max(filter(self._is_allowed, (*runs, *_pairings(ranked))), key=_value, default=Volley())
        for extra in reversed(ranked[Rank.TERTIARY]):
            if extra.orders[0] not in best.orders and self._is_allowed(best.then(extra)):
                best = best.then(extra)
        return best

    def _usable_after(self, walk: Walk) -> dict[Command, int]:
        """A walk matters to a command only by being one, by the ground that it ends on, and by the MP left."""
        key = bool(walk.cost), self._board.terrain(walk.end), rounded_down(self._mp - walk.cost) * self._spends_mp
        if key not in self._usable:
            with self._box.trial():
                self._box.walk(self._unit, walk.end, walk.cost)
                self._usable[key] = {c: n for c, n in usable(self._box, self._unit).items() if c in self._commands}
        return self._usable[key]

    def _best(self, walk: Walk, command: Command, uses: int) -> Work[Volley]:
        marks = [(centre, False) for centre in self._marks.centres(walk.end, command)]
        if wall := self._marks.wall(walk.end, command):
            marks.append((wall, True))
        best = Volley()
        for centre, is_wall in marks:
            shot = yield from self._shots.best(walk, command, centre, uses, is_wall)
            if shot and shot.value > best.value:
                best = Volley((shot.order,) * uses, shot.value, shot.wounds)
        return best

    def _is_allowed(self, volley: Volley) -> bool:
        """Whether commands that are each legal fit in one move, and can all be paid for."""
        activity, spent, struck = self._activity, Counter[int](), set()
        for order in (order for order in volley.orders if isinstance(order, Use)):
            command = self._sheet.command(order.command)
            # A unit turns to face whoever attacks it, so only the first blow can surprise it.
            if order.target in struck and any(isinstance(need, FromBehind | Unseen) for need in command.conditions):
                return False
            struck.add(order.target)
            if rank_refusal(self._box, activity, command.name, command.rank):
                return False
            activity = Activity(activity.phase, (*activity.used, (command.name, command.rank)))
            for cost in command.costs:
                spent[cost.stock] += cost.amount
        amounts = self._box.get(self._unit, Stores).amounts
        return all(amount <= amounts[stock] for stock, amount in spent.items())


def _pairings(ranked: dict[Rank, list[Volley]]) -> Iterator[Volley]:
    """Given each rank's commands, worst first: the best Primary, alone or after a Secondary; the best Secondaries."""
    primary = ranked[Rank.PRIMARY][-1] if ranked[Rank.PRIMARY] else Volley()
    yield primary
    run = Volley()
    for secondary in ranked[Rank.SECONDARY][::-1][:MOST_SECONDARIES]:
        yield secondary.then(primary)
        yield (run := run.then(secondary))


def _value(volley: Volley) -> float:
    return volley.value
