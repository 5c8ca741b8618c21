"""Every derived number. Intermediates are exact, and each statistic is rounded once."""

from collections.abc import Collection
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.engine.components import Component
from game.engine.state import State
from game.engine.view import View
from game.rules.threed.components import Bout, Caps, Effects, Kit, Stamina, Stats
from game.rules.threed.gear import Holdings, damage_force, holdings, total
from game.rules.threed.model import POUND, Bonus, Character, Points, Weapon, rounded
from game.rules.threed.options import NO_BODY_FLESH, SHEET_DEFENSE

LEAST_MOVEMENT = 10


class Gait(NamedTuple):
    """The steps on the way to Movement. Weights are in pounds."""

    flesh_weight: Fraction
    carried_weight: Fraction
    encumbrance: Fraction
    bonus: Fraction
    penalty: Fraction
    movement: int
    """Before any card's bonus, and before it is raised to the least."""


def human_age(real_age: int, life_span: int) -> int:
    return rounded(100 * real_age, life_span)


def gait(character: Character, held: Holdings, flesh: int, legs: Points) -> Gait:
    return _gait(character, held.carried, held.penalties, flesh, legs)


@lru_cache(maxsize=512)
def _gait(character: Character, load: int, penalties: int, flesh: int, legs: Points) -> Gait:
    flesh_weight, carried = Fraction(character.weight * flesh, 100 * POUND), Fraction(load, POUND)
    encumbrance = flesh_weight + carried + Fraction(penalties, POUND)
    bonus = Fraction(character.height * 20, flesh + character.age)
    penalty = (character.age + encumbrance) * 20 / character.height
    movement = rounded(bonus + Fraction(legs.reaction + legs.vigor, 3) - penalty)
    if character.movement is not None:  # wounds slow it all the same
        movement = rounded(character.movement * sum(legs[2:]), sum(character.maps[2:]))
    return Gait(flesh_weight, carried, encumbrance, bonus, penalty, movement)


def wielding_rate(weapon: Weapon, movement: int) -> int:
    return max(0, rounded(weapon.force - movement, 10))


def movement_force(weight: int, movement: int) -> int:
    """A tenth of the pounds and half of Movement. `weight` is the body's and all that it carries."""
    return rounded(weight + 5 * POUND * movement, 10 * POUND)


def bonus_from(held: Holdings, effects: Effects) -> Bonus:
    if not effects.held:
        return held.bonus
    return total([held.bonus, *(effect.skill.bonus for effect in effects.held)])


def derive(
    character: Character, kit: Kit, effects: Effects, options: Collection[str] = (), legs: Points | None = None
) -> Stats:
    """`legs` are the points that Movement comes from, if not the maximum ones."""
    held, (desire, mind, reaction, vigor) = holdings(character, kit), character.maps
    flesh, bonus = 0 if NO_BODY_FLESH in options else character.body_flesh, bonus_from(held, effects)
    movement = max(LEAST_MOVEMENT, gait(character, held, flesh, legs or character.maps).movement + bonus.movement)
    guard = desire if SHEET_DEFENSE in options else reaction
    return Stats(
        movement=movement,
        initiative=reaction - flesh + bonus.initiative,
        attack=rounded(desire + mind, 5) + movement + bonus.attack,
        defense=rounded(guard + mind + movement, 5) + bonus.defense,
        toughness=max(0, rounded(desire + vigor, 5) + flesh + bonus.toughness),
        recovery=rounded(vigor, 10),
        movement_force=movement_force(character.weight + held.carried, held.mount.speed if held.mount else movement),
        damage_force=damage_force(held.in_hand, kit),
        wielding_rate=wielding_rate(held.in_hand, movement),
    )


_derived = lru_cache(maxsize=1024)(derive)


def stats_with(view: View, unit: str, kit: Kit | None = None, effects: Effects | None = None) -> Stats:
    """A unit's numbers as they would be with another kit, or other skills in force."""
    kit, effects = kit or view.get(unit, Kit), effects or view.get(unit, Effects)
    return _derived(view.get(unit, Character), kit, effects, view.setup.options, view.get(unit, Stamina).legs)


def lapsed_by(view: View, second: int) -> dict[str, tuple[Effects, Stats]]:
    """For each unit that loses an effect before a second of the battle: those that it keeps, and its numbers then."""
    losing = [(unit, own) for unit, own in view.each(Effects) if own.held and min(e.until for e in own.held) < second]
    changed = ((unit, own.without(lambda effect: effect.until < second)) for unit, own in losing)
    return {unit: (effects, stats_with(view, unit, effects=effects)) for unit, effects in changed}


def refresh(state: State, unit: str, *changed: Component) -> None:
    """Put components that the derived numbers come from, and work those out again."""
    for component in changed:
        state.put(unit, component)
    state.put(unit, stats_with(state, unit))


def fresh_unit(character: Character, caps: Points | None = None) -> tuple[Component, ...]:
    """Its components before a battle, unhurt unless `caps` says otherwise."""
    stats = derive(character, Kit(), Effects())
    return character, Caps(caps or character.maps), stats, Kit(), Effects(), Bout(), Stamina()
