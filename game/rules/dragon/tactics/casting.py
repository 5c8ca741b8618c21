"""A caster's plans once it has its points, and what rolling for them is worth."""

from collections.abc import Iterator
from functools import partial

from game.engine.components import Stance
from game.engine.orders import End, Standing
from game.engine.tactics.plans import Plan
from game.engine.tactics.sandbox import Work
from game.rules.dragon.components import Magic
from game.rules.dragon.legality import action_refusal
from game.rules.dragon.magic import cost_of, most_kept, purse, spells_of
from game.rules.dragon.model import Result
from game.rules.dragon.orders import CHOICES, Conjure
from game.rules.dragon.tactics.budget import Basket, Budget
from game.rules.dragon.tactics.consequences import Consequences
from game.rules.dragon.tactics.gists import casting_gist
from game.rules.dragon.tactics.known_rolls import PLAIN
from game.rules.dragon.tactics.offers import Offers
from game.rules.dragon.tactics.outlook import Outlook
from game.rules.dragon.traits import codex_of

_MOST_POINTS = 20  # that are budgeted at once
_OTHER_SPELLS = 2  # the plans besides the best and casting nothing
_ENOUGH = 0.5  # of the usual worth of magic: if a glance finds so much, the subtle spells are not looked at


class Caster:
    def __init__(self, outlook: Outlook, consequences: Consequences, seed: int) -> None:
        self._outlook, self._consequences, self._seed = outlook, consequences, seed
        self._box, self._unit = outlook.box, outlook.unit
        self.hope = ""
        """What an action of magic is for, once `rolling` has been run."""

    def plans(self) -> Iterator[Plan | None]:
        box, unit, points = self._box, self._unit, purse(self._box, self._unit)
        if all(cost_of(box, unit, spell) > points for spell in spells_of(box, unit)):
            yield self._plan(Basket(0.0))
            return
        yield from self._outlook.survey()
        budget = yield from self._budget(points, self._outlook.style.is_beginner)
        yield self._plan(Basket(budget.keeping(points)))
        if (best := budget.best(points)).offers:
            yield self._plan(best)
        if self._outlook.style.breadth > 1:
            yield from map(self._plan, budget.others(points, best)[:_OTHER_SPELLS])

    def rolling(self) -> Work[float]:
        """An action of magic."""
        outlook, unit = self._outlook, self._unit
        if action_refusal(self._box, unit, Conjure):
            return 0.0
        budget = yield from self._budget(0, is_glance=True)
        if (spells := budget.rolling()) < _ENOUGH * outlook.magic(unit) and not outlook.style.is_beginner:
            budget = yield from self._budget(0, is_glance=False)
            spells = budget.rolling()
        roll = outlook.appraisal.roll(unit, PLAIN[Result.MAGIC])
        spell = budget.likeliest() if outlook.style.breadth > 1 else ""
        self.hope = f"rolls about {roll.mean:.1f} spell points" + f", most likely for {spell}" * bool(spell)
        return max(0.0, spells + (self._consequences.icons(roll, unit) if outlook.foes[unit] else 0.0))

    def _plan(self, basket: Basket) -> Plan:
        """Hexes come first, since they may weaken the saves against the rest."""
        box, unit = self._box, self._unit
        casts = tuple(offer.cast for offer in sorted(basket.offers, key=lambda offer: (offer.is_attack, -offer.value)))
        magic = box.get(unit, Magic)
        left = magic.points - sum(offer.cost for offer in basket.offers)
        kept = min(left, most_kept(box, unit)) if magic.cantrip is None else 0
        effects = (each for cast in casts for each in codex_of(box).spell_named[cast.spell].effects)
        must_ask = box.stance(unit, CHOICES) is not Stance.ASK and any(each.shared_hex for each in effects)
        orders = (*[Standing(unit, CHOICES, Stance.ASK)] * must_ask, *casts)
        return Plan(orders or (End(unit),), basket.value, partial(casting_gist, self._outlook, casts, kept))

    def _budget(self, now: int, is_glance: bool) -> Work[Budget]:
        """For a unit that may spend so many points `now`."""
        box, unit, points = self._box, self._unit, now
        if box.get(unit, Magic).cantrip is None:  # what it keeps is judged by what the next roll would then buy
            rolled = max(self._outlook.appraisal.roll(unit, PLAIN[Result.MAGIC]).totals)
            points = max(points, most_kept(box, unit) + rolled)
        most = min(points, max(_MOST_POINTS, now))
        offers = yield from Offers(self._outlook, self._consequences, self._seed, now).within(most, is_glance)
        return Budget(self._outlook, offers, most)
