"""Bands of ground, and names in a crowd."""

from itertools import combinations, product

from game.board.space import Direction, Spot
from game.draw.markings.bands import edged, signposts
from game.draw.pieces import badges
from game.draw.projection import Projection
from game.draw.scene import Figure, Mark

BLUE = (86, 168, 255)
RINGS = tuple(Mark(Spot(x, y, 0), BLUE, str(max(abs(x), abs(y)) // 3)) for x, y in product(range(-11, 12), repeat=2))


def test_a_band_is_edged_only_where_a_later_one_or_none_lies_beside_it():
    borders = {mark.spot.cell: sides for mark, _, sides in edged(RINGS)}
    assert [x for x in range(12) if borders[x, 0]] == [2, 5, 8, 11]
    assert borders[2, 0] == (Direction.EAST,)


def test_five_hundred_tiles_take_a_few_labels_for_each_band():
    labels = [post.label for post in signposts(RINGS, (0, 0, 0))]
    assert sorted(labels) == sorted("0123" * 4)


def test_a_band_that_lies_off_every_row_still_has_its_label():
    assert [post.label for post in signposts((Mark(Spot(9, 0, 0), BLUE, "7"),), (0, 0, 0))] == ["7"]


def test_names_in_a_crowd_do_not_overprint():
    projection = Projection(36, top_down=False)
    cells = sorted(product(range(3), range(2)), key=sum)
    crowd = [Figure(f"Fighter {x}{y}", (x, y, 0), Direction.EAST, BLUE, label=f"Fighter {x}{y}") for x, y in cells]
    names = [badges.name_of(figure, projection) for figure in crowd]
    sprites = badges.spread([list(badges.overhead(figure, projection)) for figure in crowd], names).words
    places = [picture.get_rect(topleft=corner).inflate(0, -2) for picture, corner in sprites if picture in names]
    assert len(places) == len(crowd)
    assert not any(one.colliderect(other) for one, other in combinations(places, 2))


def test_tags_are_known_to_lie_on_a_neighbour_but_not_on_a_far_figure():
    projection = Projection(56, top_down=False)
    ailing = Figure("a", (2, 2, 0), Direction.EAST, BLUE, badges=(("Bleeding", True), ("Call Out", False)))
    stack = list(badges.overhead(ailing, projection))
    others = (Figure("b", at, Direction.EAST, BLUE) for at in ((3, 1, 0), (1, 3, 0), (6, 0, 0)))
    hidden = [badges.tags_would_hide(ailing, stack, [badges.trunk_of(other, projection)]) for other in others]
    assert hidden == [True, False, False]
