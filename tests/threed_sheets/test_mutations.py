"""However a file is damaged, it gives a unit or a located error."""

import re
from random import Random

import msgspec
import pytest

from game.engine.ruleset import CardFile
from game.files.shipped import UNITS
from game.rules.threed.model import Character
from game.rules.threed.sheet import is_cards, is_sheet, read_cards, read_sheet
from tests.threed_sheets.desk import BARE, SHIPPED, part
from tests.threed_sheets.test_shipped import REFERENCE

EXAMPLES = re.findall(r"```toml\n(.*?)```", REFERENCE, re.DOTALL)
SHEETS = [
    *(path.read_text() for path in sorted(UNITS.glob("3d-rpg/*"))),
    *[example if is_sheet(example) else BARE + example.partition("\n")[2] for example in EXAMPLES] * 3,
]
VALUES = (
    *("0", "-1", "1", "5", "99", "1000", "9999", "1e400", "nan", "0.04", "2,5", "9" * 30, "0x" + "f" * 4000, "true"),
    *('""', '" "', '"round"', '"instant"', '"all"', '"Sword"', '"enemy"', '"Fists"', '"x3"', '"\\u0000"', '"1-"'),
    *("[]", "[[]]", "[0, 0]", "[1, 2, 3, 4]", '["", 1]', "{}", "[{}]", "{ vigor = 0 }", "{ a.b = 1 }", "1979-05-27"),
    *('{ name = "Sword" }', "{ movement = -1000 }", '{ cards = "mental", time = -9 }', '"""a\n[b]\n"""'),
)
KEYS = sorted(
    {
        key
        for text in (REFERENCE, *EXAMPLES)
        for key in re.findall(r"`(\w+)`|^(\w+) =", text, re.M)
        for key in key
        if key
    }
)


def mutated(text, chance):
    lines = text.split("\n")
    for _ in range(chance.choice((1, 1, 2, 4))):
        at = chance.randrange(len(lines))
        line, cut = lines[at], chance.randrange(len(lines[at]) + 1)
        lines[at] = chance.choice(
            (
                "",
                line[:cut] + chance.choice("[]{}\"'=,.#-\u201c\u00b2 x0") + line[cut + chance.randrange(2) :],
                f"{line}\n{chance.choice(lines)}",
                f"{line}\n{chance.choice(KEYS)} = {chance.choice(VALUES)}",
                f"{line.partition('=')[0]}= {chance.choice(VALUES)}",
                re.sub(r"-?\d+", chance.choice(VALUES[:7]), line, count=1),
            )
        )
    return "\n".join(lines)


def assert_located(problems, texts):
    for problem in problems:
        assert 1 <= problem.line <= texts[problem.file].count("\n") + 1
        assert "; " in problem.message


def assert_unit_or_error(text, shelf):
    reading = read_sheet(text, shelf)
    assert_located(reading.problems, {"": text, **dict(shelf)})
    assert (reading.profile is None) == any(problem.severity == "error" for problem in reading.problems)
    if reading.profile:
        character = part(reading, Character)
        assert msgspec.json.decode(msgspec.json.encode(character), type=Character) == character


@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_sheet(seed):
    chance = Random(seed)
    for _ in range(120):
        text = mutated(chance.choice(SHEETS), chance)
        assert not (is_sheet(text) and is_cards(text))
        assert_unit_or_error(text, SHIPPED)


@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_card_file(seed):
    chance = Random(seed)
    for _ in range(25):
        file = CardFile("mine.toml", mutated(chance.choice(SHIPPED).text, chance))
        assert_located(read_cards(file, SHIPPED).problems, dict((*SHIPPED, file)))
        assert_unit_or_error(chance.choice(SHEETS), (*SHIPPED, file))
