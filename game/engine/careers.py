"""The record in which a ruleset says how characters are made, weighed, and kept between battles.

A character is the text of its sheet, at every stage. What a builder, a battle or a camp does to it is written there,
so `check` reads it, a player can post it, and a warband needs no second model of it.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from msgspec import Struct, field
from msgspec.structs import replace

from game.engine.events import Entry, Event
from game.engine.ruleset import Shelf
from game.engine.setup import Profile
from game.engine.showing.forms import Change, Form, Typed
from game.engine.view import View

GONE = ""
"""In place of the sheet of one who is lost for good."""


class Company(Struct, frozen=True):
    """All of a warband that its ruleset sees. `stores` are what they hold in common, such as coin or days passed."""

    sheets: tuple[str, ...]
    stores: dict[str, int] = field(default_factory=dict)

    def with_sheet(self, index: int, sheet: str) -> Self:
        return replace(self, sheets=(*self.sheets[:index], sheet, *self.sheets[index + 1 :]))

    def with_stores(self, **amounts: int) -> Self:
        return replace(self, stores=self.stores | amounts)


class Aftermath(NamedTuple):
    """A battle that is over, with nothing hidden."""

    view: View
    log: Sequence[Entry[Event]]
    side: str
    units: Mapping[int, str]
    """The unit of each who fought, by the place of its sheet in the company. The others stayed in camp."""

    @property
    def is_won(self) -> bool:
        return self.view.outcome is not None and self.side in self.view.outcome.winners


@dataclass(frozen=True, kw_only=True, eq=False)
class Careers:
    """Each `int` is a seed, from which any dice come. Every sheet passed in is one that `read_sheet` accepts."""

    # Making
    fresh_sheet: Callable[[Shelf, int], str]
    """What a builder opens with."""
    builder: Callable[[str, Shelf, int], Form[str]] | None
    """It has a `Typed` labelled Name. With None, a sheet is edited as text alone, and begins with its name."""
    random_sheet: Callable[[Shelf, int], str]
    """A new character that is legal, has a name, and can fight."""
    suffix: str = ".toml"

    # Weighing
    strength: Callable[[Profile], int]
    """As it stands, wounds and all, with 100 for the stock unit. Sides whose sums are equal win about equally often."""
    veterans: Callable[[str, Shelf], Iterable[str]] = lambda sheet, shelf: ()
    """A shipped unit's sheet, grown stronger, for a warband that would otherwise outgrow its enemies."""

    # Keeping
    bar: Callable[[str, Shelf], str] = lambda sheet, shelf: ""
    """Why a character may not join a warband, if it may not."""
    debrief: Callable[[Company, Aftermath, Shelf, int], Change[Company]]
    """The company as it comes back: hurt, wiser, and with `GONE` in the places of the dead."""
    camp: Callable[[Company, Shelf, int], Form[Company]]
    """What they do together. The company may be empty."""
    tent: Callable[[Company, int, Shelf, int], Form[Company]]
    """What the member at this place does alone."""
    returns_to_checkpoint: bool = False
    """Whether a lost battle is undone, in place of a debrief."""

    def renamed(self, sheet: str, shelf: Shelf, old: str, new: str) -> str:
        """Raises InputError."""
        if self.builder is None:
            return re.sub(re.escape(old), lambda _: new, sheet, count=1, flags=re.IGNORECASE)
        controls = self.builder(sheet, shelf, 0).controls()
        return next(each for each in controls if isinstance(each, Typed) and each.label == "Name").enter(new).subject
