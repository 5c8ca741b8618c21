from random import Random

import pytest

from game.engine.mechanics.obstacles import Trial
from game.engine.problems import InputError
from game.files.library import Candidate
from game.play.skirmishing.squads import draw_lots
from game.rules.dragon.components import Vitals
from game.rules.dragon.sheet import is_cards, is_sheet, read_sheet, read_trial
from tests.dragon_sheets.desk import FOOTMAN, RULESET_LINE, SHEETS, SHIPPED, fighter, only_problem, read
from tests.threed_sheets.desk import part

WIZARD = 'species = "Dwarves"\nclass = "magic"\nlevel = 11\n'


@pytest.mark.parametrize(
    ("text", "die", "level", "hit_points"),
    [
        (FOOTMAN, "Footman", 1, 4),
        (FOOTMAN + "level = 5", "Footman", 5, 20),
        (FOOTMAN + "xp = 50", "Sergeant", 6, 24),
        (FOOTMAN + "xp = 49.5\nlevel = 5", "Footman", 5, 20),
        (FOOTMAN + "level = 30", "Warlord", 30, 120),
        (FOOTMAN + "level = 6\nmounted = true", "Lizard Rider", 6, 24),
        (WIZARD + "mounted = true", "Mammoth Rider", 11, 22),
        ('species = "goblin"\nclass = "Cavalry"\nlevel = 6', "Wolf Rider", 6, 18),
        ('species = "SwampStalker"\nclass = "light"', "Striker", 1, 3),
        ('Race = "FireWalker"\nclass = "MAGIC"', "Sunburst", 1, 2),
        ('species = "coral elf"\nclass = "missile"', "Bowman", 1, 3),
        ('species = "Dwarfs"\nclass = "heavy"\nname = "Troll"', "Footman", 1, 4),
        ('species = "Undead"\nclass = "missile"', "Ghoul", 1, 3),
        ('die = "troll"', "Troll", 16, 64),
        ('die = "Troll"\nspecies = "Goblins"\nclass = "monster"\nlevel = 20', "Troll", 20, 80),
        ('die = "Dragonvictor"', "Dragonvictor", 16, 64),
        ('die = "Knight"\nclass = "heavy"', "Knight", 6, 24),
        ('die = "Drake"', "Drake", 21, 84),
    ],
)
def test_the_die_level_and_hit_points(text, die, level, hit_points):
    unit = fighter(text)
    assert (unit.die.name, unit.level, unit.hit_points) == (die, level, hit_points)


@pytest.mark.parametrize(
    ("text", "is_armed"),
    [
        (FOOTMAN, False),
        (FOOTMAN + "missile_weapon = true", True),
        (FOOTMAN + 'items = ["Eyebiter"]', True),
        ('species = "Amazons"\nclass = "missile"\nmounted = true', True),
        ('species = "Amazons"\nclass = "missile"\nmissile_weapon = false', False),
        ('species = "Undead"\nclass = "missile"', False),
    ],
)
def test_who_has_a_missile_weapon(text, is_armed):
    assert fighter(text).has_missile_weapon is is_armed


def test_a_dragon_is_large_has_a_pool_and_is_never_drawn_at_random():
    reading = read('die = "Wyrm"')
    assert (reading.profile.size, reading.profile.look, part(reading, Vitals)) == ((4, 2), "wyrm", Vitals(84, 84, 5))
    roster = [Candidate(name, read_sheet(text, SHIPPED).profile) for name, text in SHEETS.items()]
    assert SHEETS.keys() - {lot.path for lot in draw_lots(roster, 40, Random(1))} == {"drake", "wyrm"}


def test_colours():
    assert [fighter(text).colour for text in (FOOTMAN, 'die = "Drake"', 'die = "Dragonfoal"')] == [None, "red", "red"]
    assert fighter('die = "Drake"\ncolor = "Yellow"').colour == "gold"
    staves = [fighter(WIZARD + f'items = "{name}"').items[0] for name in ("blue dragonstaff", "Dragonstaff")]
    assert [(staff.name, staff.colour) for staff in staves] == [("Dragonstaff", "blue"), ("Dragonstaff", "red")]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (FOOTMAN + 'items = ["Magi Crown"]', "the die Footman has no magic"),
        (WIZARD + 'items = ["Mantlet"]', "a magic user cannot use a shield"),
        ('die = "Fireshadow"\nitems = ["Mantlet"]', "a magic user cannot use a shield"),
        (FOOTMAN + 'items = "Dawn Blade, Vorpal Sword"', "Dawn Blade comes first"),
        (FOOTMAN + 'items = ["Eyebiter"]\nmissile_weapon = false', "missile_weapon is false"),
    ],
)
def test_an_item_that_cannot_be_used_is_held_with_a_warning(text, reason):
    reading = read(text)
    assert reading.profile and reason in only_problem(reading)


def test_a_die_and_an_item_may_be_written_in_place():
    unit = fighter(
        f'name = "Tusk"\n{FOOTMAN}[die]\nfaces = "ID2, 3 melee, manoeuvres: 1, double_strike 3"\n'
        '[[item]]\nname = "Club"\nkind = "melee"\nfaces = "melee 1"'
    )
    assert (unit.die.name, unit.species, unit.kind, unit.level) == ("Tusk", "Dwarves", "heavy", 6)
    assert unit.die.faces == (("id", 2), ("melee", 3), ("maneuver", 1), ("double_strike", 3))
    assert unit.items[0].name == "Club"


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('species = "Dwraves"\nclass = "heavy"', "2: there is no species 'Dwraves'; did you mean 'Dwarves'?"),
        ('species = "Dwarves"', "1: the sheet has no 'class'"),
        ('species = "Goblins"\nclass = "monster"', "of: Death Naga, Harpies, Shambler, Troll"),
        ('species = "Dragon"', "of: Drake, Wyrm"),
        ('species = "Dragonkin"\nclass = "magic"', "use one of: heavy, light, cavalry"),
        ('die = "Troll"\nlevel = 15', "3: a monster of health 4 is at least level 16"),
        ('die = "Drake"\nxp = 0', "3: a dragon of health 5 is at least level 21"),
        ('die = "Troll"\nspecies = "Feral"', "3: the die Troll is of the Goblins"),
        ('die = "Troll"\nclass = "magic"', "3: the class of the die Troll is monster"),
        ('die = "Troll"\nmounted = true', "3: a monster cannot ride"),
        ('die = "Mantlet"', "that card is of the kind 'item'"),
        (FOOTMAN + "level = 3\nxp = 50", "5: 50 XP make level 6, not 3"),
        (FOOTMAN + "level = 0", "4: level cannot be '0'"),
        (FOOTMAN + 'colour = "red"', "4: only dragons"),
        (FOOTMAN + 'items = [\n"Mantlet",\n"Vorpal Blade"]', "6: there is no item 'Vorpal Blade'"),
        (FOOTMAN + 'faces = "ID 1"', "under a line [die]"),
        (FOOTMAN + '[die]\nfaces = "ID 1, melee 1"\nlevel = 1', "6: a die has no key 'level'; move it to the top"),
    ],
)
def test_a_fault_has_its_line_and_mend(text, told):
    reading = read(text)
    assert reading.profile is None and told in only_problem(reading)


def test_all_faults_are_told_at_once():
    reading = read('species = "Orcs"\nclass = "bard"\nlevel = "high"\nitems = ["Lute"]\nlook = "sad"\nhat = 1')
    assert [problem.line for problem in reading.problems] == [2, 3, 4, 5, 6, 7]


def test_the_account_shows_the_die_its_icons_and_the_species():
    account = "\n".join(read(WIZARD + 'items = ["Magi Crown"]').account)
    for told in ("22 hit points", "Magic 4, Save 3, Cantrip 4", "Icon Cantrip: Magic", "Icon Attune", "counts as man"):
        assert told in account


@pytest.mark.parametrize(
    ("text", "signs"),
    [
        (FOOTMAN, (True, False)),
        (RULESET_LINE + 'species = "Dwarves', (True, False)),
        (RULESET_LINE + 'name = "A"\n[die]\nfaces = "melee 1"', (True, False)),
        (RULESET_LINE + 'name = "My dice"\n[[die]]\nname = "A"', (False, True)),
        (RULESET_LINE + 'species = [{ name = "Orcs" }]', (False, True)),
        ('[[die]]\nname = "A"', (False, True)),
        ('[[item]]\nname = "A"', (False, False)),
        (RULESET_LINE + 'name = "A"\nmap = "fen"', (False, False)),
    ],
)
def test_files_are_told_apart(text, signs):
    assert (is_sheet(text), is_cards(text)) == signs


@pytest.mark.parametrize(
    ("test", "difficulty", "trial"),
    [
        ("Constitution", "easy", Trial(("melee",), 1)),
        ("agility", "medium", Trial(("maneuver",), 2)),
        ("will", "Difficult", Trial(("magic",), 3)),
        ("wisdom", "5", Trial(("magic",), 5)),
    ],
)
def test_a_maps_test(test, difficulty, trial):
    assert read_trial(test, difficulty) == trial


@pytest.mark.parametrize(
    ("test", "difficulty", "told"),
    [("charisma", "easy", "role-played"), ("strenght", "easy", "'strength'"), ("wits", "-25", "from 1 to 20")],
)
def test_a_test_that_cannot_be_rolled(test, difficulty, told):
    with pytest.raises(InputError, match=told):
        read_trial(test, difficulty)
