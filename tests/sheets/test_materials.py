"""What a material's note says is played, or is warned of."""

import pytest

from game.rules.pvp.components import Body
from game.rules.pvp.damage import modifiers, strike
from game.rules.pvp.model import Blow, DamageKind, Sheet
from game.rules.pvp.tactics.arms import punch
from game.rules.pvp.worth import worth
from tests.pvp.table import Table, altered, reading, with_command
from tests.sheets.bench import ROSTER, part, sheet_of, told, wordings, written

PHYSICAL, BULLET, EXPLOSIVE, ENERGY = DamageKind
HEAD = part("Head")


def helmeted(note):
    return altered({"Flesh/Metal": "Flesh/Mithril"}, written(notes=f"Mithril: {note}"))


def mithril(note):
    return sheet_of(helmeted(note)).anatomy.parts[HEAD].material


@pytest.mark.parametrize(
    ("note", "percents"),
    wordings(
        [
            ({BULLET: 0}, "Immune to bullets. | Takes no damage from gunfire | Blocks all bullets"),
            ({BULLET: 0, ENERGY: 0}, "Light, and immune to bullets and lasers."),
            (dict.fromkeys(DamageKind, 50), "Halves all damage. | Takes half damage | Reduces damage by 50%"),
            ({BULLET: 50}, "Halves bullet damage. | Bullets do half damage | Takes 1/2 damage from bullets"),
            ({BULLET: 75}, "Reduces damage from bullets (except piercing rounds) by 25% | 25% bullet resistance"),
            ({BULLET: 25}, "Reduces bullet damage to 25% | -75% damage from bullets"),
            ({BULLET: 50, ENERGY: 75}, "Reduces damage from bullets by 50% and energy by 25%"),
            ({BULLET: 50, ENERGY: 50}, "Reduces bullet and energy damage by 50%"),
            ({EXPLOSIVE: 200}, "Takes double damage from explosions. | Weak to explosions (x2)"),
            ({ENERGY: 150}, "Weak to energy. | Vulnerable to lasers | Takes 50% more damage from energy"),
            ({BULLET: 50, ENERGY: 150}, "Weak to energy, halves bullet damage | Halves bullets but is weak to energy"),
            ({PHYSICAL: 50, BULLET: 50, EXPLOSIVE: 50}, "Halves all damage except energy"),
            ({}, "Forged by elves. | Light, and reduces chafing. | 90% silver. | No damage reduction. "),
            ({}, "Not immune to bullets."),
        ]
    ),
)
def test_a_share_is_read_from_any_of_its_wordings(note, percents):
    assert (dict(mithril(note).percents), mithril(note).reductions) == (percents, ())
    assert told(helmeted(note), "warning") == []


@pytest.mark.parametrize(
    "note",
    [
        *("Immune to fire.", "Immune to bullets and fire.", "Reflects lasers.", "Bulletproof.", "This unit hovers."),
        *("Pierce resistant? No.", "Weak to piercing."),
        *("When wet, halves all damage.", "Immune to bullets (from the front).", "Takes 5 more damage from energy."),
    ],
)
def test_a_rule_that_cannot_be_read_is_warned_of(note):
    ((line, message),) = told(helmeted(note), "warning")
    assert (line, "changes nothing" in message, "no command gives" in message) == (f"Mithril: {note}", True, False)


@pytest.mark.parametrize(
    ("more", "resistant"),
    wordings(
        [
            (False, " | . Not pierce resistant. | , but not pierce-resistant | . Does not resist piercing rounds"),
            (True, ". Pierce resistant. | , even piercing rounds | . Cannot be pierced"),
        ]
    ),
)
def test_a_material_is_pierce_resistant_only_if_it_says_so(more, resistant):
    note = f"Reduces damage from bullets by 1DP{more}"
    assert (mithril(note).reductions, mithril(note).pierce_resistant) == (((BULLET, 1),), resistant)
    assert told(helmeted(note), "warning") == []


@pytest.mark.parametrize(
    "note",
    [
        "Immune to bullets. Halves all damage. Reduces energy damage by 5DP. Reduces all damage by 2DP.",
        "Halves all damage. Immune to bullets. Reduces all damage by 2DP. Reduces energy damage by 5DP.",
        "Immune to bullets, halves all other damage. Reduces energy damage by 5DP. Reduces damage by 2DP.",
    ],
)
def test_a_rule_for_one_kind_outranks_one_for_all_damage_in_either_order(note):
    assert dict(mithril(note).percents) == dict.fromkeys(DamageKind, 50) | {BULLET: 0}
    assert dict(mithril(note).reductions) == dict.fromkeys(DamageKind, 2) | {ENERGY: 5}


def test_a_note_may_deny_what_metal_is_known_for():
    sheet = sheet_of(written(notes="Metal: Not pierce resistant.\nMetal: Does not resist explosions."))
    metal = sheet.anatomy.parts[HEAD].material
    assert (metal.reductions, metal.pierce_resistant) == (((BULLET, 1),), False)


def struck(note, blow, armor=100, hits=1):
    anatomy = sheet_of(helmeted(note)).anatomy
    before = Body((100,) * len(anatomy.parts), (armor,) * len(anatomy.parts))
    after = strike(anatomy, before, blow, [HEAD], hits)
    return (after.flesh[HEAD], after.armor[HEAD]), modifiers(anatomy, before, after, blow, [HEAD])


@pytest.mark.parametrize(
    ("note", "blow", "armor"),
    [
        ("Immune to bullets.", Blow(11, kind=BULLET), 100),
        ("Immune to bullets.", Blow(11), 89),
        ("Immune to bullets.", Blow(11, kind=BULLET, piercing=True), 89),
        ("Immune to bullets. Pierce resistant.", Blow(11, kind=BULLET, piercing=True), 100),
        ("Halves all damage. Reduces damage by 2DP.", Blow(11), 97),
        ("Weak to energy.", Blow(10, kind=ENERGY, piercing=True), 85),
    ],
)
def test_a_share_scales_the_hit(note, blow, armor):
    assert struck(note, blow)[0] == (100, armor)


def test_a_share_ends_with_the_armour_and_is_named_in_the_preview():
    assert struck("Halves all damage.", Blow(10), 5, hits=2) == ((90, 0), ("Mithril makes each hit count x0.5",))


@pytest.mark.parametrize(
    ("note", "lost"), [("Immune to energy.", 0), ("Halves all damage.", 10), ("Weak to energy.", 30)]
)
def test_the_preview_the_ai_and_the_attack_agree_on_a_share(note, lost):
    table = Table(a=with_command("Ray", Effect="20 energy damage to the Head"), b=helmeted(note))
    view, armor = table.engine.view(), table.part("b", "Head")[1]
    anatomy, before = view.get("b", Sheet).anatomy, view.get("b", Body)
    expected = punch(view, view.get("a", Sheet).command("Ray"), "b")
    shown = [line for line in table.preview("a: use Ray on b").lines if line.startswith("Armour left")]
    assert table.play("a: use Ray on b").armor("b", "Head") == [armor - lost]
    assert shown == [f"Armour left: {armor - lost}"] * bool(lost)
    assert expected == pytest.approx(worth(anatomy, before) - worth(anatomy, table.engine.view().get("b", Body)))


def test_the_rosters_hard_armours_are_metal_and_plate():
    worn = {each.material for text in ROSTER.values() for each in sheet_of(text).anatomy.parts}
    assert {material.name for material in worn if material.pierce_resistant} == {"Metal", "Plate"}


def test_the_account_gives_each_share():
    said = "Mithril: immune to bullet hits, but not piercing ones; x1.5 on each energy hit."
    assert said in reading(helmeted("Immune to bullets. Weak to energy.")).account
