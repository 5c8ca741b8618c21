"""What supplies mend, at what price, and in what order."""

from random import Random

import pytest

from game.files.shipped import UNITS
from game.rules.pvp.careers.repairs import bill
from tests.pvp.table import SOLDIER, altered, reading
from tests.pvp_careers.desk import Camp, current, worn

OX = (UNITS / "pvp-rp/ox.txt").read_text(encoding="utf-8")
WRECK = ("Neck: 40/0", "Left Arm: 90/75", "Right Knee: 0/0", "Rifle rounds: 12", "Rifle magazines: 0", "Grenade: 0")


@pytest.mark.parametrize(
    ("line", "row", "button"),
    [
        ("Neck: 41/25", "Neck", "Heal (6)"),
        ("Torso: 100/0", "Torso", "Patch (7)"),
        ("Back: 55", "Back", "Patch (1)"),
        ("Left Hand: 0/50", "Left Hand", "Refit (30)"),
        ("Rifle rounds: 3", "Rifle rounds", "Restock (3)"),
        ("Rifle magazines: 0", "Rifle magazines", "Restock (7)"),
        ("Grenade: 0", "Grenade", "Restock (6)"),
        ("Knife: 0", "Knife", "Restock (8)"),
        ("Rations: 1", "Rations", "Restock (2)"),
    ],
)
def test_each_job_has_its_price_and_leaves_a_fresh_sheet(line, row, button):
    camp = Camp(worn(line), supplies=40).click(row, button)
    assert (camp.text, f"({40 - camp.supplies})") == (SOLDIER, button.split()[1])


def test_a_job_that_cannot_be_paid_for_says_so():
    camp = Camp(worn("Left Hand: 0/0"), supplies=29)
    assert camp.refusal("Left Hand").startswith("this costs 30 supplies, and the band has 29")
    assert "too few for any of this" in camp.refusal("Everything")
    assert camp.refusal("Wounds") == "there is nothing of this kind to mend"


def test_a_refit_brings_back_the_whole_limb_and_then_its_armour_and_items_can_be_bought():
    camp = Camp(worn("Right Thigh: 0/0", "Right Foot: 30/50", "Pistol: 0"), supplies=60)
    assert (camp.figure("To mend all"), camp.figure("Lost parts")) == ("49", "1")
    assert "refit the Right Thigh first" in camp.refusal("Pistol")
    assert camp.click("Right Thigh", "Refit (37)").current == ["Right Thigh: 100/0", "Pistol: 0"]
    assert (camp.click("Everything").text, camp.supplies) == (SOLDIER, 11)


def test_supplies_go_to_vital_parts_then_ammunition_then_lost_parts_then_the_rest():
    def after(supplies):
        return {line.split(":")[0] for line in Camp(worn(*WRECK), supplies=supplies).click("Everything").current}

    lines = [after(supplies) for supplies in (8, 16, 46, 53)]
    assert lines[0] == {"Left Arm", "Right Knee", "Closed wounds", "Rifle rounds", "Rifle magazines", "Grenade"}
    assert lines[1] == {"Left Arm", "Right Knee", "Closed wounds", "Rifle magazines"}
    assert lines[2] == {"Left Arm", "Right Knee", "Rifle magazines"}
    assert lines[3] == {"Left Arm", "Right Knee"}


def test_what_cannot_be_finished_is_begun():
    camp = Camp(worn("Torso: 100/0"), supplies=2)
    assert camp.click("Armour", "Patch (2 of 7)").current == ["Torso: 100/40"]
    assert camp.news == ("2 supplies spent, and none left. The rest would cost 5.",)


def test_items_can_be_bought_one_at_a_time():
    assert Camp(worn("Grenade: 0"), supplies=3).click("Grenade", "One (3)").current == ["Grenade: 1"]


def test_the_band_mends_one_members_neck_before_anothers_arm():
    camp = Camp(worn("Left Arm: 90/75"), worn("Neck: 50/25"), SOLDIER, supplies=5).mend_the_band()
    assert [current(sheet) for sheet in camp.subject.sheets] == [["Left Arm: 90/75"], [], []]
    assert [camp.control(name).value for name in ("Soldier", "Soldier (2)")] == ["wounded", "fit"]


def test_one_with_nothing_to_attack_with_scrounges_for_nothing():
    camp = Camp(worn("Cannon Shells: 0", "Mortar Bombs: 0", "Left Strut: 0/0", sheet=OX))
    assert "nothing to attack with" in camp.form.advice[0]
    assert camp.click("Nothing to attack with").news == ("Ox scrounged 12 Cannon Shells.",)
    assert (camp.form.advice, camp.supplies) == ((), 0)


def test_one_with_no_hands_gets_one_back_before_anything_else():
    camp = Camp(worn("Left Hand: 0/0", "Right Hand: 0/0", "Neck: 10/0"), supplies=30)
    assert "cannot attack; refit" in camp.form.advice[0]
    assert camp.click("Everything").fighter.is_armed
    assert "Neck: 10/0" in camp.current


@pytest.mark.parametrize(
    "sheet",
    [
        worn(*WRECK).replace("\n", "\r\n"),
        worn(*WRECK).upper(),
        altered({"[NOTES]": "\n".join(["[current]", *WRECK, "", "[NOTES]"])}),
    ],
    ids=["windows", "capitals", "current-before-notes"],
)
def test_an_untidy_sheet_is_mended_click_by_click(sheet):
    camp, chance = Camp(sheet, supplies=99), Random(1)
    assert camp.figure("To mend all") == "58"
    while camp.click_any(chance):
        assert camp.supplies - bill(camp.fighter) <= 99 - 58
    assert reading(camp.text).problems == ()
    assert (camp.current, "those of the foot soldier" in camp.text.lower()) == ([], True)
