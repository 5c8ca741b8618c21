from functools import cache

import pygame
import pytest
from msgspec.structs import replace

from game.board.space import Direction, Spot
from game.draw.pieces.figures import body, crown, portrait
from game.draw.pieces.looks import look_named, parts_of
from game.draw.pieces.part_names import LEFT, RIGHT, Sense
from game.draw.pieces.poses import pose_of
from game.draw.still import as_png, figure_of
from game.engine.components import Side
from game.engine.dice import Dice
from game.engine.setup import Recruit, Setup
from game.files.scenarios import Scenario
from game.files.sheets import read_sheet
from game.files.shipped import UNITS
from game.rules import RULESETS
from game.rules.pvp.components import Body
from game.rules.pvp.model import Sheet
from tests.boards import FIELD, board
from tests.draw.test_hurts import changed, shown
from tests.draw.test_looks import ABOVE, CORNER, RED, every_look, figure, pixels

RULES = RULESETS["pvp-rp"]
SHEETS = sorted(path.stem for path in (UNITS / RULES.name).glob("*.txt"))


@cache
def view_of(sheet):
    profile = read_sheet(UNITS / RULES.name / f"{sheet}.txt", RULES).profile
    recruits = (Recruit(side, side, profile, Spot(x, 0, 0), Direction.EAST) for x, side in enumerate(("blue", "red")))
    sides = (Side("blue"), Side("red"))
    return Scenario(RULES, Setup("Test", "teams", 20, ()), board(FIELD), sides, tuple(recruits)).begin(Dice(1)).view()


def without(sheet, *names):
    """Its figure when those parts are destroyed, but with none of the wounds that lost health would add."""
    view = view_of(sheet)
    parts, whole = view.get("blue", Sheet).anatomy.parts, view.get("blue", Body)
    flesh = tuple(0 if part.name in names else part.flesh for part in parts)
    view = view.supposing({"blue": [replace(whole, flesh=flesh)]})
    return figure_of(view, "blue", RULES.card(view, "blue"))._replace(health=1)


def bottom(one):
    picture, (_, top) = body(one, CORNER)
    return top + picture.height


def gone(one):
    return pose_of(one, CORNER)[0].losses.cuts.gone


@pytest.mark.parametrize("sheet", SHEETS)
def test_the_loss_of_any_part_shows_from_every_side(sheet):
    parts, whole = RULES.card(view_of(sheet), "blue").diagram.parts, without(sheet)
    for name in (part.name for part in parts if part.flesh and not part.vital):
        maimed = without(sheet, name)
        for view, facing in (*((CORNER, facing) for facing in Direction), (ABOVE, Direction.NORTH)):
            before, after = (shown(one._replace(facing=facing), view) for one in (whole, maimed))
            assert changed(before, after) >= 20, (name, facing, view)


def test_a_drone_flies_on_one_rotor_and_sits_on_the_ground_with_none():
    lame, downed = without("wasp", "Left Rotor"), without("wasp", "Left Rotor", "Right Rotor")
    assert gone(downed) == {Sense("wing", LEFT), Sense("wing", RIGHT)}
    assert bottom(lame) < -10 < -2 < bottom(downed)
    assert crown(downed, CORNER)[1] > crown(lame, CORNER)[1] + 12


@pytest.mark.parametrize(
    ("sheet", "legs"), [("soldier", ("Left Thigh", "Right Knee")), ("ox", ("Left Strut", "Right Hip"))]
)
def test_a_body_with_no_legs_is_not_left_in_the_air(sheet, legs):
    assert crown(without(sheet, legs[0]), CORNER) == crown(without(sheet), CORNER)
    assert bottom(without(sheet, *legs)) >= -2


def test_the_same_hand_is_missing_whichever_way_it_turns():
    east = without("soldier", "Left Hand")
    assert gone(east) == {Sense("hand", LEFT)}
    assert gone(east._replace(facing=Direction.SOUTH)) == {Sense("hand", RIGHT)}, "the drawing is mirrored"


def test_a_corpse_lacks_only_what_was_shot_off():
    assert without("soldier", "Torso").lost == ("Torso",)
    assert without("soldier", "Torso", "Left Foot").lost == ("Torso", "Left Foot")


@pytest.mark.parametrize(
    ("look", "names", "count"),
    [
        ("drone", ("Port Propeller",), 1),
        ("drone", ("Fans",), 2),
        ("crawler", ("Leg 2", "Leg 7"), 2),
        ("wolf", ("Left Foreleg", "Tail"), 2),
        ("walker", ("Missile Pod",), 1),
    ],
)
def test_a_players_own_names_find_the_parts(look, names, count):
    assert len(gone(figure(look, lost=names))) == count


def test_what_still_flies_keeps_a_rotor():
    assert len(gone(figure("drone", lost=("Front Left Rotor", "Front Right Rotor"), floats=True))) == 1


@every_look
def test_any_look_shows_any_loss(look):
    assert all(part.kind for view in ("front", "back", "above", "fallen") for part in parts_of(look_named(look), view))
    for name in ("Flux Capacitor", "Left Leg", "Right Arm", "\u0420\u0443\u043a\u0430"):
        assert pixels(body(figure(look, lost=(name,)), CORNER)[0]) != pixels(body(figure(look), CORNER)[0]), name


def test_a_portrait_lacks_them_too():
    assert pixels(portrait(RED, 40, "drone", lost=("Rotors",))) != pixels(portrait(RED, 40, "drone"))


def test_a_players_own_picture_is_scarred():
    photograph = pygame.Surface((64, 64))
    photograph.fill((40, 90, 40))
    whole = figure("soldier", picture=as_png(photograph))
    assert changed(shown(whole), shown(whole._replace(lost=("Left Arm",)))) >= 20
