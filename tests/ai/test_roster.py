"""`normal` with the shipped units: it finds a use for every command, and breaks no rule under any option."""

from functools import partial

import pytest

from game import ai
from game.board.space import Direction, Spot
from game.engine.goals import Goal, GoalKind
from game.engine.orders import End
from game.files.sheets import shipped_units
from game.rules.pvp import RULESET
from game.rules.pvp.model import Ailment, Bar, Sheet, StockKind
from tests.ai.fields import field, profile, recruit
from tests.ai.usage import commands_fired, commands_in_force

SHEETS = [path.stem for path in shipped_units(RULESET)]
YARD = " ".join(["c" * 9] * 3)
DAZE = Ailment("Daze", 3, bars=(Bar.PRIMARIES,))


def sheet_of(name):
    return next(component for component in profile(name).components if isinstance(component, Sheet))


def left_with(name, amount, *kinds):
    return {"stocks": {stock.label: amount for stock in sheet_of(name).stocks if stock.kind in kinds}}


def battered(name):
    parts = sheet_of(name).anatomy.parts
    return {"armor": {part.name: 0 for part in parts}, "flesh": {part.name: part.flesh * 2 // 5 for part in parts}}


def situations(name):
    """A unit's own state, the others, and the field. None tells it what to do."""
    blue, red = partial(recruit, side="blue", unit="f"), partial(recruit, side="red", unit="b")
    for foe in ("soldier", "crawler", "warden"):
        yield {}, [red(foe, x=8, y=1)], {"drawing": YARD}
    for gap in (3, 1, 6):  # no one can close in, or get away
        for foe in ("soldier", "wasp"):
            yield {}, [red(foe, x=gap, y=0)], {"drawing": "c" + "." * (gap - 1) + "c"}
    lull = {"drawing": "ccc" + "." * 12 + "c"}
    for weapon in sheet_of(name).weapons():
        yield {"holding": weapon, **left_with(name, 0, StockKind.ROUNDS)}, [red("soldier", x=15, y=0)], lull
    worn = left_with(name, 5, StockKind.STAMINA, StockKind.STATUS)
    yield battered(name) | worn, [red("soldier", x=15, y=0)], lull
    needy = blue("soldier", x=2, y=0, ailments=[DAZE], stocks={"Rifle magazines": 0}, **battered("soldier"))
    yield {}, [needy, red("soldier", x=15, y=0)], lull
    yield {}, [red("soldier", x=2, y=0, facing=Direction.EAST, flesh={"Head": 40})], {"drawing": "ccc"}
    yield {}, [red("soldier", x=4, y=0, facing=Direction.EAST)], {"drawing": "c...c"}
    yield {}, [red("soldier", x=13, y=0)], {"drawing": "c" + "." * 3 + "c" * 10}
    crowd = [red("crawler", x=x, y=y, unit=f"b{x}{y}") for x, y in ((3, 0), (4, 0), (3, 1))]
    yield {}, crowd, {"drawing": "c..cc ...cc"}
    yield {}, [red("soldier", x=9, y=y, unit=f"b{y}") for y in range(3)], {"drawing": "c........c " + ".........c " * 2}
    yield {}, [red("soldier", x=6, y=0)], {"drawing": "c.X...c"}
    snipers = [red("sergeant", x=4, y=y, unit=f"b{y}") for y in range(3)]
    yield {}, snipers, {"drawing": "cc..c ....c ....c", "options": ("fog",)}
    exit_ = Goal(GoalKind.REACH, "blue", (Spot(19, 0, 0),))
    flight = {"drawing": "c" * 20 + " " + "X" * 20 + " c", "goals": (exit_,)}
    yield {}, [red("soldier", x=0, y=2)], flight
    yield battered(name) | left_with(name, 0, StockKind.ITEM), [red("soldier", x=0, y=2)], flight


def commands_used(battle, rounds):
    """Each as it is used, with `normal` in every seat."""
    yield from commands_fired(battle.view(), battle.log)
    given = []
    while battle.decision and battle.view().clock.round <= rounds:
        order = ai.decide(battle, "normal")
        given = [] if isinstance(order, End) else [*given, str(order)]
        assert len(given) < 30, f"the move does not end: {given[-4:]}"
        news = battle.submit(order)
        yield from commands_fired(battle.view(), news)
        if isinstance(order, End):
            yield from commands_in_force(battle.view(), order.unit)


@pytest.mark.parametrize("name", SHEETS)
def test_it_uses_every_command_of_every_shipped_unit(name):
    unused = {(profile(name).name, command.name) for command in sheet_of(name).commands if not command.manual}
    for state, others, terms in situations(name):
        battle = field(recruit(name, "a", "blue", 0, 0, facing=Direction.EAST, **state), *others, **terms)
        unused -= set(commands_used(battle, rounds=3))
        if not unused:
            break
    assert unused == set()


@pytest.mark.parametrize("turn_order", RULESET.turn_orders)
@pytest.mark.parametrize("squad", range(3))
def test_it_gives_only_legal_orders_under_every_option(turn_order, squad):
    """The battle refuses an illegal order by raising."""
    options = RULESET.options if turn_order == "timeline" else RULESET.options[squad::3]
    places = (("blue", 0, 0), ("red", 5, 0), ("blue", 0, 2), ("red", 5, 2), ("blue", 1, 0), ("red", 4, 2))
    units = [recruit(name, name, *place) for name, place in zip(SHEETS[squad::3], places, strict=False)]
    battle = field(*units, drawing="ccchcc cw.c#c ccsccc", options=options, turn_order=turn_order)
    assert list(commands_used(battle, rounds=3))
