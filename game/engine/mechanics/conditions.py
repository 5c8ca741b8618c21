"""What a unit is under for a while: ailments, boons and skills in force. A ruleset says what each does."""

from collections.abc import Callable, Hashable
from typing import Generic, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.engine.components import Component
from game.engine.state import State


class Condition(Struct, frozen=True):
    def key(self) -> Hashable | None:
        """A new condition takes the place of any with the same key. With None, it adds to them."""
        raise NotImplementedError


class ByTurns(Condition, frozen=True, kw_only=True):
    """`turns` counts its holder's turns that have yet to begin under it. With None, it lasts until it is lifted."""

    turns: int | None

    @property
    def is_spent(self) -> bool:
        return self.turns == 0


Held = TypeVar("Held", bound=Condition)
Timed = TypeVar("Timed", bound=ByTurns)


class Conditions(Component, Generic[Held], frozen=True):
    """The base of each ruleset's own, which names the kind held so that a save can be read by type."""

    held: tuple[Held, ...] = ()

    def plus(self, new: Held) -> Self:
        kept = self.without(lambda old: new.key() is not None and old.key() == new.key())
        return replace(self, held=(*kept.held, new))

    def without(self, ends: Callable[[Held], bool]) -> Self:
        return replace(self, held=tuple(each for each in self.held if not ends(each)))


def impose(state: State, holder: str, kind: type[Conditions[Held]], new: Held) -> None:
    state.put(holder, (state.find(holder, kind) or kind()).plus(new))


def lift(state: State, holder: str, kind: type[Conditions[Held]], ends: Callable[[Held], bool]) -> list[Held]:
    """Returns those that ended."""
    own = state.find(holder, kind)
    if not (own and own.held):
        return []
    if ended := [each for each in own.held if ends(each)]:
        state.put(holder, own.without(ends))
    return ended


def count_down(state: State, unit: str, kind: type[Conditions[Timed]]) -> None:
    """As one of the unit's turns begins."""
    if (own := state.find(unit, kind)) and own.held:
        state.put(unit, kind(tuple(replace(each, turns=each.turns and each.turns - 1) for each in own.held)))
