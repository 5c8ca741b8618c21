import re
from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import fields

from game.engine.ruleset import CardFile
from game.engine.showing.looks import EMBLEMS
from game.files.checks import check
from game.files.shipped import CARDS, UNITS
from game.rules.threed.emblems import emblem_of
from game.rules.threed.model import Bonus, Category, Change, Points, Skill
from game.rules.threed.sheet import is_sheet, read_cards, read_sheet
from game.rules.threed.sheet.catalogue import Catalogue
from game.rules.threed.sheet.keys import SHEET_KEYS
from game.rules.threed.sheet.links import finish
from game.rules.threed.wording import figures
from tests.threed_sheets.desk import SHIPPED

CATALOGUE = Catalogue(SHIPPED)
ALL = {draft.card.name: finish(draft, CATALOGUE, []) for draft in CATALOGUE}
SKILLS = [card for card in ALL.values() if isinstance(card, Skill)]
REFERENCE = (Path(__file__).parents[2] / "docs/sheets-3d-rpg.md").read_text()


@pytest.mark.parametrize(
    "path", [*sorted(CARDS.glob("3d-rpg/*")), *sorted(UNITS.glob("3d-rpg/*"))], ids=lambda p: p.stem
)
def test_every_shipped_file_is_read_without_remark(path):
    findings = check(path)
    assert (findings.problems, findings.kind) == ([], "cards" if path.is_relative_to(CARDS) else "sheet")


def test_the_set_is_full_and_no_name_is_used_twice():
    counts = Counter(draft.kind for draft in CATALOGUE)
    assert counts >= Counter(culture=6, profession=7, skill=28, weapon=16, armor=12, item=5)
    assert len(ALL) == sum(file.text.count("\nname = ") for file in SHIPPED)


def test_the_printed_figures_are_kept():
    assert (ALL["Sword"].force, ALL["Sword"].damage_force) == (130, 154)
    assert (ALL["Human"].age_span, ALL["Human"].age_peak) == (100, 30)
    assert (ALL["Elf"].age_span, ALL["Elf"].bonuses) == (2250, Points(18, 16, 20, 14))
    assert (ALL["Dragon"].bonuses, ALL["Picking Locks"].lxp) == (Points(24, 35, 30, 40), 3)
    assert 2 <= ALL["Picking Locks"].lore_months <= 4
    assert all(s.lxp == s.lore_months for s in SKILLS if s.check is Category.GENERAL)
    assert (ALL["Flame Pebble"].lxp, ALL["Flame Stone"].lxp, ALL["Flame Stone"].builds_on) == (10, 15, "Flame Pebble")
    for name, printed in {
        "Sweeping Blow 1": (5, 1, -10, 3, 5, -50, 100),
        "Sweeping Blow 2": (10, 5, 5, 5, 10, -25, 125),
    }.items():
        s = ALL[name]
        assert (s.lxp, s.lore_months, s.modifier, s.sweep, s.range, s.bonus.damage, s.requires.vigor) == printed
        assert (s.time, s.duration, s.opening, s.needs_weapon) == (0, None, True, True)


def test_the_skills_use_every_field_and_category():
    changes = [change for card in ALL.values() for change in getattr(card, "changes", ())]
    for kind, cards in ((Skill, SKILLS), (Bonus, [skill.bonus for skill in SKILLS]), (Change, changes)):
        assert [f.name for f in fields(kind) if all(getattr(card, f.name) == f.default for card in cards)] == []
    assert {skill.check for skill in SKILLS} == set(Category)
    assert [skill.name for skill in SKILLS if skill.untrained] == ["Parry", "First Aid"]


def test_every_card_has_short_lines_and_a_picture():
    for card in ALL.values():
        assert emblem_of(card) in EMBLEMS
        assert 0 < max(map(len, figures(card))) <= 90, card.name


@pytest.mark.parametrize("example", re.findall(r"```toml\n(.*?)```", REFERENCE, re.DOTALL), ids=lambda text: "")
def test_the_examples_in_the_reference_load(example):
    reading = read_sheet(example, SHIPPED) if is_sheet(example) else read_cards(CardFile("", example), SHIPPED)
    assert (bool(reading[0]), reading.problems) == (True, ())


def test_the_reference_names_every_field_and_picture():
    keys = {field for card in ALL.values() for field in card.__struct_fields__} - {"least_penetration"}
    keys |= {key for key in SHEET_KEYS if not key.startswith("armour") and key not in ("armors", "cultures")}
    assert [word for word in (*keys, *EMBLEMS) if not re.search(rf"\b{word}\b", REFERENCE)] == []
