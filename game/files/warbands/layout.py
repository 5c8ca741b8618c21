"""What a warband's save holds. With its campaign's battles inside it, it needs no other file."""

from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from game.engine.careers import Company

MOST_MEMBERS, MOST_CHAPTERS, LONGEST_NAME = 12, 50, 48


class Fellow(Struct, frozen=True, omit_defaults=True):
    """A member. All that its rules know of it is in `sheet`."""

    sheet: str
    picture: bytes = b""
    rests: bool = False
    """Whether it stays in camp when the others march."""
    battles: int = 0


class Cards(Struct, frozen=True):
    """One of the player's card files, by its name alone."""

    name: str
    text: str


class Chapter(Struct, frozen=True, omit_defaults=True):
    title: str
    side: str
    battle: bytes
    """A compressed battle save from before any order, so that it is migrated as any other is."""
    seats: dict[str, str] = field(default_factory=dict)
    before: str = ""
    after: str = ""
    recruits: tuple[Fellow, ...] = ()
    is_checkpoint: bool = True


class Checkpoint(Struct, frozen=True):
    reached: int
    fellows: tuple[Fellow, ...]
    stores: dict[str, int]


class Journey(Struct, frozen=True):
    """A campaign, of which `reached` chapters have been won."""

    name: str
    description: str
    chapters: tuple[Chapter, ...]
    reached: int = 0
    checkpoint: Checkpoint | None = None

    @property
    def chapter(self) -> Chapter | None:
        return self.chapters[self.reached] if self.reached < len(self.chapters) else None


class Sortie(Struct, frozen=True):
    """The latest battle that they marched to. It is known by the seed of its dice, which a rematch does not share."""

    title: str
    seed: int
    side: str
    units: dict[str, int]
    """The place in the warband of each unit."""
    is_chapter: bool = False
    is_over: bool = False


class Warband(Struct, frozen=True):
    name: str
    ruleset: str
    seed: int
    changes: int = 0
    """With the seed, it gives the camp's next dice, so that quitting rolls nothing again."""
    fellows: tuple[Fellow, ...] = ()
    stores: dict[str, int] = field(default_factory=dict)
    cards: tuple[Cards, ...] = ()
    news: tuple[str, ...] = ()
    """What came of the last battle."""
    chronicle: tuple[str, ...] = ()
    """A line for each battle, the oldest first."""
    journey: Journey | None = None
    sortie: Sortie | None = None

    @property
    def company(self) -> Company:
        return Company(tuple(fellow.sheet for fellow in self.fellows), self.stores)

    @property
    def chapter(self) -> Chapter | None:
        return self.journey.chapter if self.journey else None

    @property
    def is_afield(self) -> bool:
        return self.sortie is not None and not self.sortie.is_over

    def with_company(self, company: Company) -> Self:
        """Without those who are gone."""
        pairs = zip(self.fellows, company.sheets, strict=True)
        fellows = tuple(replace(fellow, sheet=sheet) for fellow, sheet in pairs if sheet)
        return replace(self, fellows=fellows, stores=company.stores)
