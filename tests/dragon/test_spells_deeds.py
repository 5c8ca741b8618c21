"""Section 15: the spells that hurt, move, summon or raise. A test's name begins with its spell's."""

import pytest

from tests.dragon.table import Table, cast, dummy, lasts_a_turn

CASTERS = {"gold": "Dwarves", "blue": "Coral Elves", "red": "Dwarves", "green": "Coral Elves", "black": "Undead"}


def bereaved(species, die="Marksman", rounds=0, side="red"):
    """`c` was killed so many rounds ago, and `a` has 9 points to spend."""
    t = Table("a red 0,3", "b blue 1,0", f"c {side} 2,0 {die}", a=dummy(species), hp={"c": 1}).begin("b")
    t.play("b: attack c", "b melee 9, c melee")
    for _ in range(rounds):
        t.begin()
    return t.play("a: magic", "a magic 9")


def test_hailstorm_does_one_damage_to_each_of_an_army_which_may_save():
    t = cast("Coral Elves", "Hailstorm on z", "b melee, c save, z melee", others=["c blue 9,0", "d green 9,3"])
    assert t.lost("abcdz") == [0, 1, 0, 0, 1]


def test_firebolt_does_one_damage_which_may_be_saved():
    assert cast("Firewalkers", "Firebolt on z", "z melee", "a: cast Firebolt on b", "b save").lost("zb") == [1, 0]


def test_elemental_blast_does_two_damage_which_may_be_saved():
    t = cast("Firewalkers", "Elemental Blast on z", "z melee", "a: cast Elemental Blast on b", "b save 1")
    assert t.lost("zb") == [2, 1]


def test_lightning_strike_does_five_damage_anywhere_even_past_a_wall():
    t = Table("a red 0,0", "b blue 2,0", on="cXc", a=dummy("Coral Elves")).begin()
    assert t.play("a: magic", "a magic 5", "a: cast Lightning Strike on 2,0", "b save 2").lost("b") == [3]


def test_finger_of_death_does_one_damage_with_no_save_and_can_end_the_battle():
    assert cast("Undead", "Finger of Death on z", "a: cast Finger of Death on z").lost("z") == [2]
    t = Table(a=dummy("Undead"), hp={"b": 1}).begin().play("a: magic", "a magic 9", "a: cast Finger of Death on b")
    assert t.winner == "red"


def test_foul_water_hurts_the_unit_that_its_victims_player_picks():
    t = cast("Swamp Stalkers", "Foul Water on b", asks="b")
    assert (t.state()["to_act"]["side"], t.play("b: react z").lost("bz")) == ("blue", [0, 1])


def test_foul_water_cannot_be_passed_to_a_unit_in_hiding():
    t = Table("a red 0,0", "b blue 5,0", "c blue 7,0", a=dummy("Swamp Stalkers"), b=dummy("Feral"), hp={"b": 9})
    t.begin("b").play("b: magic", "b magic 2", "b: cast Hide on c", "b: end")
    assert t.play("a: magic", "a magic 2", "a: cast Foul Water")["b"]["hp"] == 8


def test_disease_hurts_now_and_in_each_round_until_a_save():
    t = cast("Swamp Stalkers", "Disease on b")
    assert t.lost("b") == [1]
    assert t.finish().play("b melee").lost("b") == [2]
    assert (t.begin().finish().play("b save").lost("b"), t.under("b")) == ([2], [])


def test_savage_drives_an_enemy_at_the_nearest_of_its_army():
    t = cast("Feral", "Savage on c", "c melee 4, z save 1", others=["c blue 8,6"])
    assert (t.at("c"), t.lost("z"), t.turns("c")) == ((12, 6), [3], (0, 1))
    t = cast("Feral", "Savage on z")
    assert (t.at("z")[0], t.lost("b")) == (8, [0])


def test_scent_of_fear_drives_an_enemy_five_squares_and_it_provokes():
    t = cast("Feral", "Scent of Fear on b", "a melee 2, b melee")
    assert (t.at("b"), t.lost("b")) == ((6, 0), [2])


def test_mirage_drives_off_each_unit_of_health_one_that_rolls_no_save():
    t = cast("Firewalkers", "Mirage", "c melee, d save", others=["c blue 4,0 Footman", "d blue 4,2 Footman"])
    assert [t.at(unit) for unit in "bcd"] == [(1, 0), (9, 0), (4, 2)]


def test_flash_flood_takes_an_action_and_five_squares_from_each_that_rolls_no_maneuver():
    t = Table("a red 0,0", "b blue 3,0", "c blue 3,3", a=dummy("Coral Elves")).begin(a="maneuver 9", b="maneuver 3")
    t.play("a: magic", "a magic 5", "a: cast Flash Flood", "b save, c maneuver")
    assert (t.at("b"), t.turns("b"), t.at("c"), t.turns("c")) == ((8, 0), (2, 1), (3, 3), (0, 1))


@pytest.mark.parametrize(("species", "spell"), [("Dwarves", "Path"), ("Feral", "Call of the Wild")])
def test_path_and_call_of_the_wild_teleport_a_friend_and_draw_no_attack(species, spell):
    t = cast(species, f"{spell} on c", others=["c red 2,0"])
    assert t.refuses("c: move 13,6") == "occupied"
    assert (t.play("c: move 12,5", f"a: cast {spell} on 9,3").at("c"), t.at("a")) == ((12, 5), (9, 3))


@pytest.mark.parametrize("colour", CASTERS)
def test_a_draconian_appears_beside_its_caster_acts_next_round_and_vanishes_with_it(colour):
    t = cast(CASTERS[colour], f"{colour} Draconian", "a: end")
    kin = t["a-1"]
    assert (kin["side"], kin["health"], kin["hp"], kin["actions"], t.pool("a-1")) == ("red", 1, 4, 0, 1)
    assert (t.fighter("a-1").colour, t.view.distance("a", "a-1"), t.begin("a-1").asked) == (colour, 1, "a-1")
    t.until("b").play("b: attack a", "b id, " * 20 + "b melee, a melee")
    assert t.fate("a-1") == "buried"


@pytest.mark.parametrize("colour", CASTERS)
@pytest.mark.parametrize(("indoors", "die"), [(False, "Drake"), (True, "Wyrm")])
def test_a_summoned_dragon_appears_where_it_is_told_as_everyones_enemy(colour, indoors, die):
    t = cast(CASTERS[colour], f"Summon {colour} Dragon on 6,3", setup={"indoors": indoors})
    dragon = t.fighter("a-1")
    assert (dragon.die.name, dragon.colour, t["a-1"]["hp"], t.at("a-1")) == (die, colour, 84, (6, 3))
    assert (t.view.enemies("a-1"), t.finish().wanted) == (["a", "b", "z"], "a-1's attack")


def test_a_summoned_dragon_needs_room_knocks_down_those_under_it_and_counts_for_nobody():
    t = Table("a red 0,0", "b blue 6,3", a=dummy("Undead"), hp={"b": 1}).begin().play("a: magic", "a id, a magic 9")
    assert t.refuses("a: cast Summon Black Dragon on 13,6") == "no-room"
    assert t.play("a: cast Summon Black Dragon on 6,3")["b"]["sheet"]["prone"] == "yes"
    assert t.play("a: cast Finger of Death on b").winner == "red"


@pytest.mark.parametrize(("species", "spell"), [("Coral Elves", "Breath of Life"), ("Dwarves", "Spark of Life")])
def test_breath_of_life_and_spark_of_life_heal_one_or_revive_the_lately_dead(species, spell):
    t = cast(species, spell, hp={"a": 5})
    assert t["a"]["hp"] == 6
    t = bereaved(species, rounds=1).play(f"a: cast {spell} on c")
    assert (t["c"]["hp"], t.at("c"), t.refuses(f"a: cast {spell} on a")) == (1, (2, 0), "wrong-target")
    assert bereaved(species, rounds=2).refuses(f"a: cast {spell} on c") == "wrong-target"


def test_breath_of_life_uses_the_nearest_square_if_someone_stands_on_the_body():
    t = bereaved("Coral Elves").begin("b").play("b: move 2,0", "a: magic", "a magic", "a: cast Breath of Life on c")
    assert t.view.distance("b", "c") == 1


def test_dust_to_dust_buries_the_dead_for_good():
    t = bereaved("Dwarves")
    assert t.refuses("a: cast Dust to Dust on b") == "wrong-target"
    assert t.play("a: cast Dust to Dust on c").refuses("a: cast Spark of Life on c") == "wrong-target"


def test_reanimate_dead_costs_two_a_health_and_leaves_the_unit_in_its_own_army():
    t = bereaved("Goblins", "Sergeant", rounds=3, side="green").play("a: cast Reanimate Dead on c")
    assert (t.fighter("c").die.name, t["c"]["side"], t["c"]["hp"], t["a"]["spell_points"]) == ("Wight", "green", 24, 5)
    assert bereaved("Goblins").play("a: cast Reanimate Dead on c").fighter("c").die.name == "Ghast"
    assert bereaved("Goblins", "Zombie").refuses("a: cast Reanimate Dead on c") == "immune"


def test_open_grave_raises_the_armys_killed_as_undead_but_not_the_undead():
    others = ["c red 2,0 Sergeant", "d red 1,1 Zombie", "e blue 2,1"]
    t = cast("Goblins", "Open Grave", "a: end", others=others, hp={"c": 1, "d": 1}).until("b")
    t.play("b: attack c", "b melee, c melee").until("e").play("e: attack d", "e melee, d melee")
    assert (t.fighter("c").die.name, t["c"]["hp"], t.at("c"), t.fate("d")) == ("Wight", 24, (2, 0), "dead")
    lasts_a_turn(t, "Open Grave", "c")


def test_haunt_has_each_of_the_dead_strike_the_enemy_nearest_its_body():
    t = bereaved("Undead").play("a: cast Haunt", "c melee 3, b save 1")
    assert (t.lost("b"), t.fate("c")) == ([2], "dead")


def test_night_moves_gives_an_action_for_each_maneuver_on_falling_counts():
    t = Table("a red 0,0", "b blue 9,0", "c red 0,3", "d red 0,5", a=dummy("Undead"))
    t.begin(c="maneuver 9", a="maneuver 1").until("a")
    t.play("a: magic", "a magic 9", "a: cast Night Moves", "a maneuver 1, c maneuver 2, d maneuver 3")
    assert [t.turns(unit) for unit in "acdb"] == [(0, 1), (0, 2), (0, 4), (0, 1)]
    t.play("a: end").until("d").play("d: end").until("d").play("d: end", "d: end")
    assert (t.asked, t.turns("d")) == ("d", (-3, 1))
