"""A person's derived numbers as a form shows them, and advice on those that play badly."""

from fractions import Fraction
from typing import Literal

from game.engine.showing.forms import Figure
from game.rules.threed.careers.person import Person
from game.rules.threed.components import Effects, Kit
from game.rules.threed.model import Gear, Weapon
from game.rules.threed.numbers import LEAST_MOVEMENT, derive
from game.rules.threed.sheet.account import CUMBERSOME, SLOWEST, Workings, decimal, rate_line
from game.rules.threed.sheet.fitness import FASTEST
from game.rules.threed.wording import pounds


def ware_detail(person: Person, card: Gear, cost: int) -> str:
    detail = f"{cost} coin" + f", {pounds(card.weight)} lb" * (not card.natural)
    if isinstance(card, Weapon):
        armed = person if person.has(card.name) else person.holding(card)
        detail += f", damage {card.damage_force}, rate {_rate(armed, card)}"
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
