"""One unit's plans: a place to stand, commands from there, an escape, and a facing."""

from collections.abc import Iterator
from functools import partial

from game.board.space import Spot
from game.engine.components import Facing, Out
from game.engine.orders import End, Face, Order
from game.engine.tactics.plans import Plan, spread
from game.engine.tactics.sandbox import Work
from game.rules.pvp.components import Activity, Phase, Walked
from game.rules.pvp.model import Sheet
from game.rules.pvp.tactics.arms import needs_stillness
from game.rules.pvp.tactics.briefing import Briefing
from game.rules.pvp.tactics.dangers import would_fall
from game.rules.pvp.tactics.gists import gist_of
from game.rules.pvp.tactics.ground import VICTORY, Ground
from game.rules.pvp.tactics.scouting import way_to_face
from game.rules.pvp.tactics.stands import Stand, Stands
from game.rules.pvp.tactics.volleys import Volley, usable
from game.rules.pvp.tactics.walks import Walk, Walker

_ENDS_AFTER_A_VOLLEY = 5  # with breadth


class Planner:
    def __init__(self, briefing: Briefing, seed: int) -> None:
        self._briefing, self._box, self._unit, self._style = briefing, briefing.box, briefing.unit, briefing.style
        wariness = 0.0 if self._style.is_beginner else briefing.stakes.of(self._unit) * briefing.appraiser.patience
        self._walker = Walker(self._box, self._unit, wariness)
        self._ground = Ground(briefing, seed)
        self._restlessness = 0.0
        """What the unit gives up by walking at all."""

    def plans(self) -> Iterator[Plan | None]:
        box, unit, ground = self._box, self._unit, self._ground
        yield None
        walks, phase, here = self._walker.walks(), box.get(unit, Activity).phase, box.spot(unit)
        idle = Stand(walks[here], Volley())
        is_spent = len(walks) == 1 and phase is not Phase.MOVEMENT and not usable(box, unit)
        if is_spent and self._style.breadth == 1:
            yield self._plan(idle, walks[here], 0.0)
            return
        yield from self._briefing.stakes.size_up()
        yield from ground.prepare()
        self._restlessness = self._worth_of_stillness()
        yield None
        ends = yield from self._ends(idle, walks, max(1, self._style.breadth // 2))
        if self._style.is_steady and all(end.cost for end, _ in ends):
            ends += yield from self._ends(idle, {here: walks[here]}, 1)
        for end, value in ends:
            yield self._plan(idle, end, value)
        if phase is Phase.ESCAPE or ends[0][1] > VICTORY / 2:
            return

        approaches = list(walks.values()) if phase is Phase.MOVEMENT else [walks[here]]
        best: dict[object, Plan] = {}
        for stand in (yield from Stands(self._briefing, approaches, ground.walled_off()).worth_trying()):
            for end, value in (yield from self._escapes(stand)):
                rival = best.get(outcome := (stand.volley.orders, end.end if end.cost else stand.walk.end))
                if rival is None or value > rival.value:
                    best[outcome] = self._plan(stand, end, value)
        yield from sorted(best.values(), key=lambda plan: -plan.value)[: max(_ENDS_AFTER_A_VOLLEY, self._style.breadth)]

    def _plan(self, stand: Stand, end: Walk, value: float) -> Plan:
        orders = (*stand.walk.orders(self._unit), *stand.volley.orders, *end.orders(self._unit))
        gist = partial(gist_of, self._briefing, self._ground, stand.volley, end.end)
        return Plan(orders or self._finish(), value, gist)

    def _escapes(self, stand: Stand) -> Work[list[tuple[Walk, float]]]:
        """They are found after the volley has been paid for, so they have whatever MP and ways that leaves."""
        box, unit = self._box, self._unit
        with box.trial():
            box.walk(unit, stand.walk.end, stand.walk.cost)
            for order in stand.volley.orders:
                box.rehearse(order)
            if box.has(unit, Out):
                return []
            yield
            return (yield from self._ends(stand, self._walker.walks(), min(_ENDS_AFTER_A_VOLLEY, self._style.breadth)))

    def _ends(self, stand: Stand, walks: dict[Spot, Walk], count: int) -> Work[list[tuple[Walk, float]]]:
        """The best first, each with the value of the whole plan."""
        ground, fallen = self._ground, stand.volley.kills()
        yield from ground.survey(walks)

        def value(walk: Walk) -> float:
            stirs = self._restlessness * bool(stand.walk.cost or walk.cost)
            return stand.volley.value - stand.walk.toll + ground.value(walk.end, fallen) - walk.toll - stirs

        ranked = sorted(walks.values(), key=value, reverse=True)
        firm = (walk for walk in ranked if not would_fall(self._box, self._unit, walk.end))
        if (best := next(firm, None)) is None:
            return [(ranked[0], -VICTORY)]
        return [(walk, value(walk)) for walk in (spread([best, *firm], _end, count) if count > 1 else [best])]

    def _worth_of_stillness(self) -> float:
        """What Passive commands that ask for it add. An Active one shows its worth by being usable only from here."""
        box, unit, appraiser = self._box, self._unit, self._briefing.appraiser
        if not any(command.trigger and needs_stillness(command) for command in box.get(unit, Sheet).commands):
            return 0.0
        still = appraiser.fettle(unit)
        with box.trial():
            box.put(unit, Walked())
            return (still - appraiser.fettle(unit)) * appraiser.patience

    def _finish(self) -> tuple[Order, ...]:
        box, unit = self._box, self._unit
        if self._style.is_beginner and self._briefing.foes:
            return (End(unit),)
        way = way_to_face(box, unit, self._ground.distances.goals)
        return (End(unit),) if way == box.get(unit, Facing).way else (Face(unit, way), End(unit))


def _end(walk: Walk) -> Spot:
    return walk.end
