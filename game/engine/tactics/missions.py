"""What the scenario's goals ask of one unit: whose life counts most, where to go, and how boldly."""

from enum import Enum, auto

from game.board.space import Spot
from game.engine.components import Identity
from game.engine.goals import Goal, GoalKind, area_of, goals_of, own_goals, units_in
from game.engine.view import View

_KEY_UNIT = 3.0  # how many ordinary units one counts for, when the battle hangs on it
_INTRUDER = 1.5  # the same for a foe on ground that is being held


class Role(Enum):
    FIGHTER = auto()
    RUNNER = auto()
    """It wins by reaching `area`."""
    HOLDER = auto()
    """It should stand in `area`, to hold it or to deny it."""
    WARD = auto()
    """Its side loses with it, and has others to do the fighting."""
    SURVIVOR = auto()
    """Time is on its side."""


class Mission:
    def __init__(self, view: View, unit: str) -> None:
        self._view, self._unit = view, unit
        side = view.controller(unit)
        ours = goals_of(view, side)
        theirs = [goal for s in view.sides if view.are_hostile(side, s.name) for goal in own_goals(view, s.name)]
        named = {goal.unit for goal in (*ours, *theirs) if goal.unit}
        self.key_units = [each for each, _ in view.each(Identity) if each in named]
        self.quarry = [each for each in self.key_units if view.are_enemies(unit, each)]
        """The enemies whose fall would win, or would keep them from winning."""
        self.friends = [each for each in view.standing() if each != unit and not view.are_enemies(unit, each)]
        holds = [goal for goal in (*ours, *theirs) if goal.kind is GoalKind.HOLD]
        self.contested = frozenset(spot for goal in holds for spot in area_of(view, goal))
        self.role, self.area = self._assign(ours, theirs, holds)
        self.exits = frozenset(spot for goal in ours if goal.kind is GoalKind.REACH for spot in area_of(view, goal))
        self.is_pressed = any(goal.kind is GoalKind.SURVIVE for goal in theirs)
        """Whether the enemy wins by waiting."""
        self.rally = [spot for goal in (*ours, *theirs) for spot in area_of(view, goal)]
        """Where the enemy is bound to turn up, if anywhere."""

    def stake(self, other: str) -> float:
        """What a gain in a unit's worth means to this side: negative for a foe."""
        weight = _KEY_UNIT if other in self.key_units else 1.0
        if not self._view.are_enemies(self._unit, other):
            return weight
        return -max(weight, _INTRUDER * (self._view.spot(other) in self.contested))

    def _assign(self, ours: list[Goal], theirs: list[Goal], holds: list[Goal]) -> tuple[Role, list[Spot]]:
        view, unit = self._view, self._unit
        exits = [goal for goal in ours if goal.kind is GoalKind.REACH and goal.unit in (None, unit)]
        if area := [spot for goal in exits for spot in area_of(view, goal)]:
            return Role.RUNNER, area
        if unit in self.key_units and any(friend not in self.key_units for friend in self.friends):
            return Role.WARD, []
        # One unit is enough to hold ground, and the rest do more by keeping the enemy off it.
        open_holds = [g for g in holds if unit in units_in(view, g) or not set(units_in(view, g)) & set(self.friends)]
        if area := [spot for goal in open_holds for spot in area_of(view, goal)]:
            return Role.HOLDER, area
        waits = any(goal.kind is GoalKind.SURVIVE for goal in ours)
        return Role.SURVIVOR if waits and not any(g.kind is GoalKind.SURVIVE for g in theirs) else Role.FIGHTER, []
