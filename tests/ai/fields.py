"""Units on drawn boards, and the moves that an AI makes with them."""

from functools import cache, partial

from msgspec.structs import replace

from game import ai
from game.board.space import Spot
from game.engine.battle import Battle
from game.engine.components import Side
from game.engine.dice import Dice
from game.engine.orders import End
from game.engine.setup import Recruit, Setup
from game.files.sheets import read_sheet
from game.files.shipped import UNITS
from game.rules.pvp import RULESET
from game.rules.pvp.components import Affliction, Afflictions, Body, Equipped, Stores
from game.rules.pvp.model import Sheet
from tests.boards import FIELD, board


@cache
def profile(sheet):
    return read_sheet(UNITS / RULESET.name / f"{sheet}.txt", RULESET).profile


OWN = {type(component): component for component in profile("soldier").components}


def recruit(sheet, unit, side, x, y, h=0, *, flesh=(), armor=(), stocks=(), holding=None, facing=None, **changes):
    """A shipped unit. `flesh`, `armor` and `stocks` map the names of parts and stocks to what is left of them.

    It suffers any `ailments`, and any other keyword replaces that field of its sheet.
    """

    def changed(names, amounts, changes):
        assert set(changes) <= set(names), names
        return tuple(dict(changes).get(name, amount) for name, amount in zip(names, amounts, strict=True))

    own = {type(component): component for component in profile(sheet).components}
    parts, labels = [part.name for part in own[Sheet].anatomy.parts], [stock.label for stock in own[Sheet].stocks]
    own |= {
        Afflictions: Afflictions(tuple(Affliction(each, turns=each.turns) for each in changes.pop("ailments", ()))),
        Sheet: replace(own[Sheet], **changes),
        Body: Body(changed(parts, own[Body].flesh, flesh), changed(parts, own[Body].armor, armor)),
        Stores: Stores(changed(labels, own[Stores].amounts, stocks)),
        Equipped: Equipped((holding,)) if holding else own[Equipped],
    }
    return Recruit(unit, side, replace(profile(sheet), components=tuple(own.values())), Spot(x, y, h), facing)


soldier = partial(recruit, "soldier")


def field(*units, drawing=FIELD, seed=1, options=(), goals=(), turn_order="teams"):
    """Blue moves first, unless it is on the timeline."""
    setup = Setup("Field", turn_order, 40, options, goals)
    return Battle.begin(RULESET, setup, board(drawing), (Side("blue"), Side("red")), units, Dice(seed))


def move(battle, level="normal"):
    """Let the AI make one unit's whole move, and return its order lines without the unit."""
    given = []
    while battle.decision and not (given and isinstance(given[-1], End)):
        assert len(given) < 30, "the move does not end"
        given.append(ai.decide(battle, level))
        battle.submit(given[-1])
    return [str(order).partition(": ")[2] for order in given]


def against_idlers(battle, rounds):
    """Blue's order lines over some rounds in which red only ends its moves."""
    lines = []
    while battle.decision and battle.view().clock.round <= rounds:
        if battle.decision.side == "blue":
            lines += move(battle)
        else:
            battle.submit(next(order for order in battle.options() if isinstance(order, End)))
    return lines


def uses(lines):
    return [line.removeprefix("use ") for line in lines if line.startswith("use ")]
