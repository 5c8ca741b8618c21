"""The picture's rulers line up with its tiles, and stay large enough to read."""

import pygame
import pytest

from game.draw import chart
from game.draw.still import scene_of
from tests.report.battles import begin


def _scene(width, height, *places):
    units = ((f"u{number}", "rb"[number % 2], "mage", x, y) for number, (x, y) in enumerate(places))
    return scene_of(begin("dark-order", *units, ground=" ".join(["e" * width] * height)).view())


@pytest.mark.parametrize(("width", "height", "x", "y"), [(3, 2, 2, 1), (60, 3, 57, 2), (300, 3, 213, 1)])
def test_a_units_column_and_row_have_their_numbers(width, height, x, y):
    surface, camera = chart.paint_chart(_scene(width, height, (x, y), (x - 1, y)), top_down=True)
    across, down = camera.to_screen((x, y, 0))
    assert camera.tile >= 32 and surface.get_rect().collidepoint(across, down)
    for number, centre in ((x, (across, 18)), (y, (18, down))):
        figure = chart._figure(number)
        wanted = pygame.Surface(figure.get_size())
        wanted.fill(chart.INK)
        wanted.blit(figure)
        drawn = surface.subsurface(chart.centred(figure, centre)[1], figure.get_size())
        assert pygame.image.tobytes(drawn, "RGB") == pygame.image.tobytes(wanted, "RGB")


def test_nothing_is_left_to_cover_a_figure():
    scene = _scene(6, 2, (0, 0), (5, 0))
    one, other = scene.figures
    figures = [one._replace(badges=(("Dazed", True),)), other._replace(out=True, at=one.at)]
    zones = [chart.Mark(scene.board.surfaces(x, 0)[0], (0, 0, 0), "Knife") for x in (0, 3)]
    tidied = chart.uncluttered(scene._replace(figures=figures, zones=zones))
    assert (tidied.figures, [zone.label for zone in tidied.zones]) == ([one], ["", "Knife"])
