"""What is remembered of a board does not outlast many battles on others."""

import weakref

from game.board.blocks import Board
from game.board.caching import MOST_BOARDS, bring_into_play
from game.board.sight import has_line
from game.board.space import Spot
from tests.boards import board

ENDS = Spot(0, 0, 0), Spot(2, 0, 0)


def played():
    drawn = board("ccc")
    bring_into_play(fresh := Board(drawn.bounds, drawn.columns))
    assert has_line(fresh, *ENDS)
    return fresh


def test_a_board_that_is_done_with_is_let_go():
    first = weakref.ref(played())
    for _ in range(MOST_BOARDS):
        played()
    assert first() is None


def test_battles_on_one_board_keep_what_is_known_of_it():
    same = played()
    misses = has_line.cache_info().misses
    for _ in range(2 * MOST_BOARDS):
        bring_into_play(same)
        has_line(same, *ENDS)
    assert has_line.cache_info().misses == misses
