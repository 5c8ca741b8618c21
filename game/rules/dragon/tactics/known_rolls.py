"""Each unit's rolls and flags under the boons that it has in the sandbox, remembered from thought to thought."""

from functools import lru_cache

from game.engine.components import Identity
from game.engine.index import reads
from game.engine.view import View
from game.rules.dragon.components import Statuses
from game.rules.dragon.model import Boon, Codex, Fighter, Result
from game.rules.dragon.rolls import Purpose, roller_of, second_chance
from game.rules.dragon.tactics.chances import Roll, roll_of
from game.rules.dragon.traits import codex_of, statuses_on

_Held = tuple[tuple[str, Boon, int], ...]
"""Each with its name, and what it adds."""


class KnownRolls:
    """A die under some boons. Units that roll alike share one, so it is a cheap key."""

    def __init__(self, boons: _Held) -> None:
        self.flags = frozenset(flag for _, boon, _ in boons for flag in boon.flags)
        self.rolls: dict[Purpose, Roll] = {}


@lru_cache(maxsize=4096)
def _shared(codex: Codex, region: str, fighter: Fighter, boons: _Held, has_second_chance: bool) -> KnownRolls:
    """The arguments are all that a roll depends on."""
    return KnownRolls(boons)


@reads(Statuses, Fighter, Identity)
def known_rolls(view: View, unit: str) -> KnownRolls:
    statuses = statuses_on(view, unit)
    boons = tuple([(status.name, status.boon, status.add) for status in statuses])
    is_lucky = bool(statuses and second_chance(view, statuses))
    return _shared(codex_of(view), view.setup.region, view.get(unit, Fighter), boons, is_lucky)


def roll_for(view: View, unit: str, purpose: Purpose) -> Roll:
    rolls = known_rolls(view, unit).rolls
    if purpose not in rolls:
        rolls[purpose] = roll_of(roller_of(view, unit, purpose))
    return rolls[purpose]


PLAIN = {result: Purpose(result) for result in Result}
