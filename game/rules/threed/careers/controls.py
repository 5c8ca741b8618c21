"""What the builder and a member's tent have in common: choices that change a person."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic

from game.engine.problems import InputError, Problem
from game.engine.showing.forms import Change, Choice, Row, S
from game.rules.threed.careers.growth import Source, lowering_refusal, placed, raising_refusal, with_points
from game.rules.threed.careers.learning import lesser_of
from game.rules.threed.careers.person import Person
from game.rules.threed.careers.sheets import Sheet
from game.rules.threed.careers.stock import Stock, stock_of
from game.rules.threed.emblems import emblem_of
from game.rules.threed.model import Aptitude, Skill
from game.rules.threed.model.cards import Card
from game.rules.threed.wording import figures

Edit = Callable[[], Person | Change[Person]]

USES = {
    Aptitude.DESIRE: "Will and spirit. It adds to Attack and Toughness, and can take any wound in another's place.",
    Aptitude.MIND: "Memory and judgment. It adds to Attack and Defense, and takes wounds to the head.",
    Aptitude.REACTION: "Senses and speed. It adds to Initiative, Movement and Defense, and takes wounds to the limbs.",
    Aptitude.VIGOR: "Health and strength. It adds to Movement, Toughness and Recovery, and takes wounds to the body.",
}


@dataclass(frozen=True)
class Desk(Generic[S]):
    """`subject` makes what the form is about from a sheet's text and the coin that changed hands."""

    sheet: Sheet
    person: Person
    seed: int
    subject: Callable[[str, int], S]

    @property
    def stock(self) -> Stock:
        return stock_of(self.sheet.shelf)

    def change(self, edit: Edit, coin: int = 0) -> Change[S]:
        made = edit()
        person, news = made if isinstance(made, Change) else (made, ())
        try:
            return Change(self.subject(self.sheet.written(person), coin), news)
        except InputError as error:
            fault = next(each.message for each in error.problems if each.severity == "error")
            return Change(self.subject(self.sheet.draft.text, 0), (f"The sheet is left as it was, since {fault}.",))

    def choice(
        self, label: str, edit: Edit, refusal: str = "", *, help: str = "", coin: int = 0, is_on: bool = False
    ) -> Choice[S]:
        return Choice(label, lambda: self.change(edit, coin), refusal, help=help, is_on=is_on)

    def sacrifice(self, label: str, edit: Edit, refusal: str, loss: str) -> Choice[S]:
        return Choice(label, lambda: self.change(edit, 0), refusal, help=loss, warning=loss)

    def offer(self, card: Card, edit: Edit, refusal: str, detail: str, *, coin: int = 0, label: str = "") -> Choice[S]:
        return Choice(
            label or card.name, lambda: self.change(edit, coin), refusal, detail, about(card), emblem_of(card)
        )

    def point_rows(self, source: Source, steps: tuple[int, ...]) -> Iterator[Row[S]]:
        person = self.person

        def step(aptitude: Aptitude, amount: int) -> Choice[S]:
            refusal = (raising_refusal if amount > 0 else lowering_refusal)(person, source, aptitude, abs(amount))
            return self.choice(f"{amount:+}", lambda: with_points(person, source, aptitude, amount), refusal)

        for each in Aptitude:
            value = f"{placed(person, source, each):+}, making {person.maps.of(each)}"
            yield Row(f"{each.title()} from {source}", value, tuple(step(each, n) for n in steps), USES[each])


def about(card: Card) -> str:
    return " ".join([*filter(None, [card.description]), *(f"{line}." for line in figures(card))])


def card_row(card: Card, value: str, *choices: Choice[S], label: str = "") -> Row[S]:
    return Row(label or card.name, value, choices, about(card), emblem_of(card))


def open_first(choices: Iterable[Choice[S]]) -> tuple[Choice[S], ...]:
    return tuple(sorted(choices, key=lambda choice: bool(choice.refusal)))


def lessons(person: Person, stock: Stock) -> Iterator[tuple[str, Skill, Skill | None]]:
    """Each skill that it lacks, with a label. One whose lesser it holds comes again, with that one traded in."""
    for skill in stock.offered(Skill, person.culture):
        if not person.has(skill.name):
            yield skill.name, skill, None
            if lesser := lesser_of(person, skill):
                yield f"Upgrade to {skill.name}", skill, lesser


def typed_number(typed: str, what: str, most: int) -> int:
    found = re.fullmatch(r"\s*\+?([0-9]{1,9})\s*[a-zA-Z.]*\s*", typed)
    if not found or not 1 <= int(found[1]) <= most:
        raise InputError(Problem(f"{what} cannot be '{typed[:20]}'; type a whole number from 1 to {most}"))
    return int(found[1])
