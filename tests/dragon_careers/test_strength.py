"""A unit's strength follows its data."""

from itertools import pairwise

import pytest

from game.rules.dragon import RULESET
from game.rules.dragon.careers import CAREERS
from tests.dragon_careers.band import made, who
from tests.dragon_sheets.desk import SHEETS


def strength(text):
    return CAREERS.strength(who(text).profile)


def test_the_stock_unit_is_a_hundred():
    assert strength(SHEETS[RULESET.stock_unit]) == 100


@pytest.mark.parametrize("kind", ["heavy", "light", "missile", "cavalry", "magic"])
def test_it_rises_with_every_level(kind):
    assert all(a < b for a, b in pairwise(strength(made(kind, level=level)) for level in range(1, 13)))


def test_an_item_counts_only_if_it_is_used():
    assert strength(made()) < strength(made(items=["Flicker Foil"])) < strength(made(items=["Dawn Blade"]))
    assert strength(made("magic", items=["Mithril Shield"])) == strength(made("magic"))


def test_wounds_count_and_the_dead_are_worth_nothing():
    whole, hurt, dead = (strength(made(level=5, more=f"[current]\nhp = {hp}\n")) for hp in (20, 5, 0))
    assert whole > hurt > dead == 0


def test_icons_that_kill_and_further_lives_count():
    def with_die(icon, species="Dwarves"):
        return strength(made(species=species, more=f'[die]\nfaces = "ID 2, melee 2, save 2, {icon} 4"\n'))

    assert with_die("Entangle") > with_die("melee") > with_die("Surprise") > with_die("missile")
    assert with_die("melee", "Undead") > with_die("melee")


def test_a_die_that_can_do_nothing_still_has_some():
    assert 0 < strength(made(more='[die]\nhealth = 1\nfaces = "missile 1"\n')) < 20
