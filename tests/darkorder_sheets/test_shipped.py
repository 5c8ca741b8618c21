"""The shipped cards, units and dungeon, and the reference that describes them."""

import pytest

from game.board.paths import flood
from game.board.space import LEVEL
from game.board.squares import steps_from
from game.files.obstacles import read_obstacles
from game.files.scenarios import load_scenario
from game.files.shipped import MAPS, SCENARIOS
from game.files.tiled import load_map
from game.rules import RULESETS
from game.rules.darkorder.model import Aim, Armor, Boon, Character, Do, Effect, Power, Stat, Weapon
from game.rules.darkorder.sheet import is_cards, is_sheet, read_cards, read_sheet
from game.rules.darkorder.sheet.catalogue import Catalogue
from game.rules.darkorder.sheet.keys import OF_CHARACTER, Kind
from tests.darkorder_sheets.desk import EXAMPLES, REFERENCE, RULESET_LINE, SHEETS, SHIPPED, cards
from tests.threed_sheets.desk import part

CATALOGUE = Catalogue(SHIPPED)
READINGS = {name: read_sheet(text, SHIPPED) for name, text in SHEETS.items()}
CHARACTERS = {name: part(reading, Character) for name, reading in READINGS.items()}


@pytest.mark.parametrize("file", SHIPPED, ids=lambda file: file.name)
def test_a_card_file_is_sound(file):
    assert is_cards(file.text)
    assert read_cards(file, tuple(other for other in SHIPPED if other != file)).problems == ()


@pytest.mark.parametrize("name", SHEETS)
def test_a_unit_is_sound_and_within_the_advised_range(name):
    reading, character = READINGS[name], CHARACTERS[name]
    assert reading.problems == () and reading.profile.summary
    assert 3 <= character.level <= 5
    assert 3 <= sum(piece.value for piece in character.armor) <= 8
    assert not character.calling or reading.account[2].endswith("are a legal 23-point buy.")


def test_the_heroes_show_every_class_and_background():
    origins = {draft.name for kind in (Kind.CLASS, Kind.BACKGROUND) for draft in CATALOGUE.of(kind)}
    assert origins <= {name for each in CHARACTERS.values() for name in (each.calling, each.background)}


def test_the_units_use_all_that_a_power_can_do():
    powers = [power for character in CHARACTERS.values() for power in character.powers]
    effects = [effect for power in powers for effect in power.effects]
    assert {effect.do for effect in effects} == set(Do)
    assert {effect.resist for effect in effects} >= set(Stat) <= {power.check for power in powers}
    for field in Boon.__struct_fields__:
        assert any(getattr(each.boon, field) != getattr(Boon(), field) for each in effects if each.boon), field
    assert {power.name for power in powers if power.is_arcane} == set(CATALOGUE.get(Kind.CLASS, "Mage").card.powers)


@pytest.mark.parametrize("text", EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_of_the_reference_loads(text):
    reading = read_sheet(text, SHIPPED) if is_sheet(text) else cards(text.removeprefix(RULESET_LINE))
    assert reading.problems == ()


def test_the_reference_has_every_key_and_the_shipped_origins():
    fields = (field for kind in (Power, Weapon, Armor, Effect, Boon) for field in kind.__struct_fields__)
    words = {*OF_CHARACTER, *Kind, *Do, *Aim, *(field.removeprefix("is_") for field in fields)} - {"form"}
    assert [word for word in words if f"`{word}" not in REFERENCE] == []
    for card in (draft.card for draft in CATALOGUE.of(Kind.BACKGROUND)):
        (stat,) = (stat for stat in Stat if card.bonus.of(stat) == 1)
        assert f"| {card.name} | +1 {stat.title()} | {card.skill} |" in REFERENCE
    types = {draft.card.type for draft in CATALOGUE.of(Kind.WEAPON)}
    for card in (draft.card for draft in CATALOGUE.of(Kind.CLASS)):
        taught = ", ".join(f"{key} {points}" for key, points in card.training.items() if key in types)
        assert f"| {card.name} | {taught} | {', '.join(card.powers)} |" in REFERENCE


@pytest.mark.parametrize("way", [None, "Stuck door", "Narrow ledge", "Crawlway"])
def test_the_undercroft_has_just_three_ways_in_and_none_over_its_walls(way):
    scenario, board = load_scenario(SCENARIOS / "undercroft.toml"), load_map(MAPS / "undercroft.tmx").board
    shut = {spot for each in scenario.setup.obstacles if not each.hidden and each.name != way for spot in each.spots}
    start = scenario.units[0].spot
    reached = dict(flood([start], lambda spot: [(end, 1) for end in steps_from(board, spot) if end not in shut]))
    assert (scenario.setup.goals[0].spots[0] in reached) == bool(way)
    assert all(spot.h <= 2 * LEVEL for spot in reached if spot.y < 13)


@pytest.mark.parametrize("name", [name for name, rules in RULESETS.items() if rules.read_trial])
def test_every_ruleset_with_checks_plays_the_undercroft(name):
    path, problems = MAPS / "undercroft.tmx", []
    assert len(read_obstacles(load_map(path), path, RULESETS[name], MAPS, problems)) == 5
    assert problems == []
