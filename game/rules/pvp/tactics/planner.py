"""One unit's plans: a place to stand, commands from there, an escape, and a facing."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.board.space import Spot
from game.engine.components import Facing, Out
from game.engine.orders import End, Face, Order
from game.engine.tactics.missions import Mission
from game.engine.tactics.plans import Plan
from game.engine.tactics.sandbox import Work
from game.engine.view import View
from game.rules.pvp.components import Activity, Phase, Walked
from game.rules.pvp.legality import rounded_down
from game.rules.pvp.model import Command, Sheet
from game.rules.pvp.orders import Use
from game.rules.pvp.routes import mp_to_move, ways_of
from game.rules.pvp.tactics.appraisal import Appraiser
from game.rules.pvp.tactics.arms import needs_stillness
from game.rules.pvp.tactics.dangers import would_fall
from game.rules.pvp.tactics.ground import VICTORY, Ground
from game.rules.pvp.tactics.openings import openings
from game.rules.pvp.tactics.sandbox import Sandbox
from game.rules.pvp.tactics.scouting import way_to_face
from game.rules.pvp.tactics.shots import Shots
from game.rules.pvp.tactics.volleys import Gunner, Volley, usable
from game.rules.pvp.tactics.walks import Walk, Walker

_STANDS_KEPT = 8  # only the best places to act from are tried with every escape


class _Stand(NamedTuple):
    walk: Walk
    volley: Volley


class Planner:
    def __init__(self, view: View, unit: str, seed: int) -> None:
        self._box, self._unit, self._seed = Sandbox(view), unit, seed
        self._mission = Mission(self._box, unit)
        self._appraiser = Appraiser(self._box, self._mission)
        self._walker = Walker(self._box, unit, self._mission.stake(unit) * self._appraiser.patience)
        self._restlessness = 0.0
        """What the unit gives up by walking at all."""

    def plans(self) -> Iterator[Plan | None]:
        box, unit = self._box, self._unit
        yield None
        ground = Ground(box, unit, self._mission, self._appraiser.patience, self._seed)
        yield from ground.prepare()
        self._restlessness = self._worth_of_stillness()
        yield None
        walks = self._walker.walks()
        end, value = yield from self._best_end(ground, walks)
        yield Plan(end.orders(unit) or self._finish(), value)
        phase, here = box.get(unit, Activity).phase, box.spot(unit)
        if phase is Phase.ESCAPE or value > VICTORY / 2:
            return

        approaches = list(walks.values()) if phase is Phase.MOVEMENT else [walks[here]]
        walled_off = ground.distances.goals if ground.seeks and not ground.distances.has_way(here) else ()
        shots = Shots(box, unit, self._mission, self._appraiser)
        stands = yield from self._stands(approaches, box.get(unit, Sheet).commands, shots, walled_off)
        dashes = []
        for opening in (yield from openings(box, unit, shots)):
            yield None
            opened, is_dash = yield from self._after(opening, approaches, walled_off)
            stands += opened
            dashes += [_Stand(walks[here], opening)] * is_dash

        # Of equal volleys, prefer the one that leaves most MP for the escape, and always try the one from here.
        stands.sort(key=lambda stand: (round(stand.walk.toll - stand.volley.value, 3), stand.walk.cost))
        unmoved = [stand for stand in stands[_STANDS_KEPT:] if not stand.walk.cost][:1]
        for stand in (*stands[:_STANDS_KEPT], *unmoved, *dashes):
            yield from self._follow_through(ground, stand)

    def _stands(
        self, approaches: list[Walk], commands: Sequence[Command], shots: Shots, walled_off: Sequence[Spot]
    ) -> Work[list[_Stand]]:
        gunner, stands = Gunner(self._box, self._unit, commands, shots, walled_off), list[_Stand]()
        for walk in approaches:
            volley = yield from gunner.volley(walk)
            # What can be done without a step is no reason to take one: the walk can come after, as the escape.
            is_no_better = bool(stands) and volley == stands[0].volley and self._is_private(volley)
            if volley.orders and not is_no_better:
                stands.append(_Stand(walk, volley))
            yield
        return stands

    def _is_private(self, volley: Volley) -> bool:
        sheet = self._box.get(self._unit, Sheet)
        uses = (order for order in volley.orders if isinstance(order, Use))
        return all(use.target in (None, self._unit) and not sheet.command(use.command).is_hostile for use in uses)

    def _after(
        self, opening: Volley, approaches: list[Walk], walled_off: Sequence[Spot]
    ) -> Work[tuple[list[_Stand], bool]]:
        """The stands for commands that an opening makes usable, and whether it lets the unit go anywhere new."""
        box, unit = self._box, self._unit
        known, ways, mp = usable(box, unit), ways_of(box, unit), rounded_down(mp_to_move(box, unit))
        with box.trial():
            for order in opening.orders:
                box.rehearse(order)
            if box.has(unit, Out):
                return [], False
            is_dash = mp_to_move(box, unit) > mp or ways_of(box, unit) is not ways
            stands = []
            if opened := [command for command in usable(box, unit) if command not in known]:
                shots = Shots(box, unit, self._mission, self._appraiser)
                stands = yield from self._stands(approaches, opened, shots, walled_off)
        return [_Stand(walk, opening.then(volley)) for walk, volley in stands], is_dash

    def _follow_through(self, ground: Ground, stand: _Stand) -> Iterator[Plan | None]:
        """The escape is found after the volley has been paid for, so it has whatever MP and ways that leaves."""
        box, unit, (walk, volley) = self._box, self._unit, stand
        with box.trial():
            box.walk(unit, walk.end, walk.cost)
            for order in volley.orders:
                box.rehearse(order)
            if box.has(unit, Out):
                return
            yield None
            escape, value = yield from self._best_end(ground, self._walker.walks(), has_walked=bool(walk.cost))
        yield Plan((*walk.orders(unit), *volley.orders, *escape.orders(unit)), volley.value - walk.toll + value)

    def _best_end(self, ground: Ground, walks: dict[Spot, Walk], has_walked: bool = False) -> Work[tuple[Walk, float]]:
        yield from ground.survey(walks)

        def value(walk: Walk) -> float:
            stirs = self._restlessness * (has_walked or bool(walk.cost))
            return ground.values[walk.end] - walk.toll - stirs

        ranked = sorted(walks.values(), key=value, reverse=True)
        best = next((walk for walk in ranked if not would_fall(self._box, self._unit, walk.end)), None)
        return (best, value(best)) if best else (ranked[0], -VICTORY)

    def _worth_of_stillness(self) -> float:
        """What Passive commands that ask for it add. An Active one shows its worth by being usable only from here."""
        box, unit = self._box, self._unit
        if not any(command.trigger and needs_stillness(command) for command in box.get(unit, Sheet).commands):
            return 0.0
        still = self._appraiser.fettle(unit)
        with box.trial():
            box.put(unit, Walked())
            return (still - self._appraiser.fettle(unit)) * self._appraiser.patience

    def _finish(self) -> tuple[Order, ...]:
        unit, way = self._unit, way_to_face(self._box, self._unit)
        return (End(unit),) if way == self._box.get(unit, Facing).way else (Face(unit, way), End(unit))
