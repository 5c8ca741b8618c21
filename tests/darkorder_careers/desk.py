"""Characters written as text, their builder and camp, and battles whose ends are brought home."""

from game.engine.careers import Aftermath, Company
from game.engine.components import SheetText
from game.engine.ruleset import CardFile
from game.rules.darkorder import RULESET
from game.rules.darkorder.careers import CAREERS
from game.rules.darkorder.careers.debrief import come_home
from game.rules.darkorder.careers.hero import Hero
from game.rules.darkorder.model import Stat
from tests.boards import FIELD
from tests.clicking import CampClicker, Clicker
from tests.darkorder_sheets.desk import RULESET_LINE, SHIPPED
from tests.tables import BaseTable


def made(stats=(14, 13, 12, 10, 10), more="", calling="Paladin", background="Human", level=3, **keys):
    """The stats are final, from Dexterity to Willpower."""
    values = {"name": "Maud", "background": background, "class": calling, "level": level}
    values |= dict(zip(Stat, stats, strict=True)) | keys
    return RULESET_LINE + "".join(f"{key} = {value!r}\n" for key, value in values.items() if value is not None) + more


BLANK = made((8, 8, 9, 8, 8))
"""A Human Paladin of level 3, with nothing spent."""


def shelf_with(cards):
    return (*SHIPPED, CardFile("mine.toml", RULESET_LINE + cards))


def training(hero, name):
    character = hero.character
    return next(card.training for card in (*character.weapons, *character.powers) if card.name == name)


def names(cards):
    return [card.name for card in cards]


class Builder(Clicker):
    def __init__(self, text=BLANK, shelf=SHIPPED):
        self.subject, self.shelf = text, shelf

    def forms(self):
        yield CAREERS.builder(self.subject, self.shelf, 1)

    @property
    def hero(self):
        return Hero(self.subject, self.shelf)


class Camp(CampClicker):
    def __init__(self, *sheets, shelf=SHIPPED, **stores):
        super().__init__(CAREERS, shelf, sheets, stores)

    @property
    def hero(self):
        return Hero(self.text, self.shelf, in_camp=True)

    @property
    def points(self):
        return self.hero.points.hp, self.hero.points.mp

    @property
    def days(self):
        return self.subject.stores["days"]


class Outing(BaseTable):
    """Each unit is named as a keyword, with its sheet. The red ones are the company, in order."""

    def __init__(self, *units, **sheets):
        super().__init__(RULESET, units, lambda unit: Hero(sheets[unit], SHIPPED).profile, FIELD)
        self.members = {unit: sheets[unit] for unit, side, _ in map(str.split, units) if side == "red"}
        for unit, text in self.members.items():
            self.view.put(unit, SheetText(text))

    def home(self, *in_camp, dice=(), **stores):
        company, rolls = Company((*self.members.values(), *in_camp), stores), iter(dice)
        aftermath = Aftermath(self.view, self._battle.log, "red", dict(enumerate(self.members)))
        self.company, news = come_home(company, aftermath, SHIPPED, lambda: next(rolls))
        assert next(rolls, None) is None
        self.news = " ".join(news)
        return [Hero(sheet, SHIPPED, in_camp=True) for sheet in self.company.sheets]
