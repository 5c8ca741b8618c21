"""What sets the levels apart."""

import pytest

from game import ai
from game.rules.threed.events import Struck
from tests.threed.table import HIGH, duelist
from tests.threed_ai.stage import DYING, LONG, choice, stage
from tests.threed_ai.test_blows import MAUL


@pytest.mark.parametrize(("level", "target"), [("easy", "b"), ("normal", "c"), ("hard", "c")])
def test_only_a_beginner_strikes_the_nearest_rather_than_the_dying(level, target):
    assert choice(stage("a red 1,0", "b blue 0,0", "c blue 3,0", caps={"c": DYING}), level) == f"attack {target}"


def test_a_beginner_begins_a_blow_that_the_end_of_the_round_will_cut_off():
    table = stage(starts=(5,)).play("a: attack b", dice=HIGH)
    assert choice(table, "easy") == "attack b"
    assert not choice(table, "hard").startswith("attack")


@pytest.mark.parametrize(("level", "is_struck"), [("normal", True), ("hard", False)])
def test_only_hard_steps_out_of_range_of_a_blow_that_is_due(level, is_struck):
    table = stage("a red 5,2", "b blue 6,2", on=LONG, starts=(3, 2), b=duelist(weapons=(MAUL,))).play("b: attack a")
    battle = table._battle
    while battle.view().clock.round == 1 and battle.decision.unit == "a":
        battle.submit(ai.decide(battle, level))
    assert any(isinstance(entry.event, Struck) and entry.event.unit == "b" for entry in battle.log) is is_struck
