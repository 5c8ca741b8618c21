"""Works a builder's or a camp's form by the labels that a player reads."""

from game.engine.careers import Company
from game.engine.showing.forms import Stepper, Typed


def choices_of(control):
    if isinstance(control, Stepper):
        return control.less, control.more
    return () if isinstance(control, Typed) else control.choices


class Clicker:
    """A subclass makes its `forms` from its `subject`. A label is sought in each in turn."""

    news = ()

    @property
    def form(self):
        return next(iter(self.forms()))

    def control(self, label):
        return next(self._labelled(label))

    def _labelled(self, label):
        return (control for form in self.forms() for control in form.controls() if control.label == label)

    def offered(self, label):
        return [choice.label for choice in choices_of(self.control(label))]

    def choice(self, label, start=""):
        return next(
            each for found in self._labelled(label) for each in choices_of(found) if each.label.startswith(start)
        )

    def refusal(self, label, start=""):
        return self.choice(label, start).refusal

    def click(self, label, start="", times=1):
        for _ in range(times):
            choice = self.choice(label, start)
            assert not choice.refusal
            self.subject, self.news = choice.take()
        return self

    def click_any(self, chance):
        """In any of its forms. Returns whether anything could be clicked."""
        controls = [control for form in self.forms() for control in form.controls()]
        able = [found for each in controls if (found := [one for one in choices_of(each) if not one.refusal])]
        if able:
            self.subject, self.news = chance.choice(chance.choice(able)).take()
        return bool(able)

    def figure(self, label):
        return next(figure.value for form in self.forms() for figure in form.figures if figure.label == label)


class CampClicker(Clicker):
    """In the first member's tent, and then in the camp."""

    def __init__(self, careers, shelf, sheets, stores):
        self.careers, self.shelf, self.subject = careers, shelf, Company(tuple(sheets), dict(stores))

    @property
    def text(self):
        return self.subject.sheets[0]

    def forms(self):
        yield self.careers.tent(self.subject, 0, self.shelf, 1)
        yield self.careers.camp(self.subject, self.shelf, 1)
