"""Blocks as targets. A block is named by its top, and only those above level 0 can be broken."""

from game.board.blocks import Block, Board, Terrain
from game.board.sight import has_line
from game.board.space import LEVEL, Spot
from game.engine.view import View
from game.rules.pvp.components import Cracks

_DURABILITY = {Terrain.CONCRETE: 300, Terrain.EARTH: 120, Terrain.SAND: 40}


def breakable_tops(board: Board, x: int, y: int) -> list[Spot]:
    return [Spot(x, y, block.top) for block in board.column(x, y) if block.level > 0 and block.terrain in _DURABILITY]


def block_under(board: Board, top: Spot) -> Block:
    return next(block for block in board.column(top.x, top.y) if block.top == top.h)


def dp_left(view: View, top: Spot) -> int:
    taken = sum(amount for block, amount in (view.shared(Cracks) or Cracks()).damage if block == top)
    return _DURABILITY[block_under(view.board, top).terrain] - taken


def is_exposed(board: Board, origin: Spot, top: Spot) -> bool:
    """Whether a line reaches the block's upper face or its side. Eyes are over half a level up, and under a whole."""
    if top.h < origin.h + LEVEL and board.terrain(top) is not Terrain.VOID and has_line(board, origin, top):
        return True
    if origin.cell == top.cell:  # a roof, from beneath
        return top.h > origin.h and board.is_clear(top.x, top.y, origin.h, block_under(board, top).bottom)
    return has_line(board, origin, top._replace(h=block_under(board, top).bottom), into=True)
