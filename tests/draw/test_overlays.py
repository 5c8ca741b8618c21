"""Clouds, zones, ghosts, tags, and what hangs in mid-air."""

import pygame
import pytest

from game.board.space import Direction, Spot
from game.draw.markings import zones
from game.draw.markings.labels import zone_labels
from game.draw.pieces import badges
from game.draw.scene import Mark, Scene
from tests.boards import board
from tests.draw.test_painter import BLUE, BRIDGE, FIELD, PAINTER, RED, both_views, painted, redness, soldier, watching

GAP = board("c.. ... ...")
MIDDLE = Spot(1, 1, 0)


def change(before, after, point, top_down=False):
    """How far the colour about a point of the board moves from one scene to another."""
    x, y = watching(top_down).to_screen(point)
    a, b = (pygame.transform.average_color(painted(one, top_down), (x - 4, y - 3, 8, 6)) for one in (before, after))
    return pygame.Vector3(a[:3]).distance_to(b[:3])


@both_views
def test_a_ghost_is_seen_but_not_picked(top_down):
    chest, ghostly = (1, 1, 2), Scene(FIELD, [soldier(ghost=True)])
    pixel = watching(top_down).to_screen(chest)
    assert change(Scene(FIELD), ghostly, chest, top_down) > 10
    assert PAINTER.figure_at(watching(top_down), ghostly, pixel) is None
    assert PAINTER.figure_at(watching(top_down), Scene(FIELD, [soldier()]), pixel) == "one"


def test_a_ghost_tells_nothing_of_the_units_state():
    hurt = soldier(ghost=True, health=0.2, badges=(("EMP", True),))
    projection = watching().projection
    assert list(badges.overhead(hurt, projection)) == list(badges.overhead(soldier(ghost=True), projection))


def test_many_long_ailments_take_little_room():
    ailing = soldier(badges=(("A very long name for an ailment", True),) * 9)
    _bar, _crest, *tags = badges.overhead(ailing, watching().projection)
    assert len(tags) == 3
    assert max(picture.width for picture, _ in tags) < 90


def test_a_flier_casts_its_shadow_on_the_ground_beneath_it():
    beside = (1.15, 0.85, 0)
    flier = [soldier((1, 1, 6), floats=True)]
    assert change(Scene(FIELD), Scene(FIELD, flier), beside) > 20
    assert change(Scene(GAP), Scene(GAP, flier), beside) == 0


@both_views
def test_marks_and_paths_show_over_void(top_down):
    assert redness(Scene(GAP, marks=[Mark(MIDDLE, RED)]), MIDDLE, top_down) > 50
    path = [Spot(0, 0, 0), Spot(0, 1, 0), MIDDLE, Spot(1, 1, 2)]
    assert change(Scene(GAP), Scene(GAP, path=path), MIDDLE, top_down) > 100


@both_views
def test_a_spot_in_the_air_is_picked_by_its_tile(top_down):
    camera, spots = watching(top_down), [Spot(1, 1, 3), Spot(2, 1, 3)]
    assert PAINTER.air_at(camera, spots, camera.to_screen((1.4, 1.4, 3))) == spots[0]
    assert PAINTER.air_at(camera, spots, camera.to_screen((1.6, 1, 3))) == spots[1]
    assert PAINTER.air_at(camera, spots, camera.to_screen((1, 1.6, 3))) is None


@pytest.mark.parametrize(("top_down", "nearer"), [(False, Spot(2, 2, 2)), (True, Spot(1, 1, 2))])
def test_of_two_spots_in_line_the_nearer_is_picked(top_down, nearer):
    camera = watching(top_down)
    assert PAINTER.air_at(camera, [MIDDLE, nearer], camera.to_screen(MIDDLE)) == nearer


@pytest.mark.parametrize(("hiding", "top_down"), [(board("eee eee eeX"), False), (BRIDGE, True)])
def test_terrain_dims_a_cloud_behind_it(hiding, top_down):
    def thickness(ground):
        return change(Scene(ground), Scene(ground, clouds=[MIDDLE]), (1, 1, 1.5), top_down)

    assert 0 < thickness(hiding) < 0.6 * thickness(board("eee eee eee"))


def test_a_cloud_veils_who_stands_in_it_and_not_who_stands_before_it():
    inside, before, chest = Scene(FIELD, [soldier()]), Scene(FIELD, [soldier((1.3, 1.3, 0))]), (1.3, 1.3, 2)
    assert change(inside, inside._replace(clouds=[MIDDLE]), (1, 1, 2)) > 50
    assert change(before, before._replace(clouds=[MIDDLE]), chest) == 0


def test_an_area_is_outlined_only_where_it_ends():
    step, deck, other = Mark(Spot(2, 1, 2), RED), Mark(Spot(0, 1, 4), RED), Mark(Spot(1, 0, 0), BLUE)
    borders = dict(zones.bordered((Mark(MIDDLE, RED), step, deck, other)))
    assert set(borders[Mark(MIDDLE, RED)]) == set(Direction) - {Direction.EAST}
    assert set(borders[deck]) == set(borders[other]) == set(Direction)


@both_views
def test_a_zone_lies_beneath_a_mark(top_down):
    zoned = Scene(FIELD, zones=[Mark(MIDDLE, RED)])
    assert redness(zoned._replace(marks=[Mark(MIDDLE, BLUE, strong=True)]), MIDDLE, top_down) < 0
    assert redness(zoned, MIDDLE, top_down) > 20


def test_a_zones_label_shows_once_and_steps_aside_for_a_name():
    area, projection = [Mark(MIDDLE, RED, "Hold"), Mark(Spot(2, 1, 0), RED)], watching().projection
    [(plate, usual)] = zone_labels(projection, area, [])
    [(_, moved)] = zone_labels(projection, area, [place := plate.get_rect(topleft=usual)])
    assert not place.colliderect(plate.get_rect(topleft=moved))
    assert list(zone_labels(projection, area, [], [place])) == [(plate, moved)]
    assert not list(zone_labels(projection, area, [place.inflate(300, 300)]))
