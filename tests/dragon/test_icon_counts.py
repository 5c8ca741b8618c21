"""What each special icon counts for, on every occasion, by the rulebook and the base game's rules."""

import pytest

from game.rules.dragon.model import Reroll, Result
from game.rules.dragon.rolls import Purpose, roller_of
from tests.dragon.table import CODEX, Table, dummy

OCCASIONS = (
    Purpose(Result.MELEE),
    Purpose(Result.MELEE, against_dragon=True),
    Purpose(Result.MISSILE),
    Purpose(Result.MISSILE, against_dragon=True),
    Purpose(Result.MAGIC),
    Purpose(Result.MANEUVER),
    Purpose(Result.SAVE, against_melee=True),
    Purpose(Result.SAVE),
)
# With X as 4. `!` allows no save, `+` rolls again, and `*` does something besides counting.
#                     melee  dragon  missile dragon magic  move   melee save, other save
TABLE = """
Attune                -      -      -      -      4*     -      -      -
Bash                  -      -      -      -      -      -      *      4
Belly                 -      -      -      -      -      -      *      *
Breath                *      *      -      -      -      -      -      -
Bullseye              -      -      4!     4!     -      -      -      -
Cantrip               *      *      *      *      4      -      *      *
Charm                 *      *      -      -      -      -      *      *
Claws                 4      4      -      -      -      -      -      -
Coil                  4*     4      -      -      -      -      -      -
Confuse               *      *      *      *      -      -      -      -
Convert               *      *      -      -      -      -      -      -
Counter               4      4      -      -      -      -      4*     4
Create Fireminions    4      4      4      4      4      4      4      4
Crush                 -      -      *      4      -      -      -      -
Decapitate            *      4      -      -      -      -      -      -
Dispel Magic          -      -      -      -      -      -      -      -
Double Strike         4+     4+     -      -      -      -      -      -
Elevate               *      *      *      *      *      4*     *      *
Entangle              *      *      -      -      -      -      -      -
Ferry                 *      *      *      *      *      -      *      *
Firebreath            4!*    4!*    -      -      -      -      -      -
Firecloud             *      *      *      *      -      -      -      -
Firewalking           *      *      *      *      *      4      *      *
Flame                 *      *      -      -      -      -      -      -
Flurry                4+     4+     -      -      -      -      4      -
Fly                   -      -      -      -      -      4      4      4
Galeforce             *      *      *      *      *      -      -      -
Gore                  2*     4      -      -      -      -      -      -
Hug                   4!*    4      -      -      -      -      -      -
Illusion              *      *      *      *      *      -      -      -
Impale                -      -      *      4      -      -      -      -
Jaws                  4      4      -      -      -      -      -      -
Kick                  4!     4!     -      -      -      -      4      4
Logo                  4      4      4      4      4      4      4      4
Plague                *      *      -      -      -      -      -      -
Poison                *      *      -      -      -      -      -      -
Regenerate            *      *      *      *      *      -      4      4
Rend                  4+     4+     -      -      -      4      -      -
Rise from the Ashes   -      -      -      -      -      -      4      4
Roar                  *      *      -      -      -      -      -      -
Scare                 *      *      -      -      -      -      -      -
Screech               *      *      -      -      -      -      -      -
Seize                 -      -      *      *      -      -      -      -
Slay                  *      *      -      -      -      -      -      -
Smite                 4!     4      -      -      -      -      -      -
Smother               *      *      -      -      -      -      -      -
Sneak Attack          4      4      4!     4!     *      -      -      -
Sortie                4      4      -      -      -      -      4      4
Stone                 4!     4      4!     4      -      -      -      -
Stun                  +*     +*     -      -      -      -      -      -
Summon Dragon         -      -      -      -      +*     -      -      -
Surprise              *      *      -      -      -      -      -      -
Swoop                 *      *      *      *      -      -      -      -
Tail                  4+     4+     -      -      -      -      -      -
Trample               4      4      -      -      -      4      -      -
Treasure              *      *      -      -      -      -      -      -
Trumpet               *      *      -      -      -      -      *      *
Vanish                -      -      -      -      -      -      4*     4*
Wave                  *      *      -      -      -      *      -      -
Wayfare               -      -      -      -      -      4*     -      -
Web                   *      *      *      *      -      -      -      -
Wing                  4*     4*     -      -      -      -      -      -
Wither                *      *      -      -      -      -      -      -
"""
EXPECTED = {name.strip(): row for name, *row in (line.rsplit(maxsplit=8) for line in TABLE.strip().splitlines())}


def told(worth):
    signs = "!" * bool(worth.piercing) + "+" * (worth.reroll is not Reroll.NO) + "*" * bool(worth.mark)
    return f"{worth.points + worth.piercing or ''}{signs}" or "-"


@pytest.mark.parametrize("icon", CODEX.icons, ids=lambda icon: icon.key)
def test_an_icon_counts_only_where_its_rules_say(icon):
    view = Table(a=dummy(icon=icon.key)).view
    assert [told(roller_of(view, "a", purpose).die[-1]) for purpose in OCCASIONS] == EXPECTED[icon.name]
