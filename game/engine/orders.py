"""What a player asks for. Each kind of order reads and writes its own line: `UNIT: VERB ...`."""

from typing import TYPE_CHECKING, ClassVar, Self

from msgspec import Struct

from game.board.space import Direction, Spot
from game.engine.components import Stance
from game.engine.places import Place
from game.engine.problems import nearest
from game.engine.refusals import OrderError, Refusal
from game.engine.words import Words

if TYPE_CHECKING:
    from game.engine.state import State
    from game.engine.steps import Steps
    from game.engine.view import View


class Order(Struct, frozen=True):
    usage: ClassVar[str]
    """How it is typed; the first word is the verb."""

    unit: str

    @classmethod
    def verb(cls) -> str:
        return cls.usage.split()[0]

    @classmethod
    def read(cls, unit: str, words: Words, view: "View") -> Self:
        """The order that the words after the verb give."""
        return cls(unit)

    def arguments(self) -> str:
        """The words after the verb, as `read` takes them."""
        return ""

    def in_words(self) -> str:
        """As a step of a plan that is told to a player. Most orders read well as they are typed."""
        return f"{self.verb()} {self.arguments()}".rstrip()

    def __str__(self) -> str:
        words = f"{self.verb()} {self.arguments()}".rstrip()
        return f"{self.unit}: {words}" if self.unit else words


class Move(Order, frozen=True):
    usage = "move X,Y [via X,Y ...]"
    to: Place
    via: tuple[Place, ...] = ()

    @classmethod
    def read(cls, unit: str, words: Words, view: "View") -> Self:
        to, via = words.place(), []
        while words.take("via"):
            via.append(words.place())
            while place := words.find_place():
                via.append(place)
        return cls(unit, to, tuple(via))

    def arguments(self) -> str:
        return " ".join([str(self.to), *(["via", *map(str, self.via)] if self.via else [])])


class Face(Order, frozen=True):
    usage = "face north|east|south|west"
    way: Direction

    @classmethod
    def read(cls, unit: str, words: Words, view: "View") -> Self:
        return cls(unit, Direction(words.name("direction", Direction)))

    def arguments(self) -> str:
        return self.way


class End(Order, frozen=True):
    usage = "end"


class React(Order, frozen=True):
    usage = "react OPTION"
    option: str

    @classmethod
    def read(cls, unit: str, words: Words, view: "View") -> Self:
        offered = view.decision.options(view) if view.decision else []
        options = [order.option for order in offered if isinstance(order, React)]
        if not options:
            raise OrderError(Refusal("not-asked", "there is nothing to react to now; leave this order out"))
        typed = words.find_number() if view.decision and view.decision.takes_typing else None
        return cls(unit, words.name("option", options) if typed is None else str(typed))

    def arguments(self) -> str:
        return self.option


class Standing(Order, frozen=True):
    """Says what a unit does about one kind of reaction from now on. It costs nothing."""

    usage = "standing REACTION always|ask|never"
    topic: str
    stance: Stance

    @classmethod
    def read(cls, unit: str, words: Words, view: "View") -> Self:
        topic = words.name("reaction", view.rules.topics(view, unit), before=r"\s(always|ask|never)|#")
        return cls(unit, topic, Stance(words.name("standing order", Stance)))

    @classmethod
    def following(cls, view: "View", unit: str, topic: str) -> Self:
        """The order that steps a stance on to the next."""
        stances = list(Stance)
        return cls(unit, topic, stances[(stances.index(view.stance(unit, topic)) + 1) % len(stances)])

    def arguments(self) -> str:
        return f"{self.topic} {self.stance}"


class Roll(Order, frozen=True):
    """The answer when a typed die is asked for. It has no unit."""

    usage = "roll N"
    value: int

    @classmethod
    def read(cls, unit: str, words: Words, view: "View") -> Self:
        return cls("", words.number())

    def arguments(self) -> str:
        return str(self.value)


class Intervention(Order, frozen=True):
    """An order that answers no decision: the referee's, or a side's giving up. Its line begins with its verb."""

    is_ruling: ClassVar[bool] = True
    """Whether it is the referee's, who sees everything. Any other is read and judged by the deciding side's view."""
    fits_its_line: ClassVar[bool] = True
    """False if it holds something from outside the battle, such as a sheet."""

    def refusal(self, view: "View") -> Refusal | None:
        raise NotImplementedError

    def carry_out(self, state: "State") -> "Steps":
        """Its steps run with the open decision still on the stack, beneath them."""
        raise NotImplementedError


class Aimed(Order, frozen=True, kw_only=True):
    """The base of orders given by pointing: at a unit or a tile and, with `aim`, at a part of its body diagram."""

    target: str | Spot | None = None
    aim: str = ""


def read_order(line: str, view: "View", whole: "View | None" = None) -> Order:
    """The order on a line, as the side with this view would mean it. The referee's is read by the `whole` battle."""
    words = Words(line)
    unit, kind = "", _take_leading_verb(line, words, view)
    if kind is None:
        unit = words.name("unit", view.known_units(), before=r":|\s")
        if not words.take(":"):
            raise OrderError(Refusal("unreadable", f"a colon must follow the unit; write, for one, '{unit}: end'"))
        verbs = {kind.verb(): kind for kind in view.rules.verbs}
        for other in _unitless(view):
            if other.verb() not in verbs and words.take(other.verb()):
                raise OrderError(Refusal("unreadable", f"no unit comes before '{other.verb()}'; write '{other.usage}'"))
        kind = verbs[words.name("verb", verbs, before=r"\s")]
    elif whole and issubclass(kind, Intervention) and kind.is_ruling:
        view = whole
    order = kind.read(unit, words, view)
    words.finish(kind.usage)
    return order


def _unitless(view: "View") -> tuple[type[Order], ...]:
    return Roll, *view.rules.interventions


def _take_leading_verb(line: str, words: Words, view: "View") -> type[Order] | None:
    """For the orders that are given to no unit. A unit may be named Set, or Roll Call, and still take its own."""
    kinds = _unitless(view)
    kind = next((kind for kind in kinds if Words(line).take(kind.verb())), None)
    if kind is None:
        _refuse_a_slip(line, kinds, view)
    if kind is None or any(Words(line).take(f"{unit}:") for unit in (kind.verb(), *view.known_units())):
        return None
    words.take(kind.verb())
    return kind


def _refuse_a_slip(line: str, kinds: tuple[type[Order], ...], view: "View") -> None:
    """A line that has no colon, and begins with no unit, may be a misspelt one of these."""
    if ":" in line or any(Words(line).take(unit) for unit in view.known_units()):
        return
    usages, typed = {kind.verb(): kind.usage for kind in kinds}, "".join(line.split()[:1])
    if verb := nearest(typed, usages, 0.75):
        raise OrderError(Refusal("unknown-name", f"there is no order '{typed}'; did you mean '{usages[verb]}'?"))
