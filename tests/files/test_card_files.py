import pytest

from game.files import library
from game.files.checks import check
from game.files.sheets import read_sheet
from game.rules import RULESETS
from game.rules.threed.model import Character
from tests.cli.terminal import complaint, highground
from tests.skirmish.folders import own_home
from tests.threed_sheets.desk import BARE, RULESET_LINE, SWORD, part
from tests.tiled.tmx import write

RULES = RULESETS["3d-rpg"]
SHEET = BARE + 'weapons = ["Sword"]\n'


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    return own_home(tmp_path, monkeypatch)


def sword(length):
    return RULESET_LINE + SWORD.replace("50", str(length))


def test_the_players_cards_replace_shipped_ones_and_those_beside_a_sheet_replace_both(tmp_path, home):
    sheet, lengths = write(tmp_path / "hero.toml", SHEET), []
    for path, length in (
        (tmp_path / "cards.txt", 1),
        (home / "cards/set/a.toml", 41),
        (tmp_path / "a.TOML", 42),
        (tmp_path / "a.TOML", 43),
    ):
        write(path, sword(length))
        lengths.append(part(read_sheet(sheet, RULES), Character).weapons[0].length)
    assert lengths == [50, 41, 42, 43]


def test_a_faulty_card_is_reported_in_its_own_file(tmp_path):
    sheet, cards = write(tmp_path / "hero.toml", SHEET), write(tmp_path / "cards.toml", sword(-1))
    assert [(problem.file, problem.line) for problem in check(sheet).problems] == [(str(sheet), 11), (str(cards), 4)]


def test_check_lists_a_files_cards_and_problems(tmp_path):
    path = write(tmp_path / "cards.toml", sword(40) + '[[item]]\nname = "Egg"\nwieght = 1\n')
    result = highground("check", path, "--json")
    assert (result.status, result.json["kind"], result.json["cards"]) == (
        2,
        "cards",
        [{"kind": "weapon", "name": "Sword"}],
    )
    assert result.err == f"{path}:9: this item has no key 'wieght'; did you mean 'weight'?\n"
    assert "Sword (weapon): Damage Force 144." in highground("check", path).out
    assert "this is a card file, not a battle" in complaint("run", path)


@pytest.mark.parametrize(("text", "kind"), [(SHEET, "sheet"), (sword(40), "cards")])
def test_a_file_without_its_ruleset_line_gets_that_mend(tmp_path, text, kind):
    findings = check(write(tmp_path / "file.toml", text.replace(RULESET_LINE, "")))
    (problem,) = findings.problems
    assert (findings.kind, problem.message.endswith(RULESET_LINE.strip())) == (kind, True)


def test_cards_are_offered_neither_as_units_nor_as_scenarios(home):
    for folder in ("units", "scenarios"):
        write(home / folder / "hero.toml", SHEET)
        write(home / folder / "cards.toml", sword(40))
    assert [candidate.name for candidate in library.own_candidates(RULES)] == ["Duelist"]
    assert library.own_candidates(RULESETS["pvp-rp"]) == []
    assert not any(path.is_relative_to(home) for path in library.scenario_paths())
