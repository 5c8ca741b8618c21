"""Section 14: the icons that count, hurt or kill. A test's name begins with its icon's."""

import pytest

from tests.dragon.table import Table, duel, dummy, sheet


def strike(a, dice, b=None, *others, **terms):
    return duel(a, b, *others, **terms).play("a: attack b", dice)


def shoot(a, dice, b=None, **terms):
    a = sheet(a, missile_weapon=True) if isinstance(a, str) else a
    return duel(a, b, far=3, **terms).play("a: shoot b", dice)


def at_dragon(a, dice, verb="attack"):
    """The damage that its automatic saves took, and the damage that it took itself."""
    a = sheet(a, missile_weapon=True) if isinstance(a, str) else a
    t = Table("a red 0,0", f"b blue {8 if verb == 'shoot' else 1},0 Wyrm", a=a).play("b belly").begin()
    t.play(f"a: {verb} b", dice)
    return 5 - t.pool("b"), *t.lost("b")


def initiative(die, face):
    return Table(a=sheet(die)).begin(a=face)["a"]["initiative"]


def shielded(item):
    return dummy("", item, magic=False)


def test_bash_turns_a_melee_attack_on_its_maker_and_saves_against_others():
    assert strike(dummy(), "a melee 7, b save 1, item bash, a save 2", shielded("Mithril Shield")).lost("ab") == [5, 0]
    assert shoot(dummy(), "a missile 7, b save 1, item bash", shielded("Mithril Shield")).lost("ab") == [0, 3]


def test_bash_turns_back_a_dragons_damage():
    t = Table("a red 0,0", "b blue 1,0 Wyrm", a=shielded("Mithril Shield")).play("b jaws, a save, item bash, b claws")
    assert t.lost("ab") == [0, 7]


def test_belly_lays_a_unit_bare_for_one_attack():
    t = strike(dummy(), "a melee 2, b belly", "Dragonchamp")
    assert (t.lost("b"), t.pool("b")) == ([2], 3)
    assert t.begin().play("a: attack b", "a melee 2, b melee").lost("b") == [2]


def test_bullseye_allows_no_save_though_an_id_before_it_does():
    assert shoot("Sharpshooter", "a bullseye").lost("b") == [4]
    assert shoot("Sharpshooter", "a id, a bullseye, b save 9").lost("b") == [4]


def test_coil_lets_the_melee_on_the_save_roll_hurt_the_coiler():
    assert strike("Wave Rider", "a coil, b melee 3").lost("ab") == [3, 4]
    assert strike("Wave Rider", "a coil, b id, b save 1").lost("ab") == [0, 1]
    assert at_dragon("Wave Rider", "a coil, b claws") == (4, 0)


def test_convert_kills_and_brings_back_as_much_of_the_vampires_dead():
    def fight(*dice):
        t = Table("a red 0,0 Vampire", "b blue 1,0", "c red 2,0", "z blue 13,6", hp={"c": 1}).begin("b")
        return t.play("b: attack c", "b melee, c melee", "a: attack b", *dice)

    t = fight("a convert, b melee")
    assert (t.fate("b"), t.fate("c"), t.lost("c"), t.at("c")) == ("dead", "alive", [0], (2, 0))
    assert [fight("a convert, b save").fate(unit) for unit in "bc"] == ["alive", "dead"]


def test_counter_strikes_or_saves_and_hits_back_at_melee():
    assert strike("Herald", "a counter, b save 1").lost("b") == [3]
    assert strike(dummy(), "a melee 5, b counter", "Herald").lost("ab") == [4, 1]
    assert shoot(dummy(), "a missile 5, b counter", "Herald").lost("ab") == [0, 1]


def test_counter_is_reduced_only_by_a_spells_saves():
    t = Table(a=dummy("Dwarves"), b=sheet("Herald")).begin(a="maneuver 3")
    t.play("a: magic", "a magic 2", "a: cast Stoneskin", "a: end", "a: attack b", "a melee 1, b counter")
    assert t.lost("a") == [3]


def test_counter_can_kill_both_and_draw_the_battle():
    t = Table(b=sheet("Herald"), hp={"a": 1, "b": 1}).begin().play("a: attack b", "a melee 9, b counter")
    assert t.state()["outcome"] == {"winner": None, "winners": []}


def test_create_fireminions_counts_for_anything_but_resisting():
    assert initiative("Fireshadow", "create fireminions") == 4
    assert strike("Fireshadow", "a create fireminions, b melee").lost("b") == [4]
    assert strike(dummy(), "a melee 5, b create fireminions", "Fireshadow").lost("b") == [1]
    assert strike("Shambler", "a smother, b create fireminions", "Fireshadow").fate("b") == "dead"


@pytest.mark.parametrize(
    ("dice", "fate"), [("b maneuver", "alive"), ("b save, b save", "dead"), ("b save, b maneuver", "buried")]
)
def test_crush_kills_unless_a_maneuver_and_buries_unless_a_save(dice, fate):
    assert shoot(dummy("", "Trebuchet"), f"a missile 1, item crush, b save, {dice}").fate("b") == fate


def test_crush_is_missile_against_a_dragon():
    assert at_dragon(dummy("", "Trebuchet"), "a missile 2, item crush, b claws", "shoot") == (5, 1)


def test_decapitate_kills_if_the_save_roll_begins_with_an_id():
    a = dummy("", "Vorpal Sword")
    assert strike(a, "a melee 1, item decapitate, b id, b save").fate("b") == "dead"
    assert strike(a, "a melee 1, item decapitate, b melee").lost("b") == [1]
    assert at_dragon(a, "a melee 1, item decapitate, b jaws") == (4, 0)


def test_double_strike_rolls_again_but_the_id_after_it_does_not():
    assert strike("Hydra", "a double strike, a id, b melee").lost("b") == [8]
    assert strike("Hydra", "a id, a double strike, a double strike, a melee, b melee").lost("b") == [16]


def test_entangle_kills_outright_but_not_a_dragon():
    assert strike("Tako", "a entangle", "Troll").fate("b") == "dead"
    assert at_dragon("Tako", "a entangle") == (0, 0)


def test_firebreath_allows_no_save_and_buries_those_it_kills_unless_they_save():
    assert strike("Nightmare", "a firebreath").lost("b") == [4]
    assert strike("Nightmare", "a firebreath, b save", hp={"b": 4}).fate("b") == "dead"
    assert strike("Nightmare", "a firebreath, b melee", hp={"b": 4}).fate("b") == "buried"


@pytest.mark.parametrize("attack", [strike, shoot])
def test_firecloud_kills_unless_a_maneuver(attack):
    assert [attack("Genie", f"a firecloud, b {face}").fate("b") for face in ("maneuver", "save")] == ["alive", "dead"]


def test_flame_kills_and_buries_up_to_two_health():
    assert strike("Hell Hound", "a flame").fate("b") == "buried"
    assert strike("Hell Hound", "a flame", "Warlord").lost("b") == [0]


def test_flurry_rolls_the_item_again_and_saves_only_against_melee():
    golem = dummy("", "Blade Golem")
    assert strike(golem, "a melee 1, item flurry, item melee, b melee").lost("b") == [9]
    assert strike(dummy(), "a melee 9, b save 1, item flurry", golem).lost("b") == [4]
    assert shoot(dummy(), "a missile 9, b save 1, item flurry", golem).lost("b") == [8]


def test_fly_is_maneuvers_or_saves():
    assert initiative("Gryphon", "fly") == 4
    assert strike(dummy(), "a melee 5, b fly", "Gryphon").lost("b") == [1]
    assert strike("Gryphon", "a fly").lost("b") == [0]


def test_gore_does_two_and_buries():
    assert strike("Rhino-folk", "a gore, b save 1").lost("b") == [1]
    assert strike("Rhino-folk", "a gore, b melee", hp={"b": 2}).fate("b") == "buried"
    assert at_dragon("Rhino-folk", "a gore, b claws") == (4, 0)


def test_hug_trades_damage_that_neither_may_save():
    assert strike("Bear-folk", "a hug, b melee 3").lost("ab") == [3, 4]
    assert at_dragon("Bear-folk", "a hug, b claws") == (4, 0)


def test_hug_is_answered_by_a_bare_roll():
    assert strike("Bear-folk", "a hug, b hug", "Bear-folk").lost("ab") == [4, 4]


def test_impale_kills_if_the_save_roll_begins_with_an_id():
    a = dummy("", "Heartseeker")
    assert shoot(a, "a missile 1, item impale, b id, b save").fate("b") == "dead"
    assert shoot(a, "a missile 1, item impale, b save").lost("b") == [0]
    assert at_dragon(a, "a missile 1, item impale, b jaws", "shoot") == (4, 0)


def test_kick_allows_no_save_and_saves():
    assert strike("Centaur", "a kick").lost("b") == [4]
    assert strike(dummy(), "a melee 5, b kick", "Centaur").lost("ab") == [0, 1]


def test_logo_counts_for_anything():
    assert initiative("Dragonvictor", "logo") == 4
    assert strike("Dragonvictor", "a logo, b melee").lost("b") == [4]


def test_plague_passes_through_an_army_until_one_saves():
    t = strike("Minor Death", "a plague, b melee, c melee, d save", None, "c blue 9,0", "d blue 9,2")
    assert [t.fate(unit) for unit in "bcdz"] == ["dead", "dead", "alive", "alive"]


def test_plague_lets_the_victims_player_pick_the_next():
    t = strike("Minor Death", "a plague, b melee", None, "c blue 9,0", asks="b")
    assert (t.state()["to_act"]["side"], t.choices()) == ("blue", ["c", "z"])
    assert t.play("b: react z", "z melee, c melee").winner == "red"


@pytest.mark.parametrize(
    ("dice", "fate"), [("b save", "alive"), ("b melee, b save", "dead"), ("b melee, b melee", "buried")]
)
def test_poison_kills_unless_a_save_and_buries_unless_another(dice, fate):
    assert strike("Death Naga", f"a poison, {dice}").fate("b") == fate


def test_poison_is_resisted_by_a_save_that_sets_off_no_icon():
    assert strike("Invader", "a poison, b counter", "Herald").lost("ab") == [0, 0]


def test_rend_rolls_again_in_melee_but_not_for_maneuvers():
    assert strike("Leopard Rider", "a rend, a rend, a melee 4, b melee").lost("b") == [10]
    assert initiative("Leopard Rider", "rend") == 3


def test_rise_from_the_ashes_saves_and_undoes_a_death():
    assert strike(dummy(), "a melee 5, b rise from the ashes", "Phoenix").lost("b") == [1]
    t = strike("Tako", "a entangle, b rise from the ashes", "Phoenix", hp={"b": 5})
    assert (t["b"]["hp"], t.at("b"), t.xp("a")) == (64, (1, 0), 0)
    assert strike("Tako", "a entangle, b id", "Phoenix").fate("b") == "dead"


def test_seize_kills_unless_a_save():
    t = shoot("Roc", "a seize, b save")
    assert (t.fate("b"), t.at("b")) == ("alive", (3, 0))
    assert shoot("Roc", "a seize, b melee").fate("b") == "dead"


def test_slay_kills_unless_an_id():
    assert [strike("Minor Death", f"a slay, b {face}").fate("b") for face in ("id", "save 9")] == ["alive", "dead"]


def test_smite_allows_no_save_except_to_a_dragon():
    assert strike("Warlord", "a smite").lost("b") == [4]
    assert at_dragon("Warlord", "a smite, b claws") == (4, 0)


def test_smother_kills_unless_a_maneuver():
    assert [strike("Shambler", f"a smother, b {face}").fate("b") for face in ("maneuver", "save")] == ["alive", "dead"]


def test_sneak_attack_is_melee_an_unsaved_shot_or_harm_to_the_nearest_enemy():
    assert strike(dummy(icon="sneak_attack"), "a sneak attack, b save 1").lost("b") == [3]
    assert shoot(dummy(icon="sneak_attack"), "a sneak attack").lost("b") == [4]
    assert duel(dummy(icon="sneak_attack"), far=4).play("a: magic", "a sneak attack").lost("bz") == [4, 0]


def test_sortie_is_melee_or_saves():
    assert strike(shielded("Mantlet"), "a melee 1, item sortie, b melee").lost("b") == [5]
    assert strike(dummy(), "a melee 9, b save 1, item sortie", shielded("Mantlet")).lost("b") == [4]


def test_stone_allows_no_save_except_to_a_dragon():
    assert strike("Medusa", "a stone", None, "c blue 0,1").lost("bc") == [4, 0]
    assert shoot("Medusa", "a stone").lost("b") == [4]
    assert at_dragon("Medusa", "a stone, b claws") == (4, 0)


@pytest.mark.parametrize("attack", [strike, shoot])
def test_swoop_does_four_with_no_save_unless_an_id(attack):
    assert [attack("Storm Kite", f"a swoop, b {face}").lost("b") for face in ("id", "save 9")] == [[0], [4]]


def test_tail_does_its_number_and_rolls_again():
    assert strike("Crocosaur", "a tail, a tail, a melee, b save 1").lost("b") == [7]


def test_trample_is_maneuvers_and_melee():
    assert initiative("War Driver", "trample") == 3
    assert strike("War Driver", "a trample, b melee").lost("b") == [3]
    assert shoot("War Driver", "a trample, b melee", setup={"region": "flatland"}).lost("b") == [3]
