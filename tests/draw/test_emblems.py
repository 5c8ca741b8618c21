import pygame
import pytest

from game.draw.symbols.emblems import Symbols, emblem
from game.engine.showing.looks import EMBLEMS

DRAWN = sorted(Symbols("emblems.svg").drawings)


def test_the_emblems_that_cards_may_name_are_those_drawn():
    assert sorted(EMBLEMS) == DRAWN


@pytest.mark.parametrize("unknown", ["dragon", "", "steel", "']"])
def test_an_unknown_emblem_is_the_card(unknown):
    assert emblem(unknown, 30) is emblem("card", 30)


def test_an_emblem_is_a_square_of_the_size_asked():
    assert all(emblem("axe", size).get_size() == (size, size) for size in range(1, 130))


@pytest.mark.parametrize("name", DRAWN)
def test_an_emblem_fits_its_square_and_shows_on_a_dark_ground(name):
    large = emblem(name, 256)
    assert large.get_rect().inflate(-2, -2).contains(large.get_bounding_rect(200))
    card = pygame.Surface((22, 22))
    card.blit(emblem(name, 22), (0, 0))
    assert (pygame.surfarray.array3d(card).max(axis=2) > 110).mean() > 0.1


def test_no_two_emblems_are_alike():
    assert len({pygame.image.tobytes(emblem(name, 22), "RGBA") for name in DRAWN}) == len(EMBLEMS)
