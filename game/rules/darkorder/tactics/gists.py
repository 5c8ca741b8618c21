"""What a plan comes to: whom it hurts or helps, what it risks, and what else it is for."""

from collections.abc import Iterator, Sequence

from game.board.space import Spot
from game.board.squares import squares_apart
from game.engine.english import listed
from game.engine.tactics.errands import ASIDE, errand
from game.engine.tactics.plans import Gist
from game.rules.darkorder.model import Boon, Do, Power
from game.rules.darkorder.orders import Hide, Search
from game.rules.darkorder.tactics.appraisal import Appraisal
from game.rules.darkorder.tactics.deeds import Deed
from game.rules.darkorder.tactics.ground import Ground

_PURPOSES = {
    Do.CLEANSE: "lifts the curses on {whom}",
    Do.FRIGHTEN: "may put {whom} to flight",
    Do.HIDE: "hides {whom}",
    Do.PUSH: "pushes {whom} back",
    Do.RESTORE: "restores the magic of {whom}",
    Do.REVEAL: "shows what is hidden there",
}


def _of_boon(boon: Boon, is_curse: bool) -> str:
    if boon.stuns or boon.roots:
        return "may stun {whom}" if boon.stuns else "may pin {whom} in place"
    if boon.health:
        return "may poison {whom}" if boon.health < 0 else "mends {whom} over the next turns"
    return "may weaken {whom}" if is_curse else "strengthens {whom}"


class Gists:
    def __init__(self, appraisal: Appraisal, ground: Ground) -> None:
        self._appraisal, self._ground, self._unit = appraisal, ground, appraisal.unit

    def of(self, end: Spot, deeds: Sequence[tuple[Deed, Spot]] = ()) -> Gist:
        """Each deed is given with where it is done."""
        harms, kills, purposes = dict[str, float](), dict[str, float](), list[str]()
        for deed, stand in deeds:
            wounds = deed.wounds(stand)
            for victim, (harm, kill) in wounds.items():
                if harm:
                    harms[victim] = min(1.0, harms.get(victim, 0.0) + harm)
                    kills[victim] = min(max(0.0, harms[victim]), 1 - (1 - kills.get(victim, 0.0)) * (1 - kill))
            purposes += self._purposes(deed.power, list(wounds)) if deed.power else self._plain_purpose(deed)
        motive = listed(list(dict.fromkeys(purposes))) if purposes else "" if harms else self._errand(end)
        cover = deeds[-1][0].cover if deeds else 0.0
        danger, sequel = self._ground.life_at_risk(end), -self._ground.fear(end)
        return Gist(end, harms, kills, danger, sequel, motive=motive, cover=cover)

    def _plain_purpose(self, deed: Deed) -> Iterator[str]:
        if isinstance(deed.order, Hide):
            yield f"hides, with a chance of {deed.cover:.0%}"
        elif isinstance(deed.order, Search) and self._ground.is_searching:
            yield "searches for the enemy"

    def _purposes(self, power: Power, touched: list[str]) -> Iterator[str]:
        names = [
            "itself" if each == self._unit else each for each in touched if each != self._unit or not power.is_hostile
        ]
        for effect in power.effects:
            is_curse = power.is_hostile and not effect.on_self
            purpose = _of_boon(effect.boon, is_curse) if effect.boon else _PURPOSES.get(effect.do)
            if purpose:
                whom = "itself" if effect.on_self or not names else listed(names)
                yield purpose.format(whom=whom)

    def _errand(self, end: Spot) -> str:
        appraisal, ground = self._appraisal, self._ground
        here, foes = appraisal.spots[self._unit], appraisal.foes[self._unit]

        def otherwise() -> str:
            if foes and squares_apart(end, appraisal.spots[foes[0]]) > appraisal.gap(self._unit, foes[0]):
                return f"backs away from {foes[0]}"
            return "takes cover" if ground.life_at_risk(end) < ground.life_at_risk(here) else ASIDE

        gains = end != here and ground.to_go(end) < ground.to_go(here)
        mark = min(ground.hunted if gains else (), key=lambda foe: squares_apart(end, appraisal.spots[foe]), default="")
        return errand(
            appraisal.mission,
            [end],
            stays=end == here,
            is_onward=gains,
            mark=mark,
            is_seeking=not mark,
            otherwise=otherwise,
        )
