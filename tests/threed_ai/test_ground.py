"""Where the AI goes: through obstacles, after goals, and under fog."""

import pytest

from game import ai
from game.engine.goals import Goal, GoalKind
from game.engine.mechanics.obstacles import Obstacle, Trial
from game.engine.orders import Move
from game.rules.threed.components import Walking
from game.rules.threed.model import Points
from tests.threed.table import duelist, skill
from tests.threed_ai.stage import LONG, TWIG, choice, play, spots, stage

WALLED = " ".join(["ccccc", *["ccXcc"] * 7, "ccccc"])
"""A wall with a gap at each end."""
MAZE = " ".join(["c" * 30, *["cccccXcccccccccXccccccccXccccc"] * 10, "c" * 30] * 2)


def goals(*listed):
    return {"goals": listed}


@pytest.mark.parametrize(("skills", "is_tried"), [((skill("Scaling", modifier=120),), True), ((), False)])
def test_it_takes_an_obstacle_only_if_its_odds_are_good(skills, is_tried):
    cliff = Obstacle("Cliff", spots((2, 0)), Trial(("vigor",), 25, "Scaling"), damage=40)
    table = stage("a red 0,0", "b blue 4,0", on=WALLED, a=duelist(skills=skills), setup={"obstacles": (cliff,)})
    play(table, rounds=2)
    assert ("Cliff" in table.said()) == is_tried
    assert table.times()


def test_it_tries_a_hard_door_when_there_is_no_other_way():
    door = Obstacle("Door", spots((2, 0)), Trial(("vigor",), 25), once=True)
    table = stage("a red 0,0", "b blue 4,0", on="ccccc", setup={"obstacles": (door,)})
    play(table, rounds=3)
    assert table.times()


def test_it_holds_ground():
    table = stage("a red 0,0", "b blue 43,0", on=LONG, setup=goals(Goal(GoalKind.HOLD, None, spots((9, 4)), rounds=2)))
    play(table, rounds=2)
    assert table.view.outcome.why == "it held the marked ground"


def test_it_denies_ground_that_the_enemy_holds():
    hold = Goal(GoalKind.HOLD, "blue", spots((9, 4), (12, 4)), rounds=1)
    table = stage("a red 0,0", "b blue 12,4", setup=goals(hold), caps={"b": Points(900, 900, 900, 900)})
    play(table)
    assert table.view.outcome is None


def test_it_sprints_past_a_foe_to_win_a_race():
    table = stage("a red 0,0", "b blue 1,1", on=LONG, setup=goals(Goal(GoalKind.REACH, "red", spots((30, 0)))))
    lines = play(table)
    assert lines[0].startswith("sprint") and "attack b" not in lines
    assert table.view.outcome.winner == "red"


@pytest.mark.parametrize("goal", [Goal(GoalKind.KILL, "red", unit="c"), Goal(GoalKind.PROTECT, "blue", unit="c")])
def test_it_goes_for_the_unit_on_which_the_battle_hangs(goal):
    assert choice(stage("a red 0,0", "b blue 1,0", "c blue 4,2", setup=goals(goal))) == "attack c"


def test_a_ward_keeps_behind_its_guard():
    protect = Goal(GoalKind.PROTECT, "red", unit="a")
    table = stage("a red 20,2", "b blue 30,2", "c red 21,2", on=LONG, setup=goals(protect), a=duelist(weapons=(TWIG,)))
    play(table)
    assert table.view.distance("a", "b") > 10 > table.view.distance("c", "b")


def test_it_does_not_advance_when_time_is_on_its_side():
    table = stage("a red 0,0", "b blue 43,0", on=LONG, setup=goals(Goal(GoalKind.SURVIVE, "red", rounds=3)))
    play(table, rounds=3)
    assert (table.view.outcome.winner, table.times()) == ("red", [])


@pytest.mark.parametrize("hiding", ["29,5", "10,18", "20,6"])
def test_it_finds_a_foe_under_fog(hiding):
    table = stage("a red 0,5", f"b blue {hiding}", on=MAZE, options=["fog"])
    for rounds in range(1, 16):
        if not table.times():
            play(table, rounds)
    assert table.times()


def test_a_large_body_goes_by_the_gap_that_it_fits():
    table = stage("a red 0,0", "b blue 5,0", on="cccccc ccXccc ccXccc cccccc cccccc", sizes={"a": (2, 2)})
    play(table, rounds=2)
    assert table.times()


def test_it_does_not_read_where_a_foe_is_walking():
    def answer(goal):
        table = stage("a red 0,2", "b blue 30,2", on=LONG, starts=(2, 1)).play("b: move 10,2")
        table.view.put("b", Walking((table.view.spot("b"), *spots(goal))))
        return ai.decide(table._battle, "normal")

    assert answer((10, 2)) == answer((43, 4))


def test_two_sides_that_cannot_meet_let_the_rounds_pass():
    table = stage("a red 0,0", "b blue 5,0", on="cc..cc cc..cc")
    assert sum(line.startswith(Move.verb()) for line in play(table, rounds=3, sides=("red", "blue"))) <= 4


def test_it_gives_an_order_in_many_small_pieces():
    table = stage("a red 0,5", "b blue 20,6", "c blue 10,18", on=MAZE)
    assert sum(1 for _ in ai.think(table._battle, "normal")) > 20
