import pytest

from game.rules.threed.components import Caps
from game.rules.threed.model import Character, Points
from game.rules.threed.numbers import fresh_unit
from game.rules.threed.sheet import is_cards, is_sheet, read_sheet
from tests.pvp.table import altered
from tests.threed_sheets.desk import BARE, RULESET_LINE, SWORD, character, part, read, stats, told

NO_BUILD = {"height = 70\nweight = 170\nbody_flesh = 15\n": ""}


def test_the_least_sheet_needs_no_shelf():
    reading = read_sheet(BARE + SWORD)
    assert reading.profile.components == fresh_unit(part(reading, Character))
    assert (reading.problems, reading.profile.look, reading.profile.size) == ((), "duelist", (1, 1))


def test_the_account_shows_the_working():
    account = read('armor = ["Helm", "Mail Shirt"]\n' + SWORD).account
    assert "Total Encumbrance 60.5 lb = flesh 25.5 + carried 32 + penalties 3." in account
    assert "Movement 101 ft = 35 + (Reaction 150 + Vigor 120) / 3 - 24.43." in account
    assert "Sword: Wielding Rate 3 = (Force 130 - Movement 101) / 10." in account
    assert "Armour: Head 40, Body 40, Arms 40, Legs 0; average 30." in account


@pytest.mark.parametrize(
    "changes",
    [
        {"vigor": "VIGOUR"},
        {"body_flesh = 15": 'Body Flesh = "15%"'},
        {"age": "Human-Age"},
        {"age": "real_age"},
        {"170": "170,0"},
        {"170": '"170 lbs."', "height = 70": 'height = "70 in"'},
        {'"Duelist"': "\u201cDuelist\u201d", "3d-rpg": "3D RPG"},
        {"[weapon]": "[[Weapons]]"},
        {"penetration = 24": "penetration = 24\nbluntness = 80\nforce = 130\ndamage_force = 154"},
    ],
)
def test_other_spellings_give_the_same_unit(changes):
    text = altered(changes, BARE + SWORD)
    assert is_sheet(text)
    assert read_sheet(text)[:2] == read_sheet(BARE + SWORD)[:2]


def test_the_printed_sheets_other_blanks_are_taken():
    more = 'player = "Kim"\nnickname = ["Red"]\ngender = "f"\nnotes = ""\ninitiative = 135\nflesh_weight = 26\n'
    reading = read(more + "[caps]\nvigour = 80\n[experience]\nearned_lxps = 20\nskill_spent_lxps = 5\n")
    assert (reading.problems, part(reading, Caps).points) == ((), Points(140, 110, 150, 80))
    assert "Player: Kim" in reading.account


def test_a_monster_sets_its_size_and_movement():
    reading = read('size = [2, 3]\nmovement = 70\nlook = "Troll"\nsummary = "Big."\nitems = ["Marching Pack"]')
    assert (reading.profile.size, reading.profile.look, reading.profile.summary) == ((2, 3), "troll", "Big.")
    assert "Movement 70 ft = 70 set outright." in reading.account


def test_carried_weight_beyond_the_cards_is_baggage():
    assert [(item.name, item.weight) for item in character("carried_weight = 20.5\n" + SWORD).items] == [
        ("Baggage", 125)
    ]
    assert character("carried_weight = 8\n" + SWORD).items == ()


@pytest.mark.parametrize(("gender", "flesh"), [("Male", 11), ("female", 15), ("neither", 13)])
def test_a_culture_gives_age_build_and_skills(gender, flesh):
    elf = character(f'culture = "elf"\ngender = "{gender}"', {"age = 25": "real_age = 500", **NO_BUILD})
    assert (elf.age, elf.height, elf.weight, elf.body_flesh) == (22, 70, 1300, flesh)
    assert ([skill.name for skill in elf.skills], elf.maps) == (["Balance"], Points(140, 110, 150, 120))


def test_a_profession_opens_categories_and_a_culture_needs_none():
    assert character('skills = ["Read the Foe"]').skills
    assert character('culture = "Elf"\nprofession = "Raider"\nskills = ["Mighty Blow", "Taunt", "Howl", "Balance"]')


def test_cards_are_named_in_many_ways():
    names = 'Weapons = ["sword", "Javelin x3", "2 Daggers", "Javelin", {name = "Throwing Axe", count = 2}]\n'
    held = character(names + 'armour = "Helm, Greaves"\nskill = "Sweeping Blow (Type 1)"')
    assert [(w.name, w.count) for w in held.weapons] == [
        ("Sword", 1),
        ("Javelin", 4),
        ("Dagger", 2),
        ("Throwing Axe", 2),
    ]
    assert [card.name for card in (*held.armor, *held.skills)] == ["Helm", "Greaves", "Sweeping Blow 1"]


def test_named_and_written_armour_may_share_a_key_and_the_written_inherits_nothing():
    greaves, helm = character('armor = ["Greaves"]\n[[armor]]\nname = "helm"\nareas = "head"\nrank = 31').armor
    assert (greaves.name, helm.name, helm.rank, helm.weight, helm.against) == ("Greaves", "Helm", 31, 0, ())


def test_untrained_skills_are_those_not_learned():
    assert [skill.name for skill in character().untrained] == ["Parry", "First Aid"]
    assert [skill.name for skill in character('skills = ["Parry"]').untrained] == ["First Aid"]


def test_a_change_reaches_a_name_a_family_a_category_and_a_kind_of_damage():
    held = (
        'weapons = ["Sword", "Mace"]\nskills = ["Sweeping Blow 1", "Mighty Blow", "Parry"]\n[[item]]\nname = "Charm"\n'
    )
    groups = {"parry": "modifier", "Sweeping Blow": "modifier", "Physical": "modifier", "cutting damage": "penetration"}
    text = held + "".join(f'[[item.changes]]\ncards = "{cards}"\n{key} = 6\n' for cards, key in groups.items())
    assert [change.cards for change in character(text).items[0].changes] == [
        ("Parry",),
        ("Sweeping Blow 1",),
        ("Sweeping Blow 1", "Mighty Blow"),
        ("Sword",),
    ]
    assert stats(text).damage_force == 160


@pytest.mark.parametrize(
    ("more", "changes", "start"),
    [
        ("", {"ruleset": "#"}, "1: the sheet has no 'ruleset'; add a line at the top"),
        ("", {"3d-rpg": "3drpg"}, "1: ruleset cannot be"),
        ("", {"age = 25": "age = 0"}, "7: age cannot be '0'; give a whole number from 1"),
        ("", {"height = 70": "height = 0"}, "8: height cannot be"),
        ("", {"170": "0"}, "9: weight cannot be"),
        ("", {"170": "1,700"}, "9: weight cannot be '1,700'"),
        ("", {"120": "nan"}, "6: vigor cannot be"),
        ("", {"120": "true"}, "6: vigor cannot be"),
        ("vigour = 120", {}, "11: 'vigour' and 'vigor' mean the same"),
        ("wepons = []", {}, "11: a sheet has no key 'wepons'; did you mean 'weapons'?"),
        ('weapons = [\n"Sword",\n"Sowrd",\n]', {}, "13: there is no weapon 'Sowrd'; did you mean 'Sword'?"),
        ('items = ["Helm"]', {}, "11: there is no item 'Helm'; that card is of the kind 'armour'"),
        ('armor = ["Helm x2"]', {}, "11: a character cannot have 2 of Helm"),
        ('weapons = ["Sword x0"]', {}, "11: a character cannot have 0 of Sword"),
        ('skills = ["Parry x2"]', {}, "11: a skill has no count"),
        ('items = ["Pony", "Warhorse"]', {}, "11: a character rides one mount"),
        ('culture = ["Elf", "Human"]', {}, "11: a character has one culture"),
        ('culture = "Elv"', NO_BUILD, "8: there is no culture 'Elv'; did you mean 'Elf'?"),
        ('culture = "Goblin"', {"120": "181"}, "6: the Goblin culture limits Vigor to 180"),
        ('culture = "Elf"\nreal_age = 500', {}, "7: 500 years of a span of 2250 make a Human Age of 22, not 25"),
        ('culture = "Elf"', {"age = 25": "real_age = 5"}, "7: 5 years of a span of 2250 make a Human Age of 0"),
        ('profession = "Wizard"', {}, "11: Wizard needs 130 Mind, and the character has 110"),
        ('skills = ["Sweeping Blow 2"]', {}, "11: Sweeping Blow 2 needs 125 Vigor"),
        ('profession = "Raider"\nskills = ["Parry"]', {}, "12: Parry needs Reactive training"),
        ("current = { mind = 111 }", {}, "11: current Mind is over its maximum"),
        ("carried_weight = 5\n" + SWORD, {}, "11: the cards alone weigh 8 lb"),
        (SWORD + 'skills = ["Parry"]', {}, "16: this weapon has no key 'skills'; move it to the top"),
        (SWORD + SWORD, {}, "16: this is not valid TOML"),
        ('weapons = ["Sword"]\n[[item]]\nname = "Sword"\nweight = 1', {}, "13: the character already has a card"),
    ],
)
def test_a_fault_is_one_error_at_its_line_with_a_mend(more, changes, start):
    reading = read(more, changes)
    (error,) = told(reading)
    assert (reading.profile, error[: len(start)], "; " in error) == (None, start, True)


def test_all_errors_come_at_once_in_order():
    reading = read('skills = ["Nope"]\n[weapon]\nname = "X"\nlength = -1', {"140": '"lots"', "height": "hieght"})
    assert [problem.line for problem in reading.problems] == [1, 3, 8, 11, 12, 14]


@pytest.mark.parametrize(
    ("more", "changes", "start"),
    [
        ("", {"170": "9000"}, "1: warning: Movement comes to -268, so it counts as 10"),
        ("movement = 300", {}, "11: warning: Movement comes to 300"),
        (SWORD.replace("8", "20"), {}, "12: warning: Sword has a Wielding Rate of 15"),
        ("attack = 100", {}, "11: warning: attack works out as 161"),
    ],
)
def test_odd_numbers_are_warnings(more, changes, start):
    reading = read(more, changes)
    (warning,) = told(reading)
    assert (reading.profile is None, warning[: len(start)]) == (False, start)


def test_the_account_calls_a_rate_of_five_cumbersome():
    assert any(line.endswith("which is cumbersome.") for line in read(SWORD, {"150": "100", "120": "100"}).account)


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        (BARE, (True, False)),
        (BARE.replace(RULESET_LINE, "") + SWORD, (True, False)),
        (BARE + "[[oops", (True, False)),
        (RULESET_LINE + 'name = "X"\nage = 3\n' + SWORD, (True, False)),
        (RULESET_LINE + SWORD, (False, True)),
        (RULESET_LINE + 'name = "My cards"\n' + SWORD + '"', (False, True)),
        (SWORD, (False, True)),
        (RULESET_LINE + 'name = "Duel"\nmap = "fen"', (False, False)),
        (RULESET_LINE + 'name = "Duel"\n[[unit]]\nid = "a"', (False, False)),
        ('ruleset = "dark-order"\nname = "X"\n' + SWORD, (False, False)),
        ("", (False, False)),
    ],
)
def test_files_are_told_apart_by_content(text, kinds):
    assert (is_sheet(text), is_cards(text)) == kinds
