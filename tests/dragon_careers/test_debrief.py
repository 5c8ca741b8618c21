"""Coming home: sections 3i, 10d, 10f and 11, Reanimate Dead, and loot."""

from fractions import Fraction

import pytest

from game.engine.careers import GONE
from game.engine.components import Likeness
from game.engine.mechanics.obstacles import Obstacle, Trial
from game.rules.dragon.careers import CAREERS
from game.rules.dragon.careers.loot import search
from game.rules.dragon.careers.roster import grade_of, roster_of
from game.rules.dragon.sheet import read_sheet
from tests.dragon.table import dummy
from tests.dragon_careers.band import Outing, made, tent, who
from tests.dragon_sheets.desk import SHIPPED

ITEMS = roster_of(SHIPPED).items


def slaying(a, *friends, health=2, **terms):
    """`a` kills the only enemy with its first blow."""
    t = Outing("a red 0,0", "b blue 1,0", *friends, a=a, b=dummy(health=health), hp={"b": 1}, **terms)
    return t.begin("a").play("a: attack b", "a melee, b magic 1")


def slain(a, *dice, b=None, others=("c red 5,5",), **terms):
    """`b` kills `a`, whose save shows melee."""
    t = Outing("a red 0,0", "b blue 1,0", *others, a=a, b=b or dummy(), hp={"a": 1, "b": 1}, **terms)
    return t.begin("b", "c").play("b: attack a", "b melee 9, a melee", *dice)


def test_11b_and_g18_kills_are_shared_among_all_who_fought_with_fractions_kept():
    t = slaying(made(), "c red 5,5", "d red 6,6", c=made(name="Bo", level=2), d=made(name="Cy", xp="9 1/3"))
    sheets = t.home(made(name="Di")).sheets
    assert [who(sheet).xp for sheet in sheets] == [Fraction(2, 3), Fraction(32, 3), 10, 0]
    assert "Bo earned 2/3 XP. That made 10 2/3 XP, and level 3 takes 20." in t.news
    assert "Cy reached level 2, with 8 hit points." in t.news
    assert "Experience: 10 2/3 XP, and level 3 takes 20." in read_sheet(sheets[1], SHIPPED).account


def test_11b_the_dead_took_part_and_stay_dead():
    t = slain(made(), others=("c red 2,0",), c=made(name="Bo")).until("c").play("c: attack b", "c melee 2, b magic 1")
    gone, left = t.home().sheets
    assert (gone, who(left).xp) == (GONE, 1)
    assert "Ann died." in t.news


def test_11c_and_g38_a_check_gives_its_difficulty_once_to_the_one_who_passed():
    spot = Outing("a red 1,0", "b blue 9,6").view.spot("a")
    wall = Obstacle("the wall", (spot,), Trial(("melee",), 2))
    t = Outing("a red 0,0", "c red 1,1", "b blue 9,6", a=made(), c=made(name="Bo"), setup={"obstacles": (wall,)})
    t.begin("a", "c").play("a: move 2,0 via 1,0", "a melee 2", "c: move 0,0 via 1,0", "c melee 2")
    assert [who(sheet).xp for sheet in t.home().sheets] == [2, 0]
    assert "Ann earned 2 XP, 2 of it by checks and awards." in t.news


def test_11d_a_referee_awards_experience_for_role_play():
    t = Outing("a red 0,0", "c red 1,1", "b blue 9,6", a=made(xp=8), c=made(name="Bo"))
    t.begin("a", "c").order("set a XP +3")
    t.order("concede blue")
    assert [(who(sheet).xp, who(sheet).level) for sheet in t.home().sheets] == [(11, 2), (0, 1)]


@pytest.mark.parametrize(
    ("xp", "level", "die"),
    [(7, 1, "Footman"), (8, 2, "Footman"), (48, 6, "Sergeant"), (98, 11, "Warlord"), (148, 16, "Warlord")],
)
def test_11a_and_7_a_level_takes_ten_more_and_the_die_grows_at_six_and_eleven(xp, level, die):
    t = slaying(made(xp=xp))
    fighter = who(t.home().sheets[0]).fighter
    assert (fighter.level, fighter.die.name, fighter.hit_points) == (level, die, 4 * level)
    assert ("die grew" in t.news, "right to be promoted" in t.news) == (level in (6, 11), level == 16)


def test_a_rider_and_a_die_that_is_named_grow_too_and_keep_their_names():
    rider, named = made(xp=49, mounted="yes"), made("", "", name="", die="Footman", xp=49)
    sheets = slaying(rider, "c red 5,5", c=named).home().sheets
    assert [(who(each).name, who(each).fighter.die.name) for each in sheets] == [
        ("Ann", "Lizard Rider"),
        ("Footman", "Sergeant"),
    ]


def test_a_die_of_its_players_own_is_kept_until_another_is_taken_up():
    t = slaying(made(xp=49, more='[die]\nfaces = "ID 1, melee 2, save 1"  # mine\n'))
    (sheet,) = t.home().sheets
    assert "# mine" in sheet
    assert "right to take up the Sergeant in camp" in t.news
    (offer,) = next(each for each in tent(sheet).controls() if each.label == "Larger die").choices
    assert who(offer.take().subject.sheets[0]).fighter.die.name == "Sergeant"


def test_experience_stops_at_the_last_level():
    assert who(slaying(made(xp=988.5)).home().sheets[0]).level == 99


def test_3i_15b_and_15e_damage_spell_points_and_draconians_end_with_the_combat():
    text = made("magic", level=6) + "# Mine.\n"
    t = Outing("a red 0,0", "b blue 9,0", a=text, hp={"a": 1}).begin("a")
    t.play("a: magic", "a id, a magic 3", "a: cast Gold Draconian", "a: end")
    assert (t["a"]["spell_points"], t["a-1"]["out"]) == (3, False)
    assert t.home(made(more="[current]\nhp = 1\n")).sheets == (text, made())


def test_those_who_concede_come_home_but_not_those_who_died_before():
    t = slain(made(), c=made(name="Bo"))
    t.order("concede red")
    assert t.home().sheets == (GONE, made(name="Bo"))


def test_10d_and_g28_a_mutated_member_is_lost_to_the_enemy():
    t = slain(made(), "a melee", b=dummy("Swamp Stalkers"), c=made(name="Bo"))
    assert (t.fate("a"), t.home().sheets[0]) == ("alive", GONE)
    assert "mutated" in t.news


def test_14d_a_charm_ends_with_the_battle():
    t = Outing("a red 0,0", "b blue 1,0", "c red 5,5", a=made(), b=dummy(icon="charm")).begin("b")
    t.play("b: attack a", "b charm, a melee")
    assert (t.view.controller("a"), t.home().sheets) == ("blue", (made(),))


@pytest.mark.parametrize(
    ("keys", "die"), [({}, "Zombie"), ({"mounted": "yes"}, "Wraith"), ({"kind": "missile"}, "Ghoul")]
)
def test_reanimate_dead_the_player_goes_on_with_the_undead_unit(keys, die):
    text = made(xp=12, more="# Mine.\n", **keys)
    t = slain(text, c=dummy("Goblins")).until("c").play("c: magic", "c magic 2", "c: cast Reanimate Dead on a")
    before, after = who(text), who(t.home().sheets[0])
    assert (after.name, after.fighter.die.name, after.xp, "# Mine." in after.text) == ("Ann", die, 12, True)
    assert after.fighter.hit_points == before.fighter.hit_points
    assert after.fighter.has_missile_weapon == before.fighter.has_missile_weapon
    assert tent(after.text).faults == ()


def test_10f_and_g27_an_undead_member_comes_back_at_the_lowest_level_of_the_smaller_die():
    after = who(slain(made(species="Undead", xp=125)).home().sheets[0])
    assert (after.fighter.die.name, after.level, after.xp) == ("Wight", 6, 50)


def test_g34_a_dragon_that_flies_off_gives_neither_experience_nor_loot():
    t = Outing("a red 6,2", "d blue 2,2 Drake", a=made(level=5))
    t.play("d wing, a melee 1, a save 1")
    assert (t.winner, t.home().sheets) == ("red", (made(level=5),))


def test_the_dead_cannot_be_recruited():
    assert "the dead stay dead" in CAREERS.bar(made(more="[current]\nhp = 0\n"), SHIPPED)


def test_loot_needs_a_die_no_higher_than_the_health_killed_and_suits_the_greatest_foe():
    def rolls(*faces):
        queue = list(faces)
        return lambda sides: min(queue.pop(0), sides)

    assert search(ITEMS, 3, 1, rolls(4)) == (None, 4)
    assert search(ITEMS, 0, 1, rolls()) == (None, None)
    best = [search(ITEMS, 3, health, rolls(3, 99))[0].name for health in (1, 2, 3, 4)]
    assert best == ["Wooden Targe", "Steel Buckler", "Mithril Shield", "Mantlet"]
    assert [grade_of(item) for item in ITEMS] == [1, 2, 3, 4] * 5


def test_a_victory_sometimes_brings_one_item_and_a_defeat_never():
    won, lost = slaying(made()), slaying(made(), "z blue 9,6")
    lost.order("concede red")
    found = [who(won.home(seed=seed).sheets[0]).fighter.items for seed in range(24)]
    assert {len(items) for items in found} == {0, 1}
    assert {grade_of(item) for items in found for item in items} == {1, 2}
    assert not any(who(lost.home(seed=seed).sheets[0]).fighter.items for seed in range(8))


def test_the_victors_gather_what_their_dead_held():
    t = slain(made(items=["Dawn Blade"]), others=("c red 2,0",), c=made(name="Bo"))
    assert who(t.home().sheets[1]).entries == []
    t.until("c").play("c: attack b", "c melee 2, b magic 1")
    assert who(t.home().sheets[1]).entries[0] == "Dawn Blade"


def test_a_kill_renews_the_hand_overs_and_a_bare_concession_does_not():
    idle = Outing("a red 0,0", "b blue 9,0", a=made()).begin()
    idle.order("concede red")
    assert [t.home(stores={"handed_over": 6}).stores["handed_over"] for t in (idle, slaying(made()))] == [6, 0]


@pytest.mark.parametrize("typed", ["12 1/2", "25/2", " 12 + 1 / 2 XP", 12.5, "12,5"])
def test_experience_is_read_however_its_fraction_is_typed(typed):
    assert who(made(xp=typed)).xp == Fraction(25, 2)


@pytest.mark.parametrize("typed", ["1/0", "990 1/2", "-1/2", "1/2/3"])
def test_experience_that_is_no_number_in_range_is_refused_at_its_line(typed):
    (problem,) = read_sheet(made(xp=typed), SHIPPED).problems
    assert (problem.line, "from 0 to 989" in problem.message) == (5, True)


def test_a_card_tells_of_experience_as_the_camp_does():
    t = slaying(made(), "c red 5,5", "d red 6,6")
    assert t.view.rules.card(t.view, "a").earned == "2/3 XP"


def test_a_card_tells_what_a_raised_unit_has_become():
    t = slain(made(), c=dummy("Goblins"))
    t.view.put("a", Likeness())
    assert not t.view.rules.card(t.view, "a").became
    t.until("c").play("c: magic", "c magic 2", "c: cast Reanimate Dead on a")
    assert t.view.rules.card(t.view, "a").became == "Zombie"
