import json
import re
import tomllib

import msgspec
import pytest

from game.engine.ruleset import CardFile
from game.files.shipped import CARDS, UNITS
from game.rules import RULESETS
from game.rules.dragon import model
from game.rules.dragon.model import Class, Codex, Colour, Die, Fighter, Item
from game.rules.dragon.sheet import REGIONS, is_cards, is_sheet, read_cards, read_sheet
from game.rules.dragon.sheet.keys import SHEET_KEYS, Kind
from game.rules.dragon.sheet.stock import stock_of
from tests.dragon_sheets.desk import EXAMPLES, REFERENCE, ROOT, SHEETS, SHIPPED
from tests.threed_sheets.desk import part

SHARED = ROOT.parent / "shared"
LEFT_OUT = {"Leviathan", "Behemoth", "Cannibal", "Lurker in the Deep"}
ADDED = {"Storm Kite", "Dragonlord", "Dragonmaster", "Dragonslayer", "King"}
STOCK = stock_of(SHIPPED)
DICE = {die.name: die for _, die in STOCK.dice}
ITEMS = [STOCK.reading(draft).card for draft in STOCK.names.of(Kind.ITEM)]
with_sources = pytest.mark.skipif(not SHARED.is_dir(), reason="the sources are not beside the checkout")


@pytest.mark.parametrize("file", SHIPPED, ids=lambda file: file.name)
def test_every_card_file_is_read_without_remark(file):
    assert is_cards(file.text) and not is_sheet(file.text)
    assert read_cards(file, SHIPPED[: SHIPPED.index(file)] + SHIPPED[SHIPPED.index(file) + 1 :]).problems == ()


@pytest.mark.parametrize("name", SHEETS)
def test_every_unit_is_read_without_remark(name):
    profile, problems, _ = read_sheet(SHEETS[name], SHIPPED)
    assert is_sheet(SHEETS[name]) and problems == () and profile.summary


def test_no_ruleset_claims_anothers_files():
    for path in (*UNITS.glob("*/*"), *CARDS.glob("*/*"), *ROOT.glob("maps/scenarios/*.toml")):
        text = path.read_text()
        claims = {name for name, rules in RULESETS.items() if rules.is_sheet(text) or rules.is_cards(text)}
        assert claims <= {path.parent.name}
        assert (is_sheet(text) or is_cards(text)) == (path.parent.name == "dragon-dice")


@with_sources
def test_the_dice_are_those_of_the_source():
    source = json.loads((SHARED / "rulings/dragon-dice-faces.json").read_text())
    entries = [
        *(unit for unit in source["units"] if unit["name"] not in LEFT_OUT),
        *({"species": "Dragonkin", **kin} for kin in source["dragonkin"]),
        *({"species": "Dragons", "class": "dragon", **dragon} for dragon in source["dragons"]),
    ]
    dice = [
        Die(e["name"], e["species"], e["class"], e["health"], tuple(map(tuple, e["faces"])), e.get("auto_saves", 0))
        for e in entries
    ]
    assert [msgspec.structs.replace(die, look="") for die in DICE.values() if die.name not in ADDED] == dice
    items = [
        Item(e["name"], e["kind"], tuple(map(tuple, e["faces"])), e["size"] == "artifact") for e in source["items"]
    ]
    assert items == ITEMS


@with_sources
@pytest.mark.parametrize("name", ["footman", "javelineer", "sharpshooter", "wight", "wizard"])
def test_the_least_sheets_load_as_they_are(name):
    reading = read_sheet((SHARED / f"examples/sheets/{name}.toml").read_text(), SHIPPED)
    assert (reading.problems, part(reading, Fighter).die.name) == ((), name.title())


def test_every_icon_is_on_some_die():
    shown = {face.icon for each in (*DICE.values(), *ITEMS) for face in each.faces}
    assert shown >= STOCK.codex.icon_named.keys()


def test_the_codex_is_what_msgspec_would_make_of_the_files():
    written = {key: value for file in SHIPPED for key, value in tomllib.loads(file.text).items()}
    keys = {"icons": "icon", "spells": "spell", "species": "species", "regions": "region", "breaths": "breath"}
    converted = msgspec.convert({field: written[key] for field, key in keys.items()}, Codex)
    assert msgspec.structs.replace(STOCK.codex, dice=()) == converted
    assert tuple(region.name for region in converted.regions) == REGIONS


def test_the_codex_has_only_the_dice_that_a_unit_can_become_or_summon():
    assert {die.species for die in STOCK.codex.dice} == {"Swamp Stalkers", "Undead", "Dragonkin", "Dragons"}
    assert [die.name for die in STOCK.codex.dice if die.kind is Class.DRAGON] == ["Drake", "Wyrm"]
    assert len({id(part(read_sheet(text, SHIPPED), Codex)) for text in SHEETS.values()}) == 1


def test_the_units_show_the_whole_game():
    units = [part(read_sheet(text, SHIPPED), Fighter) for text in SHEETS.values()]
    assert {"Eldarim", *(unit.species for unit in units)} == {species.name for species in STOCK.codex.species}
    assert {unit.die.kind for unit in units} == set(Class) - {Class.LIGHT_MAGIC}
    casters = [STOCK.codex.species_named(unit.species) for unit in units if unit.kind is Class.MAGIC]
    assert {colour for species in casters for colour in species.colours} == set(Colour)
    assert any(item.is_artifact for unit in units for item in unit.items)


@pytest.mark.parametrize("text", EXAMPLES, ids=range(len(EXAMPLES)))
def test_the_reference_examples_load(text):
    assert is_sheet(text) != is_cards(text)
    assert (read_sheet(text, SHIPPED) if is_sheet(text) else read_cards(CardFile("a", text), SHIPPED)).problems == ()


def test_the_reference_names_every_key_and_word():
    records = (model.Icon, model.IconRule, model.Spell, model.Effect, model.Boon, model.Species, model.Breath)
    choices = (model.Do, model.Who, model.Flag, model.Lasts, model.Aim, model.Occasion, model.Saves, model.Class)
    words = {*SHEET_KEYS, *(key for each in records for key in each.__struct_fields__)}
    words |= {str(choice) for each in choices for choice in each}
    assert words - set(re.findall(r"`\[*(\w+)", REFERENCE)) == {"ruleset"}
