"""Figures that stand on more than one cell."""

from itertools import combinations

import pytest

from game.board.space import Direction
from game.draw.pieces import badges
from game.draw.pieces.eclipse import eclipses, lifted
from game.draw.scene import Figure, Scene
from game.draw.stage import arranged
from tests.draw.test_overlays import change
from tests.draw.test_painter import BLUE, FIELD, PAINTER, RED, both_views, watching

TROLL = Figure("troll", (1, 1, 0), Direction.EAST, RED, (2, 2), look="troll", label="Troll")


def goblin(at, **rest):
    return Figure("goblin", at, Direction.EAST, BLUE, look="goblin", label="Goblin", **rest)


def picked(crowd, point, top_down=False):
    camera = watching(top_down)
    return PAINTER.figure_at(camera, Scene(FIELD, crowd), camera.to_screen(point))


@both_views
def test_it_stands_in_the_middle_of_its_cells(top_down):
    camera = watching(top_down)
    assert picked([TROLL], (1.5, 1.5, 3), top_down) == "troll"
    assert PAINTER.head_of(camera, TROLL)[0] == camera.to_screen((1.5, 1.5, 0))[0]


@pytest.mark.parametrize(
    ("at", "chest", "height", "top_down"), [((0, 0, 0), (0, 0, 1.2), 0, False), ((1.3, 1.3, 0), (1.3, 1.3, 0), 4, True)]
)
def test_a_figure_lost_behind_or_under_it_is_seen_and_picked(at, chest, height, top_down):
    troll = TROLL._replace(at=(1, 1, height))
    assert picked([troll], chest, top_down) == "troll"
    assert picked([troll, goblin(at)], chest, top_down) == "goblin"
    assert change(Scene(FIELD, [troll]), Scene(FIELD, [troll, goblin(at)]), chest, top_down) > 20


@pytest.mark.parametrize("other", [goblin((0, 2, 0)), goblin((3, 2, 0)), goblin((0, 0, 0), ghost=True)])
def test_a_ghost_or_a_figure_in_plain_sight_does_not_show_through(other):
    projection = watching().projection
    assert not eclipses(arranged([TROLL, other], projection), projection)


@pytest.mark.parametrize("is_target", [True, False])
def test_a_target_that_is_lost_in_a_crowd_shows_through_it(is_target):
    projection, lost = watching().projection, goblin((0, 0, 0), targeted=is_target)
    crowd = [goblin(at)._replace(id=str(at)) for at in ((1, 0, 0), (0, 1, 0), (1, 1, 2))]
    assert list(eclipses(arranged([lost, *crowd], projection), projection)) == [lost] * is_target


def test_the_name_of_a_figure_behind_it_is_clear_of_its_own():
    small, large = (list(badges.overhead(one, watching().projection)) for one in (goblin((0, 0, 0)), TROLL))

    def clashes(sprites):
        places = [picture.get_rect(topleft=corner) for picture, corner in sprites]
        return sum(a.colliderect(b) for a, b in combinations(places, 2))

    assert clashes([*small, *large]) > clashes([*lifted(small, large), *large]) == clashes(small) + clashes(large)


def test_from_above_it_keeps_its_cells_under_a_smaller_figure():
    assert TROLL in arranged([TROLL, goblin((1, 1, 4))], watching(top_down=True).projection)
