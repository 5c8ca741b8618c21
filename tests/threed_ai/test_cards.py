"""When the AI plays a skill or uses an item. Every card is made up, so no name can be what it goes by."""

import pytest
from msgspec.structs import replace

from game.rules.threed.model import Bonus, Item, Points, Target
from tests.threed.table import SWORD, duelist, skill
from tests.threed_ai.stage import FLAME, LONG, TWIG, choice, play, stage

SWEEP = skill("Arc", opening=True, one_blow=True, sweep=3, range=5, duration=None, bonus=Bonus(damage=-50))
WARD_OFF = skill("Ward Off", duration=4, modifier=35, bonus=Bonus(attack=-30, defense=90))
MEND = skill("Mend", time=1, modifier=60, target=Target.FRIEND, range=30, heal=120)
HURT = Points(5, 110, 150, 20)
APART = "cc..cc cc..cc"


def test_it_sweeps_at_the_opening_among_several_foes_and_not_at_one():
    sweeper = duelist(skills=(SWEEP,))
    assert choice(stage("a red 1,1", "b blue 0,1", "c blue 2,1", "d blue 1,0", a=sweeper)) == "use Arc"
    assert choice(stage(a=sweeper)) == "attack b"


def test_it_readies_a_stronger_blow_only_when_one_will_follow():
    strong = duelist(skills=(skill("Heave", one_blow=True, duration=None, bonus=Bonus(damage=80)),))
    assert play(stage(a=strong))[:2] == ["use Heave", "attack b"]
    assert "use Heave" not in play(stage("a red 0,0", "b blue 5,0", on=APART, a=strong))


def test_it_strengthens_a_friend_who_is_fighting_and_does_not_do_so_twice():
    boon = skill("Boon", time=1, modifier=200, duration=20, target=Target.FRIEND, range=40, bonus=Bonus(attack=50))
    table = stage("a red 0,0", "b blue 5,0", "c red 4,0", on=APART, a=duelist(skills=(boon,)))
    assert [line for line in play(table) if line.startswith("use")] == ["use Boon on c"]


def test_it_hexes_the_foe_that_does_most_harm():
    hex_ = skill("Hex", time=1, duration=20, target=Target.ENEMY, range=40, bonus=Bonus(attack=-60))
    units = ("a red 0,0", "b blue 5,0", "c blue 5,1", "d red 4,0")
    assert choice(stage(*units, on=APART, a=duelist(skills=(hex_,)), b=duelist(weapons=(TWIG,)))) == "use Hex on c"


@pytest.mark.parametrize(("caps", "expected"), [({"c": HURT}, "use Mend on c"), ({}, "attack b")])
def test_it_heals_a_friend_who_needs_it(caps, expected):
    assert choice(stage("a red 1,0", "b blue 0,0", "c red 3,0", a=duelist(skills=(MEND,)), caps=caps)) == expected


def test_it_keeps_a_draught_for_a_real_wound():
    bearer = duelist(items=(Item(name="Flask", heal=100),))
    units = ("a red 0,0", "b blue 5,0")
    assert choice(stage(*units, on=APART, a=bearer, caps={"a": HURT})) == "use Flask"
    assert "use Flask" not in play(stage(*units, on=APART, a=bearer, caps={"a": Points(140, 110, 140, 120)}))


def test_it_aims_a_blast_at_a_crowd_and_away_from_its_friends():
    mage = duelist(skills=(replace(FLAME, radius=5),), weapons=(TWIG,))
    units = ("a red 0,3", "b blue 8,0", "c blue 8,5", "d blue 8,6")
    assert choice(stage(*units, a=mage)) in ("use Flame on c", "use Flame on d")
    assert choice(stage(*units, "e red 7,5", "f red 7,6", a=mage)) == "use Flame on b"


def test_it_does_not_drain_itself_to_death():
    mage = duelist(skills=(FLAME,))
    assert choice(stage(a=mage)) == "use Flame on b"
    assert choice(stage(a=mage, caps={"a": Points(140, 12, 150, 120)})) == "attack b"
    weary = stage("a red 0,0", "b blue 25,0", on=LONG, caps={"a": Points(140, 110, 11, 11)})
    assert not any(line.startswith("sprint") for line in play(weary))


def test_it_delays_a_foe_to_push_its_blow_out_of_the_round():
    tripper = duelist(skills=(skill("Hook", time=1, modifier=60, target=Target.ENEMY, delay=4),), weapons=(TWIG,))
    heavy = duelist(weapons=(replace(SWORD, weight=100, penetration=100),))
    assert choice(stage(starts=(5, 4), a=tripper, b=heavy).play("b: attack a")) == "use Hook on b"


def test_it_tries_an_untrained_parry_against_a_blow_that_is_coming():
    novice = duelist(untrained=(WARD_OFF,))
    assert choice(stage(starts=(8, 7), a=novice).play("b: attack a")) == "use Ward Off"
    assert choice(stage(a=novice)) == "attack b"
