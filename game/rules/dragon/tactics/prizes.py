"""Whether a foe that is further off is worth the walk. A fight lasts many rounds, so a better target stays better."""

from typing import NamedTuple

from game.rules.dragon.components import Vitals
from game.rules.dragon.legality import missile_range
from game.rules.dragon.model import Result
from game.rules.dragon.routes import STRIDE
from game.rules.dragon.tactics.outlook import Outlook, moves_to_cover
from game.rules.dragon.zones import zone_of

_MOST_TRIED = 6


class Prize(NamedTuple):
    foe: str
    pull: float
    """What each square nearer to it is worth."""


def prize_of(outlook: Outlook, unit: str) -> Prize | None:
    """None if it does best to fight what is at hand."""
    box, appraisal = outlook.box, outlook.appraisal
    horizon, result = appraisal.temper.horizon, appraisal.arms[unit][0]
    foes = [foe for foe in outlook.foes[unit] if appraisal.stakes[foe] < 0 and not outlook.is_dragon(foe)]
    if not horizon or len(foes) < 2:
        return None
    reach = missile_range(box, unit)[-1] if result is Result.MISSILE else STRIDE
    usual, taken = outlook.blow(unit, foes[0], result), box.occupants()
    beside = [foe for foe in foes if outlook.gap(unit, foe) == 1]
    parting = sum(outlook.blow(foe, unit) for foe in beside)

    def surplus(foe: str) -> float:
        """Over spending every action on the nearest."""
        gain, gap = outlook.blow(unit, foe, result), outlook.gap(unit, foe)
        is_ringed = result is Result.MELEE and gap > 1 and all(spot in taken for spot in zone_of(box, foe))
        if gain <= usual or gain <= 0 or is_ringed:
            return 0.0
        moves = moves_to_cover(gap - reach) - moves_to_cover(outlook.gap(unit, foes[0]) - reach)
        blows = min(horizon - moves, appraisal.losing(foe, {box.get(foe, Vitals).hp: 1.0}) / gain)
        is_at_hand = gap <= (reach if result is Result.MISSILE else 1)
        return blows * (gain - usual) - moves * usual + parting * (not is_at_hand)

    surpluses = {foe: surplus(foe) for foe in sorted(foes, key=appraisal.hit_point, reverse=True)[:_MOST_TRIED]}
    best = max(surpluses, key=surpluses.__getitem__)
    if surpluses[best] <= 0 or outlook.gap(unit, best) <= (reach if result is Result.MISSILE else 1):
        return None
    squares = min(STRIDE, outlook.gap(unit, best) - (reach if result is Result.MISSILE else 1))
    return Prize(best, (outlook.blow(unit, best, result) - parting) / max(2, squares))
