"""What the builder and a member's tent have in common: choices that change a person, and its figures."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, Literal

from game.engine.forms import Change, Choice, Figure, Row, S
from game.engine.problems import InputError
from game.rules.threed.careers.growth import Source, lowering_refusal, placed, raising_refusal, with_points
from game.rules.threed.careers.learning import lesser_of
from game.rules.threed.careers.person import Person
from game.rules.threed.careers.sheets import Sheet
from game.rules.threed.careers.stock import Stock, stock_of
from game.rules.threed.components import Effects, Kit
from game.rules.threed.model import Aptitude, Gear, Skill, Weapon
from game.rules.threed.model.cards import Card
from game.rules.threed.numbers import LEAST_MOVEMENT, derive
from game.rules.threed.sheet.account import CUMBERSOME, SLOWEST, Workings, decimal, rate_line
from game.rules.threed.sheet.fitness import FASTEST
from game.rules.threed.wording import emblem_of, figures, pounds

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


def ware_detail(person: Person, card: Gear, cost: int) -> str:
    detail = f"{cost} coin" + f", {pounds(card.weight)} lb" * (not card.natural)
    if isinstance(card, Weapon):
        armed = person if person.has(card.name) else person.holding(card)
        detail += f", force {card.damage_force}, rate {_rate(armed, card)}"
    return detail


def _rate(person: Person, weapon: Weapon) -> int:
    return derive(person.character, Kit(in_hand=weapon.name, gone=person.kit.gone), Effects()).wielding_rate


def figures_of(person: Person) -> tuple[Figure, ...]:
    """With all its gear, and the weapon that it starts with."""
    character = person.character
    workings = Workings(character, Kit(in_hand=person.kit.in_hand, gone=person.kit.gone))
    numbers, lines, weapon = workings.numbers(), workings.lines(), workings.held.in_hand
    lines["damage_force"] = (
        f"{weapon.name}: Damage Force {weapon.damage_force} = length {weapon.length} + Bluntness {weapon.bluntness}"
        f" + Penetration {weapon.penetration}."
    )
    lines["wielding_rate"] = rate_line(weapon, workings.stats.movement)
    faulty = {"movement": bool(_pace_advice(workings)), "wielding_rate": workings.stats.wielding_rate >= CUMBERSOME}

    def figure(key: str) -> Figure:
        tone: Literal["plain", "bad"] = "bad" if faulty.get(key) else "plain"
        label = key.removeprefix("total_").replace("_", " ").title()
        return Figure(label, decimal(Fraction(round(10 * numbers[key]), 10)), lines[key], tone)

    age = f"Human Age {character.age} = 100 x {person.real_age} years / a span of {person.span}."
    return Figure("Human Age", str(character.age), age), *map(figure, lines)


def number_advice(person: Person) -> list[str]:
    advice = [*filter(None, [_pace_advice(Workings(person.character))])]
    for weapon in person.character.weapons:
        if (rate := _rate(person, weapon)) >= CUMBERSOME:
            fault = "so no blow lands in the round that it starts" if rate > SLOWEST else "which is cumbersome"
            advice.append(f"{weapon.name} has a Wielding Rate of {rate}, {fault}; carry less, or take a lighter weapon")
    return advice


def _pace_advice(workings: Workings) -> str:
    movement = workings.gait.movement + workings.held.bonus.movement
    if movement < LEAST_MOVEMENT:
        return f"Movement comes to {movement}, and counts as {LEAST_MOVEMENT}; carry less, or change its age or build"
    return f"Movement {movement} is over {FASTEST}, past what the formula suits; change its age or build" * (
        movement > FASTEST
    )
