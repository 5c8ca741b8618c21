"""Boards drawn in letters.

c concrete, e earth, s sand, w water, m swamp, . void. On concrete: h a half block, # a block, T two blocks,
X four blocks, B a bridge whose deck is at height 2.
"""

from game.board.blocks import Block, Board, Bounds, Terrain

GROUND = Block(0, Terrain.CONCRETE)
COLUMNS = {
    "c": (GROUND,),
    "e": (Block(0, Terrain.EARTH),),
    "s": (Block(0, Terrain.SAND),),
    "w": (Block(0, Terrain.WATER),),
    "m": (Block(0, Terrain.SWAMP),),
    "h": (GROUND, Block(1, Terrain.CONCRETE, half=True)),
    "#": tuple(Block(level, Terrain.CONCRETE) for level in range(2)),
    "T": tuple(Block(level, Terrain.CONCRETE) for level in range(3)),
    "X": tuple(Block(level, Terrain.CONCRETE) for level in range(5)),
    "B": (GROUND, Block(2, Terrain.CONCRETE)),
}
FIELD = " ".join(["c" * 14] * 7)


def board(drawing=FIELD):
    rows = drawing.split()
    columns = {(x, y): COLUMNS[letter] for y, row in enumerate(rows) for x, letter in enumerate(row) if letter != "."}
    return Board(Bounds(0, 0, len(rows[0]), len(rows)), columns)
