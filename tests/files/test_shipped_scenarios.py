"""What the shipped scenarios show between them."""

from game.engine.goals import GoalKind
from game.files.library import shipped_candidates
from game.files.scenarios import load_scenario
from game.files.shipped import shipped_scenarios
from game.rules import RULESETS

SHIPPED = [load_scenario(path) for path in shipped_scenarios()]


def test_every_shipped_unit_takes_the_field():
    fielded = {unit.profile.name for scenario in SHIPPED for unit in scenario.units}
    assert fielded == {candidate.name for rules in RULESETS.values() for candidate in shipped_candidates(rules)}


def test_every_goal_is_fought_for_and_so_are_fog_and_three_sides():
    assert {goal.kind for scenario in SHIPPED for goal in scenario.setup.goals} >= set(GoalKind) - {GoalKind.DEFEAT}
    assert any("fog" in scenario.setup.options for scenario in SHIPPED)
    assert any(len(scenario.sides) > 2 for scenario in SHIPPED)


def test_the_simplest_comes_first():
    assert SHIPPED[0].setup.name == "The Courtyard"
