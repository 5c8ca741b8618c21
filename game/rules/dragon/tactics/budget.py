"""Which spells to buy with so many points, and how many to keep for a dearer one."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from game.rules.dragon.components import Magic
from game.rules.dragon.harm import Harm
from game.rules.dragon.magic import most_kept
from game.rules.dragon.model import Flag, Result
from game.rules.dragon.rolls import Purpose
from game.rules.dragon.tactics.appraisal import SPELL_POINT
from game.rules.dragon.tactics.offers import Offer
from game.rules.dragon.tactics.outlook import Outlook
from game.rules.dragon.traits import has_flag

_LATER = 0.75  # what a spell is worth at the next casting, of one now
_IN_HAND = 0.15  # the least that a kept point is worth, of its usual worth


class Basket(NamedTuple):
    value: float
    offers: tuple[Offer, ...] = ()


class Budget:
    def __init__(self, outlook: Outlook, offers: Sequence[Offer], most: int) -> None:
        """It can be asked about any number of points, but spends at `most` so many."""
        box, unit = outlook.box, outlook.unit
        self._magic, self._roll = box.get(unit, Magic), outlook.appraisal.roll(unit, Purpose(Result.MAGIC))
        self._offers, self._baskets = offers, _baskets(offers, most)
        self._backlash = [0.0] * (most + 1)
        if has_flag(box, unit, Flag.BACKLASH):
            harms = [outlook.appraisal.suffering(unit, Harm(self._magic.spent + cost)) for cost in range(most + 1)]
            self._backlash = [harm - harms[0] for harm in harms]
        least = _IN_HAND * SPELL_POINT * outlook.rate(unit)
        kept = range(most_kept(box, unit) + 1 if self._magic.cantrip is None else 1)
        thrift, plain = outlook.style.thrift, self._next(0)
        worths = (max(least * points, _LATER * (self._next(points) - plain)) for points in kept)
        self._keeping = [thrift * worth for worth in worths]

    def _next(self, kept: int) -> float:
        """The spells that the next roll would buy."""
        most = len(self._baskets) - 1
        return sum(chance * self._baskets[min(most, kept + total)].value for total, chance in self._roll.totals.items())

    def keeping(self, points: int) -> float:
        return self._keeping[min(points, len(self._keeping) - 1)]

    def best(self, points: int) -> Basket:
        """Its value counts the points that are left over."""
        baskets = enumerate(self._baskets[: points + 1])
        whole = (Basket(b.value + self._backlash[cost] + self.keeping(points - cost), b.offers) for cost, b in baskets)
        return max(whole, key=lambda basket: basket.value)

    def others(self, points: int, best: Basket) -> list[Basket]:
        """Each spell that is not in the `best`, cast alone. The better come first."""
        seen, found = {offer.cast.spell for offer in best.offers}, []
        for offer in sorted(self._offers, key=lambda offer: -offer.value):
            if offer.cost <= points and offer.cast.spell not in seen:
                seen.add(offer.cast.spell)
                rest = self._backlash[offer.cost] + self.keeping(points - offer.cost)
                found.append(Basket(offer.value + rest, (offer,)))
        return sorted(found, key=lambda basket: -basket.value)

    def likeliest(self) -> str:
        """The spell that the next roll is most likely to buy, if it buys any."""
        chances: dict[str, float] = defaultdict(float)
        for total, chance in self._roll.totals.items():
            for spell in dict.fromkeys(offer.cast.spell for offer in self.best(self._magic.points + total).offers):
                chances[spell] += chance
        return max(chances, key=chances.__getitem__, default="")

    def rolling(self) -> float:
        """An action of magic."""
        kept = self._magic.points
        mean = sum(chance * self.best(kept + total).value for total, chance in self._roll.totals.items())
        return mean - self.keeping(kept)


def _baskets(offers: Sequence[Offer], most: int) -> list[Basket]:
    """The best for each number of points, by the usual knapsack."""
    best = [Basket(0.0)] * (most + 1)
    for offer in offers:
        for points in range(most, offer.cost - 1, -1):
            rest = best[points - offer.cost]
            # Two dragons would only fight each other.
            is_second = offer.is_dragon and any(other.is_dragon for other in rest.offers)
            if rest.value + offer.value > best[points].value and not is_second:
                best[points] = Basket(rest.value + offer.value, (*rest.offers, offer))
    return best
