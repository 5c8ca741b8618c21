import pytest

from game.board.space import Direction, Spot, distance, footprint, gap, towards

HERE = Spot(0, 0, 0)


def test_a_spot_is_written_in_levels():
    assert [str(Spot(3, -4, h)) for h in (0, 1, 4)] == ["3,-4,0", "3,-4,0.5", "3,-4,2"]


def test_distance_counts_orthogonal_steps_and_no_height():
    assert distance(HERE, Spot(2, -3, 8)) == 5


def test_directions_turn_clockwise():
    assert [Direction.NORTH.turned(quarters) for quarters in (1, 2, -1)] == ["east", "south", "west"]
    assert Direction.WEST.opposite is Direction.EAST


@pytest.mark.parametrize(("x", "y", "ways"), [(3, 2, ["east"]), (2, -2, ["north", "east"]), (0, 0, [])])
def test_a_quarter_holds_its_diagonals_and_not_its_origin(x, y, ways):
    assert [way for way in Direction if way.covers(HERE, Spot(x, y, 0))] == ways


def test_facing_something_on_a_diagonal_keeps_a_facing_that_serves():
    assert [towards(HERE, Spot(2, 2, 0), way) for way in Direction] == ["east", "east", "south", "east"]


def test_a_footprint_runs_east_and_south_from_its_corner():
    assert footprint(Spot(1, 1, 2), (2, 2)) == ((1, 1, 2), (2, 1, 2), (1, 2, 2), (2, 2, 2))


def test_the_gap_between_footprints_is_between_their_nearest_cells():
    assert gap(footprint(HERE, (4, 2)), footprint(Spot(5, 1, 0), (2, 2))) == 2
