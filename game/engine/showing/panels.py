"""The vocabulary in which a ruleset tells the window what to show. The window draws each by its kind."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct

from game.board.space import Spot
from game.engine.orders import Aimed, Order


class Gauge(Struct, frozen=True):
    label: str
    value: int
    maximum: int
    text: str
    tone: Literal["health", "energy", "move", "supply"]


class Note(Struct, frozen=True):
    """A unit's state in a few words. With a `badge`, it is also tagged over the unit's head."""

    text: str
    tone: Literal["bad", "good", "plain"] = "bad"
    badge: str = ""


class Layer(Struct, frozen=True):
    material: str
    value: int
    maximum: int


class BodyPart(Struct, frozen=True):
    """`name` is what an `Aimed` order takes as its `aim`."""

    name: str
    flesh: Layer | None
    armor: Layer | None
    lost: bool = False
    vital: bool = False
    parent: str = ""
    """The part that it hangs from."""


class BodyDiagram(Struct, frozen=True):
    parts: tuple[BodyPart, ...]
    legend: str = "Armour + inner DP"
    """What a part's two numbers are."""
    takes_aim: bool = True
    """False if no order can pick a part, so that a click on any of them is a plain attack."""
    look: str = "soldier"
    """The unit's figure, which decides the diagram's shape."""


class PlayingCard(Struct, frozen=True):
    """`figures` are its numbers, a few to a line. One that is `in_play` is in hand, worn, ridden or in force."""

    name: str
    kind: str
    emblem: str
    figures: tuple[str, ...] = ()
    text: str = ""
    count: int = 1
    in_play: bool = False


class Hand(Struct, frozen=True):
    cards: tuple[PlayingCard, ...]


class Figures(Struct, frozen=True):
    """Numbers that fill no bar, each as its name, its value and how it comes about."""

    entries: tuple[tuple[str, str, str], ...]


class DieFaces(Struct, frozen=True):
    """Each face is its icon, its number, and what it does. One that `is_idle` is held but never rolled."""

    name: str
    faces: tuple[tuple[str, int, str], ...]
    is_idle: bool = False


Panel = Gauge | Note | BodyDiagram | Hand | Figures | DieFaces


class Card(Struct, frozen=True):
    """A unit at a glance. `health` fills the bar over its head."""

    health: Fraction
    panels: tuple[Panel, ...]
    look: str = "soldier"
    """The figure that it is drawn as."""
    floats: bool = False
    bearing: Literal["upright", "prone", "hiding", "gone"] = "upright"
    """One that is gone is out, and has left no body."""
    is_wild: bool = False
    """Whether the rules move it, so that it is never given an order."""
    earned: str = ""
    """What it takes away from the battle."""
    is_grounded: bool = False
    """Whether the rules have it on the ground, even if its look hovers."""
    became: str = ""
    """What the battle has turned it into, if its name no longer says."""

    @property
    def diagram(self) -> BodyDiagram | None:
        return next((panel for panel in self.panels if isinstance(panel, BodyDiagram)), None)

    @property
    def lost(self) -> tuple[str, ...]:
        """The parts that its figure lacks. A whole body hangs from its vital parts, but does not vanish with them."""
        parts = [part for part in self.diagram.parts if part.lost] if self.diagram else []
        if any(part.vital for part in parts):
            parts = [part for part in parts if part.flesh and not part.flesh.value]
        return tuple(part.name for part in parts)


class Action(Struct, frozen=True):
    """A button. `orders` are the legal ways to use it now, the likeliest choice for each target first.

    With no orders, `refusal` says why. `area` is the tiles within its range. One that takes a target gives its
    order `untargeted` too, so that the window can ask why some other target is refused.
    """

    name: str
    detail: str
    help: str
    orders: tuple[Order, ...]
    refusal: str = ""
    area: tuple[Spot, ...] = ()
    untargeted: Aimed | None = None
    is_ordinary: bool = True
    """Whether a bare click on an enemy may fall back on it. One that is scarce or has side effects must be picked."""
    is_setting: bool = False
    """A standing order, kept apart from the commands. `detail` is how it stands, and its one order changes it."""
    menu: tuple[str, ...] = ()
    """A label for each of `orders`, if the player picks one from a list and not by pointing."""
    closes_in: bool = False
    """Whether its orders walk to a target that is outside `area`."""
    cost: str = ""
    """In a few letters, for where there is no room for `detail`."""
    colours: tuple[str, ...] = ()
    """In a book, the names of the colours that its cost is written on."""


class Chance(Struct, frozen=True):
    """One result in an outcome strip. The chances of a strip add up to 1."""

    label: str
    probability: Fraction
    tone: Literal["none", "some", "grave", "fatal", "good"]


class Peril(Struct, frozen=True):
    """An attack that an order would draw: `unit` strikes at `spot`, with these odds in a few letters."""

    unit: str
    spot: Spot
    odds: str


class Preview(Struct, frozen=True):
    """What a legal order would do. `targets` are the enemies that a move would bring into range.

    `lands` is the second on which an order that takes time would take effect, counted as for a `Turn`, and `emblem`
    marks it on the ribbon. It `is_lost` if the round would cut it off.
    """

    headline: str
    lines: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    chances: tuple[Chance, ...] = ()
    path: tuple[Spot, ...] = ()
    area: tuple[Spot, ...] = ()
    targets: tuple[str, ...] = ()
    lands: int | None = None
    emblem: str = ""
    is_lost: bool = False
    faces: tuple[Chance, ...] = ()
    """Where one plain die decides it all: what each of its faces would bring, from 1 up."""
    perils: tuple[Peril, ...] = ()
    scoring: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """For each unit that would roll icon dice, the icons that would count."""
    merit: Fraction | None = None
    """Of the ordinary attacks that have one, a bare click on an enemy takes the greatest."""


class Turn(Struct, frozen=True):
    """A place on the ribbon of this round. `second` is None off the timeline, and past 9 for a later round.

    With a `label`, it is not the unit's move but something of the unit's that lands then. If that is being wound
    up, `since` is the second on which it began, which is below 0 for an earlier round; `target` is the unit that it
    is meant for; and `done` says that the round will cut it off.
    """

    unit: str
    second: int | None
    done: bool
    label: str = ""
    since: int | None = None
    emblem: str = ""
    target: str = ""
    heading: str = ""
    """Off the timeline, what its place is called, if not by its side: "count 3" is 3 in a row of counts."""


class Marker(Struct, frozen=True):
    """Something to show on the board that is no unit. `side` gives it that side's colour.

    A `threat` is ground that an enemy's blows reach, and a `risk` is a tile within reach whose way would draw one.
    """

    spot: Spot
    kind: Literal["goal", "cloud", "danger", "check", "item", "threat", "risk"]
    label: str = ""
    side: str = ""


class Phases(Struct, frozen=True):
    names: tuple[str, ...]
    current: str
    ending: str = "End move"
    """What the order `end` is called."""
    reach: str = "the MP you would have left"
    """What the number on a tile within reach is."""
    banded: bool = False
    """Whether those numbers are few and run in wide rings, which are drawn as bands and not tile by tile."""
    settings: str = "Reactions"
    """What the unit's settings are called."""
    prompt: str = ""
    """What is being asked, if it is not the usual move or attack."""
    interrupts: bool = False
    """Whether it is asked in the middle of something else, which goes on afterwards."""
    book: str = ""
    """If the actions are to be read in full and side by side, as spells are, the heading over them."""


def percent(probability: Fraction) -> str:
    """Odds to a tenth of a percent, never rounded to a certainty that they are not."""
    tenths = round(probability * 1000)
    if 0 < probability < 1 and not 0 < tenths < 1000:
        return ">99.9%" if tenths else "<0.1%"
    return f"{tenths / 10:g}%"
