"""Goals, on the toy ruleset: when each is met, who wins, and what the sides are told."""

import pytest
from msgspec.structs import replace

from game.board.blocks import Block, Edit, Terrain
from game.board.space import Spot
from game.engine.battle import Battle
from game.engine.components import Out, Outcome, Side
from game.engine.goals import Goal, GoalKind, area_of, goal_lines, goal_markers, goals_of
from game.engine.showing.panels import Marker
from tests.engine.toy import TOY, TWO_SIDES, give, reloaded, staged, wizard

DEFEAT, HOLD, REACH, KILL, PROTECT, SURVIVE = GoalKind
BRIDGE = (Spot(2, 0, 0), Spot(3, 0, 0))
THREE_SIDES = (*TWO_SIDES, Side("green"))
ALLIANCE = (Side("blue", allies=("green",)), Side("red"), Side("green"))


def fought_for(goals, *units, **terms):
    battle = staged(*units, **terms)
    view = battle.view()
    return Battle(TOY, replace(view.setup, goals=tuple(goals)), view.base, battle.snapshot())


def hold(side=None, rounds=2):
    return Goal(HOLD, side, BRIDGE, rounds=rounds, name="the bridge")


def rest_out_the_round(battle):
    number = battle.view().clock.round
    while battle.decision and battle.view().clock.round == number:
        give(battle, f"{battle.decision.unit}: end")


def jab(battle, unit, target):
    battle.enter_dice([6, 6])
    give(battle, f"{unit}: do Jab on {target}")


def told(battle):
    return [entry.event.text() for entry in battle.log if entry.event.kind == "goal"]


@pytest.mark.parametrize("side", ["blue", None])
def test_an_area_is_held_at_the_end_of_each_round_and_the_count_survives_a_save(side):
    battle = fought_for([hold(side)], wizard("a", "blue", 2, 0), wizard("b", "red", 9, 0), round_limit=2)
    rest_out_the_round(battle)
    battle = reloaded(battle)
    assert battle.view().outcome is None
    assert goal_lines(battle.view(), "blue")[0] == "Hold the bridge: 1 of 2 rounds"
    rest_out_the_round(battle)
    assert battle.view().outcome == Outcome("blue", ("blue",), "it held the bridge")
    assert told(battle) == ["blue holds the bridge: 1 of 2 rounds.", "blue holds the bridge: 2 of 2 rounds."]


def test_a_contested_round_counts_for_nobody_and_undoes_nothing():
    battle = fought_for([hold()], wizard("a", "blue", 2, 0), wizard("b", "red", 4, 0))
    rest_out_the_round(battle)
    give(battle, "a: end", "b: move 3,0")
    rest_out_the_round(battle)
    assert goal_lines(battle.view(), "red") == [
        "Hold the bridge: 0 of 2 rounds",
        "Blue must hold the bridge: 1 of 2 rounds",
    ]


def test_sides_that_have_come_as_far_share_a_line():
    battle = fought_for([hold()], wizard("a", "blue", 0, 0), wizard("b", "red", 9, 0), sides=THREE_SIDES)
    assert goal_lines(battle.view(), None) == ["Blue, red and green must hold the bridge: 0 of 2 rounds"]


def test_another_sides_area_wins_nothing():
    units = wizard("a", "blue", 2, 0), wizard("b", "red", 9, 0)
    battle = fought_for([hold("red", 1), Goal(REACH, "red", BRIDGE)], *units)
    rest_out_the_round(battle)
    assert (battle.view().outcome, told(battle)) == (None, [])


def test_an_ally_holds_an_area_for_both():
    units = wizard("a", "blue", 0, 5), wizard("b", "red", 9, 0), wizard("g", "green", 2, 0)
    battle = fought_for([hold("blue", 1)], *units, sides=ALLIANCE)
    assert goals_of(battle.view(), "green") == [hold("blue", 1)]
    rest_out_the_round(battle)
    assert battle.view().outcome.winners == ("blue", "green")


def test_any_part_of_a_large_unit_holds():
    battle = fought_for([hold(rounds=1)], wizard("a", "blue", 1, 0, size=(2, 2)), wizard("b", "red", 9, 0))
    rest_out_the_round(battle)
    assert battle.view().outcome.winner == "blue"


def test_only_the_named_unit_reaches():
    units = wizard("a", "blue", 1, 0), wizard("c", "blue", 3, 1), wizard("b", "red", 9, 0)
    battle = fought_for([Goal(REACH, "blue", BRIDGE, "c")], *units)
    give(battle, "a: move 2,0")
    rest_out_the_round(battle)
    assert battle.view().outcome is None
    give(battle, "a: end", "c: move 3,0")
    rest_out_the_round(battle)
    assert battle.view().outcome == Outcome("blue", ("blue",), "c reached the marked ground")


def test_standing_under_a_bridge_is_not_reaching_it():
    units = wizard("a", "blue", 0, 0), wizard("b", "red", 3, 0)
    battle = fought_for([Goal(REACH, None, (Spot(0, 0, 4),))], *units, drawing="Bccc")
    rest_out_the_round(battle)
    assert battle.view().outcome is None


def test_an_area_sinks_with_the_block_that_is_shot_away():
    goal = Goal(REACH, None, (Spot(1, 0, 2),))
    state = fought_for([goal], wizard("a", "blue", 0, 0), wizard("b", "red", 3, 0), drawing="c#cc").view()
    state.edit_terrain(Edit(1, 0, Block(1, Terrain.VOID)))
    assert area_of(state, goal) == [Spot(1, 0, 0)]


@pytest.mark.parametrize(
    ("goal", "why"),
    [
        (Goal(KILL, "blue", unit="b"), "b is out"),
        (Goal(KILL, unit="b"), "red lost b"),
        (Goal(PROTECT, "red", unit="b"), "red lost b"),
    ],
)
def test_one_units_fall_ends_the_battle_with_its_comrades_standing(goal, why):
    units = wizard("a", "blue", 0, 0), wizard("b", "red", 1, 0, health=1), wizard("c", "red", 9, 0)
    battle = fought_for([goal], *units)
    jab(battle, "a", "b")
    assert battle.view().outcome == Outcome("blue", ("blue",), why)
    assert battle.view().standing() == ["a", "c"]


def test_a_side_that_has_lost_drops_out_and_the_rest_play_on():
    reds = wizard("b", "red", 1, 0, health=1), wizard("c", "red", 2, 0)
    units = wizard("a", "blue", 0, 0), *reds, wizard("g", "green", 0, 1, health=1)
    battle = fought_for([Goal(PROTECT, "red", unit="b"), Goal(SURVIVE, "red")], *units, sides=THREE_SIDES)
    jab(battle, "a", "b")
    assert told(battle) == ["red has lost b, and with that the battle."]
    assert battle.view().has("c", Out)
    rest_out_the_round(battle)
    jab(battle, "a", "g")
    assert battle.view().outcome.winner == "blue"


def test_leaders_who_fall_together_make_a_draw():
    units = wizard("a", "blue", 0, 0), wizard("b", "red", 1, 0), wizard("c", "blue", 5, 5), wizard("d", "red", 9, 5)
    for goals in (
        [Goal(PROTECT, unit="a"), Goal(PROTECT, unit="b")],
        [Goal(KILL, "red", unit="a"), Goal(KILL, "blue", unit="b")],
    ):
        battle = fought_for(goals, *units)
        give(battle, "a: do Heave on b", "b: do Heave on a")
        rest_out_the_round(battle)
        assert battle.view().outcome.winners == ()


def test_surviving_wins_when_its_round_ends_even_if_that_is_the_last():
    units = wizard("a", "blue", 0, 0), wizard("b", "red", 9, 0)
    battle = fought_for([Goal(SURVIVE, "red", rounds=2)], *units, round_limit=2)
    rest_out_the_round(battle)
    assert goal_lines(battle.view(), "blue") == ["Defeat every enemy", "Red must survive: round 2 of 2"]
    assert goal_lines(battle.view(), "blue", {"red": "Zoë"})[-1] == "Zoë must survive: round 2 of 2"
    rest_out_the_round(battle)
    assert battle.view().outcome == Outcome("red", ("red",), "it survived round 2")


def test_a_side_that_was_wiped_out_does_not_survive():
    units = wizard("a", "blue", 0, 0), wizard("b", "red", 1, 0, health=1), wizard("g", "green", 9, 0)
    battle = fought_for([Goal(SURVIVE, "red")], *units, sides=THREE_SIDES)
    jab(battle, "a", "b")
    rest_out_the_round(battle)
    assert battle.view().outcome is None


def test_defeating_every_enemy_wins_whatever_the_goal():
    battle = fought_for([hold("blue")], wizard("a", "blue", 0, 0), wizard("b", "red", 1, 0, health=1))
    assert goals_of(battle.view(), "red") == [Goal(DEFEAT, "red")]
    jab(battle, "a", "b")
    assert battle.view().outcome.winner == "blue"


def test_markers_show_areas_and_targets_but_give_away_no_hidden_unit():
    goals = [hold(), Goal(KILL, "blue", unit="b")]
    battle = fought_for(goals, wizard("a", "blue", 0, 0), wizard("b", "red", 12, 0), fog=True)
    ground = [Marker(BRIDGE[0], "goal", "Hold"), Marker(BRIDGE[1], "goal")]
    assert goal_markers(battle.view("blue")) == ground
    assert goal_markers(battle.view("red")) == [*ground, Marker(Spot(12, 0, 0), "goal", "Kill", "blue")]

    fork = battle.fork("blue", 1)
    rest_out_the_round(fork)
    assert fork.view().outcome is None
