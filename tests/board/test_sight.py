import itertools
import math
import random
from fractions import Fraction

import pytest

from game.board.blocks import Block, Board, Bounds, Edit, Terrain
from game.board.sight import Walls, block_between, has_arc, has_line, has_low_cover
from game.board.space import Spot
from tests.boards import GROUND, board

START = Spot(0, 0, 0)


@pytest.mark.parametrize(
    ("drawing", "a", "b", "clear"),
    [
        pytest.param("chc", START, (2, 0, 0), True, id="over a half block"),
        pytest.param("c#c", START, (2, 0, 0), False, id="into a whole block"),
        pytest.param("h#h", (0, 0, 1), (2, 0, 1), True, id="over a whole block from half blocks"),
        pytest.param("c.c", START, (2, 0, 0), True, id="across void"),
        pytest.param("c# cc", START, (1, 1, 0), True, id="past one corner"),
        pytest.param("c# #c", START, (1, 1, 0), False, id="between two corners"),
        pytest.param("c# hc", START, (1, 1, 0), True, id="between a corner and a half block"),
        pytest.param("c# #h", START, (1, 1, 1), True, id="grazing the tops of two corners"),
        pytest.param("cT Th", START, (1, 1, 1), False, id="between two corners at a seam"),
        pytest.param("cBc", START, (2, 0, 0), True, id="under a bridge"),
        pytest.param("TBT", (0, 0, 4), (2, 0, 4), True, id="over a bridge"),
        pytest.param("B", START, (0, 0, 4), False, id="up through a deck"),
        pytest.param("cccT", START, (3, 0, 4), True, id="up to the edge of a cliff"),
        pytest.param("cTTT", START, (3, 0, 4), False, id="up to the back of a cliff"),
        pytest.param("X#cccc", (0, 0, 8), (5, 0, 0), True, id="down over a near wall"),
        pytest.param("Xccc#c", (0, 0, 8), (5, 0, 0), True, id="down over a far wall"),
        pytest.param("#ccc#c", (0, 0, 2), (5, 0, 0), False, id="down into a far wall"),
    ],
)
def test_only_the_inside_of_a_block_or_a_closed_corner_stops_a_line(drawing, a, b, clear):
    assert has_line(board(drawing), Spot(*a), Spot(*b)) is clear
    assert has_line(board(drawing), Spot(*b), Spot(*a)) is clear


def test_water_stops_no_line():
    assert has_line(board("ccc").edited((Edit(1, 0, Block(1, Terrain.WATER)),)), START, Spot(2, 0, 0))


def test_a_sloping_line_cannot_slip_between_a_roof_and_the_block_that_meets_it():
    assert not has_line(board("B#"), START, Spot(1, 0, 1))


def test_a_throw_arcs_over_any_wall():
    assert has_arc(board("cXc"), START, Spot(2, 0, 0))


def test_a_throw_from_or_to_under_a_roof_needs_a_straight_line():
    assert [has_arc(board(row), START, Spot(2, 0, 0)) for row in ("B#c", "c#B", "BcB")] == [False, False, True]


@pytest.mark.parametrize(
    ("drawing", "target", "covered"),
    [
        pytest.param("cchc", (3, 0, 0), True, id="next to the target"),
        pytest.param("chcc", (3, 0, 0), False, id="next to the shooter"),
        pytest.param("ccch", (2, 0, 0), False, id="behind the target"),
        pytest.param("cchh", (3, 0, 1), False, id="level with the target's feet"),
        pytest.param("ch#h", (3, 0, 1), True, id="half a level above a raised target"),
        pytest.param("ccc chc ccc", (2, 2, 0), True, id="on the diagonal"),
        pytest.param("ccc cch ccc", (2, 2, 0), False, id="on one side of the diagonal"),
        pytest.param("ccc cch chc", (2, 2, 0), True, id="on both sides of the diagonal"),
        pytest.param("c", START, False, id="in the same cell"),
    ],
)
def test_low_cover_is_a_half_block_beside_the_target_on_the_line(drawing, target, covered):
    assert has_low_cover(board(drawing), START, Spot(*target)) is covered


def rubble(seed):
    """Four cells square, with whole, half and floating blocks."""
    luck = random.Random(seed)

    def column():
        levels = [level for level in (1, 2, 3) if luck.random() < 0.25]
        return GROUND, *(Block(level, Terrain.CONCRETE, luck.random() < 0.4) for level in levels)

    return Board(Bounds(0, 0, 4, 4), {cell: column() for cell in itertools.product(range(4), repeat=2)})


def model_has_line(ground, a, b):
    """Sight by another method, in exact fractions.

    Cut the line at every plane in which a face could lie. Each piece must be outside all blocks, and at each cut
    some copy of the line, shifted by a hair, must get past.
    """
    half = Fraction(1, 2)
    start, end = ((s.x + half, s.y + half, Fraction(s.h, 2) + Fraction(3, 4)) for s in (a, b))

    def is_open(time, shift=(0, 0, 0)):
        x, y, z = (p + (q - p) * time + d for p, q, d in zip(start, end, shift, strict=True))
        return not any(block.bottom <= 2 * z < block.top for block in ground.column(math.floor(x), math.floor(y)))

    def cuts(shift=(0, 0, 0)):
        return {
            (plane - p - d) / (q - p)
            for p, q, d, spacing in zip(start, end, shift, (1, 1, half), strict=True)
            for plane in (n * spacing for n in range(math.ceil(min(p, q) / spacing), int(max(p, q) / spacing) + 1))
        }

    def pieces_are_open(times, shift=(0, 0, 0)):
        return all(is_open((one + other) / 2, shift) for one, other in itertools.pairwise(sorted(times)))

    def gets_past(cut):
        near = Fraction(1, 1000)
        for lags in itertools.permutations((-near / 2, 0, near / 2)):
            shift = [(q - p) * lag for p, q, lag in zip(start, end, lags, strict=True)]
            if pieces_are_open({cut - near, cut + near, *(t for t in cuts(shift) if abs(t - cut) < near)}, shift):
                return True
        return False

    return pieces_are_open({Fraction(0), Fraction(1), *cuts()}) and all(map(gets_past, cuts()))


@pytest.mark.parametrize("seed", range(12))
def test_sight_is_symmetric_and_agrees_with_an_exact_model(seed):
    ground = rubble(seed)
    for a, b in itertools.combinations(ground.all_surfaces(), 2):
        assert has_line(ground, a, b) == has_line(ground, b, a) == model_has_line(ground, a, b), (a, b)


@pytest.mark.parametrize(
    ("drawing", "start", "end", "top"),
    [
        ("cc#Tc", (0, 0, 0), (4, 0, 0), (2, 0, 2)),
        ("cc#Tc", (4, 0, 0), (0, 0, 0), (3, 0, 2)),
        ("#cTc#", (0, 0, 2), (4, 0, 2), (2, 0, 4)),
        ("chwhc", (0, 0, 0), (4, 0, 0), None),
        ("c# #c", (0, 0, 0), (1, 1, 0), (1, 0, 2)),
        ("c# cc", (0, 0, 0), (1, 1, 0), None),
        ("B", (0, 0, 0), (0, 0, 4), (0, 0, 4)),
    ],
)
def test_a_stopped_line_names_the_first_block_that_it_meets(drawing, start, end, top):
    assert block_between(board(drawing), Spot(*start), Spot(*end)) == top


def test_only_a_stopped_line_has_a_block_or_is_ruled_out_unfollowed():
    lots = random.Random(1)
    ground = board(" ".join("".join(lots.choices("cccccch#TBw.", k=9)) for _ in range(9)))
    spots, ruled_out = list(ground.all_surfaces()), 0
    for end in spots:
        walls = Walls(ground, end)
        for start in spots:
            top, is_hidden = block_between(ground, start, end), walls.hide(start)
            assert (top is None) == has_line(ground, start, end)
            assert top or not is_hidden
            assert not top or top.h in [block.top for block in ground.column(*top.cell)]
            ruled_out += is_hidden
    assert ruled_out > len(spots) ** 2 / 4
