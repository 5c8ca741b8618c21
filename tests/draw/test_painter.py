import subprocess
import sys
from itertools import combinations

import pygame
import pytest

from game.board.blocks import Block, Board, Bounds, Edit, Terrain
from game.board.space import Direction, Spot
from game.draw.backdrop import backdrop
from game.draw.cache import SurfaceCache
from game.draw.camera import ZOOMS, Camera
from game.draw.ink import blank
from game.draw.land.columns import column
from game.draw.land.ground import Ground, corners
from game.draw.land.relief import relief_of
from game.draw.painter import Painter
from game.draw.pieces import figures
from game.draw.projection import Projection
from game.draw.scene import SIDE_COLOURS, Figure, Mark, Scene
from tests.boards import board

SIZE = (400, 400)
BLUE, RED = SIDE_COLOURS[:2]
FIELD = board("ccc ccc ccc")
BRIDGE = board("ccc cBc ccc")
PAINTER = Painter()
both_views = pytest.mark.parametrize("top_down", [False, True])


def watching(top_down=False):
    camera = Camera(pygame.Rect((0, 0), SIZE), top_down)
    camera.look_at((1, 1, 0))
    return camera


def painted(scene, top_down=False):
    surface = pygame.Surface(SIZE)
    PAINTER.paint(surface, watching(top_down), scene)
    return surface


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def terrain(chunks, relief, projection, area, earlier=None):
    ground, surface = Ground(relief, projection, chunks, earlier), blank(area.size)
    ground.look_at(area)
    ground.paint(surface, 0)
    return surface


def soldier(at=(1, 1, 0), colour=RED, **rest):
    return Figure("one", at, Direction.EAST, colour, **rest)


def share_in_view(ground, figure, top_down=False, others=()):
    """How much of a figure's body is painted exactly as it is drawn."""
    camera = watching(top_down)
    picture, corner = figures.body(figure, camera.projection)
    seen = painted(Scene(ground, [figure, *others]), top_down).subsurface(
        picture.get_rect(topleft=corner).move(camera.origin)
    )
    solid = pygame.surfarray.array_alpha(picture) == 255
    return (pygame.surfarray.array3d(seen) == pygame.surfarray.array3d(picture)).all(axis=2)[solid].mean()


def redness(scene, point, top_down=False):
    x, y = watching(top_down).to_screen(point)
    red, green, *_ = pygame.transform.average_color(painted(scene, top_down), (x - 6, y - 4, 12, 8))
    return red - green


@pytest.mark.parametrize(
    ("drawing", "at", "least", "most"),
    [
        pytest.param("XXX Xcc Xcc", (1, 1, 0), 1, 1, id="before walls"),
        pytest.param("ccX ccc Xcc", (1, 1, 0), 1, 1, id="between towers"),
        pytest.param("ccc ccc ccX", (1, 1, 0), 0, 0.02, id="behind a tower"),
        pytest.param("ccc ccX ccc", (1, 1, 0), 0.3, 0.7, id="half behind a tower"),
        pytest.param("ccc ccc ccT", (1, 1, 0), 0.3, 0.9, id="head over a wall"),
        pytest.param("ccc cBc ccc", (1, 1, 0), 0.05, 0.3, id="under a bridge"),
        pytest.param("ccc BBB ccc", (1, 1, 4), 1, 1, id="on a bridge"),
        pytest.param("ccc BBB ccc", (1.5, 1, 4), 1, 1, id="crossing a bridge"),
        pytest.param("ccc cBc ccc", (1, 1.7, 0), 1, 1, id="out from under a bridge"),
        pytest.param("ccc ccc ccc", (0.6, 1, 0), 1, 1, id="walking"),
        pytest.param("ccc c#c ccc", (1.3, 1, 1.4), 1, 1, id="climbing"),
        pytest.param("ccc c.c ccT", (0.8, 1, 3), 1, 1, id="jumping"),
    ],
)
def test_terrain_hides_what_is_behind_it(drawing, at, least, most):
    assert least <= share_in_view(board(drawing), soldier(at)) <= most


def test_a_large_figure_is_hidden_by_a_tower_beside_its_back_row():
    large = soldier((0, 0, 0), size=(2, 2))
    assert share_in_view(board("ccX ccc ccc"), large) < share_in_view(FIELD, large) == 1


def test_a_nearer_figure_hides_a_farther_one():
    near, far = soldier((1.2, 1.2, 0)), soldier((1, 1, 0), BLUE)
    assert share_in_view(FIELD, far, others=[near]) < 0.6 < 0.9 < share_in_view(FIELD, near, others=[far])


def test_a_hidden_figure_shows_through_in_its_colour():
    tower, chest = board("ccc ccc ccX"), (1, 1, 3.3)
    assert redness(Scene(tower, [soldier()]), chest) > redness(Scene(tower), chest) + 25


def test_from_above_a_figure_under_a_bridge_is_a_ghost():
    assert share_in_view(BRIDGE, soldier((1, 1, 4)), top_down=True) > 0.9
    assert share_in_view(BRIDGE, soldier(), top_down=True) < 0.1
    assert redness(Scene(BRIDGE, [soldier()]), (1, 1, 0), True) > redness(Scene(BRIDGE), (1, 1, 0), True) + 25


@pytest.mark.parametrize(("hiding", "top_down"), [(board("ccc ccc ccX"), False), (BRIDGE, True)])
def test_a_hidden_mark_shows_faintly(hiding, top_down):
    spot = Spot(1, 1, 0)

    def tint(ground):
        return redness(Scene(ground, marks=[Mark(spot, RED)]), spot, top_down) - redness(Scene(ground), spot, top_down)

    assert 10 < tint(hiding) < 0.7 * tint(FIELD)


def test_a_path_arcs_over_a_gap():
    gap = board("ccc c.c ccc")
    bare, crossed = painted(Scene(gap)), painted(Scene(gap, path=[Spot(0, 1, 0), Spot(2, 1, 0)]))
    low, high = (watching().to_screen((1, 1, h)) for h in (0, 2))
    assert crossed.get_at(low) == bare.get_at(low)
    assert crossed.get_at(high).r > 240


@both_views
def test_every_facing_and_state_looks_different(top_down):
    changes = [{"facing": facing} for facing in Direction]
    changes += [{"out": True}, {"active": True}, {"targeted": True}, {"flash": 0.5}, {"label": "Ada"}]
    changes += [{"health": 0.999}, {"health": 0.001}, {"health": 0}, {"size": (2, 1)}]
    changes += [{"floats": True}, {"ghost": True}, {"badges": (("EMP", True),)}, {"badges": (("EMP", False),)}]
    pictures = {pixels(painted(Scene(FIELD, [soldier()._replace(**change)]), top_down)) for change in changes}
    assert len(pictures) == len(changes)


def test_terrains_differ_in_colour():
    cell = pygame.Rect(180, 180, 40, 40)
    colours = [pygame.transform.average_color(painted(Scene(board(f"{one * 3} " * 3)), True), cell) for one in "ceswm"]
    assert min(pygame.Vector3(a[:3]).distance_to(b[:3]) for a, b in combinations(colours, 2)) > 30


def test_an_edited_board_is_painted_afresh():
    dug = FIELD.edited((Edit(1, 1, Block(0, Terrain.VOID)),))
    assert pixels(painted(Scene(FIELD))) != pixels(painted(Scene(dug))) == pixels(painted(Scene(board("ccc c.c ccc"))))


@both_views
@pytest.mark.parametrize(
    "edit",
    [
        pytest.param(Edit(1, 1, Block(4, Terrain.VOID)), id="a tower's top"),
        pytest.param(Edit(2, 3, Block(0, Terrain.VOID)), id="a hole"),
        pytest.param(Edit(3, 2, Block(6, Terrain.EARTH)), id="a new height"),
        pytest.param(Edit(0, 0, Block(-1, Terrain.SAND)), id="a deeper base"),
    ],
)
def test_an_edit_is_painted_as_if_from_nothing(edit, top_down):
    before = board("eeeeeeeeee eXeeweeeee eeeeeeeeee eeeeseeeee")
    relief, after = relief_of(before), relief_of(before.edited((edit,)))
    projection, area, chunks = Projection(64, top_down), pygame.Rect(-256, -256, 1024, 512), SurfaceCache(32)
    terrain(chunks, relief, projection, area)
    mended, fresh = terrain(chunks, after, projection, area, relief), terrain(SurfaceCache(32), after, projection, area)
    assert pixels(mended) == pixels(fresh)
    kept = (chunks.find((after, projection, at)) is chunks.find((relief, projection, at)) for at in corners(area))
    assert any(kept) == (after.floor == relief.floor)


@both_views
def test_an_empty_board_is_only_the_backdrop(top_down):
    empty, surface = Board(Bounds(0, 0, 0, 0), {}), pygame.Surface(SIZE)
    camera = Camera(surface.get_rect(), top_down)
    camera.fit(empty)
    camera.pan(500, 500)
    PAINTER.paint(surface, camera, Scene(empty))
    assert pixels(surface) == pixels(backdrop(SIZE))
    assert PAINTER.spots_at(camera, empty, (200, 200)) == []


@both_views
@pytest.mark.parametrize("tile", [ZOOMS[0], 44, ZOOMS[-1]])
def test_culling_into_chunks_loses_nothing(tile, top_down):
    town = board("XXTmm TXBmm eeB.s mhceX")
    relief, projection, area = relief_of(town), Projection(tile, top_down), pygame.Rect(-300, -400, 700, 900)
    whole, chunked = blank(area.size), terrain(SurfaceCache(32), relief, projection, area)
    every = [sprite for cell in sorted(town.columns, key=sum) for sprite in column(relief, projection, *cell)]
    whole.fblits([(picture, (x - area.x, y - area.y)) for picture, (x, y) in every])
    solid = pygame.surfarray.array_alpha(whole) == 255
    difference = pygame.surfarray.array3d(whole).astype(int) - pygame.surfarray.array3d(chunked)
    assert abs(difference[solid]).max() <= 2


def test_importing_the_painter_leaves_numpy_for_later():
    script = "import sys, game.draw.painter; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0
