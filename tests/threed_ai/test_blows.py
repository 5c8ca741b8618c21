"""Whom the AI strikes, with what, and when."""

from msgspec.structs import replace

from game.rules.threed.model import Area, Armor, Item, Points
from tests.threed.table import HIGH, SWORD, duelist
from tests.threed_ai.stage import BOW, DYING, JAVELIN, LONG, TWIG, choice, play, stage

BETWEEN = ("a red 1,0", "b blue 0,0", "c blue 2,0")
MAUL = replace(SWORD, name="Maul", weight=130, penetration=30)
PLATE = Armor(name="Plate", rank=120, areas=tuple(Area))


def test_it_finishes_the_wounded():
    assert choice(stage(*BETWEEN, caps={"c": Points(10, 40, 40, 40)})) == "attack c"
    assert choice(stage(*BETWEEN, caps={"b": Points(10, 40, 40, 40)})) == "attack b"


def test_it_takes_the_weapon_that_does_most_in_the_time():
    quick = replace(SWORD, name="Quick", weight=40, penetration=10)
    assert choice(stage(a=duelist(weapons=(MAUL, quick)))) == "attack b with Quick"


def test_it_takes_the_slower_weapon_when_the_quick_one_would_not_get_through():
    arms = (replace(SWORD, name="Quick", length=4, weight=5, penetration=0), SWORD)
    assert "attack b with Sword" in play(stage(a=duelist(weapons=arms), b=duelist(armor=(replace(PLATE, rank=60),))))


def test_it_strikes_first_at_the_foe_whose_blow_it_can_forestall():
    for winding in "bc":
        starts = (2, 1, 9) if winding == "b" else (2, 9, 1)
        slow = duelist(weapons=(MAUL,))
        table = stage(*BETWEEN, starts=starts, b=slow, c=slow, caps={"b": DYING, "c": DYING})
        assert choice(table.play(f"{winding}: attack a")) == f"attack {winding}"


def test_it_leaves_a_foe_that_a_friend_is_about_to_fell():
    sure = duelist(weapons=(replace(SWORD, no_defense=True),), maps=Points(250, 250, 150, 120))
    for doomed, other in ("bc", "cb"):
        table = stage(*BETWEEN, "d red 1,1", starts=(2, 9, 9, 1), d=sure, caps={"b": DYING, "c": DYING})
        assert choice(table.play(f"d: attack {doomed}")) == f"attack {other}"


def test_it_begins_no_blow_that_the_end_of_the_round_would_cut_off():
    table = stage(starts=(5,)).play("a: attack b", dice=HIGH)
    assert table.asked == ("a", 1, 8)
    assert not choice(table).startswith("attack")


def test_it_carries_a_blow_over_only_if_that_costs_no_more_than_it_gains():
    quick = duelist(weapons=(replace(SWORD, weight=70),))
    assert choice(stage(starts=(8,), a=quick)) == "attack b"
    assert choice(stage(starts=(9,), a=quick)) == "end"
    assert choice(stage(starts=(9,), a=duelist(weapons=(MAUL,)))) == "attack b"


def test_it_calls_a_shot_at_a_bare_area_when_it_may():
    clad = duelist(armor=(replace(PLATE, rank=200, areas=(Area.HEAD, Area.BODY, Area.ARMS)),))
    assert choice(stage(b=clad, options=["called_shots"])) == "attack b at Legs"
    assert choice(stage(b=clad)) == "attack b"


def test_it_throws_at_what_it_cannot_walk_to():
    table = stage("a red 0,0", "b blue 5,0", on="cc..cc", a=duelist(weapons=(SWORD, JAVELIN)))
    assert choice(table) == "throw b with Javelin"


def test_it_keeps_its_only_weapon_in_hand_and_picks_it_up_if_thrown():
    table = stage("a red 0,0", "b blue 3,0", a=duelist(weapons=(replace(JAVELIN, count=1, penetration=200),)))
    assert choice(table) == "attack b"
    assert "take Javelin" in play(table.play("a: throw b", dice=HIGH), rounds=2)


def test_it_sprints_to_land_a_blow_in_this_round_and_not_otherwise():
    lines = play(stage("a red 0,0", "b blue 25,0", on=LONG, b=duelist(weapons=(TWIG,))))
    assert lines[0].startswith("sprint") and lines[1] == "attack b"
    assert choice(stage("a red 0,0", "b blue 4,0")) == "attack b"


def test_it_drops_dead_weight_and_keeps_what_is_of_use():
    items = (Item(name="Salve", weight=100, heal=50), Item(name="Anvil", weight=500))
    lines = play(stage(a=duelist(items=items)), rounds=2)
    assert lines[0] == "drop Anvil"
    assert not any(line.startswith(("drop", "take")) for line in lines[1:])


def test_it_drops_a_shield_only_if_that_wins_a_duel():
    shield = Armor(name="Shield", rank=5, areas=(Area.ARMS,), held=True, weight=600)
    assert choice(stage(a=duelist(armor=(shield,)))) == "drop Shield"
    assert choice(stage(a=duelist(armor=(replace(shield, rank=40, weight=50),)))) == "attack b"


def test_a_shooter_shoots_and_then_opens_the_distance():
    table = stage(
        "a red 20,2", "b blue 24,2", on=LONG, starts=(4,), a=duelist(weapons=(BOW,)), b=duelist(armor=(PLATE,))
    )
    assert "attack b" in play(table)
    assert 10 <= table.view.distance("a", "b") <= 24
