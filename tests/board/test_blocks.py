import pytest

from game.board.blocks import Block, Board, Bounds, Edit, Terrain
from game.board.space import Spot
from tests.boards import GROUND, board

STONE = Terrain.CONCRETE


def column(*blocks):
    return Board(Bounds(0, 0, 1, 1), {(0, 0): blocks})


def heights(ground, x=0):
    return [spot.z for spot in ground.surfaces(x, 0)]


@pytest.mark.parametrize(("letter", "expected"), [("c", [0]), ("h", [0.5]), ("T", [2]), ("B", [0, 2]), (".", [])])
def test_the_surfaces_are_the_uncovered_tops_lowest_first(letter, expected):
    assert heights(board(letter)) == expected


def test_a_surface_needs_a_whole_level_of_headroom():
    half = Block(1, STONE, half=True)
    assert heights(column(GROUND, half, Block(2, STONE))) == [2]
    assert heights(column(GROUND, half, Block(3, STONE))) == [0.5, 3]


def test_terrain_is_that_of_the_block_underfoot_and_void_anywhere_else():
    ford = column(Block(0, Terrain.WATER), Block(2, STONE))
    assert [ford.terrain(Spot(0, 0, h)) for h in (0, 2, 4)] == [Terrain.WATER, Terrain.VOID, STONE]
    assert ford.terrain(Spot(5, 5, 0)) is Terrain.VOID


def test_all_surfaces_come_row_by_row():
    assert list(board("cB h.").all_surfaces()) == [(0, 0, 0), (1, 0, 0), (1, 0, 4), (0, 1, 1)]


def test_only_the_ground_under_a_bridge_is_roofed():
    assert [board("Bc").is_roofed(spot) for spot in board("Bc").all_surfaces()] == [True, False, False]


def test_bounds_may_start_before_the_origin():
    bounds = Bounds(-2, -1, 3, 2)
    assert [bounds.holds(*cell) for cell in [(-2, -1), (0, 0), (1, 0), (0, 1), (-3, 0)]] == [True, True] + [False] * 3


def test_an_edit_makes_another_board_and_leaves_the_first():
    flat = board("cc")
    walled = flat.edited((Edit(1, 0, Block(1, STONE)),))
    assert (heights(flat, 1), heights(walled, 1)) == ([0], [1])


def test_an_edit_to_void_removes_a_block_and_the_last_one_leaves_a_hole():
    top, bottom = Edit(0, 0, Block(1, Terrain.VOID)), Edit(0, 0, Block(0, Terrain.VOID))
    assert heights(board("#").edited((top,))) == [0]
    assert board("#").edited((top, bottom)).columns == {}


def test_of_two_edits_to_one_block_the_later_holds():
    edits = (Edit(0, 0, Block(0, Terrain.SWAMP)), Edit(0, 0, Block(0, Terrain.SAND)))
    assert board("B").edited(edits).column(0, 0) == (Block(0, Terrain.SAND), Block(2, STONE))


def test_the_same_edits_give_the_same_board_so_that_caches_hold():
    flat = board("cc")
    assert flat.edited(()) is flat
    assert flat.edited((Edit(1, 0, Block(1, STONE)),)) is flat.edited((Edit(1, 0, Block(1, STONE)),))
