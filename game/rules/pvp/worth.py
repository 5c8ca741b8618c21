"""What a body is worth in a fight, and so what an attack on it is worth. All of it comes from the sheet's data."""

from functools import lru_cache

from game.rules.pvp.accuracy import Accuracy, total_hits
from game.rules.pvp.body import injuries, vital_parts
from game.rules.pvp.components import Body, unhurt
from game.rules.pvp.damage import behind, strike, struck_parts
from game.rules.pvp.model import Anatomy, Blow, Consequence

_ALIVE = 0.35  # a unit on its last DP still fights, so the killing blow is worth this much more
_IMPAIRED = 0.85  # what is left of a unit's use after each Critical line that takes a command or a trait
_WEAKEST_PARTS = 3  # besides vital ones, how many parts are worth weighing as an aim


@lru_cache(maxsize=4096)
def worth(anatomy: Anatomy, body: Body) -> float:
    """From 1, unhurt, to 0, dead."""
    hurts, whole = injuries(anatomy, body), unhurt(anatomy)
    if hurts.cause(Consequence.KILL):
        return 0.0
    ability = 0.15 if hurts.cause(Consequence.NO_FIGHT) else 0.85 if hurts.cause(Consequence.NO_RELOAD) else 1.0
    ability *= max(0.6, 1 - hurts.mp_penalty / 100) * 0.95**hurts.open_wounds
    ability *= _IMPAIRED ** sum(critical.consequence is Consequence.IMPAIR for critical in hurts.criticals)
    bulk = (sum(body.flesh) + sum(body.armor)) / (sum(whole.flesh) + sum(whole.armor))
    return ability * (_ALIVE + 0.6 * _hardiness(anatomy, body) / _hardiness(anatomy, whole) + 0.05 * bulk)


def _hardiness(anatomy: Anatomy, body: Body) -> float:
    """About the damage that it would take to kill: a smooth minimum, so that every vital part counts a little."""
    efforts = [body.armor[part] + body.flesh[part] / 2 for part in vital_parts(anatomy) if body.flesh[part]]
    return float(sum(effort**-3 for effort in efforts) ** (-1 / 3)) if efforts else 1.0


@lru_cache(maxsize=4096)
def expected_loss(anatomy: Anatomy, body: Body, blow: Blow, part: int | None, accuracy: Accuracy, uses: int) -> float:
    """The worth that `uses` of an attack take from a body, on average, by the exact odds."""
    before, parts = worth(anatomy, body), struck_parts(anatomy, part)
    return sum(
        chance * (before - worth(anatomy, strike(anatomy, body, blow, parts, hits)))
        for hits, chance in total_hits(accuracy, uses).items()
        if hits
    )


@lru_cache(maxsize=1024)
def ranked_aims(anatomy: Anatomy, body: Body, blow: Blow, accuracy: Accuracy, uses: int) -> list[tuple[float, int]]:
    """The parts worth aiming at, each with its expected loss, best first."""
    lost, vital = injuries(anatomy, body).lost, vital_parts(anatomy)
    left = [part for part in range(len(anatomy.parts)) if part not in lost]
    fleshed = sorted((part for part in left if body.flesh[part]), key=lambda p: body.armor[p] + body.flesh[p] / 2)
    candidates = {*fleshed[:_WEAKEST_PARTS], *(part for part in left if behind(anatomy, part, blow) in vital)}
    losses = [(expected_loss(anatomy, body, blow, part, accuracy, uses), part) for part in sorted(candidates)]
    return sorted(losses, key=lambda pair: -pair[0])
