"""A unit's strength, from its data alone: how fast it kills, times how long it lasts.

A squad's power grows with both, and with the square of its numbers. So it is the root of that product which adds up.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import inf, sqrt

from game.engine.setup import Profile
from game.rules.pvp.accuracy import chance_to_land
from game.rules.pvp.body import ancestors, open_wounds
from game.rules.pvp.careers.fighters import Fighter
from game.rules.pvp.careers.offence import offence
from game.rules.pvp.careers.yardsticks import VOLLEYS
from game.rules.pvp.model import STAMINA, Blow, Consequence, Loss, Mend, Trigger
from game.rules.pvp.tactics.lives import hits_to_destroy, shields

_SOLDIER = 0.7781  # the stock unit's own measure, which is to be 100
_DECOY = 0.004  # kills a move that one with no attack is worth, for the fire that it draws
_LAST_MOVE = 0.5  # a killing blow is seldom just enough
_LONGEST = 200  # moves that even one whom no yardstick can hurt is taken to last
_GUARDED = 0.45  # the share of attacks that a unit sees coming, and has a Passive left for
_BULK = 0.2  # the share of its toughness that lies in parts which are not vital
_SELF_MENDING = 0.5


def strength(profile: Profile) -> int:
    return strength_of(Fighter.of(profile.components))


@lru_cache(maxsize=512)
def strength_of(fighter: Fighter) -> int:
    if fighter.is_out or fighter.hurts.cause(Consequence.KILL):
        return 0
    return max(1, round(100 * measure(fighter) / _SOLDIER))


def measure(fighter: Fighter) -> float:
    return sqrt((offence(fighter) + _DECOY) * toughness(fighter))


def toughness(fighter: Fighter) -> float:
    """About how many of an enemy's moves it would take to put it out of the fight."""
    sheet, body, lost = fighter.sheet, fighter.body, fighter.hurts.lost
    spare, through = _guards(fighter)
    rates = [hits * through / (_hits_to_stop(fighter, blow) + spare / blow.amount) for blow, hits in VOLLEYS]
    moves = 1 / max(sum(rates) / len(rates), 1 / _LONGEST, 1 / _moves_to_bleed(fighter))
    left = sum(body.flesh[part] + body.armor[part] for part in range(len(body.flesh)) if part not in lost)
    whole = sum(part.flesh + part.armor for part in sheet.anatomy.parts)
    return (moves + _LAST_MOVE) * (1 - _BULK + _BULK * left / whole)


def _hits_to_stop(fighter: Fighter, blow: Blow) -> float:
    """By the easiest of the Critical lines that kill it or leave it unable to fight."""
    anatomy, body, lost = fighter.sheet.anatomy, fighter.body, fighter.hurts.lost

    def efforts(loss: Loss, kills: bool) -> Iterator[float]:
        for part in loss.parts:
            # Only a part's own flesh kills, but for any other line it is lost with what it hangs from.
            ways = [part] if kills else [part, *ancestors(anatomy, part)]
            is_gone = not body.flesh[part] if kills else part in lost
            yield 0 if is_gone else min(hits_to_destroy(anatomy, body, blow, way) for way in ways)

    totals = (
        sum(sorted(efforts(loss, critical.consequence is Consequence.KILL))[: loss.count])
        for critical in anatomy.criticals
        if critical.consequence in (Consequence.KILL, Consequence.NO_FIGHT)
        for loss in critical.losses
    )
    return min(filter(None, totals), default=inf)


def _guards(fighter: Fighter) -> tuple[float, float]:
    """The DP that its shields and its own Passive mending add, and the share of each attack that it fails to avoid."""
    sheet, through = fighter.sheet, 1.0
    usable = [
        (c, share * chance_to_land(c.accuracy)) for c in sheet.commands if c.trigger and (share := fighter.supply(c))
    ]
    raised = {command.guard.shield for command, _ in usable if command.guard}
    spare = _GUARDED * sum(fighter.amounts[shield] for shield in shields(sheet) if shield in raised)
    for command, share in usable:
        if command.guard:
            through *= 1 - _GUARDED * share * min(100, command.guard.percent) / 100
        if command.trigger is not Trigger.ALWAYS:
            spare += _SELF_MENDING * share * sum(each.amount for each in command.effects if isinstance(each, Mend))
    return spare, through


def _moves_to_bleed(fighter: Fighter) -> float:
    sheet = fighter.sheet
    wounds = open_wounds(sheet.anatomy, fighter.body, fighter.stumps)
    drain = wounds * sheet.anatomy.wound_drain - sheet.stocks[STAMINA].regain
    # It bleeds in every round, and is under fire in only some.
    return max(1, fighter.amounts[STAMINA]) / drain / 2 if wounds and drain > 0 else inf
