"""Model-written sheets in the loose style of a forum post are read as a reasonable reader would read them."""

from pathlib import Path

import pytest

from tests.pvp.table import reading
from tests.sheets.bench import sheet_of, told

FORUM = {path.stem: path.read_text(encoding="utf-8") for path in sorted(Path(__file__).parent.glob("forum/*.txt"))}

UNDERSTOOD = {
    "pyro": ["Inflicts Burning: 8 damage a turn, for 2 turns. It reaches all within 1 tile"],
    "mech": ["It lets its Barrier absorb the damage and takes the rest on the Cockpit"],
    "ninja": ["Inflicts Poison: -10 Stamina a turn, until ended"],
    "shinobi": [
        "Torso > Left Shoulder > Left Arm > Left Hand; Torso > Right Shoulder > Right Arm > Right Hand",
        "Waist > Left Leg > Left Foot; Waist > Right Leg > Right Foot",
        "Each open wound drains 15 Stamina a turn",
        "Chainmail: 3 off each physical hit",
        "Losing Left Arm or Right Arm: no Katana Slash",
        "Losing Left Leg and Right Leg: cannot move",
        "concrete 0.5, earth 0.8, sand 1.1, water 1.2, swamp 1.5, void 1",
        "Climbs up to 2 at 0.5 MP a level",
        "Beside a wall it climbs up to 4",
        "35 physical damage to the chosen part; x2 on what gets past armour. Inflicts Bleeding Out",
        "targets it, self. Costs 25 Chi. Accuracy: d2 hits on 1. It avoids the attack",
        "Smoke blocks sight within 1 tile for 2 rounds",
        "Only if it has not moved this turn. Gives 20 Chi. Gives 10 Stamina",
    ],
    "ironclad": [
        "Body: 8 parts, a machine",
        "Titanium: 3 off each bullet hit, 5 off each explosive hit, piercing ones too",
        "Losing Right Arm: no Beam Rifle",
        "Carries: 300 Stamina, 6 Missiles",
        "Beam Rifle: Primary, range 3-8. Costs 40 Stamina",
        "60 energy damage to the chosen part",
        "Head Vulcans: Passive Secondary, when an enemy steps into its fan",
        "Costs 2 Missiles and 10 Stamina. One use in 3 turns. On the timeline it lands after 3 seconds",
        "25 explosive damage to every part; 10 to every part of units 1-2 tiles away. Knocks back 1 tile",
        "It lets its I-Field absorb the damage",
        "gains 2 MP for good",
        "Turns Overdrive on. Grants Overdrive: hovers, for 3 turns",
    ],
    "witch": [
        "Losing Head; or Neck; or Torso: instant kill",
        "Losing Left Hand and Right Hand: unable to fight",
        "10 to every part of units 1 tile away. Inflicts Burning: 5 damage a turn, for 3 turns. Hex:",
        "Only if the target is living. Accuracy: d6 hits on an even number. Inflicts Hex: MP -2, for 2 turns",
        "Takes 20 Stamina. Gives 20 Stamina (on itself)",
        "range 0-1. Costs 1 Healing Potion. Heals 30 DP of the chosen part. Ends Bleeding Out",
        "its team. Costs 50 mana. 1 use a battle. Heals 10 DP of every part. Ends every harmful ailment",
        "Costs 80 mana. Accuracy: d20 hits on 20. Manual",
    ],
}


@pytest.mark.parametrize("sheet", FORUM)
def test_a_sheet_is_read_as_it_was_meant(sheet):
    account = " ".join(reading(FORUM[sheet]).account)
    assert [rule for rule in UNDERSTOOD[sheet] if rule not in account] == []


def test_the_only_warning_is_for_chatter_above_the_sheet():
    warned = [line for text in FORUM.values() for line, _ in told(text, "warning")]
    assert warned == ["[i]ok so this is my first char, go easy on me lol[/i]"]


@pytest.mark.parametrize(
    ("sheet", "item", "part"),
    [("shinobi", "Shuriken", "Waist"), ("shinobi", "Katana", "Back"), ("ironclad", "Beam Rifle", "Right Arm")],
)
def test_an_item_is_kept_where_the_sheet_says(sheet, item, part):
    read = sheet_of(FORUM[sheet])
    stock = next(stock for stock in read.stocks if stock.name == item)
    assert [read.anatomy.parts[index].name for index in stock.stored_on] == [part]
