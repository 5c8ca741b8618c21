"""What the log says of a battle, and why."""

from collections.abc import Sequence

from msgspec import Struct

from game.board.space import Spot
from game.engine.events import Affected, Attacked, Blame, Delivery, Essence, Event, Harmed, Swept
from game.rules.dragon.harm import Blow
from game.rules.dragon.logged_odds import Terms
from game.rules.dragon.model import Face, Result
from game.rules.dragon.rolls import Tally

_PLURALS = {Result.MANEUVER: "maneuvers", Result.SAVE: "saves"}
_LONGEST_VERDICT = 24
ESSENCES: dict[str, Essence] = {"gold": "earth", "blue": "storm", "red": "fire", "green": "frost", "black": "shadow"}
"""Of each colour of magic and of breath."""
_TURNED_BACK = {"its own blow": "a blow turned back", "its prey's struggles": "struggling"}


def _icons(amount: int, result: Result) -> str:
    return f"{amount or 'no'} {result if amount == 1 else _PLURALS.get(result, result)}"


class Throw(Struct, frozen=True):
    """A roll as it fell. `scrapped` is a first try that was rolled again, and `changes` are the boons on it."""

    result: Result
    own: tuple[Face, ...]
    points: int
    piercing: int = 0
    item: str = ""
    extra: tuple[Face, ...] = ()
    scrapped: tuple[Face, ...] = ()
    changes: tuple[str, ...] = ()
    terms: Terms | None = None
    """For the odds that its total had. A roll for one icon has none."""

    @property
    def shown(self) -> tuple[Face, ...]:
        return self.own + self.extra

    def shows(self, name: str) -> bool:
        """Whether an icon of this name is up. A breath is named with its colour, as in `red breath`."""
        icon = "breath" if name.endswith(" breath") else name.casefold().replace(" ", "_")
        return any(face.icon == icon for face in self.shown)

    def __str__(self) -> str:
        return ", ".join(map(str, self.shown)) or "nothing"

    def sum(self) -> str:
        unsavable = f", {self.piercing} of it unsavable" if self.points else ", unsavable"
        return _icons(self.points + self.piercing, self.result) + unsavable * bool(self.piercing)

    def why(self) -> tuple[str, ...]:
        return (
            *([f"Rolled again: {', '.join(map(str, self.scrapped))}"] if self.scrapped else []),
            f"Die: {', '.join(map(str, self.own))}" if self.own else "It cannot roll",
            *([f"{self.item}: {', '.join(map(str, self.extra))}"] if self.extra else []),
            *self.changes,
        )


Thrown = tuple[Throw, Tally]


class Rolled(Event, frozen=True, tag="dragon.rolled"):
    """Any roll but an attack's. `outcome` says what it comes to."""

    kind = "roll"
    prose = ("outcome",)
    throw: Throw
    outcome: str

    def text(self) -> str:
        rolls = f"rolls {self.throw}" if self.throw.shown else "cannot roll"
        return f"{self.unit} {rolls}: {self.outcome}."

    def why(self) -> tuple[str, ...]:
        return self.throw.why()

    def faces(self) -> tuple[tuple[str, int], ...]:
        return self.throw.shown

    def verdict(self) -> str:
        first = self.outcome.split(", so ")[0]
        return first if len(first) <= _LONGEST_VERDICT else first.split(" against ")[0]


class InitiativeRolled(Rolled, frozen=True, tag="dragon.initiative_rolled"):
    kind = "initiative"
    is_joint = True

    def verdict(self) -> str:
        return self.outcome.replace("initiative", "count")


class TieRolled(Event, frozen=True, tag="dragon.tie_rolled"):
    kind = "initiative"
    roll: int

    def text(self) -> str:
        return f"{self.unit} rolls {self.roll} to break a tie."

    def why(self) -> tuple[str, ...]:
        return (f"d10: {self.roll}. The highest acts first, and those still tied roll again",)


class Assailed(Attacked, frozen=True, tag="dragon.assailed"):
    """`how` follows the unit's name."""

    prose = ("how",)
    how: str
    throw: Throw

    def text(self) -> str:
        deed, throw = f"{self.unit} {self.how}", self.throw
        if not (throw.points or throw.piercing):
            return f"{deed}, rolling {throw}." if self.hits else f"{deed}, but rolls {throw} and misses."
        return f"{deed}, rolling {throw}: {throw.sum()}{', with nobody in reach' * (not self.hits)}."

    def why(self) -> tuple[str, ...]:
        return self.throw.why()

    def faces(self) -> tuple[tuple[str, int], ...]:
        return self.throw.shown

    def verdict(self) -> str:
        is_only_an_icon = self.hits and not (self.throw.points or self.throw.piercing)
        return str(self.throw) if is_only_an_icon else self.throw.sum()

    def caption(self) -> str:
        return ""  # the faces say it

    @property
    def means(self) -> str:
        kind = "missile" if self.delivery is Delivery.SHOT else "melee"
        return "charge" if self.how.startswith("charges") else "free attack" if self.how.startswith("takes") else kind


class Damaged(Harmed, frozen=True, tag="dragon.damaged"):
    cause: str
    blow: Blow
    before: int
    after: int

    def text(self) -> str:
        harm = f"{self.blow.damage} damage" if self.blow.damage else "no damage"
        return f"{self.unit} takes {harm} from {self.cause}" + f": {self.after} HP left" * bool(self.blow.damage) + "."

    def why(self) -> tuple[str, ...]:
        damage, saved, pooled, reflected, is_fatal = self.blow
        parts = {"saved": saved, "taken by automatic saves": pooled, "turned back": reflected}
        less = [f"{amount} {name}" for name, amount in parts.items() if amount]
        dealt = f"{damage + saved + pooled + reflected} dealt"
        return (*[dealt] * bool(less), *less, *["an ID on the save is fatal"] * is_fatal)

    def essence(self) -> Essence:
        colour, _, rest = self.cause.partition(" ")
        return ESSENCES.get(colour, "") if rest == "breath" else ""

    def caption(self) -> str:
        return f"-{self.blow.damage}" if self.blow.damage else "saved"

    def blame(self, step: Sequence[Event], past: Sequence[Event]) -> Blame:
        """`cause` names an attacker, a spell, a breath or an icon, and the latest that fits it is taken."""
        points, cause = self.before - self.after, self.cause
        for event in reversed(past):
            is_anothers = event.unit != self.unit
            match event:
                case Assailed() if is_anothers and cause in (event.unit, "an attack"):
                    return Blame(points, event.means, event.unit)
                case Damaged() if is_anothers and cause in _TURNED_BACK:
                    return Blame(points, _TURNED_BACK[cause], event.unit)
                case Breathed() if cause == f"{event.colour} breath":
                    return Blame(points, cause, event.unit)
                case SpellCast() if cause == event.label:
                    return Blame(points, cause, event.unit)
                case Assailed() | Rolled() if is_anothers and event.throw.shows(cause):
                    return Blame(points, cause, event.unit)
        return Blame(points, cause)


class Changed(Affected, frozen=True, tag="dragon.changed"):
    """`what` follows the unit's name."""

    kind = "effect"
    prose = ("what",)
    what: str
    label: str = ""

    def text(self) -> str:
        return f"{self.unit} {self.what}."

    def caption(self) -> str:
        return self.label

    def essence(self) -> Essence:
        return "mending" if self.what.startswith("is healed") else ""


class SpellCast(Changed, frozen=True, tag="dragon.spell_cast"):
    kind = "spell"

    def essence(self) -> Essence:
        return "arcane"


class ColourCast(SpellCast, frozen=True, kw_only=True, tag="dragon.colour_cast"):
    """A spell with the look of its colour, or of a cure."""

    aura: Essence

    def essence(self) -> Essence:
        return self.aura


class Announced(Event, frozen=True, tag="dragon.announced"):
    """What all sides learn."""

    kind = "effect"
    prose = ("what",)
    what: str

    def text(self) -> str:
        return self.what


class Moved(Event, frozen=True, tag="dragon.moved"):
    kind = "move"
    how: str
    spot: Spot

    def text(self) -> str:
        return f"{self.unit} {self.how} {self.spot}."


class Breathed(Swept, frozen=True, tag="dragon.breathed"):
    start: tuple[int, int]

    def text(self) -> str:
        return f"{self.unit} lets loose its {self.colour} breath from {self.start[0]},{self.start[1]}."

    def why(self) -> tuple[str, ...]:
        return ("A die picks among the squares of its zone, unless the dragon that it is fighting is there",)

    def essence(self) -> Essence:
        return ESSENCES.get(self.colour, "fire")


class BreathedByLot(Breathed, frozen=True, tag="dragon.breathed_by_lot"):
    sides: int
    face: int

    def why(self) -> tuple[str, ...]:
        return (f"d{self.sides}: {self.face}, which picks the square of its zone that the breath starts on",)


class OddPoint(Event, frozen=True, tag="dragon.odd_point"):
    """A dragon's damage does not divide evenly, and a die gives this unit one point over its `share`."""

    kind = "note"
    share: int
    sides: int
    face: int

    def text(self) -> str:
        return f"A leftover point of the dragon's damage goes to {self.unit}."

    def why(self) -> tuple[str, ...]:
        return (
            f"d{self.sides}: {self.face}, which picks among those beside it that have no odd point yet",
            f"{self.share} as an even share, and 1 more",
        )
