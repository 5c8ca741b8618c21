"""Obstacles, and each kind of goal."""

from game.engine.goals import Goal, GoalKind
from game.engine.mechanics.obstacles import Obstacle, Trial
from game.rules.darkorder.model import UNARMED
from tests.darkorder.table import Table, ranger
from tests.darkorder_ai.stage import LONG, SURE, deeds, gap, play, spots, staged, turn, winner

TWO_WAYS = " ".join(["c" * 9, *["ccccXcccc"] * 5, "c" * 9])


def test_it_steps_round_a_known_trap():
    trap = Obstacle("Trap", spots((2, 2), (2, 3), (2, 4)), Trial(("dexterity",), 10), stops=False, damage=10)
    table = Table("a red 1,3", "b blue 4,3", obstacles=(trap,))
    assert deeds(table) == ["attack b with Sword"]
    assert "Trap" not in table.said()


def test_it_forces_a_door_when_there_is_no_other_way():
    door = Obstacle("Door", spots((4, 0)), Trial(("fortitude",), 6), once=True)
    table = Table("a red 0,0", "b blue 12,0", on="c" * 13, obstacles=(door,), dice=[20, 20, 20])
    play(table, 25)
    assert "fails the check at Door" in table.said()
    assert winner(table) == "red"


def test_it_takes_a_way_that_is_open_to_its_background_and_otherwise_goes_round():
    hole = Obstacle("Hole", spots((4, 0)), Trial(("dexterity",)), only="Mole")
    goals = (Goal(GoalKind.REACH, "red", spots((8, 0))),)
    for background in ("Mole", "Ox"):
        sheet = ranger(background=background, stats=SURE)
        table = staged("a red 0,0", "b blue 0,6", on=TWO_WAYS, a=sheet, obstacles=(hole,), goals=goals)
        play(table, 4)
        assert (winner(table), "Hole" in table.said()) == ("red", background == "Mole")


def test_a_runner_runs_past_a_fight():
    table = staged("a red 0,2", "b blue 1,3", on=LONG, goals=(Goal(GoalKind.REACH, "red", spots((15, 2))),))
    play(table, 3)
    assert "reached" in table.view.outcome.why


def test_it_takes_ground_and_holds_it():
    goals = (Goal(GoalKind.HOLD, "red", spots((3, 2)), rounds=3),)
    table = staged("a red 10,2", "b blue 20,2", on=LONG, goals=goals)
    play(table, 4)
    assert "held" in table.view.outcome.why


def test_it_denies_ground_to_the_enemy():
    goals = (Goal(GoalKind.HOLD, "blue", spots((3, 2), (4, 2), (5, 2)), rounds=2),)
    table = staged("a red 9,2", "b blue 3,2", on=LONG, goals=goals)
    turn(table)
    assert table.at("a") == (4, 2)


def test_it_goes_for_the_unit_that_it_must_kill():
    table = staged("a red 3,3", "b blue 2,3", "c blue 8,3", goals=(Goal(GoalKind.KILL, "red", unit="c"),))
    assert deeds(table) == ["attack c with Sword"]


def test_a_ward_keeps_out_of_reach():
    goals = (Goal(GoalKind.PROTECT, "red", unit="a"),)
    table = staged("a red 8,2", "f red 9,2", "b blue 12,2", on=LONG, a=ranger(weapons=(UNARMED,)), goals=goals)
    turn(table)
    assert gap(table) > 6


def test_it_keeps_away_when_it_need_only_survive():
    table = staged("a red 8,2", "b blue 12,2", on=LONG, goals=(Goal(GoalKind.SURVIVE, "red", rounds=3),))
    turn(table)
    assert gap(table) > 6
