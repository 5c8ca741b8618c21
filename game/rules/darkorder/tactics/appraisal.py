"""What the units in view are worth to the side that is thinking: their health, their magic and their actions."""

from collections.abc import Iterator

from game.board.space import Spot
from game.board.squares import squares_apart
from game.engine.tactics.missions import Mission
from game.engine.tactics.plans import Style
from game.engine.tactics.sandbox import Sandbox
from game.rules.darkorder.components import Hiding, Points
from game.rules.darkorder.hits import swing_of
from game.rules.darkorder.model import Character, Form, Power
from game.rules.darkorder.reach import usable_weapons
from game.rules.darkorder.tactics.arms import Arm, arms_of, arts_of, best_of, mean_of
from game.rules.darkorder.tactics.temper import temper_of
from game.rules.darkorder.traits import active_powers

_PER_HP, _ACTIONS = 0.6, 4  # a whole unit is worth so much for each hit point, and so many of its actions
_ALIVE = 0.3  # the share of that which only the last point takes
_CURVE = 0.75  # below 1, so that the last points of health or magic are the dearest
_FRIENDLY_FIRE = 1.3
_CASTERS_POOL, _POOL_A_POWER, _FULLEST_POOL = 2.5, 0.4, 1.3  # all of a unit's magic, in its actions
_ITEM = 0.3  # in actions


class Appraisal:
    def __init__(self, box: Sandbox, unit: str, style: Style) -> None:
        self.box, self.unit, self.style, self.mission = box, unit, style, Mission(box, unit)
        self.temper = temper_of(style)
        self.spots = {each: box.spot(each) for each in box.standing()}
        self.stakes = {each: self.mission.stake(each) for each in self.spots}
        self.foes = {each: sorted(box.enemies(each), key=lambda foe: self.gap(each, foe)) for each in self.spots}
        """Each unit's known enemies, nearest first."""
        self._arms: dict[tuple[str, str], list[Arm]] = {}
        self._missions = {unit: self.mission}
        self.paces: dict[str, float] = {}
        """What each unit's usual action is worth."""

    def survey(self) -> Iterator[None]:
        """Must be run first, and outside any trial."""
        for unit in self.spots:
            self.paces[unit] = max(1.0, best_of(self.arms(unit)))
            yield

    def gap(self, unit: str, other: str) -> int:
        return squares_apart(self.spots[unit], self.spots[other])

    def gap_from(self, unit: str, spot: Spot) -> int | None:
        """From a spot to the unit's nearest enemy."""
        return min((squares_apart(spot, self.spots[foe]) for foe in self.foes[unit]), default=None)

    def mission_of(self, unit: str) -> Mission:
        if unit not in self._missions:
            self._missions[unit] = Mission(self.box, unit)
        return self._missions[unit]

    def mark(self, unit: str) -> str:
        """Whom to measure its blows against: the nearest enemy, or for want of one, its own like."""
        return next(iter(self.foes[unit]), unit)

    def arms(self, unit: str, foe: str = "") -> list[Arm]:
        key = unit, foe or self.mark(unit)
        if key not in self._arms:
            self._arms[key] = arms_of(self.box, *key) + (arts_of(self.box, *key) if self.temper.reads_cards else [])
        return self._arms[key]

    def hp(self, unit: str) -> int:
        return self.box.get(unit, Points).hp

    def health(self, unit: str) -> float:
        return self.hp(unit) / self.box.get(unit, Character).most_hp

    def with_hp(self, unit: str, hp: float) -> float:
        """The gain, if a unit's hit points came to this."""
        most, now = self.box.get(unit, Character).most_hp, self.hp(unit)

        def share(points: float) -> float:
            return (
                _ALIVE + (1 - _ALIVE) * float(min(1.0, points / most) ** (_CURVE / self.style.focus))
                if points > 0
                else 0.0
            )

        whole = _PER_HP * most + _ACTIONS * self.paces[unit]
        care = _FRIENDLY_FIRE if hp < now and self.stakes[unit] > 0 and unit != self.unit else 1.0
        return care * self.stakes[unit] * whole * (share(hp) - share(now))

    def with_mp(self, unit: str, change: int) -> float:
        """The gain from a change in a unit's magic points. One that may soon fall has less reason to save them."""
        most, now = max(1, self.box.get(unit, Character).most_mp), self.box.get(unit, Points).mp
        powers = sum(power.cost > 0 for power in active_powers(self.box, unit))
        is_caster = max(self.arms(unit), default=Arm(0, 0)).is_magic
        is_spent_caster = powers and now < most / 4 and change > 0
        actions = _CASTERS_POOL if is_caster or is_spent_caster else min(_FULLEST_POOL, _POOL_A_POWER * powers)
        shares = min(1.0, max(0, now + change) / most) ** _CURVE - (now / most) ** _CURVE
        side = 1 if self.stakes[unit] > 0 else -1
        return side * actions * self.paces[unit] * (0.4 + 0.6 * self.health(unit)) * float(shares)

    def price(self, power: Power) -> float:
        """What the thinking unit gives up to use a power."""
        item = _ITEM * self.paces[self.unit] * (power.form is Form.ITEM)
        return self.style.thrift * (item - self.with_mp(self.unit, -power.cost))

    def ambush(self, unit: str) -> float:
        """What hiding adds to its best blow."""
        box, means = self.box, []
        with box.trial():
            box.drop(unit, Hiding)
            for _ in range(2):
                swings = (swing_of(box, unit, self.mark(unit), weapon) for weapon in usable_weapons(box, unit))
                means.append(max(map(mean_of, swings), default=0.0))
                box.put(unit, Hiding())
        return means[1] - means[0]
