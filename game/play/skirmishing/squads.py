"""The sides of a skirmish and their units."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count, cycle
from pathlib import Path
from random import Random

from game.board.space import Spot, footprint
from game.engine.markup import plain
from game.engine.reading.naming import without_nickname
from game.engine.setup import Profile
from game.files.library import Candidate
from game.files.shipped import is_shipped

MOST_UNITS, USUAL_SQUAD = 8, 3
CALL_SIGNS = {
    "blue": ("Tide", "Rain", "Jay", "Sky", "Mist", "Cove", "Hail", "Lake"),
    "red": ("Fox", "Rust", "Ruby", "Coal", "Pyre", "Clay", "Dusk", "Kiln"),
    "green": ("Moss", "Ivy", "Fern", "Oak", "Newt", "Yew", "Kelp", "Pine"),
    "yellow": ("Sol", "Bee", "Dune", "Rye", "Lark", "Flax", "Gold", "Wax"),
}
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
    sound = [candidate for candidate in roster if candidate.profile and candidate.profile.drawable]
    return (chance.sample(sound, len(sound)) * size)[:size]


def name_members(squads: Sequence[Squad]) -> None:
    """A stock unit gets a call sign, which fits over a figure's head. A player's character keeps its own name."""
    taken: set[str] = set()
    sides = {squad.side for squad in squads}
    spare = cycle(CALL_SIGNS[side] for side in sorted(CALL_SIGNS, key=sides.__contains__))  # for a map's own sides
    for squad in squads:
        for member, sign in zip(squad.members, CALL_SIGNS.get(squad.side) or next(spare), strict=False):
            own = _short_name(member.profile.name)
            name = own if own and not is_shipped(member.sheet) else sign
            ids = (f"{name} {number}" if number > 1 else name for number in count(1))
            member.id = next(unit for unit in ids if unit.casefold() not in taken)
            taken.add(member.id.casefold())


def _short_name(name: str) -> str:
    """One that an order can hold. A long one loses its nickname, and then whole words from its end."""
    words = re.findall(r"\w+", plain(name))
    if len(" ".join(words)) > _LONGEST_ID:
        words = re.findall(r"\w+", without_nickname(name)) or words
    while len(" ".join(words)) > _LONGEST_ID and len(words) > 1:
        words.pop()
    return " ".join(words)[:_LONGEST_ID]
