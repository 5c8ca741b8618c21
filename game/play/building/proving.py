"""A character that is in no battle yet: how its panel would look, and the range on which it can be tried."""

import re
from functools import cache
from itertools import product

from game.board.blocks import Block, Board, Bounds, Column, Terrain
from game.board.space import Direction
from game.engine.battle import Battle
from game.engine.components import Side
from game.engine.dice import Dice
from game.engine.orders import End, Order
from game.engine.problems import InputError
from game.engine.ruleset import Ruleset
from game.engine.setup import Profile, Recruit, Setup
from game.engine.showing.panels import Action, Card, DieFaces, Hand
from game.files.sheets import read_sheet, stock_sheet
from game.play.match import HUMAN, Match, fresh_dice

OWN, TARGETS = "blue", "red"
_STANDS = {"Near": (2, 1), "Middle": (4, -1), "Far": (7, 1), "Farthest": (12, 0)}
"""Squares ahead of the character and to its side, such that no target shields another."""
_BEHIND, _BESIDE, _LENGTH, _ROUNDS = 3, 3, 15, 50


def panel_of(rules: Ruleset, profile: Profile) -> tuple[Card, list[Action]]:
    """Its card, and its actions if no cards or dice tell what it can do.

    It stands alone, so that nothing can hurt it before it is looked at.
    """
    board = _range(*profile.size)
    unit = Recruit("own", OWN, profile, board.surfaces(_BEHIND, _BESIDE)[0], Direction.EAST)
    setup = Setup("", next(iter(rules.turn_orders), ""), round_limit=1)
    view = Battle.begin(rules, setup, board, [Side(OWN)], [unit], Dice(1)).view()
    card = rules.card(view, unit.id)
    needs_actions = unit.id in view.standing() and not any(isinstance(each, Hand | DieFaces) for each in card.panels)
    return card, [each for each in rules.actions(view, unit.id) if not each.is_setting] if needs_actions else []


class Practice(Match):
    """Its targets end every turn at once, unless they are told to fight. They still defend themselves."""

    targets_fight = False

    def think(self, seconds: float) -> Order | None:
        decision, view = self.battle.decision, self.battle.view()
        if self.targets_fight or decision is None or decision.side != TARGETS or decision.kind != "order":
            return super().think(seconds)
        ends = (End(unit) for unit in view.standing() if view.controller(unit) == TARGETS)
        return next((end for end in ends if self.battle.refusal(end) is None), None) or super().think(seconds)


def practice(rules: Ruleset, profile: Profile, dice: Dice | None = None) -> Practice:
    """Raises InputError if the player's card files have broken the stock unit."""
    stock, problems, _ = read_sheet(stock_sheet(rules), rules)
    if stock is None:
        raise InputError(*problems)
    board, (width, depth) = _range(*profile.size), profile.size
    name = next(iter(re.findall(r"[^\W\d_]{2,16}", profile.name)), "")
    name = name if name and name.title() not in _STANDS else "Pupil"
    units = [Recruit(name, OWN, profile, board.surfaces(_BEHIND, _BESIDE)[0], Direction.EAST)]
    for target, (ahead, aside) in _STANDS.items():
        (spot,) = board.surfaces(_BEHIND + width - 1 + ahead, _BESIDE + aside + (depth - 1) * (aside > 0))
        units.append(Recruit(target, TARGETS, stock, spot, Direction.WEST))
    setup = Setup("The range", next(iter(rules.turn_orders), ""), _ROUNDS)
    battle = Battle.begin(rules, setup, board, [Side(OWN), Side(TARGETS)], units, dice or fresh_dice())
    return Practice(battle, {OWN: HUMAN, TARGETS: "normal"})


@cache
def _range(width: int, depth: int) -> Board:
    """Grass, with a paved firing point, a stand to shoot down from, and a bank behind the targets."""
    bounds, front = Bounds(0, 0, _BEHIND + width + _LENGTH, 2 * _BESIDE + depth), _BEHIND + width - 1

    def column(x: int, y: int) -> Column:
        is_marked = any(x - front == ahead for ahead, _ in _STANDS.values()) and 0 < y < bounds.height - 1
        terrain = Terrain.CONCRETE if x <= front else Terrain.SAND if is_marked else Terrain.EARTH
        halves = max(0, 3 - x - y // 2) * (x < _BEHIND and y < _BESIDE) + (x == bounds.width - 1)
        blocks = [Block(level, terrain) for level in range(1 + halves // 2)]
        return (*blocks, *[Block(len(blocks), terrain, half=True)] * (halves % 2))

    return Board(bounds, {(x, y): column(x, y) for x, y in product(range(bounds.width), range(bounds.height))})
