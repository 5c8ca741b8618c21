"""What PVP-RP writes in the log."""

from collections.abc import Sequence

from msgspec import Struct

from game.board.space import Spot
from game.engine.english import counted, listed, said_of
from game.engine.events import Affected, Attacked, Blame, Delivery, Essence, Event, Harmed
from game.engine.showing.essences import essence_in
from game.rules.pvp.accuracy import Accuracy
from game.rules.pvp.model import mp_text

_DODGED = "dodged"


def hits_text(hits: int) -> str:
    return "a miss" if hits == 0 else "1 hit" if hits == 1 else f"{hits} hits"


def _rolled(dice: tuple[int, ...], joint: str) -> str:
    return f"rolls {' + '.join(map(str, dice))}{joint} " if dice else ""


def _dice(accuracy: Accuracy, dice: tuple[int, ...]) -> list[str]:
    total = f" = {sum(dice)}" * (len(dice) > 1)
    return [f"the d{accuracy.sides} shows {' + '.join(map(str, dice))}{total}"] if dice else []


class Moved(Event, frozen=True, tag="pvp.moved"):
    """`stopped` says how, if the move was cut short."""

    kind = "move"
    end: Spot
    spent: int
    left: int
    stopped: str = ""

    def text(self) -> str:
        went = f"{self.stopped} and stops at" if self.stopped else "moves to"
        return f"{self.unit} {went} {self.end} for {mp_text(self.spent)} MP; {mp_text(self.left)} left."


class Fell(Event, frozen=True, tag="pvp.fell"):
    kind = "fall"
    height: int
    onto: str

    def text(self) -> str:
        levels = self.height / 2 if self.height % 2 else self.height // 2
        return f"{self.unit} drops {counted(levels, 'level')} onto {self.onto}."


class AttackRolled(Attacked, frozen=True, tag="pvp.attack_rolled"):
    """`mark` is who or what was aimed at. `twists` are the further rules and dice that decided where it went."""

    prose = ("twists",)
    command: str
    mark: str
    accuracy: Accuracy
    dice: tuple[int, ...]
    paid: str
    is_counter: bool = False
    twists: tuple[str, ...] = ()
    is_launched: bool = False
    """It arcs like a throw, but from a weapon."""

    def text(self) -> str:
        if _DODGED in self.twists:
            results = [
                *[hits_text(self.hits)] * bool(self.hits),
                f"{'but ' * bool(self.hits or self.dice)}it is dodged",
            ]
        else:
            results = [hits_text(self.hits), *self.twists]
        rolled = _rolled(self.dice, " for" if self.hits else ",")
        return f"{self.unit} {self._deed()}: {rolled}{', '.join(results)}."

    def _deed(self) -> str:
        if self.is_counter or self.delivery is Delivery.BLOW:
            return f"strikes {'back at ' * self.is_counter}{self.mark} with {self.command}"
        is_thrown = self.delivery is Delivery.THROW and not self.is_launched
        return f"{'throws' if is_thrown else 'fires'} {self.command} at {self.mark}"

    def why(self) -> tuple[str, ...]:
        lots = (twist for twist in self.twists if twist != _DODGED)
        return (str(self.accuracy), *_dice(self.accuracy, self.dice), *lots, *[f"cost {self.paid}"] * bool(self.paid))


class AttackRolledWithAura(AttackRolled, frozen=True, kw_only=True, tag="pvp.discharged"):
    """An attack by flame, shock or the like."""

    aura: Essence

    def essence(self) -> Essence:
        return self.aura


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


def _each(wounds: Sequence[Wound]) -> str:
    return "; ".join(map(str, wounds))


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
            return f"{self.unit} loses {sum(wound.total for wound in self.wounds)} DP: {_each(self.wounds)}."
        deep = [f"{wound.part} {wound.flesh[1]}" for wound in self.wounds if wound.flesh[0] != wound.flesh[1]]
        if not deep:
            return f"{self.unit} is hit in {len(self.wounds)} parts; the armour holds."
        more = f" and {len(deep) - 3} more" if len(deep) > 3 else ""
        return f"{self.unit} is hit in {len(self.wounds)} parts; flesh left: {', '.join(deep[:3])}{more}."

    def why(self) -> tuple[str, ...]:
        return self.rules

    def blame(self, step: Sequence[Event], past: Sequence[Event]) -> Blame:
        """A command lands in one step, with the falls that it causes. Any other harm names its cause in its rules."""
        points = sum(wound.total for wound in self.wounds)
        if deed := next((event for event in step if isinstance(event, AttackRolled | Used)), None):
            return Blame(points, deed.command, deed.unit)
        return Blame(points, self.rules[0].partition("(")[2].removesuffix(")"))


class Maimed(Event, frozen=True, tag="pvp.maimed"):
    kind = "critical"
    parts: tuple[str, ...]
    results: tuple[str, ...]

    def text(self) -> str:
        return f"{self.unit} loses its {listed(self.parts)}{': ' * bool(self.results)}{'; '.join(self.results)}."


class Used(Affected, frozen=True, tag="pvp.used"):
    """A command that is no attack. What it does follows in other events."""

    kind = "command"
    prose = ("result",)
    command: str
    mark: str
    accuracy: Accuracy
    dice: tuple[int, ...]
    result: str
    paid: str

    def caption(self) -> str:
        return self.command

    def text(self) -> str:
        result = f"{_rolled(self.dice, ', and')}{self.result}".removesuffix(", and ")
        return f"{self.unit} uses {self.command}{f' on {self.mark}' * bool(self.mark)}{': ' * bool(result)}{result}."

    def why(self) -> tuple[str, ...]:
        rolled = [str(self.accuracy), *_dice(self.accuracy, self.dice)] if self.dice else []
        return (*rolled, *[f"cost {self.paid}"] * bool(self.paid))


class Changed(Affected, frozen=True, tag="pvp.changed"):
    """What an effect did to a unit: `words` follow its name in the log."""

    kind = "effect"
    prose = ("words",)
    words: str
    brief: str = ""
    rules: tuple[str, ...] = ()

    def why(self) -> tuple[str, ...]:
        return self.rules

    def caption(self) -> str:
        return self.brief

    def essence(self) -> Essence:
        if self.words.startswith("suffers "):
            return essence_in(self.brief)
        return "mending" if self.brief == "cured" else ""

    def text(self) -> str:
        return said_of(str(self.unit), self.words)


class Mended(Affected, frozen=True, tag="pvp.mended"):
    kind = "mend"
    wounds: tuple[Wound, ...]

    def caption(self) -> str:
        return f"+{-sum(wound.total for wound in self.wounds)}"

    def essence(self) -> Essence:
        return "mending"

    def text(self) -> str:
        if not self.wounds:
            return f"{self.unit} needs no mending."
        where = f" over {len(self.wounds)} parts" if len(self.wounds) > 2 else f": {_each(self.wounds)}"
        return f"{self.unit} regains {self.caption()[1:]} DP{where}."


class Cracked(Event, frozen=True, tag="pvp.cracked"):
    kind = "terrain"
    blocks: tuple[tuple[Spot, str, int], ...]
    """Each block's top, its terrain, and the DP that it has left."""

    def text(self) -> str:
        if len(self.blocks) > 1:
            return f"{len(self.blocks)} blocks are damaged."
        top, terrain, left = self.blocks[0]
        return f"The {terrain} block at {top} has {left} DP left."


class Drew(Event, frozen=True, tag="pvp.drew"):
    kind = "command"
    weapon: str

    def text(self) -> str:
        return f"{self.unit} equips {self.weapon}."


class Bled(Event, frozen=True, tag="pvp.bled"):
    """`drains` are what took Stamina at the start of a turn, each with how much."""

    kind = "upkeep"
    before: int
    after: int
    drains: tuple[tuple[str, int], ...]
    regain: int
    bleeding: bool

    def text(self) -> str:
        is_level = self.before == self.after
        if is_level and self.bleeding:
            return f"{self.unit} bleeds, but keeps its {self.after} Stamina."
        change = f"stays at {self.after}" if is_level else f"goes from {self.before} to {self.after}"
        return said_of(str(self.unit), f"bleeds: Stamina {change}" if self.bleeding else f"'s Stamina {change}")

    def why(self) -> tuple[str, ...]:
        return (*(f"{cause}: {-amount:+}" for cause, amount in self.drains), f"recovery: {self.regain:+}")
