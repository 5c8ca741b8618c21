"""Characters written as text, forms worked by their labels, and battles whose ends are brought home."""

from game.engine.careers import Aftermath, Company
from game.engine.components import SheetText
from game.rules.dragon.careers import CAREERS
from game.rules.dragon.careers.character import character_of
from game.rules.dragon.sheet import read_sheet
from tests.clicking import choices_of
from tests.dragon.table import Table
from tests.dragon_sheets.desk import RULESET_LINE, SHIPPED


def made(kind="heavy", species="Dwarves", more="", name="Ann", **keys):
    lines = (f"{key} = {value!r}\n" for key, value in {"name": name, "species": species, "class": kind, **keys}.items())
    return RULESET_LINE + "".join(line for line in lines if not line.endswith("''\n")) + more


def who(text, shelf=SHIPPED):
    return character_of(text, shelf)


def figures(form):
    return {figure.label: figure.value for figure in form.figures}


def control(form, label):
    return next(each for each in form.controls() if each.label == label)


def choice(form, label, picked):
    return next(each for each in choices_of(control(form, label)) if each.label == picked)


def take(form, label, picked):
    chosen = choice(form, label, picked)
    assert not chosen.refusal
    return chosen.take().subject


def builder(text, shelf=SHIPPED):
    return CAREERS.builder(text, shelf, 1)


def built(text, *clicks, shelf=SHIPPED):
    """Each click is `CONTROL: CHOICE`."""
    for click in clicks:
        text = take(builder(text, shelf), *click.rsplit(": ", 1))
    return text


def tent(company, place=0, shelf=SHIPPED):
    return CAREERS.tent(company if isinstance(company, Company) else Company((company,)), place, shelf, 1)


class Outing(Table):
    """The units that are given as text are the company, in that order, and are red."""

    def __init__(self, *units, **terms):
        self.texts = {unit: text for unit, text in terms.items() if isinstance(text, str) and len(unit) == 1}
        super().__init__(*units, **terms | {unit: who(text).fighter for unit, text in self.texts.items()})
        for unit, text in self.texts.items():
            self.view.put(unit, SheetText(text))

    def home(self, *in_camp, seed=1, stores=()):
        company = Company((*self.texts.values(), *in_camp), dict(stores))
        aftermath = Aftermath(self.view, self._battle.log, "red", dict(enumerate(self.texts)))
        company, news = CAREERS.debrief(company, aftermath, SHIPPED, seed)
        assert all(read_sheet(sheet, SHIPPED).profile for sheet in company.sheets if sheet)
        self.news = " ".join(news)
        return company
