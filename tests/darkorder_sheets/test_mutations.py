"""However a file is damaged, it gives a located error, or a unit that can be saved and played."""

import re
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from game.board.space import Spot
from game.engine.dice import Dice
from game.engine.orders import Move
from game.engine.ruleset import CardFile
from game.engine.setup import Recruit
from game.files.scenarios import load_scenario
from game.files.shipped import SCENARIOS
from game.rules.darkorder.model import Character
from game.rules.darkorder.sheet import is_cards, is_sheet, read_cards, read_sheet
from tests.darkorder_sheets.desk import BARE, EXAMPLES, REFERENCE, RULESET_LINE, SHEETS, SHIPPED
from tests.threed_sheets.desk import part
from tests.threed_sheets.test_mutations import VALUES, assert_located, mutated

WORDS = sorted(set(re.findall(r"`(\w+)`", REFERENCE)))
OWN_VALUES = (*VALUES, *"1238", "-3", "false", '"Mage"', '"Blink"', '"Unarmed"', *(f'"{word}"' for word in WORDS))
ALL_SHEETS = [*SHEETS.values(), *filter(is_sheet, EXAMPLES * 3)]
CARDS = [card for file in SHIPPED for card in re.findall(r"(?ms)^\[\[.*?(?=^\[\[|\Z)", file.text)]
WAYSIDE = load_scenario(SCENARIOS / "wayside.toml")


def damaged(text, chance):
    """Often it is still TOML, with one value changed or one key added, however deep that lies."""
    if chance.random() < 0.4:
        return mutated(text, chance)
    pair = chance.choice(list(re.finditer(r'(\w+) = ("[^"]*"|-?\w+)', text)))
    value, joint = chance.choice(OWN_VALUES), "\n" if text[pair.start() - 1] == "\n" else ", "
    new = chance.choice((f"{pair[1]} = {value}", f"{pair[0]}{joint}{chance.choice(WORDS)} = {value}"))
    return text[: pair.start()] + new + text[pair.end() :]


def profile_or_error(text, shelf=SHIPPED):
    reading = read_sheet(text, shelf)
    assert_located(reading.problems, {"": text, **dict(shelf)})
    assert (reading.profile is None) == any(problem.severity == "error" for problem in reading.problems)
    if reading.profile:
        character = part(reading, Character)
        assert msgspec.json.decode(msgspec.json.encode(character), type=Character) == character
    return reading.profile


def play(profile, chance):
    """Two of it, side by side, which never walk."""
    units = Recruit("a", "blue", profile, Spot(1, 6, 0)), Recruit("b", "red", profile, Spot(1, 7, 0))
    battle = WAYSIDE._replace(units=units, setup=replace(WAYSIDE.setup, round_limit=4)).begin(Dice(1))
    while battle.decision:
        orders = battle.decision.options(battle.view(battle.decision.side))
        battle.submit(chance.choice([order for order in orders if not isinstance(order, Move)]))


@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_sheet(seed):
    chance = Random(seed)
    for _ in range(150):
        text = damaged(chance.choice(ALL_SHEETS), chance)
        assert not (is_sheet(text) and is_cards(text))
        profile_or_error(text)


@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_card(seed):
    chance = Random(seed)
    for _ in range(150):
        card = damaged(chance.choice(CARDS), chance)
        file = CardFile("mine.toml", RULESET_LINE + card)
        assert_located(read_cards(file, SHIPPED).problems, dict((*SHIPPED, file)))
        profile_or_error(chance.choice(ALL_SHEETS), (*SHIPPED, file))
        if profile := profile_or_error(f"{BARE}level = 5\n{card}"):
            play(profile, chance)
