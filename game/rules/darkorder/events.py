"""What the log says of a battle, and why."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from game.board.space import Spot
from game.engine.english import said_of
from game.engine.events import NUMBERED, Affected, Attacked, Blame, Essence, Event, Harmed
from game.engine.showing.panels import Chance
from game.rules.darkorder.hits import Result, Swing
from game.rules.darkorder.model import DIE, Stat

_RESULTS = {Result.CRITICAL: "a critical hit", Result.BLOCKED: "a blocked hit", Result.HIT: "a hit"}
_FACE = Fraction(1, DIE)
_TONES: dict[Result, Literal["none", "some", "grave", "fatal"]] = {
    Result.MISS: "none",
    Result.BLOCKED: "some",
    Result.HIT: "grave",
    Result.CRITICAL: "fatal",
}


def swing_outcomes(swing: Swing) -> tuple[Chance, ...]:
    """The strip before an attack, and the one on which its roll is shown."""
    return tuple(
        Chance(result if result is Result.MISS else f"{result} {damage}", _FACE, _TONES[result])
        for result, damage in swing.faces
    )


def check_outcomes(target: int) -> tuple[Chance, ...]:
    passes, fails = Chance("passes", _FACE, "good"), Chance("fails", _FACE, "none")
    return tuple(passes if roll <= target else fails for roll in range(1, DIE + 1))


class Check(Struct, frozen=True):
    stat: Stat
    target: int
    roll: int

    @property
    def passed(self) -> bool:
        return self.roll <= self.target

    def __str__(self) -> str:
        return f"{self.stat.title()} check: {self.roll} against {self.target}, {'passed' if self.passed else 'failed'}"

    def verdict(self) -> str:
        return f"{self.stat.title()}: {'passed' if self.passed else 'failed'}"


class _ShowsCheck:
    __slots__ = ()
    check: Check | None

    def why(self) -> tuple[str, ...]:
        return (str(self.check),) if self.check else ()

    def faces(self) -> tuple[tuple[str, int], ...]:
        return ((NUMBERED, self.check.roll),) if self.check else ()

    def verdict(self) -> str:
        return self.check.verdict() if self.check else ""

    def outcomes(self) -> tuple[Chance, ...]:
        return check_outcomes(self.check.target) if self.check else ()


class Swung(Attacked, frozen=True, tag="dark.swung"):
    target: str
    swing: Swing
    roll: int

    def text(self) -> str:
        result, damage = self.swing.on(self.roll)
        outcome = "a miss" if result is Result.MISS else f"{_RESULTS[result]} for {damage or 'no'} damage"
        return f"{self.unit} attacks {self.target} with {self.swing.weapon} and rolls {self.roll}: {outcome}."

    def why(self) -> tuple[str, ...]:
        swing, result = self.swing, self.swing.on(self.roll).result
        said = [f"d20: {self.roll}, against Dexterity {swing.dexterity} and armour {swing.armor}"]
        if result is not Result.MISS:
            after = {Result.CRITICAL: ", doubled", Result.BLOCKED: f", less {swing.armor} armour"}.get(result, "")
            said.append(swing.sums + after)
        return tuple(said)

    def caption(self) -> str:
        result = self.swing.on(self.roll).result
        return "" if result is Result.HIT else result.value

    def faces(self) -> tuple[tuple[str, int], ...]:
        return ((NUMBERED, self.roll),)

    def verdict(self) -> str:
        return self.outcomes()[self.roll - 1].label

    def outcomes(self) -> tuple[Chance, ...]:
        return swing_outcomes(self.swing)


class HarmCast(_ShowsCheck, Attacked, frozen=True, tag="dark.hurled"):
    """A power that does damage. `what` follows the unit's name."""

    what: str
    check: Check | None

    def text(self) -> str:
        return f"{self.unit} {self.what}."

    def caption(self) -> str:
        return "" if self.hits else "fails"


class Damaged(Harmed, frozen=True, tag="dark.damaged"):
    prose = ("cause",)
    cause: str
    before: int
    after: int

    def text(self) -> str:
        return f"{self.unit} loses {self.before - self.after} HP to {self.cause}: {self.after} left."

    def caption(self) -> str:
        return str(self.after - self.before)

    def blame(self, step: Sequence[Event], past: Sequence[Event]) -> Blame:
        """A power that lingers is put down to the last unit that used it."""
        points = self.before - self.after
        for event in reversed(step):
            if isinstance(event, Swung) and self.cause in (f"{event.unit}'s {event.swing.weapon}", "an attack"):
                return Blame(points, event.swing.weapon, event.unit)
        uses = (f"casts {self.cause} ", f"uses {self.cause} ")
        users = (e.unit for e in reversed(past) if isinstance(e, HarmCast | Changed) and f"{e.what} ".startswith(uses))
        return Blame(points, self.cause, next(users, None))


class Changed(_ShowsCheck, Affected, frozen=True, tag="dark.changed"):
    """`what` follows the unit's name."""

    kind = "effect"
    prose = ("what", "label")
    what: str
    label: str = ""
    check: Check | None = None

    def text(self) -> str:
        return said_of(str(self.unit), self.what)

    def caption(self) -> str:
        return self.label

    def essence(self) -> Essence:
        return "mending" if self.what.startswith(("regains ", "is free of ")) else ""


class Checked(Changed, frozen=True, tag="dark.checked"):
    kind = "check"


class HarmCastWithTerms(HarmCast, frozen=True, kw_only=True, tag="dark.loosed"):
    """`terms`, here and below, say how the number to roll came about."""

    terms: tuple[str, ...]
    aura: Essence

    def why(self) -> tuple[str, ...]:
        return (*super().why(), *self.terms)

    def essence(self) -> Essence:
        return self.aura


class PowerUsed(Changed, frozen=True, kw_only=True, tag="dark.worked"):
    """A power that does no damage of its own."""

    terms: tuple[str, ...]
    aura: Essence

    def why(self) -> tuple[str, ...]:
        return (*super().why(), *self.terms)

    def essence(self) -> Essence:
        return self.aura


class CheckedWithTerms(Checked, frozen=True, kw_only=True, tag="dark.tested"):
    terms: tuple[str, ...]

    def why(self) -> tuple[str, ...]:
        return (*super().why(), *self.terms)


class SwungWithTerms(Swung, frozen=True, kw_only=True, tag="dark.dealt"):
    """An attack whose Dexterity, armour or damage something has changed."""

    terms: tuple[str, ...]

    def why(self) -> tuple[str, ...]:
        return (*super().why(), *self.terms)


class DamagedByPower(Damaged, frozen=True, kw_only=True, tag="dark.seared"):
    """`terms` say how the damage came about."""

    terms: tuple[str, ...]
    aura: Essence

    def why(self) -> tuple[str, ...]:
        return self.terms

    def essence(self) -> Essence:
        return self.aura


class Moved(Event, frozen=True, tag="dark.moved"):
    kind = "move"
    how: str
    spot: Spot

    def text(self) -> str:
        return f"{self.unit} {self.how} {self.spot}."
