"""The places that a unit could act from, each with the commands that it would give there."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.board.space import Spot
from game.engine.components import Out
from game.engine.tactics.sandbox import Work
from game.rules.pvp.legality import rounded_down
from game.rules.pvp.model import Command, Sheet
from game.rules.pvp.orders import Use
from game.rules.pvp.routes import mp_to_move, ways_of
from game.rules.pvp.tactics.briefing import Briefing
from game.rules.pvp.tactics.marks import Marks
from game.rules.pvp.tactics.openings import openings
from game.rules.pvp.tactics.shots import Shots
from game.rules.pvp.tactics.volleys import Gunner, Volley, usable
from game.rules.pvp.tactics.walks import Walk

_KEPT = 8  # only the best places to act from are tried with every escape
_OTHER_VOLLEYS, _PLACES_EACH = 5, 2  # and with breadth, these besides
_FOES_SINGLED_OUT = 4


class Stand(NamedTuple):
    walk: Walk
    volley: Volley


class Stands:
    def __init__(self, briefing: Briefing, approaches: list[Walk], walled_off: Sequence[Spot]) -> None:
        """The first of the `approaches` is to stay put."""
        self._briefing, self._approaches, self._walled_off = briefing, approaches, walled_off
        self._box, self._unit = briefing.box, briefing.unit

    def worth_trying(self) -> Work[list[Stand]]:
        box, unit, shots = self._box, self._unit, Shots(self._briefing)
        stands, dashes = (yield from self._with(box.get(unit, Sheet).commands, shots)), []
        for opening in (yield from openings(box, unit, shots)):
            yield
            opened, is_dash = yield from self._after(opening)
            stands += opened
            dashes += [Stand(self._approaches[0], opening)] * is_dash

        # Of equal volleys, prefer the one that leaves most MP for the escape, and always try the one from here.
        stands.sort(key=lambda stand: (round(stand.walk.toll - stand.volley.value, 3), stand.walk.cost))
        unmoved = [stand for stand in stands[_KEPT:] if not stand.walk.cost][:1]
        others = _varied(stands) if self._briefing.style.breadth > 1 else []
        return list(dict.fromkeys((*stands[:_KEPT], *unmoved, *others, *dashes)))

    def _with(self, commands: Sequence[Command], shots: Shots) -> Work[list[Stand]]:
        stands = list[Stand]()
        for foes in self._choices_of_foe():
            marks = Marks(self._box, self._unit, shots.others, foes, self._walled_off)
            gunner = Gunner(self._box, self._unit, commands, shots, marks)
            for walk in self._approaches:
                volley = yield from gunner.volley(walk)
                # What can be done without a step is no reason to take one: the walk can come after, as the escape.
                is_no_better = bool(stands) and volley == stands[0].volley and self._is_private(volley)
                if volley.orders and not is_no_better:
                    stands.append(Stand(walk, volley))
                yield
        return list(dict.fromkeys(stands))

    def _choices_of_foe(self) -> list[list[str]]:
        """A beginner has eyes only for the nearest. With breadth, each of the nearest is also tried by itself."""
        style, foes = self._briefing.style, self._briefing.foes
        if style.is_beginner:
            return [foes[:1]]
        singled_out = foes[:_FOES_SINGLED_OUT] if style.breadth > 1 and len(foes) > 1 else []
        return [foes, *([foe] for foe in singled_out)]

    def _is_private(self, volley: Volley) -> bool:
        sheet = self._box.get(self._unit, Sheet)
        uses = (order for order in volley.orders if isinstance(order, Use))
        return all(use.target in (None, self._unit) and not sheet.command(use.command).is_hostile for use in uses)

    def _after(self, opening: Volley) -> Work[tuple[list[Stand], bool]]:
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
                stands = yield from self._with(opened, Shots(self._briefing))
        return [Stand(walk, opening.then(volley)) for walk, volley in stands], is_dash


def _varied(ranked: list[Stand]) -> list[Stand]:
    """The best few places for each of the best few volleys."""
    places, found = Counter[object](), []
    for stand in ranked:
        orders = stand.volley.orders
        if places[orders] < _PLACES_EACH and (orders in places or len(places) < _OTHER_VOLLEYS):
            places[orders] += 1
            found.append(stand)
    return found
