"""What the sides fight for, how far they have come, and how to tell them. `rounds` judges it.

Goals and their progress are common knowledge: fog hides units, never what a side is after.
"""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from game.board.space import Spot, distance
from game.engine.components import Component, Identity
from game.engine.english import capital, counted, listed
from game.engine.events import Event
from game.engine.showing.panels import Marker
from game.engine.world import BATTLE

if TYPE_CHECKING:
    from game.engine.view import View


class GoalKind(StrEnum):
    DEFEAT = "defeat"
    """Leave no enemy able to fight. It wins whether or not it is listed."""
    HOLD = "hold"
    """End `rounds` rounds, in a row or not, with a unit in the area and no enemy there."""
    REACH = "reach"
    """End a move in the area: with `unit` if one is named, or else with any."""
    KILL = "kill"
    """Win when `unit` is out."""
    PROTECT = "protect"
    """Lose when `unit` is out."""
    SURVIVE = "survive"
    """Have a unit left at the end of round `rounds`."""


class Goal(Struct, frozen=True):
    """With no `side`, it is open to any. Allies share their goals."""

    kind: GoalKind
    side: str | None = None
    spots: tuple[Spot, ...] = ()
    unit: str | None = None
    rounds: int = 1
    name: str = ""
    """What players call the area, such as "the bridge"."""

    @property
    def place(self) -> str:
        return self.name or "the marked ground"

    def task(self) -> str:
        """What its side must do, to follow "must"."""
        match self.kind:
            case GoalKind.DEFEAT:
                return "defeat every enemy"
            case GoalKind.HOLD:
                return f"hold {self.place} for {counted(self.rounds, 'round')}"
            case GoalKind.REACH:
                return f"get {self.unit} to {self.place}" if self.unit else f"reach {self.place}"
            case GoalKind.KILL | GoalKind.PROTECT:
                return f"{self.kind} {self.unit}"
            case GoalKind.SURVIVE:
                return f"survive {counted(self.rounds, 'round')}"


class Progress(Component, frozen=True, tag="goal_progress"):
    held: tuple[tuple[Spot, str, int], ...] = ()
    """For each area that a side has held, known by its first spot: the side, and the number of rounds."""
    lost: tuple[str, ...] = ()
    """The sides that have dropped out."""


class Held(Event, frozen=True, tag="held"):
    kind = "goal"
    side: str
    place: str
    rounds: int
    needed: int

    def text(self) -> str:
        return f"{self.side} holds {self.place}: {self.rounds} of {counted(self.needed, 'round')}."


class DroppedOut(Event, frozen=True, tag="dropped_out"):
    kind = "goal"
    side: str
    ward: str

    def text(self) -> str:
        return f"{self.side} has lost {self.ward}, and with that the battle."


def progress(view: "View") -> Progress:
    return view.find(BATTLE, Progress) or Progress()


def rounds_held(view: "View", goal: Goal) -> int:
    """For a goal as `goals_of` gives it."""
    return next((count for *key, count in progress(view).held if key == [goal.spots[0], goal.side]), 0)


def area_of(view: "View", goal: Goal) -> list[Spot]:
    """The goal's ground as it is now. Where a block has been shot away, what lies beneath it counts."""
    board = view.board
    under = ([floor for floor in board.surfaces(*spot.cell) if floor.h <= spot.h] for spot in goal.spots)
    return list(dict.fromkeys(floors[-1] for floors in under if floors))


def units_in(view: "View", goal: Goal) -> list[str]:
    """The known units that stand in the goal's area."""
    area = set(area_of(view, goal))
    return [unit for unit in view.standing() if not area.isdisjoint(view.footprint(unit))]


def own_goals(view: "View", side: str) -> list[Goal]:
    """The listed goals that name a side or are open to it, each with that side filled in."""
    if side in progress(view).lost:
        return []
    found = (_claim(view, goal, side) if goal.side is None else goal for goal in view.setup.goals)
    return [goal for goal in found if goal and goal.side == side]


def goals_of(view: "View", side: str) -> list[Goal]:
    """What a side fights for: its own goals, then its allies'. With none, to defeat all."""
    goals: dict[Goal, Goal] = {}
    for friend in (side, *(other.name for other in view.sides if not view.are_hostile(side, other.name))):
        for goal in own_goals(view, friend):
            goals.setdefault(replace(goal, side=None), goal)
    return list(goals.values()) or [Goal(GoalKind.DEFEAT, side)]


def _claim(view: "View", goal: Goal, side: str) -> Goal | None:
    """A goal that is open to any, as it falls to one side."""
    if not view.side(side).seated:
        return None
    if goal.unit is None:
        return replace(goal, side=side)
    if view.get(goal.unit, Identity).owner != side:
        return None
    # Nothing records who felled a unit. So a price on its head, for anyone to collect, is its own side's to lose.
    return replace(goal, side=side, kind=GoalKind.PROTECT if goal.kind is GoalKind.KILL else goal.kind)


def goal_lines(view: "View", side: str | None, players: Mapping[str, str] | None = None) -> list[str]:
    """Short sentences with progress: a side's goals and then its enemies', or with None everyone's.

    A side that has a name among the `players` goes by it.
    """
    lost = progress(view).lost
    others = [other.name for other in view.sides if side is None or view.are_hostile(side, other.name)]
    takers: dict[str, list[str]] = {}
    for other in others:
        for goal in own_goals(view, other):
            if goal.kind is not GoalKind.DEFEAT:
                takers.setdefault(_wording(view, goal), []).append((players or {}).get(other) or other)
    theirs = [capital(f"{listed(sides)} must {task}") for task, sides in takers.items()]
    if side is None or side in lost:
        return theirs or ["Defeat every enemy"]
    own = goals_of(view, side)
    if all(goal.kind is GoalKind.PROTECT for goal in own):
        own.insert(0, Goal(GoalKind.DEFEAT, side))
    return [*(capital(_wording(view, goal)) for goal in own), *theirs]


def _wording(view: "View", goal: Goal) -> str:
    if goal.kind is GoalKind.HOLD:
        return f"hold {goal.place}: {rounds_held(view, goal)} of {counted(goal.rounds, 'round')}"
    if goal.kind is GoalKind.SURVIVE:
        return f"survive: round {view.clock.round} of {goal.rounds}"
    return goal.task()


def goal_markers(view: "View") -> list[Marker]:
    """Every tile of each area, labelled at its middle, and the tile of each unit to kill or protect that is known."""
    markers: dict[Spot, Marker] = {}
    for goal in view.setup.goals:
        if goal.side in progress(view).lost:
            continue
        spots = area_of(view, goal)
        if goal.kind in (GoalKind.KILL, GoalKind.PROTECT) and goal.unit in view.standing():
            spots = list(view.footprint(goal.unit))
        labelled = middle(spots) if spots else None
        for spot in spots:
            label = goal.kind.capitalize() if spot == labelled else ""
            # Ground that two sides want is neither's.
            shared = spot in markers and markers[spot].side != goal.side
            markers[spot] = Marker(spot, "goal", label, "" if shared else goal.side or "")
    return list(markers.values())


def middle(spots: Sequence[Spot]) -> Spot:
    """The spot nearest to the centre of them all."""
    centre = Spot(*(sum(axis) // len(spots) for axis in zip(*spots, strict=True)))
    return min(spots, key=lambda spot: distance(spot, centre))
