"""Commands that can never be paid for, and guns that nothing reloads."""

import re

import pytest

from tests.pvp.table import SOLDIER, altered, with_command, with_status
from tests.sheets.bench import sheet_of, told, written

RIVETER = with_status("Rivet Gun: 12|2", sheet=altered({"Inventory:": "Inventory:\nRivet Gun (equipped)"}))


def warnings(text, words):
    return [(line, message) for line, message in told(text, "warning") if words in message]


@pytest.mark.parametrize(
    ("line", "cost", "spent"),
    [
        ("Rivet Gun: 12|2", "2 rivets", ("Rivet Gun rounds", 2)),
        ("Rivet Gun: 12|2", "rivet", ("Rivet Gun rounds", 1)),
        ("Rivet Gun: 12/12", "2 rivets", ("Rivet Gun", 2)),
    ],
)
def test_a_word_of_a_guns_name_is_its_ammunition(line, cost, spent):
    sheet = sheet_of(with_command("Fire", sheet=altered({"Rivet Gun: 12|2": line}, RIVETER), Cost=cost))
    (price,) = sheet.command("Fire").costs
    assert (sheet.stocks[price.stock].label, price.amount, sheet.stocks[price.stock].start) == (*spent, 12)


def test_an_item_that_only_shares_a_word_with_a_gun_is_still_spent():
    sheet = sheet_of(with_status("Grenade Launcher: 6|2"))
    assert sheet.stocks[sheet.command("Grenade").costs[0].stock].label == "Grenade"


@pytest.mark.parametrize(
    ("field", "value", "words"),
    [
        ("Cost", "3 Grenades", "more than 2"),
        ("Cost", "31 Rifle rounds", "more than 30"),
        ("Cost", "3 Rifle magazines", "more than 2"),
        ("Cost", "101 Stamina", "more than 100"),
        ("Cost", "5 Flares", "more than 4"),
        ("Cost", "1 Heat", "never gives the unit any"),
        ("Cost", "8 MP", "more than 7"),
        ("Cost", "30 FOV", "30 FOV"),
        ("Condition", "at least 60 Fuel", "more than 50"),
    ],
)
def test_a_command_beyond_the_units_means_is_warned_of_at_its_line(field, value, words):
    text = with_status("Flares: 4", "Heat: 0/9", sheet=written(**{field: value}))
    ((line, message),) = warnings(text, "Zap can never be used")
    assert line == f"{field}: {value}" and words in message


def test_what_builds_up_may_cost_more_than_the_unit_starts_with():
    rising = with_status("Rage: 0/9 (+1/turn)", sheet=written(Cost="9 Rage"))
    earned = with_command("Brood", Range="Self", Effect="gains 1 Rage", sheet=altered({"0/9 (+1/turn)": "0"}, rising))
    assert not warnings(rising, "never be used") and not warnings(earned, "never be used")


def test_the_lines_that_are_offered_do_reload_the_gun():
    text = with_command("Fire", sheet=RIVETER, Cost="2 rivets")
    ((line, message),) = warnings(text, "no command reloads Rivet Gun")
    mended = altered({"[NOTES]": "\n".join(["", *re.findall("'(.+?)'", message), "[NOTES]"])}, text)
    sheet = sheet_of(mended)
    assert line == "Cost: 2 rivets" and sheet.reloads(sheet.command("Reload Rivet Gun"))
    assert told(mended, "warning") == told(SOLDIER, "warning")


def test_a_gun_with_no_spares_needs_no_reload():
    assert not warnings(with_command("Fire", sheet=altered({"12|2": "12|0"}, RIVETER), Cost="2 rivets"), "reload")
