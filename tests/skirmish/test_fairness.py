from itertools import combinations_with_replacement
from random import Random
from statistics import fmean

import pytest

from game.files.library import shipped_candidates
from game.play.skirmishing.fairness import fair_enemy, fair_squad, strength_of, total_strength
from game.play.skirmishing.squads import MOST_UNITS
from game.rules import RULESETS
from tests.skirmish.scales import by_name, weigh_by

RULES = RULESETS["dark-order"]


@pytest.fixture(autouse=True)
def _scales(monkeypatch):
    weigh_by(monkeypatch, by_name)


def total(squad):
    return total_strength(RULES, (each.profile for each in squad))


def test_a_unit_is_weighed_once_and_never_at_nothing(monkeypatch):
    asked = []
    weigh_by(monkeypatch, lambda profile: asked.append(profile) or 0)
    profile = shipped_candidates(RULES)[0].profile
    assert [strength_of(RULES, profile), strength_of(RULES, profile), len(asked)] == [1, 1, 1]


@pytest.mark.parametrize("strength", [-5, 0, 1, 77, 130, 201, 333, 555, 901, 1500, 10**9])
def test_no_squad_is_closer_than_the_one_drawn_but_for_a_fiftieth(strength):
    roster = shipped_candidates(RULES)[:3]
    sizes = range(1, MOST_UNITS + 1)
    best = min(abs(total(each) - strength) for size in sizes for each in combinations_with_replacement(roster, size))
    for seed in range(5):
        squad = fair_squad(RULES, roster, strength, Random(seed))
        assert 1 <= len(squad) <= MOST_UNITS
        assert abs(total(squad) - strength) <= max(best, strength // 50)


def test_enemies_vary_seldom_repeat_a_unit_and_are_led_by_the_strongest():
    squads = [fair_enemy(RULES, 420, Random(seed)) for seed in range(30)]
    assert len({tuple(each.name for each in squad) for squad in squads}) > 10
    assert sum(len({each.name for each in squad}) < len(squad) for squad in squads) <= 3
    assert all(total(squad[:1]) == max(total([each]) for each in squad) for squad in squads)
    assert all(each.profile.drawable for squad in squads for each in squad)
    assert fair_enemy(RULES, 420, Random(7)) == squads[7]


@pytest.mark.parametrize("near", [3, 5])
def test_an_enemy_has_about_as_many_units_as_were_asked_for(near):
    sizes = [len(fair_enemy(RULES, 520, Random(seed), near)) for seed in range(20)]
    assert abs(fmean(sizes) - near) < 0.5
