"""The shipped icons, spells, species and breaths: true to the rulebook, each tested, and each on the rules page."""

import re
from pathlib import Path

import pytest

from game.rules.dragon import RULESET
from game.rules.dragon.model import Origin
from tests.dragon.table import CODEX

HERE = Path(__file__).parent
PAGE = HERE.parents[1] / "docs/dragon-dice.md"
MARKS = {Origin.PRINTED: "printed", Origin.BASE: "base game", Origin.INVENTED: "invented"}
CASTERS = {"F": "Feral", "W": "Firewalkers", "S": "Swamp Stalkers", "U": "Undead", "": ""}
ROWS = {
    "gold": "2F Hide, 2 Stoneskin, 2 Gold Draconian, 3F Savage, 3 Dust to Dust, 4F Backlash, 4 Path, "
    "5 Transmute Rock to Mud, 7 Summon Gold Dragon",
    "blue": "2F Scent of Fear, 2 Hailstorm, 2W Dust Devil, 2 Blue Draconian, 3F Call of the Wild, 3 Breath of Life, "
    "4F Wilding, 4W Elemental Blast, 4 Wind Walk, 5W Mirage, 5 Lightning Strike, 7 Summon Blue Dragon",
    "red": "2 Ash Storm, 2 Red Draconian, 2W Firebolt, 3W Flash Fire, 3 Spark of Life, 4W Elemental Blast, "
    "4 Burning Hands, 5 Dancing Lights, 7 Summon Red Dragon",
    "green": "2S Foul Water, 2 Watery Double, 2 Green Draconian, 3 Wall of Ice, 4 Wall of Fog, 5S Mire, 5 Flash Flood, "
    "7 Summon Green Dragon, 7S Black Rain",
    "black": "2S Decay, 2U Evil Eye, 2 Reanimate Dead, 2 Black Draconian, 3U Fade, 3 Palsy, 4S Disease, "
    "4 Finger of Death, 5S Bloodlust, 6U Restless Dead, 6 Open Grave, 7 Summon Black Dragon, 8U Haunt, 9U Night Moves",
}
"""Section 15: each spell's cost, the one species that casts it, and its name."""
BY_COLOUR = {
    **{f"{colour.title()} Draconian": "a draconian" for colour in ROWS},
    **{f"Summon {colour.title()} Dragon": "a summoned dragon" for colour in ROWS},
}
"""The spells that share a test, which runs once for each colour."""


def untested(names, *patterns):
    """A test's name begins with the names of what it tests, joined by `and`."""
    source = "".join(path.read_text() for pattern in patterns for path in HERE.glob(pattern))
    tests = re.findall(r"^def test_(\w+)", source, re.MULTILINE)
    keys = {name: name.casefold().replace(" ", "_") for name in names}
    return [name for name, key in keys.items() if not any(re.match(rf"(\w+_and_)?{key}_", test) for test in tests)]


def icon_rows():
    icons = sorted(CODEX.icons, key=lambda icon: icon.name)
    return [f"| {icon.name} | {MARKS[icon.origin]} | {icon.text} |" for icon in icons]


def spell_rows():
    cells = ((s.name, ", ".join(s.colours), str(s.cost), s.species, MARKS[s.origin], s.text) for s in CODEX.spells)
    return [f"| {' | '.join(row)} |" for row in cells]


def species_rows():
    return [f"| {each.name} | {', '.join(each.colours)} | {each.text} |" for each in CODEX.species]


def breath_rows():
    return [f"| {breath.colour} | {breath.text} |" for breath in CODEX.breaths]


def test_the_spells_are_the_rulebooks_53_rows():
    rows = [(colour, *row.split(" ", 1)) for colour, text in ROWS.items() for row in text.split(", ")]
    printed = {(colour, int(cost[0]), CASTERS[cost[1:]], name) for colour, cost, name in rows}
    assert len(printed) == 53
    assert {(colour, s.cost, s.species, s.name) for s in CODEX.spells for colour in s.colours} == printed


def test_only_what_no_source_gives_is_marked_as_invented():
    invented = {each.name for each in (*CODEX.icons, *CODEX.spells) if each.origin is Origin.INVENTED}
    spells = {"Elemental Blast", "Foul Water", "Black Rain", "Disease", "Bloodlust", "Haunt"}
    assert invented == {"Swoop", "Logo", "Surprise", *spells}


def test_every_icon_has_a_test():
    assert untested([icon.name for icon in CODEX.icons], "test_icons_*.py", "test_dragons.py") == []


def test_every_spell_has_a_test():
    assert untested([BY_COLOUR.get(spell.name, spell.name) for spell in CODEX.spells], "test_spells*.py") == []


def test_every_species_has_a_test():
    assert untested([species.name for species in CODEX.species], "test_species.py") == []


def test_every_breath_has_a_test():
    assert untested([f"{breath.colour} breath" for breath in CODEX.breaths], "test_dragons.py") == []


@pytest.mark.parametrize(
    ("heading", "rows"),
    [("| Icon |", icon_rows), ("| Spell |", spell_rows), ("| Species |", species_rows), ("| Breath |", breath_rows)],
)
def test_the_rules_page_lists_all_the_data_and_no_more(heading, rows):
    (table,) = (block for block in PAGE.read_text().split("\n\n") if block.startswith(heading))
    assert table.splitlines()[2:] == rows()


def test_the_rules_page_names_every_order_and_option():
    page = PAGE.read_text()
    words = [*(verb.usage.split()[0] for verb in RULESET.verbs), *RULESET.options]
    assert [word for word in words if f"`{word}" not in page] == []
