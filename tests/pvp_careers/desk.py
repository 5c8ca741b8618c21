"""Camps of Soldiers in some state, and battles whose ends are brought home."""

from game.engine.careers import Aftermath, Company
from game.engine.conceding import Concede
from game.rules.pvp.careers import CAREERS
from game.rules.pvp.careers.veterans import read_veteran
from tests.clicking import CampClicker
from tests.pvp.table import SOLDIER, Table, reading


def worn(*lines, sheet=SOLDIER):
    return "\n".join([sheet.strip(), "", "[CURRENT]", *lines, ""])


def current(sheet):
    """The lines of its [CURRENT]."""
    return sheet.partition("[CURRENT]\n")[2].splitlines()


def strength(sheet):
    return CAREERS.strength(reading(sheet).profile)


class Camp(CampClicker):
    def __init__(self, *sheets, supplies=0):
        super().__init__(CAREERS, (), sheets, {"supplies": supplies})

    @property
    def current(self):
        return current(self.text)

    @property
    def supplies(self):
        return self.subject.stores["supplies"]

    @property
    def fighter(self):
        return read_veteran(self.text).fighter

    def mend_the_band(self):
        everything = next(iter(CAREERS.camp(self.subject, (), 1).controls()))
        self.subject, self.news = everything.choices[0].take()
        return self


class Outing(Table):
    """The red units are the company, in order."""

    def __init__(self, *units, **terms):
        super().__init__(*units, **terms)
        red = (unit for unit, state in self.state()["units"].items() if state["side"] == "red")
        self.members = {unit: terms.get(unit, SOLDIER) for unit in red}

    def conceded_by(self, side):
        self.engine.submit(Concede("", side))
        return self

    def home(self, *in_camp, **stores):
        company = Company((*self.members.values(), *in_camp), stores)
        aftermath = Aftermath(self.engine.view(), self.engine.log, "red", dict(enumerate(self.members)))
        company, self.news = CAREERS.debrief(company, aftermath, (), 1)
        return company
