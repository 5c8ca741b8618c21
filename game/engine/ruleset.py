"""The record that a ruleset fills. The engine, the window and the AI know a ruleset only through it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple, Protocol

from game.board.gaits import Gait
from game.board.space import Direction, Spot
from game.engine import components, conceding, events, goals, rounds, steps
from game.engine.components import Component, Outcome
from game.engine.events import Entry, Event
from game.engine.foresight import blockers
from game.engine.foresight.outlooks import Arcs, Citation, Menace, Outlook, PartOdds
from game.engine.luck import Draw
from game.engine.mechanics import obstacles, timeline
from game.engine.mechanics.obstacles import Trial
from game.engine.orders import Intervention, Order
from game.engine.problems import Problem
from game.engine.refereeing import referee, reloading, rulings
from game.engine.refereeing.referee import Referee
from game.engine.saved import Saved, saved_types
from game.engine.setup import Profile, Setup
from game.engine.showing.panels import Action, Card, Marker, Phases, Preview, Turn
from game.engine.steps import Decision, Steps
from game.engine.tactics.plans import Plan, Style, Styles
from game.engine.tactics.sandbox import Work
from game.engine.tactics.sketch import Sketch
from game.engine.view import View

ENGINE_TYPES = saved_types(
    components, conceding, events, goals, obstacles, referee, reloading, rounds, rulings, steps, timeline
)


class SheetReading(NamedTuple):
    """`profile` is None if any problem is an error. `account` tells, line by line, how the sheet was understood."""

    profile: Profile | None
    problems: tuple[Problem, ...]
    account: tuple[str, ...] = ()


class CardFile(NamedTuple):
    """The text of a file of cards, which sheets and maps can name. `name` is for messages."""

    name: str
    text: str


Shelf = tuple[CardFile, ...]
"""The card files at hand. A later file's card replaces an earlier one of the same name."""


class SheetReader(Protocol):
    def __call__(self, text: str, shelf: Shelf = (), /) -> SheetReading:
        """A problem that names no file lies in the sheet."""


class CardsReading(NamedTuple):
    """`cards` are the kind and name of each that can be used. `account` tells how they were understood."""

    cards: tuple[tuple[str, str], ...]
    problems: tuple[Problem, ...]
    account: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True, eq=False)
class Ruleset:
    name: str
    """As scenarios and saves spell it."""
    title: str
    saved_types: tuple[type[Saved], ...]
    """Its own components, steps and events."""
    is_sound: Callable[[View, str, object], bool] = lambda view, unit, record: True
    """Whether the rules could work with a record from a save. It lies in a component or a step of the unit named."""
    verbs: tuple[type[Order], ...]
    interventions: tuple[type[Intervention], ...] = (conceding.Concede, rulings.SetField, reloading.Reload)
    turn_orders: tuple[str, ...] = ()
    """The choices for a scenario's `turn_order`, the default first."""
    secret_turn_order: str = ""
    """The default where people share a screen under fog, if another changes hands less often."""
    options: tuple[str, ...] = ()
    """Its optional rules, each off unless a scenario sets it."""
    option_help: tuple[tuple[str, str], ...] = ()
    """Options, each with a sentence for someone setting up a skirmish."""

    # Reading
    is_sheet: Callable[[str], bool]
    read_sheet: SheetReader
    stock_unit: str
    """The shipped unit that the sheet name `stock` stands for: a plain fighter on foot."""
    is_cards: Callable[[str], bool] = lambda text: False
    read_cards: Callable[[CardFile, Shelf], CardsReading] | None = None
    """One card file, given the others. With None, the shelf is always empty."""
    read_trial: Callable[[str, str, Shelf], Trial] | None = None
    """A map's test and difficulty, in its own terms, or InputError. With None, it plays obstacles as open ground."""
    read_people: Callable[[str, Shelf], str] | None = None
    """Whom a map's `only` names, as its units spell it, or InputError. With None, every obstacle is open to all."""
    hazard_scale: int = 1
    """How much of a map's damage makes one point. A map counts on a fighter being able to take about 100."""
    regions: tuple[str, ...] = ()
    """The choices for a map's or a scenario's `region`. With none, a map's `region` and `indoors` are ignored."""
    odds: Callable[[str], Mapping[int, Fraction]] | None = None
    """The results of a dice expression in its notation. Raises InputError for any other."""

    # Playing
    opening: Callable[[Setup], Steps]
    sees: Callable[[View, str, str], bool]
    """Whether a side sees an enemy that is standing. Ask `View.sees`, which answers for any unit."""
    watch: Callable[[View, str], Callable[[Spot], bool]] = lambda view, side: lambda spot: True
    """A test of whether a side has a spot in sight, and so learns what has happened there."""
    veil: Callable[[View, str], Mapping[str, Component]] = lambda view, side: {}
    """Components that would give something away, each as a side may know it, by the unit that has it."""
    conceals: Callable[[View], bool] = lambda view: True
    """Whether `sees` or `veil` could keep anything from anyone now. It may go by the set-up and `Cloak`s alone."""
    gait: Callable[[View, str], Gait]
    """The steps that a unit can take, for finding all the ground that it could ever get to."""
    outcome: Callable[[View], Outcome | None]
    topics: Callable[[View, str], Sequence[str]] = lambda view, unit: ()
    """The kinds of reaction that a unit can be given a standing order for."""
    referee: Referee = field(default_factory=Referee)
    """What can be set on a unit by hand."""

    # Showing
    unit_fields: Callable[[Sequence[Component]], dict[str, object]]
    """What it adds to a unit in the public JSON."""
    coming: Callable[[View], list[Turn]]
    phases: Callable[[View, str], Phases]
    card: Callable[[View, str], Card]
    reach: Callable[[View, str], Mapping[Spot, str]]
    """Where a unit can move now, each with a label for what it would have left."""
    actions: Callable[[View, str], list[Action]]
    preview: Callable[[View, Order], Preview]
    outlook: Callable[[View, str, Spot], Work[Outlook]]
    """For a unit, on its own tile or one within its reach."""
    menace: Callable[[View, str], Work[Menace]]
    """The ground that a unit could attack on its next turn, after any walk."""
    arcs: Callable[[View, str, Direction], Arcs] | None = None
    """With None, facing does not matter."""
    part_odds: Callable[[View, Order], Work[tuple[PartOdds, ...]]] | None = None
    """For a legal attack on a body: each part, as the same attack aimed there if it takes an aim."""
    blocker: Callable[[View, str, str | Spot], Spot | None] = blockers.blocker
    """The top of the first block that stops the line from a unit to a known unit or a tile. None if it is clear."""
    cite: Callable[[Event], Citation]
    """The rule behind an event of the log."""
    unwatched: Callable[[View, str], Sequence[Spot]] | None = None
    """The ground on which a side would not see an enemy."""
    markers: Callable[[View], list[Marker]] | None = None
    again: Callable[[View, Order], Order | None] | None = None
    """What carries on a person's earlier order when its unit is next asked. With None, the person decides."""

    # Reports
    write_sheet: Callable[[View, str], str] = lambda view, unit: ""
    """A unit's sheet as it stands now, which `read_sheet` takes back. Empty if it has none."""
    draws: Callable[[View, Sequence[Entry[Event]]], Iterable[Draw]] = lambda view, entries: ()
    """The rolls in a part of the log that can go better or worse for whoever makes them, each once."""

    # The AI
    plans: Callable[[View, Decision, int, Style], Iterator[Plan | None]]
    """Plans for a decision of kind `order`, given a seed. None stands for a millisecond or so of other work."""
    styles: Styles = field(default_factory=Styles)
    sketch: Callable[[View, str, Style], Work[Sketch]] | None = None
    """The battle as it would go on after a unit's plan. With None, nothing is played forward."""
