"""A skirmish's one choice of goal, spelled out as the goals of a scenario."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.engine.goals import Goal, GoalKind
from game.play.skirmishing.deployment import Landmark, Zone
from game.play.skirmishing.squads import Squad

ROUNDS = {GoalKind.HOLD: range(1, 11), GoalKind.SURVIVE: range(2, 21)}
"""The choices, for the kinds that count rounds."""

_USUAL_ROUNDS = {GoalKind.HOLD: 3, GoalKind.SURVIVE: 8}
# Everyone surviving is only a round limit, and everyone protecting a leader is everyone killing one.
_ONE_SIDED = (GoalKind.PROTECT, GoalKind.SURVIVE)


@dataclass(frozen=True)
class Aim:
    """With no `side`, every side has it."""

    kind: GoalKind = GoalKind.DEFEAT
    side: str | None = None
    rounds: int = 1

    @classmethod
    def usual(cls, kind: GoalKind, first_side: str) -> "Aim":
        return cls(kind, first_side if kind in (*_ONE_SIDED, GoalKind.REACH) else None, _USUAL_ROUNDS.get(kind, 1))

    def takers(self, squads: Sequence[Squad]) -> list[str | None]:
        """The choices for `side`."""
        sides = [] if self.kind is GoalKind.DEFEAT else [squad.side for squad in squads]
        return [*sides] if self.kind in _ONE_SIDED else [None, *sides]

    def goals(self, squads: Sequence[Squad], zones: Mapping[str, Zone], landmark: Landmark) -> list[Goal]:
        """Never none, or the scenario would take up its map's objectives."""
        kind, side = self.kind, self.side
        leaders = {squad.side: squad.members[0].id if squad.members else "a leader" for squad in squads}
        team = next((squad.team for squad in squads if squad.side == side), None)
        foe = next((squad.side for squad in squads if squad.team != team), squads[-1].side)
        match kind:
            case GoalKind.REACH if side:  # the middle is no challenge for one side alone
                return [Goal(kind, side, zones[foe], name=f"{foe}'s camp")]
            case GoalKind.HOLD | GoalKind.REACH:
                return [Goal(kind, side, landmark.spots, rounds=self.rounds, name=landmark.name)]
            case GoalKind.KILL if side is None:
                return [Goal(GoalKind.PROTECT, own, unit=leader) for own, leader in leaders.items()]
            case GoalKind.KILL:
                return [Goal(kind, side, unit=leaders[foe])]
            case GoalKind.PROTECT if side:
                return [Goal(kind, side, unit=leaders[side])]
        return [Goal(kind, side, rounds=self.rounds)]

    def sentence(self, goals: Sequence[Goal]) -> str:
        """What its `goals` ask, for a player."""
        goal, who = goals[0], (self.side or "").capitalize()
        if self.kind is GoalKind.DEFEAT:
            return "The last side with a unit able to fight wins."
        if goal.kind is GoalKind.PROTECT:
            return f"{who} loses if {goal.unit}, its leader, falls." if who else "A side loses when its leader falls."
        return f"{who} wins if it can {goal.task()}." if who else f"The first side to {goal.task()} wins."
