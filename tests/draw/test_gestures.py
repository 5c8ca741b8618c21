from typing import get_args

import pygame
import pytest

from game.board.space import Direction
from game.draw.pieces import figures
from game.draw.pieces.figures import body, crown, hidden
from game.draw.pieces.gestures import stance_of
from game.draw.pieces.looks import drawing, look_named, look_names
from game.draw.pieces.poses import pose_of
from game.draw.scene import FRAMES, Gesture
from tests.draw.test_looks import ABOVE, CORNER, RED, every_look, figure, pixels

GESTURES = [gesture for gesture in get_args(Gesture) if gesture]


def shown(one, view=CORNER):
    picture, corner = body(one, view)
    return pixels(picture), corner


def middle(one, view=CORNER):
    picture, corner = body(one, view)
    return pygame.Vector2(corner) + pygame.mask.from_surface(picture).centroid()


@pytest.mark.parametrize("look", ["soldier", "wolf", "serpent", "drone", "drake"])
@pytest.mark.parametrize("view", [CORNER, ABOVE])
def test_every_gesture_moves_every_kind_of_body(look, view):
    for gesture in GESTURES:
        frames = [figure(look, gesture=gesture, frame=frame) for frame in range(FRAMES)]
        assert len({shown(frame, view) for frame in frames}) >= 5, gesture
        assert hidden(frames[3], view).size == body(frames[3], view)[0].size
        assert {crown(frame, view) for frame in frames} == {crown(figure(look), view)}


@pytest.mark.parametrize("name", [name for name in look_names() if look_named(name).gait in ("legs", "beast")])
@pytest.mark.parametrize("view", ["front", "back"])
def test_whatever_has_legs_swings_them(name, view):
    look = look_named(name)
    still = stance_of("", 0, look.gait)
    assert drawing(look, view, RED, still._replace(knee=1)) != drawing(look, view, RED, still)
    assert drawing(look, view, RED, still._replace(knee=-1)) != drawing(look, view, RED, still)


@every_look
def test_no_pose_is_cut_off(look, monkeypatch):
    reaching = [("", 0), ("strike", 2), ("strike", 4), ("climb", 2), ("fall", 4)]
    ones = [figure(look, way, gesture=g, frame=f) for g, f in reaching for way in (Direction.EAST, Direction.NORTH)]
    poses = [pose_of(one, CORNER)[0] for one in (*ones, figure(look, out=True))] + [pose_of(ones[4], ABOVE)[0]]
    sizes = [figures._drawn(pose)[0].size for pose in poses]
    monkeypatch.setattr(figures, "_ROOM", {kind: room.inflate(60, 60) for kind, room in figures._ROOM.items()})
    for pose, size in zip(poses, sizes, strict=True):
        assert figures._drawn(pose)[0].size == pytest.approx(size, abs=1)


@pytest.mark.parametrize("facing", Direction)
@pytest.mark.parametrize("view", [CORNER, ABOVE])
def test_a_blow_goes_the_way_it_faces_and_a_flinch_the_other(facing, view):
    ahead, rest = pygame.Vector2(view.exact((*facing.offset, 0))).normalize(), middle(figure("knight", facing), view)
    assert (middle(figure("knight", facing, gesture="strike", frame=4), view) - rest).dot(ahead) > 6
    assert (middle(figure("knight", facing, gesture="flinch", frame=2), view) - rest).dot(ahead) < -3


@pytest.mark.parametrize(("look", "floats"), [("knight", False), ("drone", True), ("wyrm", False)])
def test_a_fall_ends_exactly_as_the_unit_lies_when_it_is_out(look, floats):
    hurt = figure(look, floats=floats, health=0, badges=(("Burning", True),))
    assert shown(hurt._replace(gesture="fall", frame=FRAMES - 1)) == shown(hurt._replace(out=True))


def test_a_frame_is_drawn_once_wherever_the_figure_is():
    walking = figure("knight", gesture="walk", frame=2)
    assert body(walking, CORNER)[0] is body(walking._replace(at=(3.4, 1, 2), frame=2 + FRAMES), CORNER)[0]
