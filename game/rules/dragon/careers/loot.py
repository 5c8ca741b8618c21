"""What a victory brings besides experience. The rulebook leaves that to a referee, so these rules are our own."""

from collections.abc import Callable, Mapping, Sequence

from game.rules.dragon.careers.character import Character
from game.rules.dragon.careers.roster import grade_of
from game.rules.dragon.model import Item
from game.rules.dragon.sheet.belongings import MOST_ITEMS

LOOT_DIE = 6


def search(
    items: Sequence[Item], killed: int, greatest: int, roll: Callable[[int], int]
) -> tuple[Item | None, int | None]:
    """An item of a grade up to the `greatest` health, if a die shows at most the health `killed`; and that die."""
    lesser = [item for item in items if grade_of(item) <= greatest]
    if not (killed and lesser):
        return None, None
    face = roll(LOOT_DIE)
    return lesser[roll(len(lesser)) - 1] if face <= killed else None, face


def bearer_for(item: Item, members: Mapping[int, Character]) -> int | None:
    """One who would use it, and has faces to set it off. Among equals, the one who holds least."""

    def claim(place: int) -> tuple[bool, bool, int]:
        member = members[place]
        return bool(member.why_idle(item)), not member.shows(item.kind), len(member.fighter.items)

    return min((place for place in members if len(members[place].fighter.items) < MOST_ITEMS), key=claim, default=None)
