from itertools import combinations

import numpy as np
import pygame
import pytest

from game.draw.cache import SurfaceCache
from game.draw.pieces.figures import portrait
from game.draw.scene import SIDE_COLOURS, side_colours
from game.draw.text import font, text

BLUE, RED, YELLOW = SIDE_COLOURS[:3]


def test_a_side_named_for_a_colour_gets_it_and_others_get_the_rest():
    assert side_colours(["raiders", "Blue", "guards"]) == {"raiders": RED, "Blue": BLUE, "guards": YELLOW}


def test_colours_repeat_only_when_they_run_out():
    colours = list(side_colours([f"side {n}" for n in range(len(SIDE_COLOURS) + 1)]).values())
    assert colours == [*SIDE_COLOURS, BLUE]


@pytest.mark.parametrize("red_share", [0.11, 0.29], ids=["protanopia", "deuteranopia"])
def test_the_first_six_colours_stay_apart_when_red_and_green_merge(red_share):
    merge = np.array([[red_share, 1 - red_share, 0], [red_share, 1 - red_share, 0], [0, 0, 1]])
    seen = [255 * (merge @ (np.array(colour) / 255) ** 2.2) ** (1 / 2.2) for colour in SIDE_COLOURS[:6]]
    assert min(np.linalg.norm(a - b) for a, b in combinations(seen, 2)) > 70


def test_a_portrait_is_square_clear_behind_and_in_the_sides_colour():
    picture = portrait(RED, 50)
    helmet = picture.get_at((28, 8))
    assert picture.get_size() == (50, 50)
    assert picture.get_at((0, 0)).a == 0
    assert helmet.r > helmet.b + 80


@pytest.mark.parametrize("module", [pygame, pygame.font])
def test_fonts_outlive_a_restart(module):
    width = font(15).size("Highground")
    module.quit()
    if module is pygame:
        pygame.init()
    assert font(15).size("Highground") == width


@pytest.mark.parametrize("words", ["", "\0", "\u200b"])
def test_words_with_no_width_draw_nothing(words):
    assert text(words, 15, BLUE).get_width() == 0


def test_a_full_cache_forgets_what_was_used_longest_ago():
    cache = SurfaceCache(megabytes=2.5)
    for key in "abac":
        cache.get(key, lambda: pygame.Surface((512, 512)))
    assert [key in cache for key in "abc"] == [True, False, True]
