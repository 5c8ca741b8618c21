"""What a change in each unit's worth means to the side that is thinking."""

from statistics import fmean

from game.engine.tactics.missions import Mission
from game.engine.tactics.plans import Style
from game.engine.tactics.sandbox import Work
from game.rules.pvp.components import unhurt
from game.rules.pvp.model import Sheet
from game.rules.pvp.tactics.arms import repertoire
from game.rules.pvp.tactics.sandbox import Sandbox
from game.rules.pvp.tactics.temper import temper_of
from game.rules.pvp.worth import ranked_aims

_MOST_SIZED_UP = 12  # the nearest units; any other counts as average
_LONG = 6  # the range from which an attack can be made about every turn
_IN_REACH = 0.4  # how often one with no range could be
_HARMLESS = 0.3  # the least that a unit counts for, as a share of the average firepower


class Stakes:
    def __init__(self, box: Sandbox, unit: str, mission: Mission, style: Style) -> None:
        self._box, self._unit, self._power = box, unit, temper_of(style).might
        self._bend = (style.focus - 1) / (style.focus + 1)
        self._stakes = {other: mission.stake(other) for other in box.standing()}

    def size_up(self) -> Work[None]:
        """Let each unit count for more, the harder it hits."""
        box, mights = self._box, {}
        if not self._power:
            return
        near = sorted(self._stakes, key=lambda other: box.distance(self._unit, other))[:_MOST_SIZED_UP]
        for other in near:
            mights[other] = _might(box, other, near)
            yield
        if usual := fmean(mights.values()):
            for other, might in mights.items():
                self._stakes[other] *= max(_HARMLESS, might / usual) ** self._power

    def of(self, unit: str) -> float:
        """Below 0 for a foe."""
        return self._stakes[unit]

    def felt(self, worth: float) -> float:
        """A worth from 0 to 1, bent so that the last of it counts `Style.focus` times as much as the first."""
        return worth + self._bend * worth * (1 - worth)


def _might(box: Sandbox, unit: str, others: list[str]) -> float:
    """The worth that its best attack takes in a turn, on average, from these units when they are unhurt."""
    bodies, rates = [box.get(other, Sheet).anatomy for other in others], [0.0]
    for command, (uses, pace) in repertoire(box, unit).items():
        if attack := command.attack:
            aims = (ranked_aims(each, unhurt(each), attack.blow, command.accuracy, uses) for each in bodies)
            far = min(_LONG, command.reach[1]) if command.reach else _LONG
            often = _IN_REACH + (1 - _IN_REACH) * far / _LONG
            rates.append(pace * often * fmean(ranked[0][0] if ranked else 0.0 for ranked in aims))
    return max(rates)
