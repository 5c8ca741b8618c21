"""What PVP-RP writes in the log."""

from msgspec import Struct

from game.board.space import Spot
from game.engine.events import Attacked, Delivery, Event, Harmed
from game.rules.pvp.accuracy import Accuracy
from game.rules.pvp.model import mp_text

_VERBS = {Delivery.BLOW: "strikes with", Delivery.SHOT: "fires", Delivery.THROW: "throws"}


def hits_text(hits: int) -> str:
    return "a miss" if hits == 0 else "1 hit" if hits == 1 else f"{hits} hits"


def _rolled(dice: tuple[int, ...]) -> str:
    return f"rolls {' + '.join(map(str, dice))}, " if dice else ""


class Moved(Event, frozen=True, tag="pvp.moved"):
    kind = "move"
    end: Spot
    spent: int
    left: int
    blocked: bool = False

    def text(self) -> str:
        went = "runs into an enemy and stops at" if self.blocked else "moves to"
        return f"{self.unit} {went} {self.end} for {mp_text(self.spent)} MP; {mp_text(self.left)} left."


class Fell(Event, frozen=True, tag="pvp.fell"):
    kind = "fall"
    height: int
    onto: str

    def text(self) -> str:
        return f"{self.unit} drops {self.height / 2:g} levels onto {self.onto}."


class AttackRolled(Attacked, frozen=True, tag="pvp.attack_rolled"):
    command: str
    target: str
    part: str
    accuracy: Accuracy
    dice: tuple[int, ...]
    paid: str

    def text(self) -> str:
        mark = f"{self.target}'s {self.part}" if self.part else self.target or self.at
        result = f"{_rolled(self.dice)}{hits_text(self.hits)}"
        return f"{self.unit} {_VERBS[self.delivery]} {self.command} at {mark}: {result}."

    def why(self) -> tuple[str, ...]:
        return (str(self.accuracy), *([f"cost {self.paid}"] if self.paid else []))


class Wound(Struct, frozen=True):
    """One part's DP, each as before and after."""

    part: str
    armor: tuple[int, int]
    flesh: tuple[int, int]

    @property
    def total(self) -> int:
        return self.armor[0] - self.armor[1] + self.flesh[0] - self.flesh[1]

    def __str__(self) -> str:
        layers = (("armour", self.armor), ("flesh", self.flesh))
        return f"{self.part} " + ", ".join(f"{name} {old} to {new}" for name, (old, new) in layers if old != new)


class Damaged(Harmed, frozen=True, tag="pvp.damaged"):
    wounds: tuple[Wound, ...]
    rules: tuple[str, ...]

    def caption(self) -> str:
        if len(self.wounds) > 2:
            return f"-{max(wound.total for wound in self.wounds)} all over"
        return f"-{sum(wound.total for wound in self.wounds)}" if self.wounds else "no harm"

    def text(self) -> str:
        if not self.wounds:
            return f"{self.unit} takes no damage."
        if len(self.wounds) <= 2:
            return f"{self.unit}: {'; '.join(map(str, self.wounds))}."
        deep = [f"{wound.part} {wound.flesh[1]}" for wound in self.wounds if wound.flesh[0] != wound.flesh[1]]
        if not deep:
            return f"{self.unit} is hit in {len(self.wounds)} parts; the armour holds."
        more = f" and {len(deep) - 3} more" if len(deep) > 3 else ""
        return f"{self.unit} is hit in {len(self.wounds)} parts; flesh left: {', '.join(deep[:3])}{more}."

    def why(self) -> tuple[str, ...]:
        return self.rules


class Maimed(Event, frozen=True, tag="pvp.maimed"):
    kind = "critical"
    parts: tuple[str, ...]
    results: tuple[str, ...]

    def text(self) -> str:
        return f"{self.unit} loses {', '.join(self.parts)}{': ' * bool(self.results)}{'; '.join(self.results)}."


class Used(Event, frozen=True, tag="pvp.used"):
    """A command that is no attack."""

    kind = "command"
    command: str
    dice: tuple[int, ...]
    result: str
    paid: str

    def text(self) -> str:
        return f"{self.unit} uses {self.command}: {_rolled(self.dice)}{self.result}."

    def why(self) -> tuple[str, ...]:
        return (f"cost {self.paid}",) if self.paid else ()


class Drew(Event, frozen=True, tag="pvp.drew"):
    kind = "command"
    weapon: str

    def text(self) -> str:
        return f"{self.unit} equips {self.weapon}."


class Bled(Event, frozen=True, tag="pvp.bled"):
    kind = "upkeep"
    before: int
    after: int
    wounds: int
    drain: int
    regain: int

    def text(self) -> str:
        change = f"stays at {self.after}" if self.before == self.after else f"goes from {self.before} to {self.after}"
        return f"{self.unit} bleeds: Stamina {change}."

    def why(self) -> tuple[str, ...]:
        return (f"open wounds: {self.wounds} x -{self.drain}", f"recovery: {self.regain:+}")
