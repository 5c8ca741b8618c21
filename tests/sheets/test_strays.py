"""A value counts in [NOTES] too, and a rule that stands where nothing plays it is told."""

import pytest

from tests.pvp.table import altered
from tests.sheets.bench import sheet_of, told, with_line, written

METAL = "Metal: Resists bullets and shrapnel."


@pytest.mark.parametrize("gap", ["\n\n", "\n> \n", "<br><br>", "\n-----\n"])
@pytest.mark.parametrize(
    ("history", "home"),
    [
        ("Bob is a cyborg. Reduces damage from energy by 10DP.", "an armour's material"),
        ("This unit hovers.", "'Hover: yes'"),
        ("Regenerates 5 DP per turn.", "Passive"),
        ("History: A cyborg. This unit hovers.", "'Hover: yes'"),
        ("Mithril: Immune to bullets.", "no part has Mithril"),
    ],
)
def test_a_blank_line_ends_a_note_and_a_loose_rule_is_told_its_home(gap, history, home):
    text = written(notes=f"{METAL}{gap}{history}")
    ((line, message),) = told(text, "warning")
    assert (line.endswith(history), home in message) == (True, True)
    assert sheet_of(text) == sheet_of(written())


@pytest.mark.parametrize(
    "notes",
    [
        f"{METAL}\n\nBob is a cyborg. He cannot forgive his makers, and is 40% steel.",
        "Age: 24\nHeight: 180\nBirthday: 12/5\nMarried: yes",
        "Ancestry: 1/2 elf\nFlight: 300 hours\nLook: tall and grim\nWater: A thing he hates",
    ],
)
def test_biography_is_silent_and_changes_nothing(notes):
    assert (sheet_of(written(notes=notes)), told(written(notes=notes), "warning")) == (sheet_of(written()), [])


@pytest.mark.parametrize(
    ("line", "after", "fields"),
    [
        ("Mana: 50/50", "Visor Mode: day", {}),
        ("Mana: 50/50 (+5/turn)", "Visor Mode: day", {"Cost": "5 Mana"}),
        ("Age: 24", "Visor Mode: day", {"Cost": "1 Age"}),
        ("Initiative: 200", "Visor Mode: day", {}),
        ("Sword Mode: whip", "Visor Mode: day", {}),
        ("Cloaked: no", "Visor Mode: day", {"Condition": "Cloaked is off"}),
        ("Hover: yes", "[MOVEMENT]", {}),
        ("Thrusters = 2", "[MOVEMENT]", {}),
    ],
)
def test_a_value_in_the_notes_counts_as_in_its_own_block(line, after, fields):
    noted = written(notes=f"{METAL}\n{line}\nBorn on Mars.", **fields)
    assert sheet_of(noted) == sheet_of(with_line(line, after, written(**fields))) != sheet_of(written())
    assert told(noted, "warning") == []


def test_a_value_given_in_both_blocks_is_an_error():
    ((line, message),) = told(written(notes="FOV: 9"))
    assert (line, "already given" in message) == ("FOV: 9", True)


LAST_ITEM = "Rations x3, worn on the back"


@pytest.mark.parametrize(
    ("lines", "mend"),
    [
        ("M4A1: 30|2\nImmune to EMP", "leave it out"),
        ("M4A1: 30|2\nRegenerates 5 DP per turn", "Passive"),
        ("M4A1: 30|2\nNight vision", "under 'Inventory:'"),
        ("Immune to bullets", "a material's line"),
        ("Can see in the dark", "[COMMAND LIST]"),
    ],
)
def test_a_rule_in_the_status_is_no_item(lines, mend):
    ((line, message),) = told(altered({LAST_ITEM: f"{LAST_ITEM}\n{lines}"}, written()))
    assert (line, mend in message) == (lines.split("\n")[-1], True)


@pytest.mark.parametrize("item", ["Can of beans", "Immune Booster", "Healing Potion"])
def test_an_item_may_be_named_like_a_rule(item):
    assert sheet_of(altered({LAST_ITEM: f"{LAST_ITEM}\n{item}"}, written())).stocks[-1].name == item


def test_a_loose_line_after_a_field_is_no_part_of_a_critical():
    text = altered({"Inventory:": "Initiative: 100\ncannot move\nInventory:"}, written())
    assert [line for line, _ in told(text)] == ["cannot move"]


@pytest.mark.parametrize(
    ("line", "warned"),
    [
        ("Sand: B (F when wet)", True),
        ("Water: C, cannot be entered", True),
        ("Swamp: D (takes 5 damage a turn)", True),
        ("Water: F can be traveled through.", True),
        ("Water: C can be traveled through.", False),
        ("Water: F (cannot swim)", False),
        ("Sand: C (he'd rather not)", False),
    ],
)
def test_a_ratings_remark_is_warned_of_if_it_sounds_like_a_rule(line, warned):
    assert [at for at, _ in told(with_line(line, "[MOVEMENT]"), "warning")] == [line] * warned
