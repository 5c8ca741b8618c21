"""What every unit is likely to do to whom over the coming seconds.

It reads what the ribbon shows: start seconds and deeds under way. It never reads where a foe is walking to.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.board.space import Spot
from game.engine.mechanics.timeline import SECONDS, Start
from game.engine.tactics.missions import Mission, Role
from game.engine.tactics.plans import Style
from game.engine.tactics.sandbox import Sandbox
from game.rules.threed.blows import Blow
from game.rules.threed.components import Bout, Caps, Idle, Stats
from game.rules.threed.deeds import Deed, Kind, caught
from game.rules.threed.model import Character
from game.rules.threed.pace import speed_of
from game.rules.threed.ranges import feet_between
from game.rules.threed.steps.tasks import Task
from game.rules.threed.tactics.arms import Arm, Fighter
from game.rules.threed.tactics.harm import Harm, harm, life
from game.rules.threed.tactics.temper import temper_of
from game.rules.threed.tactics.tempo import blows_a_round, second_to_cover

_FRIENDLY_FIRE = 1.5
_FIXATION = 8  # how much likelier a unit is to go on with its target than to pick another as near
_NEAR = 20  # feet beyond its reach, at which a target draws a quarter of the attention
_FIRST_BLOWS = 3  # the seconds that a round has usually run before any lands


class Landing(NamedTuple):
    """A blow under way."""

    second: int
    unit: str
    target: str
    harm: Harm
    arm: Arm


def appeal(feet: float) -> float:
    """How much a target draws a foe, by how far the foe must walk to strike it."""
    return 1 / (_NEAR + max(0, feet)) ** 2


class Outlook:
    """Seconds are counted from the start of this round, so 10 is the first of the next."""

    def __init__(self, box: Sandbox, unit: str, mission: Mission, style: Style) -> None:
        self._box, self.unit, self.mission = box, unit, mission
        self.style, self.temper = style, temper_of(style)
        self.now, self._origin = box.clock.second or 0, box.clock.round * SECONDS
        self.foes = {unit: box.enemies(unit) for unit in box.standing()}
        self._gaps: dict[tuple[str, str], int] = {}
        self.marks: dict[str, str] = {}
        """Whom each unit will probably strike."""
        self.stands: dict[str, tuple[Spot, ...]] = {}
        """The ground that it will strike from, where that is known."""
        self.intent: Deed | None = None
        """The arm that the thinking unit means to strike with, once that is known."""
        self.walks: dict[tuple[str, str], int] = {}
        """The feet between two units on foot, where that is known."""
        self.favourites: dict[str, Arm] = {}
        self.appeals: dict[str, dict[str, float]] = {}
        """For each unit, how much each of its foes draws it."""
        self.worth: dict[str, float] = {}
        self.landings: list[Landing] = []

    def survey(self) -> Iterator[None]:
        box, might = self._box, dict.fromkeys(self.foes, 0.0)
        for unit, foes in self.foes.items():
            if not foes:
                continue
            task, initiative = box.find(unit, Task), box.get(unit, Stats).initiative
            busy_with = task.deed.target if task and task.deed.target in foes else None
            mark = self.marks[unit] = busy_with or min(foes, key=lambda foe: self.gap(unit, foe))
            rates = {}
            for arm in self.arms(unit):
                share = self.harm(arm.blow, mark).share
                # What soon runs out says little about how a unit fights.
                rates[arm] = (share - arm.drain) * blows_a_round(arm.cycle, initiative) * min(1, arm.uses / 4)
                if task and busy_with and (arm.deed.kind, arm.deed.card) == (task.deed.kind, task.deed.card):
                    second = max(self.ready(unit, arm), self._arrival(unit, self.gap(unit, mark) - arm.reach.feet))
                    self.landings.append(Landing(second, unit, mark, self.harm(arm.blow, mark), arm))
                yield
            best = self.favourites[unit] = max(rates, key=rates.__getitem__)
            might[unit] = max(rates[best], 0)
            draws = {foe: appeal(self.gap(unit, foe) - best.reach.feet) for foe in foes}
            self.appeals[unit] = {foe: draw * (_FIXATION if foe == busy_with else 1) for foe, draw in draws.items()}
        usual = sum(might.values()) / len(might)
        for unit in self.foes:
            menace = min(2, max(0.6, (might[unit] / usual) ** self.temper.menace)) if usual else 1
            health = life(box.get(unit, Caps).points) / life(box.get(unit, Character).maps)
            self.worth[unit] = abs(self.mission.stake(unit)) * menace * health ** (1 - self.style.focus)

    def price(self, unit: str, drain: float) -> float:
        """Of a share of its own life that a unit spends."""
        return self.style.thrift * self.worth[unit] * drain

    def patience(self, rounds: int) -> float:
        """From 1 down to 0 over so many rounds, unless the unit does its part by staying alive."""
        return 1.0 if self.mission.role in (Role.WARD, Role.SURVIVOR) else max(0, 1 - self._box.clock.round / rounds)

    def gap(self, unit: str, other: str) -> int:
        if (unit, other) not in self._gaps:
            self._gaps[unit, other] = self._gaps[other, unit] = feet_between(self._box, unit, other)
        return self._gaps[unit, other]

    def arms(self, unit: str) -> tuple[Arm, ...]:
        return Fighter.of(self._box, unit).arms

    def harm(self, blow: Blow, target: str) -> Harm:
        return harm(blow, Fighter.of(self._box, target).guard(self._box, blow.kind))

    def gain(self, unit: str, arm: Arm, target: str, stand: tuple[Spot, ...] = ()) -> float:
        """What one blow is worth to its unit's side, with all whom it catches and all that it costs."""
        box, total = self._box, -self.price(unit, arm.drain)
        for victim in caught(box, unit, arm.on(target), stand) if arm.deed.kind is not Kind.THROW else [target]:
            weight = 1 if box.are_enemies(unit, victim) else -_FRIENDLY_FIRE
            total += weight * self.worth[victim] * self.harm(arm.blow, victim).share
        return total

    def survival(self, unit: str, second: int) -> float:
        """The chance that the blows under way leave it standing until a second."""
        return math.prod(1 - each.harm.kill for each in self.landings if each.target == unit and each.second < second)

    def forestalled(self, unit: str, second: int) -> float:
        """The harm that a unit would not do, if it fell on this second."""
        later = (each for each in self.landings if each.unit == unit and each.second > second)
        return sum(self.worth[each.target] * each.harm.share for each in later)

    def balance(self, unit: str, seconds: range, most: int = 99) -> float:
        """The harm that a unit will do in these seconds, with at `most` so many blows, less what it will take."""
        if unit not in self.marks:
            return 0.0
        mark, stand = self.marks[unit], self.stands.get(unit, ())
        arms = self.arms(unit)
        if unit == self.unit and (intent := self.intent) and seconds.start == self.now:
            arms = tuple(arm for arm in arms if (arm.deed.kind, arm.deed.card) == (intent.kind, intent.card))
        counts = ((arm, min(most, self._blows(unit, arm, mark, seconds))) for arm in arms)
        total = max([0.0, *(count * self.gain(unit, arm, mark, stand) for arm, count in counts if count)])
        for foe in self.foes[unit]:
            arm, draws = self.favourites[foe], self.appeals[foe]
            if count := self._blows(foe, arm, unit, seconds) * draws[unit] / sum(draws.values()):
                total -= count * self.worth[unit] * self.harm(arm.blow, unit).share
        return total

    def blows_to_come(self, unit: str, arm: Arm, walk: int) -> range:
        """The seconds of this round on which it could land blows, if it has so many feet to go first."""
        bout = self._box.get(unit, Bout)
        first = SECONDS if bout.is_spent or bout.is_done else max(self.ready(unit, arm), self._arrival(unit, walk))
        return range(first, SECONDS, arm.cycle)

    def _blows(self, unit: str, arm: Arm, target: str, seconds: range) -> float:
        gap = self.walks.get((unit, target)) if arm.reach.by_hand else None
        walk = (gap or self.gap(unit, target)) - arm.reach.feet
        blows: float = sum(second in seconds for second in self.blows_to_come(unit, arm, walk))
        rounds, rest = divmod(seconds.stop - SECONDS, SECONDS)
        if rounds >= 0:
            rounds_covered = rounds + max(0, rest - _FIRST_BLOWS) / (SECONDS - _FIRST_BLOWS)
            earliest = max(0, self._arrival(unit, walk) - SECONDS)
            blows += rounds_covered * blows_a_round(arm.cycle, self._box.get(unit, Stats).initiative, earliest)
        return min(blows, arm.uses)

    def ready(self, unit: str, arm: Arm) -> int:
        """The second on which its next blow is wound up."""
        box = self._box
        if task := box.find(unit, Task):
            due = max(self.now, task.due_for(box, unit) - self._origin)
            return due if task.deed.target in self.foes[unit] else due + 1 + arm.wind_up
        start = box.find(unit, Start)
        return max(self.now, start.second if start else 0, self.idle_until(unit) + 1) + arm.wind_up

    def _arrival(self, unit: str, walk: int) -> int:
        bout = self._box.get(unit, Bout)
        return second_to_cover(walk + bout.feet, speed_of(self._box, unit) + bout.sprint) if walk > 0 else 0

    def idle_until(self, unit: str) -> int:
        idle = self._box.find(unit, Idle)
        return idle.until - self._origin if idle else -1
