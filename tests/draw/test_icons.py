import tomllib
from itertools import combinations

import pygame
import pytest

from game.draw.scene import SIDE_COLOURS
from game.draw.symbols.emblems import Symbols
from game.draw.symbols.icons import die_face, icon_key, numbered_face
from game.files.shipped import ASSETS

BLUE, RED = SIDE_COLOURS[:2]
PLAIN = ("id", "melee", "missile", "magic", "maneuver", "save")

DRAWN = sorted(Symbols("icons.svg").drawings)


def shades(face):
    return pygame.surfarray.array3d(pygame.transform.grayscale(face))[:, :, 0].astype(int)


def pixels(face):
    return pygame.image.tobytes(face, "RGBA")


def test_the_symbols_drawn_are_those_of_the_plain_results_and_the_icons_in_the_data():
    data = tomllib.loads((ASSETS / "cards" / "dragon-dice" / "icons.toml").read_text(encoding="utf-8"))
    assert {*PLAIN, *(icon_key(icon["name"]) for icon in data["icon"])} == set(DRAWN)


def test_an_icon_is_known_by_its_name_or_its_key():
    assert die_face("Rise from the Ashes", 4, 30, RED) is die_face("rise_from_the_ashes", 4, 30, RED)


def test_no_two_symbols_are_alike_when_small():
    faces = {name: shades(die_face(name, 4, 24, BLUE)) for name in DRAWN}
    assert not [(a, b) for a, b in combinations(faces, 2) if (abs(faces[a] - faces[b]) > 60).sum() < 24]


@pytest.mark.parametrize("colour", [*SIDE_COLOURS, (0, 0, 0), (255, 255, 255)])
def test_every_symbol_stands_out_and_only_a_special_face_is_pale(colour):
    for name in (*DRAWN, "My Own"):
        face = shades(die_face(name, 0, 44, colour))
        ground = face[22, 4]
        assert (ground > 128) == (name not in PLAIN)
        assert (abs(face[6:-6, 6:-6] - ground) > 90).mean() > 0.1, name


def test_the_amount_and_the_colour_show():
    faces = [die_face("melee", amount, 24, colour) for amount in (0, 1, 2, 12) for colour in (RED, BLUE)]
    assert len(set(map(pixels, faces))) == len(faces)


def test_an_unknown_icon_shows_its_initials():
    own, alike, other = (pixels(die_face(name, 2, 30, RED)) for name in ("Frost Bite", "fire_ball", "Frost Nip"))
    assert own == alike != other


@pytest.mark.parametrize("icon", ["save", "web", "", "']", "\0", "Ünï 龍", "a very long name " * 20])
def test_any_face_is_a_square_of_the_size_asked(icon):
    for size in (1, 2, 7, 24, 33, 44, 200):
        assert all(die_face(icon, amount, size, RED).get_size() == (size, size) for amount in (0, 3, -2, 10**6))


def test_each_number_of_the_d20_has_a_face_of_its_own():
    faces = {pygame.image.tobytes(numbered_face(number, 36, (70, 118, 178)), "RGBA") for number in range(1, 21)}
    assert len(faces) == 20
