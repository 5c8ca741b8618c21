"""Small staged battles, in which `normal` plays red and blue passes."""

from msgspec.structs import replace

from game import ai
from game.board.space import Spot
from game.engine.dice import Dice
from game.engine.orders import End
from game.rules.dragon.components import Magic, Turns
from game.rules.dragon.model import Codex
from game.rules.dragon.steps.death import fall
from game.rules.dragon.traits import codex_of
from tests.dragon.table import Table

LONG = " ".join(["c" * 30] * 7)
WIDE = " ".join(["c" * 22] * 16)


def stage(*units, actions=1, dead="", **terms):
    """`a` is to act, with so many actions. Dragons have done nothing yet, and the dice are seeded from here on."""
    table = Table(*units, **terms)
    while table.wanted.endswith("attack"):
        table.play(f"{table.wanted.split(chr(39))[0]} belly")
    table.begin("a").until("a")
    table.view.put("a", replace(table.view.get("a", Turns), left=actions))
    for unit in dead:
        fall(table.view, unit, "staged", is_gone=False)
    table.view.dice = Dice(1)
    table._battle.restore(table._battle.snapshot())
    return table


def casting(*units, points, book=(), **terms):
    """`a` has rolled for magic, and has so many points. With a `book`, there are no other spells."""
    table = stage(*units, **terms)
    table.order("a: magic")
    table.view.put("a", Magic(points))
    if book:
        codex = codex_of(table.view)
        spells = tuple(codex.spell_named.get(spell, spell) for spell in book)
        table.view.share(Codex(codex.icons, spells, codex.species, codex.regions, codex.breaths, codex.dice))
    return table


def decide(table, level="normal"):
    return ai.decide(table._battle, level)


def choice(table, level="normal"):
    """The next order, without its unit."""
    return str(decide(table, level)).partition(": ")[2]


def obey(table):
    line = choice(table)
    table._battle.submit(table._battle.read(f"{table.asked}: {line}"))
    return line


def turn(table):
    """`a`'s orders for the rest of the round, while all others pass."""
    lines = []
    while table.asked and table.view.clock.round == 1:
        if table.asked == "a":
            lines.append(obey(table))
        elif table.view.get("a", Turns).left:
            table._battle.submit(End(table.asked))
        else:
            break
    return lines


def casts(table):
    """The spells of the casting that is open, without their targets."""
    names = []
    while (order := decide(table)).verb() != "end":
        names += [order.spell] if order.verb() == "cast" else []
        table._battle.submit(order)
        if not table.asked:
            break
    return names


def play(table, rounds=1, sides=("red",)):
    """The orders that `normal` gives until that round ends."""
    battle, lines = table._battle, []
    while battle.decision and battle.view().clock.round <= rounds:
        assert len(lines) < 40 * rounds, "the round does not end"
        if battle.decision.side in sides:
            lines.append(obey(table))
        else:
            battle.submit(End(battle.decision.unit))
    return lines


def spots(*cells):
    return tuple(Spot(x, y, 0) for x, y in cells)
