"""Who could hit whom. Here the odds depend on where from: the Back, low cover, guards, and which way a shove goes."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import pairwise

from game.board.blocks import Terrain
from game.board.paths import flood
from game.board.sight import has_low_cover
from game.board.space import Spot, towards
from game.board.squares import ring_around
from game.engine.components import Component, Facing, Out, Position
from game.engine.foresight.arms import Arm, Odds
from game.engine.foresight.exchanges import Exchanges
from game.engine.foresight.spans import Angle
from game.engine.foresight.walks import Body as Footprint
from game.engine.foresight.walks import Footfall
from game.engine.index import reads
from game.engine.orders import Move
from game.engine.places import Place
from game.engine.view import View
from game.rules.pvp.accuracy import Accuracy, hit_odds
from game.rules.pvp.aiming import Aim, barred_parts, chooses_part, default_part, part_named, target_refusal
from game.rules.pvp.body import injuries
from game.rules.pvp.components import Activity, Body, Phase, Walked
from game.rules.pvp.damage import strike
from game.rules.pvp.display.arms import arms_of
from game.rules.pvp.fitness import mobility_of, passives
from game.rules.pvp.forecast import chance_to_hinder, drop_after, fates, replies
from game.rules.pvp.impact import is_wading
from game.rules.pvp.model import Anatomy, Blow, Command, Consequence, Push, Sheet, Trigger, Unseen
from game.rules.pvp.routes import Route, Ways, find_route, reachable, ways_of
from game.rules.pvp.sight import notices
from game.rules.pvp.steps.turns import Upkeep
from game.rules.pvp.tactics.sandbox import Sandbox
from game.rules.pvp.worth import ranked_aims


class PvpExchanges(Exchanges[Command]):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._box = Sandbox(view)
        self._next: dict[str, tuple[Sequence[Arm[Command]], Ways]] = {}
        self._now: dict[str, Sequence[Arm[Command]]] = {}
        self._odds: dict[Hashable, Odds | None] = {}

    def arms_now(self, unit: str, spot: Spot) -> Sequence[Arm[Command]]:
        if self.view.get(unit, Activity).phase in (Phase.WAITING, Phase.DONE):
            return self.arms_next(unit)
        if unit not in self._now:
            self._now[unit] = arms_of(self._box, unit)
        cost = self._route(unit, spot).cost
        return [arm for arm in self._now[unit] if cost <= arm.walk]

    def arms_next(self, unit: str) -> Sequence[Arm[Command]]:
        return self._refreshed(unit)[0]

    def least_step(self, unit: str) -> int:
        return self._refreshed(unit)[1].least_a_tile

    def _refreshed(self, unit: str) -> tuple[Sequence[Arm[Command]], Ways]:
        """Once its next turn has begun. It may bleed out first."""
        if unit not in self._next:
            with (box := self._box).trial():
                Upkeep(unit).run(box)
                self._next[unit] = [] if box.has(unit, Out) else arms_of(box, unit), ways_of(box, unit)
        return self._next[unit]

    def footfalls(self, unit: str, most: int, others: Collection[str], target: Footprint = ()) -> Iterator[Footfall]:
        view = self.view
        taken = {view.spot(other) for other in others}
        barred = [*target, *(view.spot(enemy) for enemy in view.enemies(unit) if enemy in others)]
        for spot, (cost, previous) in flood([view.spot(unit)], self._refreshed(unit)[1].links, most, barred):
            yield Footfall((spot,), cost, previous and (previous,), spot not in taken)

    def airspace(self, unit: str) -> Iterable[Spot]:
        view = self.view
        tiles = (view.spot(unit), *reachable(view, unit)) if mobility_of(view, unit).hovers else ()
        return [spot for spot in tiles if self.board.terrain(spot) is Terrain.VOID]

    def scenes(self, unit: str, spot: Spot) -> tuple[View, View]:
        """It ends its move facing the nearest enemy."""
        path, way = self._route(unit, spot).path, self.view.get(unit, Facing).way
        for step in pairwise(path):
            way = towards(*step, way)
        moved: list[Component] = [Position(spot), Facing(way), *[Walked()] * (len(path) > 1)]
        arrived = self.view.supposing({unit: moved})
        last = arrived.way_to_nearest_enemy(unit)
        return arrived, arrived if last is way else arrived.supposing({unit: [Facing(last)]})

    def _route(self, unit: str, spot: Spot) -> Route:
        here = self.view.spot(unit)
        route = None if spot == here else find_route(self.view, Move(unit, Place(*spot)))
        return route if isinstance(route, Route) else Route((here,), 0)

    def angle(self, then: View, arm: Arm[Command], target: str) -> Angle:
        return _angle_for(then, arm.card, target)

    def odds(self, then: View, striker: str, arm: Arm[Command], target: str, origin: Spot) -> Odds | None:
        """Enemies that are armed alike share an answer, unless the target has guards that may tell them apart."""
        command, known = arm.card, _answers(then, target)
        is_splash = arm.burst is not None or not (command.reach or command.group)
        way = origin if is_splash else _angle_for(then, command, target)(origin)
        key = command, way, _has_guards(then, target) and (striker, origin)
        if key not in known:
            known[key] = self._work_out(then, striker, command, target, origin, is_splash)
        return known[key]

    def _work_out(
        self, then: View, striker: str, command: Command, target: str, origin: Spot, is_splash: bool
    ) -> Odds | None:
        """The last step is slow, and the same on most tiles."""
        aim = Aim(origin) if is_splash else _best_aim(then, origin, command, target)
        if aim is None or target_refusal(then, striker, origin, command, aim.target):
            return None
        key = (
            (command, target, is_splash, aim.part, is_wading(then, target, then.spot(target))),
            () if is_splash else tuple(barred_parts(then, origin, target)),
            tuple(replies(then, striker, origin, command, aim.target, Trigger.TARGETED)),
            _drops(then, origin, command, aim, target),
        )
        if key not in self._odds:
            self._odds[key] = _exact(then, striker, origin, command, aim, target)
        return self._odds[key]


@reads()
def _answers(then: View, target: str) -> dict[Hashable, Odds | None]:
    return {}


def _has_guards(then: View, unit: str) -> bool:
    return bool(passives(then.get(unit, Sheet), Trigger.TARGETED))


@reads()
def _angle_for(then: View, command: Command, target: str) -> Angle:
    is_wary = Unseen() in command.conditions or _has_guards(then, target)
    return _angle(then, target, is_wary, any(isinstance(effect, Push) for effect in command.effects))


@reads()
def _angle(then: View, target: str, is_wary: bool, is_shoved: bool) -> Angle:
    board, spot, back = then.board, then.spot(target), then.get(target, Facing).way.opposite
    has_cover = any(has_low_cover(board, Spot(x, y, spot.h), spot) for x, y in ring_around(spot, (1, 1)))

    @cache
    def angle(origin: Spot) -> Hashable:
        return (
            back.covers(spot, origin),
            has_cover and origin.h <= spot.h and has_low_cover(board, origin, spot),
            is_wary and notices(then, target, origin),
            is_shoved and towards(origin, spot, back),
        )

    return angle


def _drops(then: View, origin: Spot, command: Command, aim: Aim, target: str) -> Hashable:
    """If the most hits bring no fall, fewer bring none."""
    counts = [hits for hits in hit_odds(command.accuracy) if hits]
    if not (counts and drop_after(then, origin, command, aim, counts[-1], target)):
        return ()
    return tuple(drop_after(then, origin, command, aim, hits, target) for hits in counts)


def _best_aim(then: View, origin: Spot, command: Command, target: str) -> Aim | None:
    """None if the one part that it can strike is hidden."""
    attack, aim = command.attack, Aim(then.spot(target), target)
    if attack is None or attack.blow.everywhere:
        return aim
    barred, part = barred_parts(then, origin, target), part_named(then, target, attack.part) if attack.part else None
    if part in barred and command.reach:
        return None
    if chooses_part(then, command):
        ranked = _deadliest(then.get(target, Sheet).anatomy, then.get(target, Body), attack.blow, command.accuracy)
        part = next((each for each in ranked if each not in barred), None)
    return aim._replace(part=default_part(then, origin, target) if part is None else part)


@lru_cache(maxsize=1024)
def _deadliest(anatomy: Anatomy, body: Body, blow: Blow, accuracy: Accuracy) -> list[int]:
    """The parts worth aiming at: the likeliest to kill first, and then as a counter would choose."""

    def spares(part: int) -> Fraction:
        ends = ((strike(anatomy, body, blow, [part], hits), chance) for hits, chance in hit_odds(accuracy).items())
        return sum((chance for end, chance in ends if not injuries(anatomy, end).cause(Consequence.KILL)), Fraction())

    return sorted((part for _, part in ranked_aims(anatomy, body, blow, accuracy, 1)), key=spares)


def _exact(then: View, striker: str, origin: Spot, command: Command, aim: Aim, target: str) -> Odds | None:
    before, kill, harm, chance = then.get(target, Body), Fraction(), Fraction(), Fraction()
    for share, (after, is_fatal) in fates(then, striker, origin, command, aim, target):
        lost = sum(before.flesh) + sum(before.armor) - sum(after.flesh) - sum(after.armor)
        if lost or is_fatal:
            kill, harm, chance = kill + share * is_fatal, harm + share * lost, chance + share
    if command.attack:
        return Odds(kill, harm, chance)
    holds = chance_to_hinder(then, striker, origin, command, aim, target)
    return Odds(kill, harm, holds) if holds else None
