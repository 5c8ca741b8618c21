"""The ten seconds: Wielding Rate, repeated blows, carry-over, and blows that land together."""

import pytest
from msgspec.structs import replace

from game.rules.threed import RULESET
from game.rules.threed.model import Area, Armor, Item, Points
from game.rules.threed.steps.rounds import STAYING_POWER
from tests.threed.table import BODY, DUELIST, HIGH, LOW, OPENING, SWORD, Table, chance, duelist, guard, hit

DAGGER = replace(SWORD, name="Dagger", length=12, weight=10)


def test_rate_3_from_second_1_strikes_on_4_and_8():
    table = Table(a=duelist(weapons=(replace(SWORD, length=58),))).play("a: attack b", "a: attack b", dice=HIGH * 2)
    assert (table.times(), table.asked) == ([(1, 4), (1, 8)], ("a", 1, 9))


def test_rate_0_strikes_on_the_start_second_and_on_each_after():
    table = Table(a=duelist(weapons=(DAGGER,))).play(*["a: attack b"] * 3, dice=HIGH * 3)
    assert table.times() == [(1, 1), (1, 2), (1, 3)]


def test_a_slow_first_blow_carries_over_lands_before_the_new_start_and_ends_the_attacks():
    table = Table(dice=LOW + chance(151)).play("a: end", "b: attack a", "a: end", dice=OPENING + HIGH)
    assert (table.times(), table.asked) == ([(2, 2)], ("b", 2, 9))
    assert table.refuses("b: attack a") == "spent"
    table.play("b: move 3,0", dice=OPENING)
    assert table["b"]["at"] == [3, 0, 0]


def test_an_unfinished_second_blow_is_lost():
    table = Table(dice=chance(149) + HIGH).play("a: attack b", dice=HIGH)
    assert "would be lost" in table.preview("a: attack b").warnings[0]
    table.play("a: attack b", "b: end", dice=OPENING)
    assert (table.times(), table.asked, "runs out of time" in table.said()) == ([(1, 7)], ("a", 2, 1), True)


def test_a_rate_above_9_lands_in_a_later_round():
    maul = replace(SWORD, weight=260)
    table = Table(a=duelist(weapons=(maul,)))
    assert (table["a"]["stats"]["wielding_rate"], table.preview("a: attack b").lands) == (21, 22)
    table.play("a: attack b", "b: end", "b: end", dice=OPENING * 2 + HIGH)
    assert table.times() == [(3, 2)]


def test_within_a_second_the_better_margin_is_asked_first_and_then_scenario_order():
    table = Table("a red 0,0", "b blue 1,0", "c blue 2,0", dice=chance(131) + chance(65) + chance(65))
    order = []
    for _ in range(3):
        order.append(table.asked[0])
        table.play(f"{order[-1]}: wait")
    assert (order, table.asked) == (["b", "c", "a"], ("b", 1, 5))


def test_blows_in_one_second_all_land_so_both_can_die():
    frail = dict.fromkeys("ab", Points(1, 1, 1, 1))
    table = Table(b=DUELIST, dice=LOW * 2, caps=frail).play("a: attack b", "b: attack a", dice=(hit() + HIGH) * 2)
    assert (table.times(), table.state()["outcome"]) == ([(1, 3)] * 2, {"winner": None, "winners": []})


def test_a_blow_is_broken_off_when_its_unit_or_its_target_fell_in_an_earlier_second():
    units, frail = ("a red 0,0", "b blue 1,0", "c red 1,1", "d blue 9,0"), {"b": Points(1, 1, 1, 1)}
    table = Table(*units, caps=frail, dice=LOW * 3 + HIGH)
    table.play("a: attack b", "b: attack a", "c: attack b", dice=hit() + HIGH)
    table.play("a: end")
    assert (table.times(), table.asked, "c breaks off: its target is down" in table.said()) == (
        [(1, 3)],
        ("c", 1, 4),
        True,
    )


def test_wait_passes_one_second_or_more_and_end_the_round():
    table = Table().play("a: wait")
    assert table.asked == ("a", 1, 2)
    assert table.play("a: wait 5").asked == ("a", 1, 7)
    assert [table.refuses(f"a: wait {seconds}") for seconds in (0, 4)] == ["bad-amount"] * 2
    assert table.play("a: end").asked == ("b", 1, 9)


def test_a_unit_cannot_act_before_its_start_second():
    assert Table().refuses("b: attack a") == "wrong-unit"


def test_dropping_weight_makes_the_weapon_faster_at_once():
    table = Table(a=duelist(items=(Item(name="Pack", weight=700),)))
    assert table.preview("a: drop Pack").headline == "Drop Pack: Movement 88 to 108, Wielding Rate 4 to 2"
    assert table.play("a: drop pack", "a: attack b", dice=HIGH).times() == [(1, 3)]
    assert table.refuses("a: drop Pack") == "not-held"
    assert table.play("a: take Pack")["a"]["stats"]["wielding_rate"] == 4
    assert (table.asked, table.refuses("a: take Pack")) == (("a", 1, 5), "not-dropped")


def test_what_was_dropped_is_taken_only_from_beside_it():
    table = Table().play("a: drop Sword", "a: move 0,2")
    assert (table["a"]["sheet"]["weapon"], table.refuses("a: take Sword")) == ("Fists", "out-of-range")
    assert [(marker.spot.cell, marker.label) for marker in RULESET.markers(table.view)] == [((0, 0), "Sword")]


def test_worn_armour_takes_seconds_to_shed_and_a_shield_none():
    mail = Armor(name="Mail", rank=30, areas=(Area.BODY,), weight=200)
    table = Table(a=duelist(armor=(mail, replace(mail, name="Shield", held=True))))
    assert table.play("a: drop Shield").asked == ("a", 1, 1)
    assert table.play("a: drop Mail").asked == ("a", 1, 6)
    assert table["a"]["sheet"]["armor"]["body"] == 0


def test_another_weapon_takes_a_second_to_draw_and_stays_in_hand():
    table = Table(a=duelist(weapons=(SWORD, DAGGER))).play("a: attack b with Dagger", "a: attack b", dice=HIGH * 2)
    assert (table.times(), table["a"]["stats"]["damage_force"]) == ([(1, 2), (1, 3)], 46)


@pytest.mark.parametrize(("rest_on", "caps"), [(None, (140, 110, 146, 116)), (3, tuple(DUELIST.maps))])
def test_long_exertion_costs_points_unless_a_round_of_rest_breaks_it(rest_on, caps):
    table = Table()
    for number in range(STAYING_POWER + 2):
        if number != rest_on:
            table.play("a: attack b", dice=HIGH)
        table.play("a: end", "b: end", dice=OPENING)
    assert (table.caps("a"), table.caps("b")) == (caps, (100,) * 4)


def test_treading_water_is_exertion_and_never_takes_the_last_point():
    table = Table(on="wc", caps={"a": Points(9, 9, 2, 1)})
    for _ in range(STAYING_POWER + 2):
        table.play("a: end", "b: end", dice=OPENING)
    assert table.caps("a") == (9, 9, 1, 1)


def test_the_ribbon_shows_starts_and_wind_ups_and_a_preview_what_lands_first():
    table = Table(dice=LOW * 2).play("a: wait 3", "b: attack a")
    shown = [(turn.unit, turn.second, turn.label, turn.since) for turn in RULESET.coming(table.view)]
    assert shown == [("a", 1, "", None), ("b", 3, "", None), ("b", 8, "Sword", 3)]
    assert not any("b's Sword" in line for line in table.preview("a: attack b").lines)
    table.play("a: wait 3")
    assert table.preview("a: attack b").lands == 9
    assert any("b's Sword" in line for line in table.preview("a: attack b").lines)


def test_an_attack_repeats_passes_the_last_seconds_and_stops_when_its_target_falls():
    table = Table("a red 0,0", "b blue 1,0", "c blue 9,0", dice=chance(149) + HIGH * 2, caps={"b": Points(1, 1, 1, 1)})
    assert (table.again("a: attack b"), table.again("a: move 0,3")) == ("a: attack b", None)
    assert table.play("a: attack b", dice=HIGH).again("a: attack b") == "a: end"
    table.play("a: end", "b: end", "c: end", "a: attack b", dice=LOW + HIGH * 2 + hit(BODY) + HIGH)
    assert table.again("a: attack b") is None


def test_a_guard_with_no_weapon_uses_its_fists():
    table = Table(b=guard(weapons=()), dice=HIGH + LOW).play("b: attack a", dice=HIGH)
    assert table.entries("attack")[0]["text"] == "b misses a with Fists."
    assert table.refuses("b: throw a") == "not-thrown"


def test_every_due_blow_is_rolled_even_at_a_target_that_has_just_died():
    units, frail = ("a red 0,0", "b blue 1,0", "c red 1,1"), {"b": Points(1, 1, 1, 1)}
    table = Table(*units, c=DUELIST, caps=frail, dice=LOW + HIGH + LOW)
    table.play("a: attack b", "c: attack b", dice=hit() + HIGH + hit())
    assert (table.times(), len(table.entries("damage")), len(table.entries("out"))) == ([(1, 3)] * 2, 1, 1)


def test_an_item_neither_loses_the_first_blows_carry_over_nor_ends_the_next_rounds_attacks():
    terms = {"a": duelist(items=(Item(name="Salve", heal=5),)), "caps": {"a": Points(9, 9, 9, 9)}}
    table = Table(dice=chance(185) + HIGH, **terms).play("a: use Salve", "a: attack b", "b: end", dice=OPENING + HIGH)
    assert table.times() == [(2, 0)]
    table = Table(dice=HIGH * 2, **terms).play("a: use Salve", "b: end", "a: attack b", dice=OPENING + HIGH)
    assert table.times() == [(2, 3)]


def test_a_chase_into_the_next_round_promises_only_its_earliest_second():
    table = Table("a red 0,0", "b blue 27,0", on="c" * 28)
    assert "at the earliest" in table.preview("a: attack b").lines[0]
    assert "at the earliest" not in Table(dice=HIGH * 2).preview("a: attack b").lines[0]
