"""What a plan comes to: whom it hurts or helps, what it risks, and what else it is for."""

from collections.abc import Sequence

from game.board.space import Spot, footprint
from game.engine.components import Position
from game.engine.english import counted, listed
from game.engine.orders import Order
from game.engine.tactics.errands import ASIDE, errand
from game.engine.tactics.plans import Gist
from game.engine.tactics.sandbox import Sandbox, finished
from game.rules.threed.checks import skill_check
from game.rules.threed.components import Caps
from game.rules.threed.deeds import Deed, Kind, blow_of, card_of, caught, deed_of, is_instant
from game.rules.threed.model import Bonus, Character, Item, Skill
from game.rules.threed.ranges import feet
from game.rules.threed.tactics.ground import Ground
from game.rules.threed.tactics.harm import chance, restored
from game.rules.threed.tactics.ideas import Idea
from game.rules.threed.tactics.outlook import Outlook


class Gists:
    def __init__(self, box: Sandbox, outlook: Outlook, ground: Ground) -> None:
        self._box, self._unit, self._outlook, self._ground = box, outlook.unit, outlook, ground

    def of(self, idea: Idea, orders: Sequence[Order]) -> Gist:
        """A long walk is ordered in stages, and its gist is that of the whole."""
        box, unit, end = self._box, self._unit, idea.walk.end
        standing = finished(self._ground.value(end))
        gist = Gist(end, danger=standing.danger, sequel=-standing.exposure)
        deed = deed_of(box, idea.order) if idea.order else None
        if deed is None:
            return gist._replace(motive=self._evasion(idea) if idea.evades else self._purpose(end))
        if idea.order not in orders:
            aim = "its " + deed.card if deed.is_handling else deed.target
            return gist._replace(motive=f"takes a safer way towards {aim}")
        touched = caught(box, unit, deed, footprint(end, box.get(unit, Position).size))
        gist = gist._replace(busy=int(not is_instant(box, unit, deed)), motive=self._motive(deed, touched))
        if blow := blow_of(box, unit, deed):
            harms = {other: self._outlook.harm(blow, other) for other in touched}
            return gist._replace(
                harms={other: harm.share for other, harm in harms.items()},
                kills={other: harm.kill for other, harm in harms.items()},
            )
        return gist._replace(harms=self._cures(deed, touched))

    def _cures(self, deed: Deed, touched: list[str]) -> dict[str, float]:
        box, card = self._box, card_of(self._box, self._unit, deed)
        if not (deed.kind is Kind.USE and isinstance(card, Skill | Item) and card.heal):
            return {}
        odds = chance(skill_check(box, self._unit, card).target) if isinstance(card, Skill) else 1.0
        shares = (restored(box.get(each, Caps).points, box.get(each, Character).maps, card.heal) for each in touched)
        return {each: -odds * share / (1 - share) for each, share in zip(touched, shares, strict=True)}

    def _motive(self, deed: Deed, touched: list[str]) -> str:
        card, whom = card_of(self._box, self._unit, deed), listed(touched)
        if deed.is_handling:
            return "takes no time, and lightens the load" if deed.kind is Kind.DROP else f"gets the {card.name} back"
        if not isinstance(card, Skill):
            return ""
        if card.delay:
            return f"may cost {whom} {counted(card.delay, 'second')}"
        if card.sweep:
            return f"may spread the next blow over up to {card.sweep} foes"
        if card.one_blow:
            return f"may improve {whom}'s next blow"
        if card.bonus == Bonus():
            return ""
        is_hex = self._box.are_enemies(self._unit, deed.target)
        changed = (name for name in Bonus.__struct_fields__ if getattr(card.bonus, name) * (-1 if is_hex else 1) > 0)
        numbers = listed([name.replace("armor", "armour").title() for name in changed] or ["numbers"])
        return f"may {'lower' if is_hex else 'raise'} the {numbers} of {whom}"

    def _evasion(self, idea: Idea) -> str:
        blows = f"the blow{'s' * (len(idea.evades) > 1)} of {listed(sorted(idea.evades))}"
        return f"gets out of range of {blows}" if idea.walk.feet else f"stays free to dodge {blows}"

    def _purpose(self, end: Spot) -> str:
        box, mission, here = self._box, self._outlook.mission, self._box.spot(self._unit)
        foes, body = self._outlook.foes[self._unit], footprint(end, box.get(self._unit, Position).size)

        def otherwise() -> str:
            if not foes:
                return ASIDE
            there, before = (finished(self._ground.value(spot)).danger for spot in (end, here))
            return "falls back to safer ground" if there < before else "takes up a place for the next round"

        gains = end != here and self._ground.to_go(end) < self._ground.to_go(here)
        hunted = [foe for foe in mission.quarry if foe in foes] or foes
        mark = min(hunted if gains else (), key=lambda foe: feet(end, box.spot(foe)), default="")
        return errand(
            mission, body, stays=end == here, is_onward=gains, mark=mark, is_seeking=not foes, otherwise=otherwise
        )
