"""What the log says of a battle, and why."""

from collections.abc import Sequence

from msgspec import Struct

from game.board.space import Spot
from game.engine.english import listed, said_of
from game.engine.events import Affected, Attacked, Blame, Delivery, Essence, Event, Harmed
from game.engine.mechanics.chance import ChanceRoll
from game.engine.showing.essences import essence_in
from game.rules.threed.blows import Blow
from game.rules.threed.checks import Check
from game.rules.threed.model import Aptitude, Area, Points
from game.rules.threed.random_damage import GLANCE, DamageRoll


class Rolled(Struct, frozen=True):
    """Chance Dice against a number."""

    roll: ChanceRoll
    target: int

    @property
    def passed(self) -> bool:
        return self.roll.total <= self.target

    def told(self, name: str) -> str:
        return f"{name} {self.target}: {self.roll}, {'made' if self.passed else 'failed'}"


class Impact(Struct, frozen=True):
    """A blow that was not avoided. `location` is the d12 that picked its area, if one did."""

    areas: tuple[Area, ...]
    location: int | None
    roll: DamageRoll
    total: int
    rank: int
    toughness: int

    @property
    def damage(self) -> int:
        return max(0, self.total - self.rank - self.toughness)


class Struck(Attacked, frozen=True, tag="threed.struck"):
    target: str
    blow: Blow
    attack: Rolled
    defense: Rolled | None = None
    impact: Impact | None = None
    check: Check | None = None
    """For a spell, what stands in for Attack."""

    def text(self) -> str:
        unit, target, means, impact = self.unit, self.target, self.blow.means, self.impact
        if impact is None:
            return f"{target} avoids {unit}'s {means}." if self.defense else f"{unit} misses {target} with {means}."
        row = "glancing hit" if impact.roll.row == GLANCE else impact.roll.row.name.lower()
        harm = f"{impact.damage} damage" if impact.damage else "no damage"
        return f"{unit} hits {target}'s {listed(impact.areas)} with {means}: {row}, {harm}."

    def caption(self) -> str:
        return "avoided" if self.defense and not self.impact else super().caption()

    def essence(self) -> Essence:
        """A skill that does harm from afar, and is of no kind that tells, is taken for magic."""
        is_spell = self.check is not None and self.delivery is not Delivery.BLOW
        return essence_in(self.blow.kind) or (essence_in(self.blow.means) or "arcane" if is_spell else "")

    def why(self) -> tuple[str, ...]:
        blow, impact = self.blow, self.impact
        said = [self.attack.told(f"Skill check ({self.check})" if self.check else "Attack")]
        if self.attack.passed:
            said.append(self.defense.told("Defense") if self.defense else "No Defense is allowed")
        if impact:
            terms = {"Movement Force": blow.movement_force, "from cards": blow.extra, "Random": impact.roll.amount}
            more = "".join(f" {'-+'[value > 0]} {abs(value)} {name}" for name, value in terms.items() if value)
            armor = "mean armour" if len(impact.areas) > 1 else "armour"
            said += [
                *([f"Area: d12 shows {impact.location}, {impact.areas[0]}"] if impact.location else []),
                f"Random Damage: {impact.roll}",
                f"Total Damage: {blow.force_on(impact.roll.row)} Damage Force{more} = {impact.total}",
                f"Less {impact.rank} {armor} and {impact.toughness} Toughness: {impact.damage}",
            ]
        return tuple(said)


def _changes(before: Points, after: Points) -> str:
    changed = (each for each in Aptitude if before.of(each) != after.of(each))
    return ", ".join(f"{each.title()} {before.of(each)} to {after.of(each)}" for each in changed)


class Wounded(Harmed, frozen=True, tag="threed.wounded"):
    before: Points
    after: Points

    def text(self) -> str:
        return f"{self.unit} is wounded: {_changes(self.before, self.after)}."

    def caption(self) -> str:
        return str(sum(self.after) - sum(self.before))

    def blame(self, step: Sequence[Event], past: Sequence[Event]) -> Blame:
        """A wound follows its blow, or else a failed check at an obstacle."""
        points = sum(self.before) - sum(self.after)
        cause = next((event for event in reversed(past) if isinstance(event, Struck | Checked)), None)
        if isinstance(cause, Struck) and cause.target == self.unit:
            return Blame(points, cause.blow.means, cause.unit)
        return Blame(points, "an obstacle")


class PointsChanged(Affected, frozen=True, tag="threed.points_changed"):
    """By healing or exertion. `how` follows the unit's name."""

    kind = "points"
    how: str
    before: Points
    after: Points

    def text(self) -> str:
        changes = _changes(self.before, self.after)
        return f"{self.unit} {self.how}: {changes}." if changes else f"{self.unit} {self.how}, to no effect."

    def caption(self) -> str:
        return f"{sum(self.after) - sum(self.before):+}"

    def essence(self) -> Essence:
        return "mending" if self.how.startswith("is healed") else ""


class DeathChecked(Affected, frozen=True, tag="threed.death_checked"):
    kind = "death-check"
    aptitude: Aptitude
    rolled: Rolled
    maximum: int

    def text(self) -> str:
        result = "passes its death check, and keeps 1" if self.rolled.passed else "fails its death check on"
        return f"{self.unit} {result} {self.aptitude.title()}."

    def why(self) -> tuple[str, ...]:
        over = self.maximum - self.rolled.target
        return (self.rolled.told(f"Maximum {self.aptitude.title()}" + f" less {over} overflow," * bool(over)),)

    def caption(self) -> str:
        return "holds on" if self.rolled.passed else ""


class Checked(Affected, frozen=True, tag="threed.checked"):
    """A skill used, or an obstacle met. `result` is a sentence about what came of it."""

    kind = "check"
    prose = ("result",)
    name: str
    check: Check
    rolled: Rolled
    result: str

    def text(self) -> str:
        return self.result

    def why(self) -> tuple[str, ...]:
        return (self.rolled.told(f"{self.name} ({self.check})"),)

    def caption(self) -> str:
        return self.name if self.rolled.passed else "fails"


class Invoked(Checked, frozen=True, tag="threed.invoked"):
    """A spell that is no blow."""

    aura: Essence

    def essence(self) -> Essence:
        return self.aura


class Moved(Event, frozen=True, tag="threed.moved"):
    kind = "move"
    spot: Spot
    stopped: str = ""

    def text(self) -> str:
        return f"{self.unit} {self.stopped} at {self.spot}." if self.stopped else f"{self.unit} reaches {self.spot}."


class Noted(Event, frozen=True, tag="threed.noted"):
    """Anything else. `what` follows the unit's name."""

    kind = "note"
    prose = ("what",)
    what: str

    def text(self) -> str:
        return said_of(str(self.unit), self.what)
