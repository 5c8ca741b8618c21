"""Spells, abilities and items: costs, checks, and each effect."""

import pytest

from game.api import OrderError
from game.rules.darkorder.model import UNARMED, Aim, Boon, Do, Effect, Form, Stat, Stats
from game.rules.darkorder.wording import figures
from tests.darkorder.table import BOW, PLATE, SWORD, Table, ability, grant, ranger, spell

BOLT = spell(Effect(Do.DAMAGE, 5), aim=Aim.ENEMY, is_arcane=True)
CROWD = ("a red 0,0", "b blue 4,0", "c red 4,1", "d blue 5,1", "e blue 7,0")


def at_enemy(*effects, **fields):
    return ranger(ability(*effects, aim=Aim.ENEMY, **fields))


@pytest.mark.parametrize(("roll", "hp"), [(1, 15), (14, 15), (15, 25)])
def test_a_spell_is_paid_for_checks_intellect_and_does_power_times_training(roll, hp):
    table = Table(a=ranger(BOLT))
    assert [face.label for face in table.preview("a: cast Spell on b").faces] == ["passes"] * 14 + ["fails"] * 6
    table.play("a: cast Spell on b", dice=[roll])
    assert (table.hp("b"), table["a"]["mp"], len(table.entries("attack")), table.asked) == ([hp], 16, 1, "b")


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        (lambda: Table(a=ranger(BOLT), points={"a": (25, 3)}), "too-dear"),
        (lambda: Table(a=ranger(BOLT, armor=(PLATE,))), "heavy-armor"),
        (lambda: Table(a=ranger(spell(Effect(Do.DAMAGE, 5), aim=Aim.ENEMY, training=0))), "untrained"),
        (lambda: Table("a red 0,0", "b blue 7,0", a=ranger(BOLT)), "out-of-range"),
        (lambda: Table("a red 0,0", "b blue 2,0", on="cTc", a=ranger(BOLT)), "no-line"),
        (lambda: Table(a=ranger(spell(Effect(Do.HEAL, 5), aim=Aim.FRIEND))), "wrong-target"),
        (lambda: Table(a=ranger(spell(grant(Boon(armor=1)), is_passive=True))), "passive"),
    ],
)
def test_what_forbids_a_spell(table, reason):
    assert table().refuses("a: cast Spell on b") == reason


def test_heavy_armour_allows_a_spell_that_is_not_arcane():
    prayer = spell(Effect(Do.HEAL, 5), aim=Aim.FRIEND)
    assert Table(a=ranger(prayer, armor=(PLATE,)), points={"a": (9, 9)}).play("a: cast Spell", dice=[1]).hp("a") == [19]


@pytest.mark.parametrize(("spares", "hp"), [(True, [15, 25, 15, 25]), (False, [15, 15, 15, 25])])
def test_a_radius_touches_enemies_or_everyone(spares, hp):
    table = Table(*CROWD, a=ranger(spell(Effect(Do.DAMAGE, 5), aim=Aim.SQUARE, radius=1, spares_friends=spares)))
    shown = table.preview("a: cast Spell on 4,1")
    assert (len(shown.area), bool(shown.warnings)) == (9, not spares)
    assert table.play("a: cast Spell on c", dice=[1]).hp("bcde") == hp


def test_a_friendly_radius_touches_only_friends():
    rally = ranger(ability(Effect(Do.HEAL, 2), radius=5))
    assert Table(*CROWD, a=rally, points=dict.fromkeys("abc", (9, 9))).play("a: cast Art").hp("abc") == [13, 9, 13]


@pytest.mark.parametrize(("roll", "hp", "effects"), [(9, 20, []), (10, 15, ["Art"])])
def test_one_check_resists_halving_damage_and_avoiding_the_rest(roll, hp, effects):
    curse = at_enemy(Effect(Do.DAMAGE, 5, resist=Stat.WILLPOWER), grant(Boon(armor=-1), resist=Stat.WILLPOWER))
    table = Table(a=curse).play("a: cast Art on b", dice=[roll])
    assert (table["b"]["hp"], table["b"]["sheet"]["effects"]) == (hp, effects)


def test_a_drain_heals_half_of_what_it_takes():
    table = Table(a=at_enemy(Effect(Do.DRAIN, 5)), points={"a": (9, 9)})
    assert table.play("a: cast Art on b").hp("ab") == [14, 15]


def test_an_item_needs_no_check_is_used_up_and_cannot_pass_the_maximum():
    tonic = ability(Effect(Do.HEAL, 9), Effect(Do.RESTORE, 3), name="Tonic", form=Form.ITEM, cost=0, aim=Aim.FRIEND)
    table = Table(a=ranger(tonic), points={"a": (9, 9)}).play("a: use Tonic", "b: end")
    assert (table["a"]["hp"], table["a"]["mp"], table.refuses("a: use Tonic")) == (25, 15, "used-up")


def test_a_boon_lasts_its_holders_next_turns_and_does_not_add_to_itself():
    table = Table(a=ranger(ability(grant(Boon(turns=2, damage=1, armor=3)))), points={"b": (99, 0)})
    table.play("a: cast Art", "b: end", "a: cast Art", "b: attack a", dice=[6])
    assert table.hp("a") == [19]
    table.play(*["a: attack b", "b: end"] * 3, dice=[6] * 3)
    assert table.hp("b") == [99 - 14 - 14 - 12]


def test_poison_bites_as_each_turn_starts_and_a_cleansing_ends_it():
    table = Table(a=at_enemy(grant(Boon(turns=2, health=-2))))
    assert table.play("a: cast Art on b", *["b: end", "a: end"] * 3).hp("b") == [17]
    table = Table(
        a=at_enemy(grant(Boon(turns=9, health=-2))), b=ranger(ability(Effect(Do.CLEANSE)), stats=Stats(9, 13, 9, 1, 9))
    )
    assert table.play("a: cast Art on b", "b: cast Art", "a: end").hp("b") == [21]


def test_poison_can_end_the_battle():
    table = Table(a=at_enemy(grant(Boon(health=-2))), points={"b": (4, 0)}).play("a: cast Art on b")
    assert table.state()["outcome"]["winner"] == "red"


def test_a_stun_takes_a_turn_for_each_training_point():
    table = Table(a=at_enemy(grant(Boon(stuns=True)))).play("a: cast Art on b", "a: end", "a: end")
    assert (table.asked, table.state()["round"]) == ("b", 3)


@pytest.mark.parametrize(("boon", "farthest"), [(Boon(roots=True), 1), (Boon(move=-1), 4)])
def test_roots_and_slowness_shorten_a_move(boon, farthest):
    table = Table(on="c" * 12, a=at_enemy(grant(boon))).play("a: cast Art on b")
    assert len([line for line in table.legal_orders() if " move " in line]) == farthest - 1


def test_something_swift_leaves_the_action_once_a_turn():
    table = Table(a=ranger(ability(grant(Boon(stats=Stats(dexterity=2))), is_swift=True))).play("a: cast Art")
    assert table.refuses("a: cast Art") == "too-swift"
    assert table.play("a: attack b", dice=[16]).hp("b") == [1]


@pytest.mark.parametrize(("ground", "x"), [("cccccc", 3), ("ccc#cc", 2), ("cc.ccc", 1)])
def test_a_push_goes_straight_back_until_a_rise_or_an_edge(ground, x):
    assert Table(on=ground, a=at_enemy(Effect(Do.PUSH, 1))).play("a: cast Art on b").at("b") == (x, 0)


def test_the_frightened_flee_and_keep_their_own_move():
    table = Table(on="c" * 12, a=at_enemy(Effect(Do.FRIGHTEN, 2))).play("a: cast Art on b")
    assert (table.at("b"), table.play("b: move 10,0").at("b")) == ((5, 0), (10, 0))


@pytest.mark.parametrize(("roll", "hp", "effects"), [(1, 9, ["Art"]), (11, 25, [])])
def test_a_strike_changes_the_attack_and_what_follows_needs_a_hit(roll, hp, effects):
    art = at_enemy(Effect(Do.STRIKE, 2, dexterity=-2, pierces=True), grant(Boon(armor=-1)))
    table = Table(a=art)
    assert table.preview("a: cast Art on b").faces[9].label == "critical 32"
    table.play("a: cast Art on b", dice=[roll])
    assert (table["b"]["hp"], table["b"]["sheet"]["effects"], len(table.entries("attack"))) == (hp, effects, 1)


def test_two_strikes_are_two_attacks_as_far_as_a_weapon_reaches():
    volley = ranger(ability(*[Effect(Do.STRIKE)] * 2, aim=Aim.ENEMY, range=1), weapons=(SWORD, BOW, UNARMED))
    assert Table("a red 0,0", "b blue 6,0", a=volley).play("a: cast Art on b", dice=[20, 6]).hp("b") == [19]


def test_a_teleport_reaches_a_free_square_in_sight_by_training():
    table = Table(on="cc.cccc", a=ranger(ability(Effect(Do.TELEPORT, 2), aim=Aim.SQUARE)))
    assert [table.refuses(f"a: cast Art on {x},0") for x in (1, 2, 5)] == ["occupied", "no-surface", "out-of-range"]
    assert table.play("a: cast Art on 4,0").at("a") == (4, 0)


def test_a_card_says_its_figures_with_training_counted_in():
    curse = spell(Effect(Do.DAMAGE, 5, resist=Stat.WILLPOWER), grant(Boon(turns=3, armor=-1)), aim=Aim.ENEMY, radius=1)
    assert figures(curse) == (
        "4 magic, Intellect check, training 2",
        "An enemy within 6 and enemies within 1 of that",
        "10 damage; Willpower halves it",
        "-2 armour for 3 turns",
    )


def test_the_preview_of_two_strikes_counts_both():
    table = Table(a=at_enemy(*[Effect(Do.STRIKE)] * 2), b=ranger(stats=Stats(9, 13, 9, 1, 9)), points={"b": (24, 0)})
    # Each is 11 hits of 12 and a critical of 24: either critical, or two hits.
    assert table.preview("a: cast Art on b").headline == "84% to hit, 15.6 mean damage, 40% to kill"


def test_a_swift_boon_says_that_it_also_holds_in_the_turn_of_its_use():
    assert figures(ability(grant(Boon(damage=1)), is_swift=True))[-1] == "+2 damage for 1 turn besides this one"


def test_a_held_unit_is_told_why_it_cannot_move():
    table = Table(a=at_enemy(grant(Boon(roots=True)))).play("a: cast Art on b")
    with pytest.raises(OrderError, match="is held"):
        table.order("b: move 2,0")
