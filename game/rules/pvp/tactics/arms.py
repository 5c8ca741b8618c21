"""What a unit's commands could do to an enemy, wherever the two stand. Quick estimates; `shots` is exact."""

from typing import NamedTuple

from game.engine.view import View
from game.rules.pvp.accuracy import chance_to_land
from game.rules.pvp.aiming import part_named
from game.rules.pvp.body import can_fight
from game.rules.pvp.components import Activity, Body, Phase, Stores
from game.rules.pvp.fitness import afflictions_of, full_mp
from game.rules.pvp.legality import MOST_SECONDARIES, rank_refusal, supply_refusal
from game.rules.pvp.model import STAMINA, TENTHS, Afflict, Bar, Command, FromBehind, Sheet, Still, TargetIs, Unseen
from game.rules.pvp.routes import mp_to_move
from game.rules.pvp.tactics.sandbox import Sandbox, by_condition
from game.rules.pvp.worth import expected_loss, ranked_aims

_HINDRANCE = 0.05  # for a hostile effect other than damage
_PASSING = ("not-equipped", "barred")  # refusals that one Secondary, or time, will lift
_NOW_AND_THEN = 0.5


class Habit(NamedTuple):
    uses: int
    """In one move."""
    pace: float
    """The share of its moves in which the unit could make them."""


def most_uses(view: View, unit: str, command: Command, activity: Activity) -> int:
    """How often in a row the move's limits and the unit's stores allow a command.

    The rules set no limit on Tertiaries, so each is held to that on Secondaries, or a free one would never stop.
    """
    amounts = view.get(unit, Stores).amounts
    uses, limit = 0, MOST_SECONDARIES - activity.used.count((command.name, command.rank))
    while uses < limit and not rank_refusal(view, activity, command.name, command.rank):
        if any(amounts[cost.stock] < cost.amount * (uses + 1) for cost in command.costs):
            break
        # The last point of Stamina is kept, since a wounded unit with none is out.
        if any(cost.stock == STAMINA and amounts[STAMINA] == cost.amount * (uses + 1) for cost in command.costs):
            break
        activity = Activity(activity.phase, (*activity.used, (command.name, command.rank)))
        uses += 1
    return uses


def punch(view: View, command: Command, victim: str, uses: int = 1) -> float:
    """The worth that a hostile command takes from a victim, at its best part."""
    anatomy, body = view.get(victim, Sheet).anatomy, view.get(victim, Body)
    if any(isinstance(need, TargetIs) and need.nature is not anatomy.nature for need in command.conditions):
        return 0.0
    hinders = any(
        not effect.on_self and not (isinstance(effect, Afflict) and effect.ailment.only not in (None, anatomy.nature))
        for effect in command.effects
    )
    hindrance = _HINDRANCE * chance_to_land(command.accuracy) if hinders and command.is_hostile else 0.0
    if not (attack := command.attack):
        return hindrance
    part = part_named(view, victim, attack.part) if attack.part else None
    if attack.blow.everywhere or part is not None:
        return hindrance + expected_loss(anatomy, body, attack.blow, part, command.accuracy, uses)
    return hindrance + next((loss for loss, _ in ranked_aims(anatomy, body, attack.blow, command.accuracy, uses)), 0.0)


def is_at_hand(view: View, unit: str, command: Command) -> bool:
    refusal = supply_refusal(view, unit, command)
    return not command.manual and (refusal is None or refusal.reason in _PASSING)


@by_condition
def arsenal(box: Sandbox, unit: str) -> dict[Command, int]:
    """The hostile Active commands that a unit could give in its next move, each with how often."""
    with box.trial():
        box.begin_turn(unit)
        hostile = (command for command in box.get(unit, Sheet).commands if command.is_hostile and not command.trigger)
        fresh = Activity(Phase.MOVEMENT)
        return {c: uses for c in hostile if is_at_hand(box, unit, c) and (uses := most_uses(box, unit, c, fresh))}


@by_condition
def repertoire(box: Sandbox, unit: str) -> dict[Command, Habit]:
    """Its arsenal over the next few moves, and so with the weapons that it must first reload."""
    sheet, amounts, ready = box.get(unit, Sheet), box.get(unit, Stores).amounts, arsenal(box, unit)
    refills, found = _refills(box, unit), {}
    for command in (c for c in sheet.commands if c.is_hostile and not (c.trigger or c.manual)):
        uses = ready.get(command, 1)
        short = {c.stock for c in command.costs if amounts[c.stock] < 2 * uses * c.amount} - {STAMINA}
        if command in ready or (short and short <= refills):
            is_rare = short or command.time or any(isinstance(c, FromBehind | Unseen) for c in command.conditions)
            found[command] = Habit(uses, _NOW_AND_THEN if is_rare else 1.0)
    return found


@by_condition
def stride(box: Sandbox, unit: str) -> int:
    """The whole MP that a unit could walk in its next move."""
    with box.trial():
        box.begin_turn(unit)
        return min(full_mp(box, unit), mp_to_move(box, unit)) // TENTHS


def bars_next_move(view: View, unit: str) -> set[Bar]:
    return {bar for held in afflictions_of(view, unit).held if held.turns != 0 for bar in held.ailment.bars}


@by_condition
def is_armed(box: Sandbox, unit: str) -> bool:
    """Whether the unit could attack now, or once it has reloaded, recovered or changed its mode."""
    sheet, amounts = box.get(unit, Sheet), box.get(unit, Stores).amounts
    refills = _refills(box, unit)

    def can_pay(command: Command) -> bool:
        return all(
            amounts[cost.stock] >= cost.amount or cost.stock in refills or sheet.stocks[cost.stock].regain
            for cost in command.costs
        )

    def has_means(command: Command) -> bool:
        refusal = supply_refusal(box, unit, command)
        if refusal is None or refusal.reason != "cannot-pay":
            return refusal is None or refusal.reason != "unable"
        # With every cost met, what it lacks is the weapon itself.
        return can_pay(command) and (
            bool(command.trait_costs) or any(amounts[c.stock] < c.amount for c in command.costs)
        )

    return can_fight(box, unit) and any(c.is_hostile and not c.manual and has_means(c) for c in sheet.commands)


def _refills(box: Sandbox, unit: str) -> set[int]:
    commands = box.get(unit, Sheet).commands
    return {stock for c in commands if c.refills and is_at_hand(box, unit, c) for stock in c.refills}


def needs_stillness(command: Command) -> bool:
    return Still() in command.conditions
