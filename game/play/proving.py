"""A character that is in no battle yet: how its panel would look, and the range on which it can be tried."""

from game.board.blocks import Block, Board, Bounds, Terrain
from game.board.space import Direction
from game.engine.battle import Battle
from game.engine.components import Side
from game.engine.dice import Dice
from game.engine.panels import Card
from game.engine.ruleset import Ruleset
from game.engine.setup import Profile, Recruit, Setup

OWN = "blue"


def card_of(rules: Ruleset, profile: Profile) -> Card:
    """It stands alone, so that nothing can hurt it before it is looked at."""
    width, depth = profile.size
    board = Board(
        Bounds(0, 0, width, depth), {(x, y): (Block(0, Terrain.EARTH),) for x in range(width) for y in range(depth)}
    )
    unit = Recruit("own", OWN, profile, board.surfaces(0, 0)[0], Direction.EAST)
    setup = Setup("", next(iter(rules.turn_orders), ""), round_limit=1)
    return rules.card(Battle.begin(rules, setup, board, [Side(OWN)], [unit], Dice(1)).view(), unit.id)
