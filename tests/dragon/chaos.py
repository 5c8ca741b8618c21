"""Seeded battles between random dice, played at random. `python -m tests.dragon.chaos FIRST LAST` plays many."""

import random
import sys

from msgspec.structs import replace

from game import ai
from game.engine.battle import Battle
from game.engine.components import Out, Side
from game.engine.dice import Dice
from game.engine.mechanics.obstacles import Obstacle, Trial
from game.engine.setup import Profile, Recruit, Setup
from game.play.record import state_json
from game.rules.dragon import RULESET
from game.rules.dragon.components import Vitals, fresh_unit
from game.rules.dragon.model import Class, Colour, Face, Fighter, first_level
from game.rules.dragon.orders import Assault, Cast, Conjure
from game.rules.dragon.sheet.keys import Kind
from game.rules.dragon.sheet.stock import stock_of
from tests.boards import board
from tests.dragon.table import CODEX, SHELF, sheet
from tests.engine.toy import reloaded

DICE = [die for _, die in stock_of(SHELF).dice]
ITEMS = [sheet("Footman", draft.name).items[0] for draft in stock_of(SHELF).names.of(Kind.ITEM)]


def fighter(luck, dragon):
    """A shipped die, often with some faces changed so that rare icons and dear spells come up."""
    die = luck.choice([die for die in DICE if (die.kind is Class.DRAGON) == dragon])
    if not dragon and luck.random() < 0.6:
        extra = [Face(icon.key, 4) for icon in luck.sample(CODEX.icons, 3)]
        die = replace(die, faces=(*die.faces, *extra, *[Face("magic", 9)] * luck.choice((0, 4))))
    return Fighter(
        name=die.name,
        kind=die.kind,
        level=first_level(die.health),
        die=die,
        items=() if dragon else tuple(luck.sample(ITEMS, luck.randrange(3))),
        has_missile_weapon=not dragon and luck.random() < 0.5,
        colour=luck.choice(list(Colour)),
    )


def battle_for(seed, rounds):
    luck = random.Random(seed)
    width, letters = luck.choice((8, 12, 24)), luck.choice(("c", "c" * 20 + "wmh#TXB.", "c" * 8 + "X"))
    rows = [[luck.choice(letters) for _ in range(width)] for _ in range(7)]
    ground = board(" ".join(map("".join, [*rows, "c" * width, "c" * width])))
    spots = [spot for x in range(width) for y in range(7) for spot in ground.surfaces(x, y)[-1:]]
    sides = ["red", "blue", "green"][: luck.choice((2, 2, 3))]
    places = [(sides[n % len(sides)], spot) for n, spot in enumerate(luck.sample(spots, luck.randint(3, 8)))]
    lairs = [(luck.choice(("wild", "red")), ground.surfaces(x, 7)[0]) for x in (0, width - 4) if luck.random() < 0.25]
    recruits = []
    for n, (side, spot) in enumerate(places + lairs):
        own = fighter(luck, dragon=n >= len(places))
        profile = Profile(own.name, fresh_unit(own, CODEX), own.size)
        recruits.append(Recruit(f"U{n}", side, profile, spot, asks_reactions=luck.random() < 0.4))
    setup = Setup(
        "Chaos",
        round_limit=rounds,
        options=tuple(option for option in RULESET.options if luck.random() < 0.45),
        obstacles=(Obstacle("Thorns", tuple(luck.sample(spots, 6)), Trial(("maneuver",), 2), seed % 2 == 0, 15),),
        region=luck.choice(("", *RULESET.regions)),
        indoors=luck.random() < 0.5,
    )
    allies = {"green": ("red",) * luck.randrange(2)}
    seats = [Side(name, allies.get(name, ())) for name in dict.fromkeys(recruit.side for recruit in recruits)]
    return Battle.begin(RULESET, setup, ground, seats, recruits, Dice(seed, typed=luck.random() < 0.15))


def show(battle, luck):
    """Ask all that the window would."""
    decision, options = battle.decision, battle.options()
    for side in battle.view().sides:
        view = battle.view(side.name)
        state_json(battle, side.name), RULESET.markers(view)
        assert {turn.unit for turn in RULESET.coming(view)} <= set(view.known_units())
        assert all(0 <= RULESET.card(view, unit).health <= 1 for unit in view.known_units())
    view = battle.view(decision.side)
    assert decision.prompt() and len(set(options)) == len(options) > 0
    for order in [*luck.sample(options, min(3, len(options))), *{order.verb(): order for order in options}.values()]:
        assert (battle.refusal(order), battle.read(str(order))) == (None, order)
        if decision.kind == "order":
            chances = RULESET.preview(view, order).chances
            assert not chances or sum(chance.probability for chance in chances) == 1
    if decision.kind == "order":
        RULESET.phases(view, decision.unit), RULESET.reach(view, decision.unit)
        assert all(bool(action.orders) != bool(action.refusal) for action in RULESET.actions(view, decision.unit))


def check(view):
    """What holds between any two orders."""
    bodies = [spot for unit in view.standing() for spot in view.footprint(unit)]
    assert len(bodies) == len(set(bodies))
    for unit, vitals in view.each(Vitals):
        assert 0 <= vitals.hp <= vitals.most and vitals.pool >= 0
        assert vitals.hp or view.has(unit, Out) or view.decision.kind == "dice"


def choose(battle, luck):
    """More often a blow or a spell than the `random` level would."""
    lively = [order for order in battle.options() if isinstance(order, Assault | Conjure | Cast)]
    return luck.choice(lively) if lively and luck.random() < 0.7 else ai.decide(battle, "random")


def play(seed, rounds=8, looks=0.15):
    battle, luck = battle_for(seed, rounds), random.Random(seed)
    for _ in range(20_000):
        if not battle.decision:
            assert battle.view().outcome
            return battle
        check(battle.view())
        if luck.random() < looks * (0.1 if battle.decision.kind == "dice" else 1):
            show(battle := reloaded(battle), luck)
            fork = battle.fork(battle.decision.side, seed)
            for _ in range(8 * (battle.decision.kind != "dice")):
                if fork.decision:
                    fork.submit(luck.choice(fork.options()))
        battle.submit(choose(battle, luck))
    raise AssertionError("the battle is stuck")


if __name__ == "__main__":
    for number in range(int(sys.argv[1]), int(sys.argv[2]) + 1):
        print(number, play(number).view().outcome.why)
