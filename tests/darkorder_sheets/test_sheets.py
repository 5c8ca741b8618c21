from itertools import product

import pytest

from game.rules import RULESETS
from game.rules.darkorder.model import UNARMED, Character, Stats
from game.rules.darkorder.sheet import is_cards, is_sheet, read_sheet
from game.rules.darkorder.sheet.purchase import POOL, price
from tests.darkorder_sheets.desk import BARE, RULESET_LINE, SHIPPED, character, only_problem, read
from tests.threed_sheets.desk import part

CLUB = '[[weapon]]\nname = "Club"\ntype = "Mace"\ndamage = 2\n'


def training(text):
    found = character(text)
    return {card.name: card.training for card in (*found.weapons, *found.powers)}


def test_a_name_and_five_stats_are_enough():
    assert character("") == Character(name="Maud", level=1, stats=Stats(*[12] * 5), weapons=(UNARMED,))


def test_a_bare_armour_and_a_weapon_in_place_need_no_card_files():
    text = BARE + 'armor = 5\n[weapon]\nname = "Sword"\ndamage = 4\ntraining = 3'
    found = part(read_sheet(text), Character)
    assert [piece.value for piece in found.armor] == [5]
    assert [(each.name, each.damage, each.training) for each in found.weapons] == [("Sword", 4, 3), ("Unarmed", 1, 1)]


def test_a_background_and_a_class_give_their_powers_once_and_leave_the_stats():
    found = character('background = "dwarves"\nclass = "PALADIN"\nabilities = "aegis, Blink"')
    assert (found.background, found.calling, found.stats.fortitude) == ("Dwarf", "Paladin", 12)
    assert [each.name for each in found.powers] == ["Stoneblood", "Smite", "Mending Hands", "Rebuke", "Aegis", "Blink"]


def test_a_power_written_in_place_replaces_the_classs():
    found = character('class = "Mage"\n[[spell]]\nname = "Blink"\neffects = { do = "hide" }')
    assert [each.effects[0].do for each in found.powers if each.name == "Blink"] == ["hide"]


@pytest.mark.parametrize(("more", "points"), [("", 3), ("training = 1", 1), ("training = 1\n[training]\nMACE = 5", 5)])
def test_training_comes_from_the_table_then_the_card_in_place_then_the_class(more, points):
    assert training(f'class = "Paladin"\n{CLUB}{more}')["Club"] == points


def test_powers_items_and_bare_hands_are_trained_by_name():
    text = 'class = "Mage"\nitems = ["Fire Flask", "Moonwater"]\n[training]\nArc Bolt = 5\nfire-flask = 2\nunarmed = 4'
    wanted = {"Arc Bolt": 5, "Blink": 2, "Fire Flask": 2, "Moonwater": 1, "Unarmed": 4}
    assert training(text).items() >= wanted.items()


def test_names_and_cards_in_place_may_share_a_key():
    text = f'class = "Paladin"\nweapon = ["Unarmed", "Longsword"]\n{CLUB}'
    assert [each.name for each in character(text).weapons] == ["Longsword", "Club", "Unarmed"]


def test_items_are_counted():
    text = 'items = ["2 Healing Draughts", "Healing Draught x3", { name = "Moonwater", count = 4 }]'
    assert [(each.name, each.count) for each in character(text).powers] == [("Healing Draught", 5), ("Moonwater", 4)]


def test_a_boss_is_never_drawn():
    assert [read(text).profile.drawable for text in ("", "boss = true")] == [True, False]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('weapons = "Longsword"', "8: warning: Longsword cannot be used, since it has no training"),
        ('weapons = "Maul"\nclass = "Paladin"', "8: warning: Maul cannot be used, since it needs Fortitude 17, not 12"),
        ('class = "Mage"\narmor = "Chain Mail"', "9: warning: Chain Mail is heavy, which forbids Arc Bolt"),
        ('class = "Rogue"\narmor = "Kite Shield"', "9: warning: Kite Shield is heavy, which forbids Vanish"),
        ('[spell]\nname = "Dear"\ncost = 13\neffects = { do = "hide" }', "it costs 13 magic and the character has 12"),
        ("[training]\nBlink = 2", "9: warning: the character does not know Blink"),
        ("[training]\nunarmed = 0", "9: warning: everyone has 1 training point unarmed"),
    ],
)
def test_what_cannot_be_used_is_a_warning(text, words):
    assert words in only_problem(reading := read(text))
    assert reading.profile


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("level = 0", "8: level cannot be '0'"),
        ("armor = 21", "8: armor cannot be '21'"),
        ('background = "Dwraf"', "did you mean 'Dwarf'?"),
        ('class = ["Mage", "Rogue"]', "already a Mage"),
        ('spells = ["Blink",\n"Smyte"]', "9: there is no spell 'Smyte'; did you mean 'Smite'?"),
        ('items = "Longsword"', "of the kind 'weapon'"),
        ('armor = "2 Bucklers"', "only items are counted"),
        ('items = "Moonwater x0"', "cannot have 0 of Moonwater"),
        ('armor = ["Buckler", "buckler"]', "already has a card named 'Buckler'"),
        ('[weapon]\nname = "unarmed"\ndamage = 3', "9: everyone has Unarmed"),
        ("[training]\nsword = 6", "9: sword cannot be '6'"),
        ("[training]\nswrod = 2", "did you mean 'sword'?"),
        ("[training]\nLongbow = 2", "the Longbow is of type 'bow'"),
        ("[training]\nlevel = 3", "move it to the top of the sheet"),
        (f"{CLUB}armor = 3", "12: this weapon has no key 'armor'; move it to the top"),
    ],
)
def test_a_fault_has_its_line_and_mend(text, words):
    assert words in only_problem(reading := read(text))
    assert reading.profile is None


def test_every_error_is_told_at_once():
    text = BARE.replace("dexterity = 12", "dexterity = 21") + 'look = "elf"\nweapons = "Lance"\n[training]\nbow = 9'
    assert [problem.line for problem in read_sheet(text, SHIPPED).problems] == [3, 8, 9, 11]


def test_a_faulty_card_troubles_only_those_who_hold_it():
    faulty = '[[class]]\nname = "Monk"\npowers = "Palm"\n[[ability]]\nname = "Palm"\neffects = { do = "push" }'
    assert read("", faulty).problems == ()
    assert [(each.file, each.line) for each in read('class = "Monk"', faulty).problems] == [
        ("1.toml", 4),
        ("1.toml", 7),
    ]


def test_exactly_1650_arrays_spend_the_pool():
    totals = [sum(stats) for stats in product(range(7, 17), repeat=5) if price(stats) == POOL]
    assert (len(totals), min(totals), max(totals)) == (1650, 59, 63)


@pytest.mark.parametrize(
    ("stats", "background", "words"),
    [
        ((16, 11, 11, 13, 11), "Halfling", "Halfling's +1 Dexterity, the stats are a legal 23-point buy."),
        ((16, 11, 11, 13, 11), "Elf", "no legal 23-point buy, in which each is from 8 to 15."),
        ((14, 13, 13, 13, 13), "Halfling", "no legal 23-point buy: they cost 25."),
        ((9, 8, 8, 8, 8), "Halfling", "a legal 23-point buy, with 23 unspent."),
    ],
)
def test_the_account_judges_the_point_buy(stats, background, words):
    lines = "".join(f"{stat} = {value}\n" for stat, value in Stats(*stats)._asdict().items())
    reading = read_sheet(f'{RULESET_LINE}name = "A"\nbackground = "{background}"\n{lines}', SHIPPED)
    assert reading.problems == ()
    assert reading.account[2].endswith(words)


@pytest.mark.parametrize(
    ("text", "signs"),
    [
        (BARE + CLUB, (True, False)),
        (BARE.removeprefix(RULESET_LINE) + CLUB, (True, False)),
        (BARE.replace("dark-order", "The Dark Order"), (True, False)),
        (RULESET_LINE + CLUB, (False, True)),
        (RULESET_LINE + 'name = "Mine"\n[[class]]\nname = "Monk"\n[class.training]\nstaff = 2', (False, True)),
        (RULESET_LINE + 'name = "Duel"\nmap = "rift"', (False, False)),
        ('ruleset = "3d-rpg"\n' + CLUB, (False, False)),
    ],
)
def test_files_are_told_apart(text, signs):
    assert (is_sheet(text), is_cards(text)) == signs
    assert not signs[0] or [name for name, rules in RULESETS.items() if rules.is_sheet(text)] == ["dark-order"]
