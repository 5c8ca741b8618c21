"""The sides of a skirmish and their units."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from random import Random

from game.board.space import Spot, footprint
from game.engine.setup import Profile
from game.engine.words import plain
from game.files.library import Candidate

MOST_UNITS = 8
_LONGEST_ID = 20


@dataclass(eq=False)
class Member:
    """`spot` is None while the map has no room for it."""

    sheet: Path
    profile: Profile
    id: str = ""
    spot: Spot | None = None

    @property
    def footprint(self) -> tuple[Spot, ...]:
        return footprint(self.spot, self.profile.size) if self.spot else ()


@dataclass(eq=False)
class Squad:
    """Squads with the same `team` are allies. The first member is the leader, whom some goals name."""

    side: str
    seat: str
    team: int
    members: list[Member] = field(default_factory=list)


def draw_lots(roster: Sequence[Candidate], size: int, chance: Random) -> list[Candidate]:
    """Different units, as far as the roster goes."""
    sound = [candidate for candidate in roster if candidate.profile]
    return (chance.sample(sound, len(sound)) * size)[:size]


def name_members(members: Iterable[Member]) -> None:
    """Give each its sheet's name as an id that orders can use, with a number after the first of a name."""
    taken: set[str] = set()
    for member in members:
        name = " ".join(re.findall(r"\w+", plain(member.profile.name)))[:_LONGEST_ID].strip() or "Unit"
        ids = (f"{name} {number}" if number > 1 else name for number in count(1))
        member.id = next(unit for unit in ids if unit.casefold() not in taken)
        taken.add(member.id.casefold())
