"""Builders and camps, worked by the labels that a player reads."""

from game.engine.careers import Company
from game.engine.ruleset import CardFile
from game.rules.threed.careers import CAREERS
from game.rules.threed.careers.sheets import open_person
from tests.clicking import choices_of
from tests.pvp.table import altered
from tests.threed_sheets.desk import RULESET_LINE, SHIPPED

ROLLED = f"""{RULESET_LINE}name = "Marra"  # after her aunt
culture = "Human"
gender = "female"
desire = 123
mind = 115
reaction = 135
vigor = 135
real_age = 24
height = 68
weight = 150
body_flesh = 18

[creation]
rolls = [83, 17, 60, 40, 90, 30, 70, 50]

[experience]
earned_lxp = 30
"""
"""A Human with no point placed."""

VETERAN = f"""{RULESET_LINE}name = "Hurgar"
culture = "Human"
professions = ["Soldier", "Wizard"]
desire = 133
mind = 140
reaction = 140
vigor = 147
age = 29
weapons = ["Sword", "Javelin x2", "Longbow"]
armor = ["Helm"]
items = ["Bandages"]
skills = ["Sweeping Blow 1", "Flame Pebble", "Frost Fetter"]
experience = 47
"""
"""Written by hand, with 20 LXPs to spend."""


def shelf_with(*cards):
    return (*SHIPPED, *(CardFile(f"{number}.toml", RULESET_LINE + text) for number, text in enumerate(cards)))


def queued(*dice):
    waiting = iter(dice)
    return lambda sides, why: next(waiting)


class Clicker:
    news = ()

    def control(self, label):
        return next(control for control in self.form.controls() if control.label == label)

    def choice(self, label, start):
        return next(choice for choice in choices_of(self.control(label)) if choice.label.startswith(start))

    def refusal(self, label, start):
        return self.choice(label, start).refusal

    def click(self, label, start, times=1):
        for _ in range(times):
            assert not self.refusal(label, start)
            self.subject, self.news = self.choice(label, start).take()
        return self

    def figure(self, label):
        return next(figure for figure in self.form.figures if figure.label == label)

    @property
    def person(self):
        return open_person(self.text, self.shelf).person

    @property
    def skills(self):
        return [skill.name for skill in self.person.character.skills]


class Builder(Clicker):
    def __init__(self, text=ROLLED, changes=None, shelf=SHIPPED):
        self.subject, self.shelf = altered(changes or {}, text), shelf

    @property
    def text(self):
        return self.subject

    @property
    def form(self):
        return CAREERS.builder(self.subject, self.shelf, 1)

    def type(self, label, typed):
        self.subject, self.news = self.control(label).enter(typed)
        return self


class Camp(Clicker):
    """Of one member. A label is sought in its tent, and then in the camp."""

    def __init__(self, more="", changes=None, text=VETERAN, shelf=SHIPPED, **stores):
        self.subject, self.shelf = Company((altered(changes or {}, text) + more,), stores), shelf

    @property
    def text(self):
        return self.subject.sheets[0]

    @property
    def form(self):
        return CAREERS.tent(self.subject, 0, self.shelf, 1)

    @property
    def common(self):
        return CAREERS.camp(self.subject, self.shelf, 1)

    def control(self, label):
        found = (each for form in ("form", "common") for each in getattr(self, form).controls())
        return next(control for control in found if control.label == label)

    def wait(self, span, times=1):
        return self.click(span, "Pass", times)

    @property
    def caps(self):
        return tuple(self.person.current.caps)
