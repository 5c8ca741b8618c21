"""What sets the levels apart, and what the coach is told of a roll for magic."""

import re

import pytest

from game.ai.coach import advise
from game.engine.tactics.sandbox import finished
from tests.dragon_ai.stage import choice, stage


@pytest.mark.parametrize(("level", "target"), [("easy", "b"), ("normal", "c"), ("hard", "c")])
def test_only_a_beginner_goes_for_the_biggest_rather_than_the_caster(level, target):
    table = stage("a red 1,1 Sergeant", "b blue 0,1 Warlord", "c blue 2,1 Conjurer")
    assert choice(table, level) == f"attack {target}"


@pytest.mark.parametrize(("level", "order"), [("easy", "shoot c"), ("normal", "attack b"), ("hard", "attack b")])
def test_only_a_beginner_forgets_that_a_shot_draws_a_free_attack(level, order):
    table = stage("a red 3,3 Archer", "b blue 4,3 Warlord", "c blue 7,3 Conjurer", hp={"a": 3})
    assert choice(table, level) == order


def test_the_coach_says_what_a_roll_for_magic_is_likely_to_buy():
    best = finished(advise(stage("a red 0,3 Conjurer", "b blue 12,3 Sergeant")._battle))[0]
    assert best.summary == "Roll for magic."
    assert re.fullmatch(r"It rolls about 2.0 spell points, most likely for \w+ Draconian.", best.reason)
