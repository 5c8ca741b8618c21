"""What the log says of a battle, and why."""

from msgspec import Struct

from game.board.space import Spot
from game.engine.events import Affected, Attacked, Event, Harmed
from game.rules.darkorder.hits import Result, Swing
from game.rules.darkorder.model import Stat

_RESULTS = {Result.CRITICAL: "a critical hit", Result.BLOCKED: "a blocked hit", Result.HIT: "a hit"}


class Check(Struct, frozen=True):
    stat: Stat
    target: int
    roll: int

    @property
    def passed(self) -> bool:
        return self.roll <= self.target

    def __str__(self) -> str:
        return f"{self.stat.title()} check: {self.roll} against {self.target}, {'passed' if self.passed else 'failed'}"


class Swung(Attacked, frozen=True, tag="dark.swung"):
    target: str
    swing: Swing
    roll: int

    def text(self) -> str:
        result, damage = self.swing.on(self.roll)
        outcome = "a miss" if result is Result.MISS else f"{_RESULTS[result]} for {damage}"
        return f"{self.unit} attacks {self.target} with {self.swing.weapon} and rolls {self.roll}: {outcome}."

    def why(self) -> tuple[str, ...]:
        swing, result = self.swing, self.swing.on(self.roll).result
        said = [f"d20: {self.roll}, against Dexterity {swing.dexterity} and armour {swing.armor}"]
        if result is not Result.MISS:
            after = {Result.CRITICAL: ", doubled", Result.BLOCKED: f", less {swing.armor} armour"}.get(result, "")
            said.append(
                f"{swing.damage} damage x {swing.training} training" + f" {swing.bonus:+}" * bool(swing.bonus) + after
            )
        return tuple(said)


class Hurled(Attacked, frozen=True, tag="dark.hurled"):
    """A power that does damage. `what` follows the unit's name."""

    what: str
    check: Check | None

    def text(self) -> str:
        return f"{self.unit} {self.what}."

    def why(self) -> tuple[str, ...]:
        return (str(self.check),) if self.check else ()


class Damaged(Harmed, frozen=True, tag="dark.damaged"):
    cause: str
    before: int
    after: int

    def text(self) -> str:
        return f"{self.unit} loses {self.before - self.after} HP to {self.cause}: {self.after} left."

    def caption(self) -> str:
        return str(self.after - self.before)


class Changed(Affected, frozen=True, tag="dark.changed"):
    """`what` follows the unit's name."""

    kind = "effect"
    what: str
    label: str = ""
    check: Check | None = None

    def text(self) -> str:
        return f"{self.unit} {self.what}."

    def why(self) -> tuple[str, ...]:
        return (str(self.check),) if self.check else ()

    def caption(self) -> str:
        return self.label


class Checked(Changed, frozen=True, tag="dark.checked"):
    kind = "check"


class Moved(Event, frozen=True, tag="dark.moved"):
    kind = "move"
    how: str
    spot: Spot

    def text(self) -> str:
        return f"{self.unit} {self.how} {self.spot}."
