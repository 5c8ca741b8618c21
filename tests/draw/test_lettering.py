"""Names in any script, and the shapes that tell sides and marks apart."""

import unicodedata
from typing import get_args

import pygame
import pytest

from game.board.space import Direction
from game.draw.ink import place_of
from game.draw.markings import marks
from game.draw.pieces import badges
from game.draw.projection import Projection
from game.draw.scene import ALL_SIDE_COLOURS, Figure, Sign
from game.draw.symbols.crests import crest_of
from game.draw.text import text, width_of

WHITE, CORNER = (255, 255, 255), Projection(64, False)


def ink(picture):
    return pygame.image.tobytes(picture, "RGBA")


@pytest.mark.parametrize(
    "name", ["Zoë", "Łucja", "Việt", "Жанна", "Ωμέγα", "关羽", "關羽", "さくら", "桜ノ宮", "이순신", "სოფო"]
)
def test_no_letter_is_drawn_as_a_box(name):
    """Every missing letter has the same picture, so two that look alike are missing."""
    letters = {ink(text(letter, 20, WHITE)) for letter in (*name, "\U000f0000")}
    assert len(letters) == len(set(name)) + 1


def test_a_mixed_name_is_as_wide_as_measured_and_as_tall_as_a_plain_one():
    picture = text("Sir 关羽 of Київ, دانا", 20, WHITE, True)
    assert picture.size == (width_of("Sir 关羽 of Київ, دانا", 20, True), text("Sir", 20, WHITE, True).height)


def test_an_accent_typed_apart_from_its_letter_joins_it():
    assert ink(text(unicodedata.normalize("NFD", "Zoë 한"), 20, WHITE)) == ink(text("Zoë 한", 20, WHITE))


def test_long_names_stay_short_and_apart():
    names = [f"Grenadier of the Seventh Company {number}" for number in (1, 2)]
    first, second = (badges.name_of(Figure("a", (0, 0, 0), Direction.EAST, WHITE, label=n), CORNER) for n in names)
    assert first.width < 130 and ink(first) != ink(second)


def test_no_name_in_a_crowd_covers_another():
    crowd = [Figure(str(n), (n % 3, n // 3, 0), Direction.EAST, WHITE, label=f"Legionary {n}") for n in range(12)]
    names = [badges.name_of(figure, CORNER) for figure in crowd]
    spread = badges.spread([list(badges.overhead(figure, CORNER)) for figure in crowd], names).words
    places = [picture.get_rect(topleft=corner) for picture, corner in spread if picture in names]
    assert len(places) > 6 and all(len(place.collidelistall(places)) == 1 for place in places)


def test_a_name_keeps_off_the_figure_behind_its_own():
    pair = [Figure(name, (x, x, 0), Direction.EAST, WHITE, label=name) for x, name in enumerate(("Al", "Bo"))]
    stacks, names = (
        [list(badges.overhead(each, CORNER)) for each in pair],
        [badges.name_of(each, CORNER) for each in pair],
    )
    trunks = [badges.trunk_of(each, CORNER) for each in pair]
    assert any(place_of(word).collidelistall(trunks) for word in badges.spread(stacks, names).words)
    pieces, words = badges.spread(stacks, names, trunks)
    assert len(pieces) == len(badges.spread(stacks, names).pieces) + 1  # a line leads back from the one that moved
    assert len(words) == 2 and not any(place_of(word).collidelistall(trunks) for word in words)


def test_each_side_and_each_sign_has_a_shape_of_its_own():
    assert len(set(map(crest_of, ALL_SIDE_COLOURS))) == len(ALL_SIDE_COLOURS)
    assert len({ink(marks.highlight(WHITE, False, sign, False, CORNER)) for sign in get_args(Sign)}) == len(
        get_args(Sign)
    )
