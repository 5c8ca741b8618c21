"""Small staged battles, in which `normal` plays red and blue does as it is told."""

from msgspec.structs import replace

from game import ai
from game.board.space import Spot
from game.engine.orders import End
from game.rules.threed.model import Points, Target, Weapon
from tests.threed.table import HIGH, LOW, SWORD, Table, chance, duelist, skill

LONG = " ".join(["c" * 44] * 5)
BOW = replace(SWORD, name="Bow", weight=30, penetration=80, range=100, ammunition=9, reload=2, projectile_force=60)
JAVELIN = replace(SWORD, name="Javelin", weight=70, penetration=60, range=40, count=2)
TWIG = Weapon(name="Twig", length=1, weight=1, natural=True)
FLAME = skill("Flame", time=2, modifier=60, damage_force=330, range=60, target=Target.ENEMY, drain=Points(mind=5))
DYING = Points(1, 5, 5, 5)


def start(second):
    """The initiative roll that starts a Duelist on a second from 1 to 9."""
    return {1: LOW, 9: HIGH}.get(second) or chance({2: 71, 3: 95, 4: 125, 5: 145, 6: 175, 7: 195, 8: 225}[second])


def stage(*units, starts=(1,), **terms):
    """Everyone is a Duelist unless named, and starts on second 9 unless `starts` says otherwise."""
    units = units or ("a red 0,0", "b blue 1,0")
    seconds = [*starts, *[9] * len(units)][: len(units)]
    sheets = {unit.split()[0]: duelist() for unit in units}
    return Table(*units, dice=[die for second in seconds for die in start(second)], **sheets | terms)


def choice(table, level="normal"):
    """The next order, without its unit."""
    return str(ai.decide(table._battle, level)).partition(": ")[2]


def play(table, rounds=1, sides=("red",)):
    """The orders that `normal` gives until that round ends. Any other side only ends its rounds."""
    battle, lines = table._battle, []
    while battle.decision and battle.view().clock.round <= rounds:
        assert len(lines) < 40 * rounds, "the round does not end"
        if battle.decision.side in sides:
            lines.append(choice(table))
            battle.submit(battle.read(f"{battle.decision.unit}: {lines[-1]}"))
        else:
            battle.submit(End(battle.decision.unit))
    return lines


def spots(*cells):
    return tuple(Spot(x, y, 0) for x, y in cells)
