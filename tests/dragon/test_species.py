"""Section 10: racial abilities, and the regions in which they hold."""

import pytest

from game.rules.dragon.magic import spells_of
from game.rules.dragon.model import Colour
from tests.dragon.table import Table, duel, dummy, sheet

REGIONS = ("coastland", "highland", "flatland", "swampland", "")
EARTH = {"highland", "flatland", "swampland"}


def regions_where(holds):
    return {region for region in REGIONS if holds({"region": region})}


def maneuvers_save(species):
    def holds(setup):
        t = duel(dummy(), dummy(species), setup=setup).play("a: attack b", "a melee 5, b maneuver 5")
        return t.lost("b") == [0]

    return regions_where(holds)


def melee_maneuvers(species):
    return regions_where(lambda setup: Table(a=dummy(species), setup=setup).begin(a="melee 3").turns("a") == (3, 2))


def test_coral_elves_save_with_maneuvers_in_coastland():
    assert maneuvers_save("Coral Elves") == {"coastland"}


def test_coral_elves_at_home_save_with_trample_and_count_fly_once():
    for die, icon in (("Coral Giant", "trample"), ("Gryphon", "fly")):
        t = duel(dummy(), die, setup={"region": "coastland"}).play("a: attack b", f"a melee 9, b {icon}")
        assert t.lost("b") == [5]


def test_lava_elves_save_with_maneuvers_in_highland():
    assert maneuvers_save("Lava Elves") == {"highland"}


def test_dwarves_maneuver_with_melee_on_earth():
    assert melee_maneuvers("Dwarves") == EARTH
    assert Table(a=sheet("Mammoth Rider"), setup={"region": "highland"}).begin(a="trample").turns("a") == (6, 3)


def test_goblins_maneuver_with_melee_on_earth():
    assert melee_maneuvers("Goblins") == EARTH


def test_amazons_shoot_eleven_squares_anywhere():
    assert duel("Darter", far=11).play("a: shoot b", "a missile 2, b melee").lost("b") == [2]
    assert duel("Darter", far=12).refuses("a: shoot b") == "out-of-range"


def test_amazons_shoot_with_maneuvers_in_flatland():
    def hits(setup):
        t = duel("Javelineer", far=3, setup=setup).play("a: shoot b", "a id, a maneuver 2, b melee")
        return t.lost("b") == [4]

    assert regions_where(hits) == {"flatland"}


@pytest.mark.parametrize(
    ("species", "region", "colours"),
    [
        ("Coral Elves", "highland", "blue green"),
        ("Dwarves", "", "red gold"),
        ("Goblins", "", "black gold"),
        ("Lava Elves", "", "black red"),
        ("Firewalkers", "", "blue red"),
        ("Swamp Stalkers", "", "black green"),
        ("Feral", "", "blue gold"),
        ("Undead", "", "black"),
        ("Amazons", "coastland", "blue green"),
        ("Amazons", "highland", "red gold"),
        ("Amazons", "flatland", "blue gold"),
        ("Amazons", "swampland", "green gold"),
        ("Amazons", "", "blue gold"),
    ],
)
def test_a_species_casts_its_own_colours_and_amazons_the_regions(species, region, colours):
    t = Table(a=dummy(species), setup={"region": region})
    assert {spell.colours[0] for spell in spells_of(t.view, "a")} == set(colours.split())


def test_firewalkers_leave_zones_freely_on_blue_ground():
    def slips(setup):
        t = duel("Guardian", setup=setup)
        t.order("a: move 0,3")
        return t.at("a") == (0, 3)

    assert regions_where(slips) == {"coastland", "flatland"}


def test_firewalkers_still_provoke_by_shooting():
    t = duel("Firemaster", None, "c blue 0,1", far=3, setup={"region": "flatland"})
    assert t.play("a: shoot b", "c melee 1, a melee, a melee").lost("a") == [1]


def test_firewalkers_count_saves_as_melee_only_when_they_strike():
    assert duel("Watcher").play("a: attack b", "a save 2, b melee").lost("b") == [2]
    assert duel("Drider", "Watcher").play("a: attack b", "a web, b save 2").under("b") == ["Web"]
    assert duel("Wave Rider", "Watcher").play("a: attack b", "a coil, b save 2").lost("ab") == [0, 2]


def test_swamp_stalkers_save_with_maneuvers_in_swampland():
    assert maneuvers_save("Swamp Stalkers") == {"swampland"}


def test_swamp_stalkers_mutate_those_that_they_kill_who_then_act_next_round():
    t = duel("Ravager", "Marksman", hp={"b": 1}).play("a: attack b", "a melee 4, b melee, b missile")
    b = t["b"]
    assert (b["sheet"]["die"], b["side"], b["hp"], b["actions"], t.at("b")) == ("Stormer", "red", 18, 0, (1, 0))
    assert (t.xp("a"), t.begin("b").state()["to_act"]["side"]) == (2, "red")


def test_swamp_stalkers_merely_kill_a_unit_that_saves():
    t = duel("Ravager", "Marksman", hp={"b": 1}).play("a: attack b", "a melee 4, b melee, b save")
    assert t.fate("b") == "dead"


def test_swamp_stalkers_win_by_mutating_the_last_enemy():
    t = Table(a=sheet("Ravager"), hp={"b": 1}).begin().play("a: attack b", "a melee 4, b melee, b melee")
    assert t.winner == "red"


def test_swamp_stalkers_do_not_poison_the_unit_that_the_same_blow_has_mutated():
    t = duel("Invader", hp={"b": 1}).play("a: attack b", "a id, a poison, b melee, b melee")
    assert (t["b"]["side"], t.fate("b")) == ("red", "alive")


def test_swamp_stalkers_cannot_mutate_a_dragon():
    t = Table("a red 0,0 Annihilator", "d blue 1,0 Drake", "z green 13,6", hp={"d": 1}).play("d belly").begin()
    assert t.play("a: attack d", "a melee 2, d belly").fate("d") == "buried"


@pytest.mark.parametrize(
    ("die", "faces", "damage"),
    [
        ("Fox-folk", "maneuver 3", 3),
        ("Fox-folk", "id, a melee 2", 4),
        ("Rhino-folk", "trample", 8),
        ("Owl-folk", "fly", 4),
    ],
)
def test_feral_strike_with_maneuvers_and_count_an_id_once(die, faces, damage):
    assert duel(die).play("a: attack b", f"a {faces}, b melee").lost("b") == [damage]


def test_feral_free_attacks_count_maneuvers_and_their_shots_do_not():
    assert duel(dummy(), "Fox-folk").play("a: move 0,3", "b maneuver 3, a melee").lost("a") == [3]
    assert duel("Hawk-folk", far=3).play("a: shoot b", "a maneuver 3").lost("b") == [0]


@pytest.mark.parametrize(
    ("die", "risen", "level", "hp"),
    [("Fenhound", "Mummy", 11, 44), ("Lich", "Heucuva", 6, 12), ("Revenant", "Skeleton", 1, 3)],
)
def test_undead_rise_one_health_lower_at_its_lowest_level(die, risen, level, hp):
    t = duel(dummy(), die, hp={"b": 1}).play("a: attack b", "a melee 9, b melee")
    assert (t.fighter("b").die.name, t.fighter("b").level, t["b"]["hp"], t.at("b")) == (risen, level, hp, (1, 0))


def test_undead_of_health_one_die_and_give_experience_once():
    t = duel(dummy(), "Wight", hp={"b": 1}).play("a: attack b", "a melee 9, b melee")
    t.begin().play("a: attack b", "a melee 9, b melee")
    assert (t.fate("b"), t.xp("a")) == ("dead", 2)


def test_undead_that_are_buried_do_not_rise():
    assert duel("Hell Hound", "Wight").play("a: attack b", "a flame").fate("b") == "buried"


def test_dragonkin_have_automatic_saves_equal_to_their_health_for_the_whole_battle():
    t = duel(dummy(), "Dragonchamp").play("a: attack b", "a melee 2, b melee")
    assert (t.lost("b"), t.pool("b")) == ([0], 1)
    assert (t.begin().play("a: attack b", "a melee 3, b melee").lost("b"), t.pool("b")) == ([2], 0)


def test_dragons_take_no_orders_and_roll_no_initiative():
    t = Table("a red 0,0", "d blue 9,4 Wyrm").play("d belly, a save", "a: end")
    assert t.wanted == "d's attack"


def test_eldarim_cast_spells_of_every_colour():
    assert {colour for spell in spells_of(Table(a=sheet("Dragonlord")).view, "a") for colour in spell.colours} == set(
        Colour
    )
