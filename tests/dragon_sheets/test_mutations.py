"""However a file is damaged, it gives a unit or a located error."""

import re
from random import Random

import msgspec
import pytest

from game.engine.ruleset import CardFile
from game.rules.dragon.model import ID, Codex, Fighter, Result
from game.rules.dragon.sheet import is_cards, is_sheet, read_cards, read_sheet
from tests.dragon_sheets.desk import EXAMPLES, REFERENCE, RULESET_LINE, SHEETS, SHIPPED
from tests.threed_sheets.desk import part
from tests.threed_sheets.test_mutations import VALUES, assert_located, mutated

WORDS = sorted(set(re.findall(r"`(\w+)`", REFERENCE)))
OWN_VALUES = (*VALUES, '"X"', '"-X"', '"Troll"', '"Undead"', '"ID 1"', '"Red"', *(f'"{word}"' for word in WORDS[::4]))
ALL_SHEETS = [*SHEETS.values(), *filter(is_sheet, EXAMPLES * 4)]
SHIPPED_CARDS = [
    RULESET_LINE + card for file in SHIPPED for card in re.findall(r"(?ms)^\[\[.*?(?=^\[\[|\Z)", file.text)
]


def damaged(text, chance):
    """Half the time it is still TOML, with one key or value changed, however deep that lies."""
    if chance.random() < 0.5:
        return mutated(text, chance)
    pair = chance.choice(list(re.finditer(r'(\w+) = ("[^"]*"|\w+|\[[^][{]*\])', text)))
    key, value = chance.choice(WORDS), chance.choice(OWN_VALUES)
    new = chance.choice((f"{key} = {pair[2]}", f"{pair[1]} = {value}", f"{key} = {value}"))
    return text[: pair.start()] + new + text[pair.end() :]


def assert_unit_or_error(text, shelf):
    reading = read_sheet(text, shelf)
    assert_located(reading.problems, {"": text, **dict(shelf)})
    assert (reading.profile is None) == any(problem.severity == "error" for problem in reading.problems)
    if reading.profile:
        fighter, codex = part(reading, Fighter), part(reading, Codex)
        assert msgspec.json.decode(msgspec.json.encode((fighter, codex)), type=tuple[Fighter, Codex]) == (
            fighter,
            codex,
        )
        for die in (fighter.die, *fighter.items, *codex.dice):
            assert die.faces and {face.icon for face in die.faces} <= {ID, *Result, *codex.icon_named}


@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_sheet(seed):
    chance = Random(seed)
    for _ in range(150):
        text = damaged(chance.choice(ALL_SHEETS), chance)
        assert not (is_sheet(text) and is_cards(text))
        assert_unit_or_error(text, SHIPPED)


@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_card_file(seed):
    chance = Random(seed)
    for number in range(80):
        texts = SHIPPED_CARDS if number % 2 else list(filter(is_cards, EXAMPLES))
        file = CardFile("mine.toml", damaged(chance.choice(texts), chance))
        assert_located(read_cards(file, SHIPPED).problems, dict((*SHIPPED, file)))
        if number % 15 == 0:
            assert_unit_or_error(chance.choice(ALL_SHEETS), (*SHIPPED, file))
