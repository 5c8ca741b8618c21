import pytest

from game.rules.threed.emblems import emblem_of
from game.rules.threed.model import Character, Target
from game.rules.threed.wording import figures
from tests.threed_sheets.desk import cards, character, part, read, told

SKILL = '[[skill]]\nname = "X"\ncategories = ["mental"]\n'
WEAPON = '[[weapon]]\nname = "X"\nlength = 50\nweight = 8\n'
ARMOR = '[[armor]]\nname = "X"\nrank = 5\nareas = "all"\n'
ITEM = '[[item]]\nname = "X"\n'
LASTING = "duration = 5\nbonus = { attack = 5 }\n"


def test_a_skill_may_be_copied_from_the_printed_template():
    printed = """[[skill]]
        Name = "Sweeping Blow (Type 3)"
        Categories = "P"
        LXPs = "+15"
        Lore Time = "9 mo."
        Initiative Time = "Instant"
        Duration Time = "Combat Round"
        Skill Modifier = +20
        sweep = 7"""
    (skill,) = character(printed).skills
    assert (skill.name, skill.lxp, skill.lore_months, skill.modifier) == ("Sweeping Blow 3", 15, 9, 20)
    assert (skill.time, skill.duration, skill.one_blow, skill.range) == (0, None, True, 5)


def test_a_blow_is_for_an_enemy():
    (skill,) = character(SKILL + 'damage_force = 90\ndamage_kind = "Fire."\nrange = 30').skills
    assert (skill.target, emblem_of(skill)) == (Target.ENEMY, "flame")
    assert figures(skill) == ("Mental check, instant", "An enemy within 30 ft", "Damage Force 90, fire")


@pytest.mark.parametrize("written", ["[1, 500]", '"1-500"', '"1 to 500"'])
def test_penetration_may_be_adjustable(written):
    (weapon,) = character(f"{WEAPON}penetration = {written}").weapons
    assert (weapon.least_penetration, weapon.penetration, figures(weapon)[0]) == (1, 500, "Damage Force 131-630")


@pytest.mark.parametrize(
    ("card", "last", "words"),
    [
        (WEAPON, "force = 131", "force is length 50 + Bluntness 80 = 130, not 131"),
        (WEAPON, "bluntness = 8", "bluntness is 8 lb x 10 = 80"),
        (WEAPON, "damage_force = 154", "Penetration 0 = 130"),
        (WEAPON, "penetration = [9, 1]", "a least and a most"),
        (WEAPON, "reload = 2", "not fired"),
        (WEAPON, "ammunition = 2", "needs a range"),
        (WEAPON, "range = 3", "less than one square"),
        (WEAPON + "natural = true\n", "range = 30", "cannot be thrown"),
        (WEAPON, 'picture = "swrd"', "did you mean 'sword'?"),
        (WEAPON + 'areas = [\n"head",\n', '"tail"]', "'tail'"),
        (WEAPON + "[weapon.bonus]\nattack = 1\n", "atack = 1", "did you mean 'attack'?"),
        (ARMOR + "natural = true\n", "held = true", "cannot be dropped"),
        (ARMOR, 'against = ["fire"]', "a table, like against = {"),
        (ITEM, "time = 2", "not used up"),
        (ITEM + "speed = 100\n", "heal = 2", "on a mount"),
        (ITEM, 'changes = { cards = "Swrod", penetration = 1 }', "did you mean 'Sword'?"),
        (ITEM, 'changes = { cards = "Sword" }', "adds nothing"),
        (ITEM, "changes = { rank = 1 }", "names no card"),
        (
            ITEM + '[[item.changes]]\ncards = "Helm"\nrank = 1\n[[item.changes]]\ncards = "Sword"\n',
            "rank = 1",
            "only armour",
        ),
        (SKILL, "bonus = { attack = 5 }", "would end at once"),
        (SKILL + "bonus = { initiative = 5 }\n", 'duration = "round"', "as a round starts"),
        (SKILL + "heal = 5\n", "duration = 3", "no bonus to last"),
        (SKILL, "passive = true", "needs a bonus or changes"),
        (SKILL + "passive = true\nbonus = { attack = 5 }\n", "drain = { mind = 1 }", "passive skill"),
        (SKILL, "radius = 10", "no effect"),
        (SKILL, "untrained = true", "no effect"),
        (SKILL + LASTING, "range = 10", "on oneself"),
        (SKILL + LASTING, "no_defense = true", "with no blow"),
        (SKILL + LASTING, 'damage_kind = "fire"', "no blow in itself"),
        (SKILL, "one_blow = true", "an ordinary one"),
        (SKILL + "sweep = 3\n", "one_blow = false", "always one blow"),
        (SKILL + "sweep = 3\n", "radius = 10", "next blow"),
        (SKILL + "damage_force = 9\n", "heal = 5", "for an enemy"),
        (SKILL + 'target = "friend"\n', "delay = 1", "but to an enemy"),
        (SKILL, 'check = "physical"', "one of this skill's categories"),
        (SKILL, 'builds_on = "Flame Peble"', "did you mean 'Flame Pebble'?"),
        (SKILL, 'builds_on = "x"', "build on itself"),
        ("[[item]]\n", 'name = "a: b"', "orders could not name"),
        (ITEM + "[[item]]\n", 'name = "x"', "is also named 'X'"),
    ],
)
def test_a_field_that_could_do_nothing_is_an_error_at_its_line(card, last, words):
    reading = cards(card + last)
    (error,) = told(reading)
    assert error.startswith(f"mine.toml:{card.count(chr(10)) + 2}: ")
    assert (words in error, "; " in error, "warning" in error, reading.cards) == (True, True, False, ())


@pytest.mark.parametrize(
    ("card", "words"),
    [
        (ARMOR + "against = { peircing = 5 }", "did you mean 'piercing'?"),
        (WEAPON + 'damage_kind = "cuting"', "did you mean 'cutting'?"),
        (WEAPON + "wielding_rate = 2", "is ignored"),
        (SKILL + "time = 30", "only at a map's checks"),
        (SKILL + LASTING + 'target = "enemy"', "helps it"),
    ],
)
def test_a_doubtful_field_is_a_warning(card, words):
    reading = cards(card)
    (warning,) = told(reading)
    assert (words in warning, len(reading.cards)) == (True, 1)


def test_a_later_file_replaces_a_card_of_its_kind_and_name():
    first, second = WEAPON.replace("X", "Sword"), WEAPON.replace("X", "SWORD").replace("50", "40")
    assert character('weapons = ["Sword"]', {}, first, second, ITEM.replace("X", "Sword")).weapons[0].length == 40


def test_a_faulty_card_fails_only_the_sheets_that_use_it():
    file = ITEM + WEAPON.replace("X", "Pike").replace("50", '"long"')
    assert character('items = ["X"]', {}, file).items
    own, theirs = told(read('weapons = ["Pike"]', {}, file))
    assert own == "11: the card 'Pike' has a fault; mend it in 1.toml"
    assert theirs.startswith("1.toml:6: length cannot be 'long'")


def test_an_unknown_card_points_at_the_broken_file_that_may_hold_it():
    broken = WEAPON.replace("X", "Pike") + "oops\n" + WEAPON.replace("X", "Sword")
    assert character('weapons = ["Mace"]', {}, broken).weapons
    own, theirs = told(read('weapons = ["Pike"]', {}, broken))
    assert (own.endswith("mend 1.toml:6"), theirs.startswith("1.toml:6: this is not valid TOML")) == (True, True)
    reading = read('weapons = ["Sword"]', {}, broken)
    assert "1.toml:6 has a fault, so its 'Sword' is not used" in told(reading)[0]
    assert part(reading, Character).weapons[0].penetration == 24


def test_a_faulty_untrained_skill_is_left_out_with_a_warning():
    reading = read("", {}, SKILL + "untrained = true\nheal = 5\nrange = 10")
    assert [problem.severity for problem in reading.problems] == ["warning"]
    assert len(part(reading, Character).untrained) == 2
