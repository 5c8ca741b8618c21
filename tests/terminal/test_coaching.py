"""The coach in the text client and in the Python interface."""

import pytest

from game import api
from tests.terminal.talk import talk

FLAGS = ("--seed", "1", "--seats", "human,human")


def test_the_text_client_tells_the_plans_that_the_python_interface_gives():
    battle = api.open_battle("courtyard", seed=1)
    before, plans = battle.state(), battle.coach()
    assert plans[0]["orders"][0] == battle.suggest("hard") and battle.state() == before
    told = talk("courtyard", "coach", flags=FLAGS).last
    assert all(f"Plan {n}: {plan['summary']}\n{plan['reason']}\n" in told for n, plan in enumerate(plans, 1))


def test_follow_gives_the_plans_orders():
    battle = api.open_battle("courtyard", seed=1)
    plans = battle.coach()
    told = talk("courtyard", f"follow {len(plans)}", flags=FLAGS).last
    first = battle.order(plans[-1]["orders"][0])
    assert first and all(entry["text"] in told for entry in first)


def test_there_is_no_fourth_plan_and_none_for_a_unit_that_cannot_act():
    assert "there is no plan '4'; after follow, type 1" in talk("courtyard", "follow 4", flags=FLAGS).last
    with pytest.raises(api.OrderError, match="nobody cannot be given an order now"):
        api.open_battle("courtyard").coach("nobody")


def test_a_die_gets_no_advice():
    with pytest.raises(api.OrderError, match="first answer this: Roll"):
        api.open_battle("courtyard", typed_dice=True).coach()
