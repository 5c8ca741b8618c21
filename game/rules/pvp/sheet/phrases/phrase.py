"""A parsed phrase, and the quantities that many kinds of phrase share."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from game.rules.pvp.sheet.problems import UnreadableError, scaled


class Term(NamedTuple):
    """A terminal of the grammar. `value` is the number, the name or the meaning that it stands for."""

    kind: str
    value: str = ""


class Phrase(NamedTuple):
    """`kind` is a rule of the grammar. Only a whole phrase has its `text` and `line`; its details do not."""

    kind: str
    parts: tuple["Phrase | Term", ...]
    text: str = ""
    line: int = 0

    def terms(self) -> Iterator[Term]:
        for part in self.parts:
            yield from part.terms() if isinstance(part, Phrase) else (part,)

    def has(self, *kinds: str) -> bool:
        """Whether it holds a term of any of these kinds."""
        return any(term.kind in kinds for term in self.terms())

    @property
    def negated(self) -> bool:
        return len(self.values("NOT", "UNLESS")) % 2 == 1

    def values(self, *kinds: str) -> list[str]:
        return [term.value for term in self.terms() if term.kind in kinds]

    def value(self, *kinds: str) -> str:
        """Empty if there is no such term."""
        return next(iter(self.values(*kinds)), "")

    def detail(self, kind: str) -> "Phrase | None":
        return next((part for part in self.parts if isinstance(part, Phrase) and part.kind == kind), None)

    def needed(self, kind: str, example: str) -> "Phrase":
        if found := self.detail(kind):
            return found
        raise UnreadableError(f"'{self.text[:80]}' does not say how much; write it like '{example}'")

    def number(self, scale: int = 1) -> int:
        """Its first number, in parts of `scale` to the whole."""
        return scaled(self.value("NUMBER"), scale)

    def percent(self) -> int:
        """Of a `share`, whether it is `half`, `50%`, `1/2` or `0.5x`."""
        if self.has("FACTOR"):
            return int(self.value("FACTOR"))
        if not self.has("SLASH"):
            return self.number(1 if self.has("PERCENT") else 100)
        above, below = map(Fraction, self.values("NUMBER"))
        if not below:
            raise UnreadableError("a fraction cannot be over 0; write it like '1/2'")
        return int(100 * above / below)

    def turns(self) -> int | None:
        """Of a `duration`. None is for ever."""
        if self.has("FOREVER"):
            return None
        turns = self.number() if self.has("NUMBER") else 1
        if not turns:
            raise UnreadableError("nothing lasts 0 turns; write it like 'for 1 turn'")
        return turns

    def ring(self) -> tuple[int, int]:
        """Of an `area`: the nearest and the farthest tile."""
        numbers = [scaled(number) for number in self.values("NUMBER")] or [1]
        if len(numbers) == 1:
            return numbers[0] if self.has("AWAY") and not self.has("WITHIN", "MOST") else min(1, *numbers), numbers[0]
        near, far = numbers
        if near > far:
            raise UnreadableError(f"the distance runs backward; write it as '{far}-{near}'")
        return near, far

    def sign(self) -> int:
        """Whether it adds or takes away."""
        if self.has("MINUS", "LOSE", "TAKE", "LESS", "NOT"):
            if not self.has("PLUS", "RESTORE"):
                return -1
        elif self.has("PLUS", "GAIN", "RESTORE", "RELOAD", "HEAL", "MORE"):
            return 1
        raise UnreadableError(f"'{self.text[:80]}' could be a gain or a loss; write one sign, + or -, on the number")
