"""What happened, and why. The log prints events and the window animates them; neither changes the battle.

A ruleset adds its own details by subclassing these, so the window knows how to show them.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import ClassVar, Generic, Literal, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import asdict

from game.board.blocks import Edit, Terrain
from game.board.space import Direction, Spot
from game.engine.saved import Saved
from game.engine.showing.panels import Chance

NUMBERED = "numbered"
"""In place of an icon, on a face that has only its number."""


Essence = Literal["", "fire", "frost", "storm", "earth", "shadow", "light", "arcane", "mending"]


class Event(Saved, frozen=True):
    """A side learns of an event if it sees `unit` at that moment. All learn of one that has no unit."""

    kind: ClassVar[str]
    is_joint: ClassVar[bool] = False
    """Whether a run of these is shown all at once."""
    is_discovery: ClassVar[bool] = False
    """Whether it tells of something that was hidden, so that the order behind it cannot be taken back."""
    prose: ClassVar[tuple[str, ...]] = ()
    """The fields that hold only wording, which a later version may put differently."""
    unit: str | None

    def facts(self) -> tuple[str, dict[str, object]]:
        """What a replay must give again. A later subclass that adds only `terms` or an `aura` tells the same."""
        unsaid = (*self.prose, "terms", "aura")
        return self.kind, {name: value for name, value in asdict(self).items() if name not in unsaid}

    def text(self) -> str:
        """The log's sentence. An event with none is shown but not logged."""
        return ""

    def why(self) -> tuple[str, ...]:
        """The dice, modifiers and rules behind it."""
        return ()

    def essence(self) -> Essence:
        """What a spell, a breath or a cure looks like. Plain steel and shot have none."""
        return ""

    def faces(self) -> tuple[tuple[str, int], ...]:
        """The icon and number on each face that its unit rolled, if the roll is to be shown."""
        return ()

    def verdict(self) -> str:
        """What those faces come to, in a word or two."""
        return ""

    def outcomes(self) -> tuple[Chance, ...]:
        """Where one numbered die decided it: what each of its faces would have brought, from 1 up."""
        return ()


E = TypeVar("E", bound=Event, covariant=True)


class Entry(Struct, Generic[E], frozen=True):
    """An event, with when it happened and the sides that saw it."""

    round: int
    second: int | None
    seen_by: tuple[str, ...]
    event: E


class RoundBegan(Event, frozen=True, tag="round_began"):
    kind = "round"
    number: int

    def text(self) -> str:
        return f"Round {self.number} begins."


class Stepped(Event, frozen=True, tag="stepped"):
    """One tile of a move, or one jump."""

    kind = "step"
    start: Spot
    end: Spot


class Teleported(Stepped, frozen=True, tag="teleported"):
    kind = "move"
    is_displaced: bool = False

    def text(self) -> str:
        return f"{self.unit} {'finds the square taken, and ' * self.is_displaced}teleports to {self.end}."


class Turned(Event, frozen=True, tag="turned"):
    kind = "face"
    before: Direction
    after: Direction
    cause: str = ""

    def text(self) -> str:
        return f"{self.unit} turns {self.after} {self.cause}." if self.cause else ""


class Delivery(StrEnum):
    """How an attack travels."""

    BLOW = "blow"
    SHOT = "shot"
    THROW = "throw"


class Attacked(Event, frozen=True):
    """Each attack logs exactly one of these, hit or miss, when it lands."""

    kind = "attack"
    at: Spot
    delivery: Delivery
    hits: int

    def caption(self) -> str:
        """A word to float over its target. Any harm has a caption of its own."""
        return "" if self.hits else "miss"


class Swept(Event, frozen=True):
    """Something that rolls over an area, nearest tiles first. `colour` is a colour's name."""

    kind = "area"
    spots: tuple[Spot, ...]
    colour: str


class Affected(Event, frozen=True):
    """Something done to a unit, for better or worse."""

    def caption(self) -> str:
        """A word or number to float over the unit."""
        raise NotImplementedError


class Blame(NamedTuple):
    """The points that a unit lost, to which weapon, spell or hazard, and whose that was if it was anyone's."""

    points: int
    means: str
    dealer: str | None = None


class Harmed(Affected, frozen=True):
    kind = "damage"

    def blame(self, step: Sequence[Event], past: Sequence[Event]) -> Blame:
        """For the balance lab, given what came before it in its own step and in the whole battle."""
        return Blame(0, "")


class WentOut(Event, frozen=True, tag="went_out"):
    kind = "out"
    prose = ("cause",)
    cause: str

    def text(self) -> str:
        return f"{self.unit} is out: {self.cause}."


class BodyGone(Event, frozen=True, tag="body_gone"):
    kind = "sighting"
    is_discovery = True
    whose: str

    def text(self) -> str:
        return f"{self.whose}'s body is gone."


class FoundFallen(Event, frozen=True, tag="found_fallen"):
    """A side comes upon a unit that fell out of its sight."""

    kind = "sighting"
    is_discovery = True
    spot: Spot

    def text(self) -> str:
        return f"{self.unit} is found fallen at {self.spot}."


class Joined(Event, frozen=True, tag="joined"):
    kind = "join"
    spot: Spot
    revived: bool

    def text(self) -> str:
        return f"{self.unit} {'rises again' if self.revived else 'joins the battle'} at {self.spot}."


class TerrainChanged(Event, frozen=True, tag="terrain_changed"):
    kind = "terrain"
    edit: Edit

    def text(self) -> str:
        x, y, block = self.edit
        fate = "is destroyed" if block.terrain is Terrain.VOID else f"becomes {block.terrain}"
        return f"The level {block.level} block at {x},{y} {fate}."


class Ended(Event, frozen=True, tag="ended"):
    kind = "outcome"
    winner: str | None
    cause: str

    def text(self) -> str:
        return f"{self.winner} wins: {self.cause}." if self.winner else f"The battle is a draw: {self.cause}."
