"""The players enter an ailment, or its cure, as a manual command's result."""

import pytest

from tests.pvp.table import MACHINE, Table, reading, with_command, with_note, with_status

HEX = "a: use Hex on b"
HEXER = with_command("Hex", "Active Tertiary (manual)", Effect="Turns the target inside out")


def test_an_entered_ailment_bites_for_its_turns():
    table = Table(a=HEXER).play(HEX, "a: adjust b shock 2").reload().play("a: react done")
    for _ in range(2):
        assert table.play("a: end").refusal("b: use Rifle on a") == "barred"
        table.play("b: end")
    assert table.play("a: end", "b: use Rifle on a").attackers() == "b"


def test_zero_cures_and_less_is_refused():
    table = Table(a=HEXER).play(HEX, "a: adjust b Shock 1", "a: adjust b Daze +1")
    assert (table.refusal("a: adjust b Shock -1"), table.refusal("a: adjust b Gout 1")) == (
        "unreadable",
        "unknown-name",
    )
    table.play("a: adjust b Shock 0", "a: adjust b Shock 0")
    assert (list(table["b"]["ailments"]), table.logged("effect")[-2:]) == (
        ["Daze"],
        ["b is rid of Shock.", "b has no Shock."],
    )


def test_one_that_lasts_until_cured_does_so():
    table = Table(a=HEXER).play(HEX, "a: adjust b Bleeding Out 1", "a: react done")
    assert list(table.next_round().next_round().next_round()["b"]["ailments"]) == ["Bleeding Out"]


@pytest.mark.parametrize(("sheet", "ailments"), [(HEXER, []), (MACHINE, ["EMP"])], ids=["living", "machine"])
def test_it_still_affects_only_its_own_nature(sheet, ailments):
    assert list(Table(a=HEXER, b=sheet).play(HEX, "a: adjust b EMP 1")["b"]["ailments"]) == ailments


@pytest.mark.parametrize(
    "fields", [{"Effect": "Inflicts Curse at full moon"}, {"Effect": "manual", "Description": "May leave a Curse."}]
)
def test_the_sheets_own_ailment_can_be_entered_and_changes_mp_at_once(fields):
    sheet = with_note("Curse: -2 MP for 3 turns.", with_command("Hex", "Active Tertiary (manual)", **fields))
    assert [problem for problem in reading(sheet).problems if "no command gives" in problem.message] == []
    table = Table(a=sheet).play(HEX, "a: adjust a Curse 1")
    assert (table["a"]["mp"], table.play("a: adjust a Curse 0")["a"]["mp"]) == (2, 4)


def test_an_ailment_from_a_third_sheet_can_be_cured():
    giver = with_note("Rot: -1 MP for 3 turns.", with_command("Give", Effect="Inflicts Rot"))
    table = Table("a red 0,0 east", "b blue 5,0 west", "c red 1,1 east", a=HEXER, c=giver)
    assert table.play("c: use Give on b", "c: end", HEX, "a: adjust b Rot 0")["b"]["ailments"] == {}


def test_a_stock_named_like_an_ailment_stays_a_stock():
    table = Table(a=HEXER, b=with_status("Shock: 5/9")).play(HEX, "a: adjust b Shock -2")
    assert (table["b"]["status"]["Shock"], table["b"]["ailments"]) == (3, {})
