"""What an order would do, face by face of the d20."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby

from msgspec.structs import replace

from game.board.areas import surfaces_within
from game.board.space import Spot
from game.engine.english import counted
from game.engine.foresight.arms import Odds
from game.engine.mechanics.obstacles import on_path
from game.engine.mechanics.strides import squares_along
from game.engine.orders import End, Move, Order
from game.engine.refusals import Refusal
from game.engine.showing.panels import Chance, Preview, percent
from game.engine.view import View
from game.rules.darkorder.components import Points
from game.rules.darkorder.events import check_outcomes, swing_outcomes
from game.rules.darkorder.forecast import losses, wounds
from game.rules.darkorder.hits import Swing, swing_of, totals
from game.rules.darkorder.legality import weapon_of
from game.rules.darkorder.model import DIE, Do, Power, Stat
from game.rules.darkorder.orders import Attack, Hide, Invoke, Search
from game.rules.darkorder.reach import (
    GLANCE,
    SEARCH,
    centre_of,
    is_caught,
    reaches,
    stride_for,
    touched,
    usable_weapons,
    weapon_for,
)
from game.rules.darkorder.traits import check_of, power_named, squares_left
from game.rules.darkorder.wording import figures

_FACE = Fraction(1, DIE)


def preview(view: View, order: Order) -> Preview:
    shown, left = _preview(view, order), squares_left(view, order.unit)
    power = power_named(view, order.unit, order.power) if isinstance(order, Invoke) else None
    if isinstance(order, Move | End) or (power and power.is_swift) or not left:
        return shown
    return replace(shown, lines=(*shown.lines, f"Ends the turn, with {counted(left, 'square')} unwalked."))


def _preview(view: View, order: Order) -> Preview:
    unit = order.unit
    match order:
        case Move():
            return _move(view, order)
        case Attack(target=str(target)) if weapon := weapon_of(view, order):
            swing = swing_of(view, unit, target, weapon)
            return replace(_swings([swing], view.get(target, Points).hp), merit=swing.mean)
        case Invoke() if power := power_named(view, unit, order.power):
            return _power(view, unit, power, order.target)
        case Hide():
            rule = f"An enemy that starts its turn within {GLANCE} squares, or searches, may spot it."
            return replace(_check(view, unit, Stat.DEXTERITY, "to hide"), lines=(rule,))
        case Search():
            rule = f"Finds hidden foes and traps in sight within {SEARCH} squares."
            return replace(_check(view, unit, Stat.PERCEPTION, "to find what is there"), lines=(rule,))
    return Preview("Ends the turn")


def _with_faces(headline: str, faces: tuple[Chance, ...], lines: tuple[str, ...]) -> Preview:
    runs = [list(run) for _, run in groupby(faces)]
    chances = tuple(replace(run[0], probability=_FACE * len(run)) for run in runs)
    return Preview(headline, lines, chances=chances, faces=faces)


def _swings(swings: list[Swing], hp: int) -> Preview:
    """The figures are for them all, and the strip is for the first."""
    swing, ways = swings[0], totals(swings)
    hit = 1 - math.prod((1 - _FACE * each.dexterity for each in swings), start=Fraction(1))
    kill = Fraction(sum(count for damage, count in ways.items() if damage >= hp), ways.total())
    mean = float(sum(each.mean for each in swings))
    return _with_faces(
        f"{percent(hit)} to hit, {mean:.3g} mean damage, {percent(kill)} to kill",
        swing_outcomes(swing),
        (
            f"Dexterity {swing.dexterity} against armour {swing.armor}.",
            f"{swing.weapon}: {swing.sums}" + f", {len(swings)} times" * (len(swings) > 1) + ".",
        ),
    )


def _check(view: View, unit: str, stat: Stat, purpose: str) -> Preview:
    target = check_of(view, unit, stat)
    return _with_faces(f"{percent(_FACE * target)} {purpose}", check_outcomes(target), ())


def _power(view: View, unit: str, power: Power, target: str | Spot | None) -> Preview:
    victims, centre = touched(view, unit, power, target), centre_of(view, unit, target)
    shown = _check(view, unit, power.check, "to work") if power.check else Preview(power.name)
    arts = [effect for effect in power.effects if effect.do is Do.STRIKE]
    if arts and victims and (weapon := weapon_for(view, unit, view.spot(victims[0]))):
        first = (f"First, {shown.headline}.",) * bool(power.check)
        swings = [swing_of(view, unit, victims[0], weapon, art, power.training, not n) for n, art in enumerate(arts)]
        shown = _swings(swings, view.get(victims[0], Points).hp)
        shown = replace(shown, lines=(*first, *shown.lines))
    # The strip and the headline are for the first unit that is struck, once the power has worked.
    is_told = bool(arts) and not power.check
    tolls = [
        _toll(view, unit, power, victim, not n)
        for n, victim in enumerate(victims)
        if wounds(power) and (n or not is_told)
    ]
    friends = [other for other in victims if power.is_hostile and not view.are_enemies(unit, other)]
    ground = surfaces_within(view.board, centre, power.radius, square=True)
    return replace(
        shown,
        lines=(*shown.lines, *(f"{line}." for line in figures(power)), *_resisting(view, power, victims), *tolls),
        warnings=(f"It also catches {', '.join(friends)}.",) * bool(friends),
        targets=tuple(victims) if power.radius else (),
        area=tuple(spot for spot in ground if power.radius and is_caught(view, power, centre, spot)),
    )


def _toll(view: View, unit: str, power: Power, victim: str, is_first: bool) -> str:
    spread = losses(view, unit, power, victim, weapon_for(view, unit, view.spot(victim)), is_first)
    kill, harm, chance = Odds.of_losses(spread, view.get(victim, Points).hp)
    return f"{victim}: {percent(chance)} to hurt, {float(harm):.3g} mean damage, {percent(kill)} to kill."


def _resisting(view: View, power: Power, victims: list[str]) -> Iterator[str]:
    for stat in dict.fromkeys(effect.resist for effect in power.effects if effect.resist):
        for victim in victims:
            yield f"{victim} resists on {percent(_FACE * check_of(view, victim, stat))}."


def _move(view: View, move: Move) -> Preview:
    unit = move.unit
    path = stride_for(view, unit).path_of(move)
    assert not isinstance(path, Refusal)
    squares, ranges = squares_along(view.board, path), {weapon.range for weapon in usable_weapons(view, unit)}
    warnings, faces = [], tuple[Chance, ...]()
    for obstacle in on_path(view, unit, path):
        stat = Stat(obstacle.trial.stats[0])
        target = check_of(view, unit, stat, obstacle.trial.difficulty)
        odds, faces = percent(_FACE * target), faces or check_outcomes(target)
        warnings.append(f"{obstacle.name}: {odds} on {stat.title()}. Failure {obstacle.penalty()}.")
    near = (foe for foe in view.enemies(unit) if any(reaches(view, path[-1], view.spot(foe), far) for far in ranges))
    headline = f"{counted(squares, 'square')}, {squares_left(view, unit) - squares} left"
    return Preview(headline, warnings=tuple(warnings), path=path, targets=tuple(near), faces=faces)
