"""What must hold of every ruleset's builder and camp."""

from random import Random

import pytest

from game.campaign.camp import Camp
from game.campaign.homecoming import come_home
from game.engine.careers import Company
from game.engine.dice import Dice
from game.engine.problems import InputError
from game.engine.showing.forms import Typed
from game.files.cards import shipped_shelf
from game.files.sheets import read_sheet, shipped_units, stock_sheet
from game.rules import RULESETS, careers_of
from tests.clicking import choices_of
from tests.warbands.bands import conceded, foray, fought, founded

pytestmark = pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)

_TYPINGS = ("", "0", "-3", "40", "9" * 30, 'Zoë "the # Bold"', "a\\b", "1,5")


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("HIGHGROUND_HOME", str(tmp_path))


def any_change(form, chance):
    """None if the control that it hits upon offers nothing."""
    for page in form.pages:
        labels = [control.label for control in page.controls if control.label]
        assert len(labels) == len(set(labels)), page.title
    control = chance.choice(list(form.controls()) or [None])
    if isinstance(control, Typed):
        try:
            return control.enter(chance.choice(_TYPINGS))
        except InputError:
            return None
    open_to = [choice for choice in choices_of(control) if not choice.refusal] if control else []
    return chance.choice(open_to).take() if open_to else None


def test_the_stock_unit_is_the_measure_of_strength(rules):
    assert careers_of(rules).strength(read_sheet(stock_sheet(rules), rules).profile) == 100


def test_random_characters_are_legal_varied_and_repeatable(rules):
    careers, shelf = careers_of(rules), shipped_shelf(rules)
    sheets = [careers.random_sheet(shelf, seed) for seed in range(8)]
    assert len(set(sheets)) == len(sheets)
    assert careers.random_sheet(shelf, 0) == sheets[0]
    for sheet in sheets:
        assert rules.is_sheet(sheet)
        assert (rules.read_sheet(sheet, shelf).problems, careers.bar(sheet, shelf)) == ((), "")
        assert careers.builder is None or careers.builder(sheet, shelf, 1).faults == ()


def test_every_choice_in_a_builder_leaves_a_sheet_that_reads_with_its_remarks(rules):
    careers, shelf, chance = careers_of(rules), shipped_shelf(rules), Random(1)
    for start in (careers.fresh_sheet(shelf, 1), stock_sheet(rules).read_text(encoding="utf-8")):
        sheet = f"# Mine.\n{start}" if careers.builder else start
        for seed in range(25 if careers.builder else 0):
            change = any_change(careers.builder(sheet, shelf, seed), chance)
            sheet = change.subject if change else sheet
            assert "# Mine." in sheet
        assert rules.read_sheet(sheet, shelf).profile


def test_every_shipped_unit_opens_in_the_builder_and_in_camp(rules):
    careers, shelf = careers_of(rules), shipped_shelf(rules)
    for sheet in (path.read_text(encoding="utf-8") for path in shipped_units(rules)):
        assert careers.builder is None or careers.builder(sheet, shelf, 1).pages
        assert careers.bar(sheet, shelf) or careers.tent(Company((sheet,)), 0, shelf, 1).pages
    assert careers.camp(Company(()), shelf, 1).pages


def test_those_who_concede_come_home(rules):
    camp = founded(rules.name)
    come_home(camp, conceded(foray(camp).begin(), "blue"))
    assert len(camp.profiles) == 2


def test_a_warband_fights_twice_with_a_camp_and_a_restart_between(rules, monkeypatch):
    monkeypatch.setattr("game.campaign.marches.fresh_dice", lambda: Dice(5))
    monkeypatch.setattr("game.campaign.camp.secrets.randbits", lambda bits: 5)
    camp, chance = founded(rules.name, 0), Random(1)
    for number in (1, 2):
        while len(camp.profiles) < 2:
            camp.recruit_at_random()
        before = camp.band
        (skirmish := foray(camp)).draw_enemy(70)
        come_home(camp, fought(skirmish.begin().battle, {"blue": "normal", "red": "random"}))
        assert camp.band.news
        assert (camp.band.company, len(camp.band.chronicle)) != (before.company, number)
        for _ in range(15):
            if change := any_change(camp.form(chance.choice([None, *range(len(camp.profiles))])), chance):
                camp.apply(change)
        left, camp = camp.band, Camp.open(camp.ledger.path)
        assert camp.band == left
