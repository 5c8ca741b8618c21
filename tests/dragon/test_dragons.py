"""Sections 12 and 13: dragons and dragonkin."""

from collections import Counter

import pytest
from msgspec.structs import replace

from game.board.space import Spot
from game.engine.battle import Battle
from game.engine.components import Position
from game.engine.dice import Dice
from game.rules.dragon.dragons import breath_cells
from game.rules.dragon.zones import apart
from tests.dragon.table import Table, duel, dummy, sheet

WIDE = " ".join(["c" * 24] * 9)
EAST = 8
"""The die that starts a breath on the upper of the two squares east of a dragon. Its zone is counted row by row."""


def lair(*units, die="Drake", colour="red", **terms):
    """The dragon covers 2,2 to 5,3."""
    return Table(*units, "d wild 2,2", d=sheet(die, colour=colour), **{"on": WIDE} | terms)


def test_a_dragon_moves_five_squares_at_the_nearest_unit_before_initiative():
    t = Table("a red 0,2", "b blue 23,2", "d wild 8,2 Wyrm", on=WIDE)
    assert (t.at("d"), t.wanted, len(t.view.footprint("d"))) == ((3, 2), "d's attack", 8)
    assert t.play("d jaws").lost("ab") == [0, 0]
    assert (t.begin().finish().at("d"), t.play("d jaws, a save 2").lost("a")) == ((1, 2), [10])


@pytest.mark.parametrize(("x", "met"), [(10, (3, 7)), (9, (3, 7)), (20, (5, 15))])
def test_two_dragons_pass_over_all_others_to_meet_half_way(x, met):
    t = Table("a red 0,8", "d wild 0,2 Wyrm", f"e wild {x},2 Drake", on=WIDE)
    assert (t.at("d")[0], t.at("e")[0]) == met


def test_a_dragon_that_leaves_a_zone_for_its_rival_draws_a_free_attack():
    t = Table("a red 0,2", "d wild 1,2 Wyrm", "e wild 20,2 Drake", on=WIDE).play("a melee 9, d claws")
    assert (t.lost("d"), t.at("d")) == ([4], (6, 2))


def test_a_dragon_turns_to_pass_a_narrow_way():
    ground = "cccccc cccccc cccccc cccccc XXccXX XXccXX XXccXX XXccXX"
    t = Table("a red 2,7", "d wild 1,1 Wyrm", on=ground)
    assert (t.view.get("d", Position).size, t.at("d")) == ((2, 4), (2, 3))


def test_a_unit_under_a_dragon_is_knocked_down_in_its_zone_and_must_stand():
    t = Table("a red 7,2", "b blue 8,8", "d wild 0,2 Wyrm", "e wild 20,2 Drake", on=WIDE)
    assert t.at("a") not in [spot.cell for spot in t.view.footprint("d")]
    t.play("d belly, e belly").begin(a="maneuver 3")
    assert {t.refuses(line) for line in ("a: move 7,7", "a: attack d", "a: magic")} == {"prone"}
    assert t.play("a: stand", "a: attack d", "a melee 2, d belly").lost("d") == [2]


def test_a_unit_that_is_knocked_down_has_no_threat_zone():
    t = Table("a red 6,1", "b blue 6,2", a=dummy("Dwarves")).begin(a="maneuver 3")
    t.play("a: magic", "a magic 7", "a: cast Summon Red Dragon on 6,2", "a: end")
    assert (apart(t.view, "b", "a-1"), t["b"]["sheet"]["prone"]) == (1, "yes")
    t.play("a: move 2,0", "a-1 belly")


def test_claws_do_six_and_jaws_twelve():
    assert lair("a red 6,2").play("d claws, a save 1").lost("a") == [5]
    assert lair("a red 6,2").play("d jaws, a save 1").lost("a") == [11]


def test_a_dragons_tail_does_three_and_rolls_again():
    assert lair("a red 6,2").play("d tail, d tail, d claws, a melee").lost("a") == [12]


def test_damage_is_shared_all_around_with_the_rest_at_random_one_each():
    t = lair("a red 1,1", "b red 6,4", "c blue 3,1", "e blue 1,3", "f blue 7,2")
    t.play("d claws, 2, 2, a melee, b melee, c melee, e save 1")
    assert t.lost("abcef") == [1, 2, 2, 0, 0]


def test_automatic_saves_are_used_up_over_the_battle_and_a_belly_spares_them():
    t = lair("a red 6,2").play("d belly").begin(a="maneuver 7")
    assert (t.play("a: attack d", "a melee 3, d belly").lost("d"), t.pool("d")) == ([3], 5)
    assert (t.play("a: attack d", "a melee 3, d jaws").lost("d"), t.pool("d")) == ([3], 2)
    assert (t.play("a: attack d", "a melee 3, d wing").lost("d"), t.pool("d")) == ([4], 0)


def test_wing_does_five_and_the_dragon_leaves_past_free_attacks_for_no_experience():
    t = lair("a red 6,2").play("d wing, a melee, a melee 9, d claws")
    assert (t.lost("a"), t.fate("d"), t.xp("a"), t.winner) == ([5], "buried", 0, "red")


def test_a_dragon_that_is_killed_as_it_leaves_gives_experience():
    assert lair("a red 6,2", hp={"d": 1}).play("d wing, a melee, a melee 9, d claws").xp("a") == 5


def test_treasure_does_nothing_and_the_dragon_leaves():
    t = lair("a red 6,2", die="Wyrm").play("d treasure, a save")
    assert (t.lost("a"), t.winner) == ([0], "red")


@pytest.mark.parametrize(("die", "dice"), [("Drake", "d wing, a melee"), ("Wyrm", "d treasure")])
def test_the_dragon_stays_option_keeps_it(die, dice):
    assert lair("a red 6,2", die=die, options=["dragon_stays"]).play(dice).fate("d") == "alive"


def test_a_dragons_free_attack_is_a_bare_roll_on_one_unit():
    t = lair("a red 6,2", "b red 1,2").play("d belly").begin().play("a: move 9,2", "d wing, a save 1")
    assert (t.lost("ab"), t.fate("d")) == ([4, 0], "alive")


def test_a_dragon_is_an_army_of_its_own_even_beside_its_sides_units_or_allies():
    assert Table("a red 6,2", "d red 2,2 Wyrm", "b blue 13,6").view.enemies("d") == ["a", "b"]
    assert Table("a red 6,2", "d wild 2,2 Wyrm", "b blue 13,6", allies={"red": ("wild",)}).view.enemies("d") == [
        "a",
        "b",
    ]


def test_hiding_and_fading_do_not_keep_off_a_dragon():
    t = lair("a red 6,2", a=dummy("Undead")).play("d belly").begin()
    assert t.play("a: magic", "a magic 3", "a: cast Fade", "a: end", "d claws, a melee").lost("a") == [6]


def test_dragons_that_cannot_meet_draw_a_battle_that_nobody_else_is_left_in():
    t = Table("d red 0,0 Wyrm", "e blue 8,0 Wyrm", on="ccccXXXXcccc ccccXXXXcccc", options=["dragon_stays"])
    view, snapshot = t.view, t._battle.snapshot()
    battle = Battle(view.rules, view.setup, view.base, replace(snapshot, stack=snapshot.stack[:-1], dice=Dice(1)))
    assert battle.view().outcome.winner is None


@pytest.mark.parametrize(
    ("start", "depth"),
    [
        ((6, 2), lambda x, y: x - 6),
        ((1, 3), lambda x, y: 1 - x),
        ((3, 1), lambda x, y: 1 - y),
        ((4, 4), lambda x, y: y - 4),
    ],
)
def test_breath_from_a_side_is_ten_rows_of_one_three_five_and_so_on(start, depth):
    cells = set(breath_cells(Position(Spot(2, 2, 0), (4, 2)), start))
    assert Counter(depth(*cell) for cell in cells) == {row: 2 * row + 1 for row in range(10)}
    assert all(max(abs(x - start[0]), abs(y - start[1])) == depth(x, y) for x, y in cells)


@pytest.mark.parametrize(("start", "dx", "dy"), [((6, 4), 1, 1), ((1, 1), -1, -1), ((6, 1), 1, -1), ((1, 4), -1, 1)])
def test_breath_from_a_corner_fills_the_quarter_beyond_it(start, dx, dy):
    cells = breath_cells(Position(Spot(2, 2, 0), (4, 2)), start)
    assert sorted(cells) == sorted((start[0] + dx * x, start[1] + dy * y) for x in range(10) for y in range(10))


def test_breath_hits_all_in_its_triangle_and_only_those():
    t = lair("a red 6,2", "b red 6,3", "c red 15,8", "e red 16,2", "f red 8,4", "g red 8,5")
    t.play(f"d breath, {EAST}, a save 2, c melee, f melee")
    assert t.lost("abcefg") == [3, 0, 5, 0, 5, 0]


def test_breath_is_stopped_by_walls():
    t = lair("a red 6,2", "b red 10,2", on=" ".join(["ccccccccXccc"] * 6)).play(f"d breath, {EAST}, a melee")
    assert t.lost("ab") == [5, 0]


def test_breath_at_a_dragon_starts_on_it():
    t = lair("a red 12,2", "e wild 6,2 Wyrm").play("e belly, d breath, a melee, e belly")
    assert t.lost("ae") == [5, 5]


def breathed_on(colour, **terms):
    return lair("a red 6,2", "b blue 6,3", "c blue 2,7", colour=colour, **terms).play(f"d breath, {EAST}, a melee")


def test_black_breath_blanks_ids_until_the_dragon_next_acts():
    t = breathed_on("black").begin(a="id")
    assert (t.turns("a"), t.under("b"), t.finish().under("a")) == ((0, 1), [], [])


def test_blue_breath_halves_melee():
    t = breathed_on("blue").begin().play("a: attack b", "a melee 7, b melee")
    assert (t.lost("ab"), t.finish().under("a")) == ([5, 3], [])


def test_gold_breath_halves_maneuvers():
    t = breathed_on("gold").begin(a="maneuver 7")
    assert (t.turns("a"), t.finish().under("a")) == ((3, 2), [])


def test_green_breath_halves_missiles():
    t = breathed_on("green").begin().play("a: shoot c", "b save, d belly, a missile 7, c melee")
    assert (t.lost("c"), t.finish().under("a")) == ([3], [])


@pytest.mark.parametrize(("face", "fate"), [("save", "dead"), ("melee", "buried")])
def test_red_breath_buries_those_it_kills_unless_they_save(face, fate):
    t = lair("a red 6,2", "b red 2,7", hp={"a": 5}).play(f"d breath, {EAST}, a melee, a {face}")
    assert t.fate("a") == fate


def test_a_dragonkins_breath_is_its_colours_on_one_target():
    t = duel(sheet("Dragonchamp", colour="blue"), None, "c blue 2,0").play("a: attack b", "a breath, b save 1")
    assert (t.lost("bc"), t.play("b: attack a", "b melee 9, a belly").lost("a")) == ([4, 0], [4])
    assert (t.begin("z").under("b"), t.until("a").under("b")) == (["blue breath"], [])


def test_modifiers_add_then_halve_then_double():
    t = breathed_on("blue", a=dummy("Dwarves")).begin(a="maneuver 3")
    t.play("a: magic", "a magic 6", "a: cast Ash Storm", "a: cast Burning Hands", "a: end")
    assert t.play("a: attack b", "a melee 6, b melee").lost("b") == [4]
