import pytest

from game.rules.dragon.model import Class, Codex
from tests.dragon_sheets.desk import FOOTMAN, cards, fighter, only_problem, read
from tests.threed_sheets.desk import part

DIE = '[[die]]\nname = "Ogre"\nclass = "heavy"\n'
ICON = '[[icon]]\nname = "Spite"\n'
SPELL = '[[spell]]\nname = "Zap"\ncolours = ["red"]\ncost = 2\n'


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('faces = "ID 1, Smight 2"', "5: there is no icon 'Smight'; did you mean 'Smite'?"),
        ('faces = [\n"ID 1",\n"mele 2"]', "7: there is no icon 'mele'; did you mean 'melee'?"),
        ('faces = "ID 1 melee 1"', "cannot read the face"),
        ('faces = "ID 1, melee"', "melee needs a number"),
        ('faces = "ID 1, Smite"', "Smite needs a number"),
        ('faces = "ID 1, melee 100"', "from 1 to 99"),
        ("faces = []", "give a list like"),
        ('faces = "ID 1, ID 1"', "every face rolls again"),
        ('faces = "ID 1, Rend 2, Tail 2"', "every face rolls again for melee"),
        ('faces = "ID 1, Summon Dragon 4"', "every face rolls again for magic"),
        (f'faces = "{"ID 1, " * 19}melee 1"', "19 of these 20 faces roll again"),
        ('health = 1\nfaces = "Rise from the Ashes 4"', "could never be killed"),
        (f'faces = "ID 1{", melee 1" * 100}"', "the limit is 100"),
        ('health = 6\nfaces = "ID 6, melee 1"', "5: health cannot be '6'"),
        ('faces = "melee 1"', "add a line like: health = 2"),
        ('faces = "ID 1, melee 1"\nspecies = "Orcs"', "6: there is no species 'Orcs'"),
        ('health = 2\nfaces = "ID 1, melee 1"', "warning: an ID is worth its die's health"),
    ],
)
def test_a_die_that_cannot_play(text, told):
    assert told in only_problem(cards(DIE + text))


@pytest.mark.parametrize(
    ("effect", "told"),
    [
        ("", "effects is empty"),
        ('{ do = "hrut" }', "did you mean 'hurt'?"),
        ('{ do = "hurt" }', "has no amount"),
        ('{ do = "hurt", amount = 1000000 }', "from 0 to 99"),
        ('{ do = "hurt", amount = "X" }', "a spell has none"),
        ('{ do = "kill", helth = 1 }', "did you mean 'health'?"),
        ('{ do = "grant" }', "has no boon"),
        ('{ do = "grant", boon = {} }', "this boon does nothing"),
        ('{ do = "grant", boon = { add = 1 } }', "what this adds to"),
        ('{ do = "kill", boon = { flags = ["no_id"] } }', "boon does nothing in 'kill'"),
        ('{ do = "test" }', "nothing follows"),
        ('{ do = "test", spreads = true, failed = [{ do = "slow" }] }', "spreads only from a death"),
        ('{ do = "end" }', "no boon here to end"),
        ('{ do = "cast", amount = 9 }', "only an icon can cast"),
        ('{ do = "flee", on = "picked_enemies" }', "how much health"),
        ('{ do = "test", failed = [' * 30 + "]}" * 30, "nested 8 deep"),
        ('"hurt"', "give a table"),
    ],
)
def test_an_effect_that_cannot_play(effect, told):
    problem = only_problem(cards(f"{SPELL}effects = [{effect}]"))
    assert problem.startswith("mine.toml:6: ") and told in problem


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('[[icon]]\nname = "Melee"\nrules = [{ when = "melee" }]', "no plain icon's name"),
        (ICON + 'rules = [{ when = "save", effects = [{ do = "hurt", amount = 1 }] }]', "answers a save with another"),
        (ICON + 'rules = [{ when = "melee", effects = [{ do = "strike", foe = "nearest_friend" }] }]', "for ever"),
        ('[[breath]]\ncolour = "red"\neffects = [{ do = "breathe" }]', "only an icon can breathe"),
        ('[[region]]\nname = "tundra"\ncolours = "blue"', "no map can have the region"),
        ('[[species]]\nname = "Orcs"\nhomes = ["highlnd"]', "did you mean 'highland'?"),
        ('[[item]]\nname = "Club"\nfaces = "melee 1"', "has no 'kind'"),
        (f'{DIE}faces = "ID 1, save 1"\n' * 2, "also named 'Ogre'"),
    ],
)
def test_other_cards_that_cannot_play(text, told):
    assert told in only_problem(cards(text))


def test_every_fault_in_a_card_is_told_at_its_own_line():
    text = '[[spell]]\nname = "Zap"\ncolours = ["pink"]\ncost = 0\neffects = [\n{ do = "zap" },\n{ do = "grant" },\n]'
    assert [problem.line for problem in cards(text).problems] == [4, 5, 7, 8]


def test_a_players_cards_join_the_shipped_ones():
    own = (
        '[[icon]]\nname = "Frost Bite"\nrules = [{ when = "Melee, save", counts = "yes" }]\n'
        '[[species]]\nname = "Orcs"\ncolor = "black"\nrises = true\n'
        f'{DIE}species = "orc"\nfaces = "ID, frostbite 2"\nhealth = 1\n'
        f'{SPELL}species = "Orc"\neffects = [{{ do = "kill" }}]'
    )
    reading = read('species = "Orc"\nclass = "heavy"', own)
    codex = part(reading, Codex)
    assert codex.die_for("Orcs", Class.HEAVY, 1).faces == (("id", 1), ("frost_bite", 2))
    assert (codex.spell_named["Zap"].species, codex.species_named("Orcs").colours) == ("Orcs", ("black",))
    assert reading.problems == () and "frost_bite" in codex.icon_named


def test_only_a_die_of_the_same_name_takes_a_shipped_ones_place():
    own = f'{DIE}species = "Dwarves"\nfaces = "ID 1, melee 9"'
    assert fighter(FOOTMAN, own).die.name == "Footman"
    assert fighter(FOOTMAN, own.replace("Ogre", "footman")).die.faces[1] == ("melee", 9)


def test_a_players_dragon_is_not_summoned():
    codex = part(read('die = "Ogre"', DIE.replace("heavy", "dragon") + 'faces = "Jaws 9"'), Codex)
    assert [die.name for die in codex.dice if die.kind is Class.DRAGON] == ["Drake", "Wyrm"]


def test_a_faulty_die_troubles_only_those_who_use_it():
    own = DIE + 'faces = "ID 1, Nonsense 1"'
    assert fighter(FOOTMAN, own)
    assert [(each.file, each.line) for each in read('die = "Ogre"', own).problems] == [("", 2), ("1.toml", 5)]


@pytest.mark.parametrize("own", [SPELL + 'effects = [{ do = "grant" }]', SPELL + "effects = ["])
def test_a_faulty_spell_is_left_out_with_a_warning(own):
    reading = read(FOOTMAN, own)
    assert only_problem(reading).startswith("1.toml:6: warning") and "Zap" not in part(reading, Codex).spell_named
