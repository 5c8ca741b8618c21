"""The best use of each spell that a caster knows, as things stand."""

from collections.abc import Sequence
from typing import NamedTuple

from game.board.space import Spot
from game.engine.components import Out
from game.engine.dice import mix
from game.engine.tactics.sandbox import Work
from game.rules.dragon.causes import Cause
from game.rules.dragon.components import Magic, Turns
from game.rules.dragon.magic import cast_refusal, cause_of, cost_of, gift_for, spells_of
from game.rules.dragon.model import Aim, Do, Spell, Who
from game.rules.dragon.odds import chance_undispelled
from game.rules.dragon.orders import Cast
from game.rules.dragon.tactics.boons import does
from game.rules.dragon.tactics.consequences import Consequences
from game.rules.dragon.tactics.ground import VICTORY, Ground
from game.rules.dragon.tactics.outlook import Outlook

_AGAIN = 0.9  # what a second casting of damage is worth, of the first
_SUBTLE = (Do.GRANT, Do.SHARE, Do.SEND, Do.BURY, Do.FLEE)  # these neither hurt, heal nor summon
_MOST_CASTINGS = 3
_MOST_TRIED = 3  # targets for a boon or a dragon
_CORNERS = ((0, 0), (-3, 0), (0, -1), (-3, -1), (-1, 0))  # of a dragon, from a foe that is to be under it
_MOST_SENT, _LANDINGS = 2, 16  # the friends, and the squares for each, that are tried for a teleport
_SENT = 0.6  # the share of a teleport's gain that walking would not have brought anyway


class Offer(NamedTuple):
    cast: Cast
    cost: int
    value: float
    is_attack: bool

    @property
    def is_dragon(self) -> bool:
        return isinstance(self.cast.target, Spot)


class Offers:
    def __init__(self, outlook: Outlook, consequences: Consequences, seed: int, purse: int) -> None:
        """A spell that costs more than the `purse` is only a prospect, and is tried on its likeliest target alone."""
        self._purse = purse
        self._outlook, self._consequences, self._seed = outlook, consequences, seed
        self._box, self._unit = outlook.box, outlook.unit
        self._sendings: dict[str, float] = {}

    def within(self, points: int, is_glance: bool = False) -> Work[list[Offer]]:
        """Those that are worth something and cost no more than this. A glance passes over the subtle ones."""
        box, unit, offers = self._box, self._unit, []
        with box.trial():
            box.put(unit, Magic(points, None, box.get(unit, Magic).spent))
            for spell in self._distinct():
                if is_glance and does(spell.effects, *_SUBTLE):
                    continue
                # One that costs nothing by itself could be cast for ever.
                if cost_of(box, unit, spell) <= points and (spell.cost or gift_for(box, unit, spell)):
                    offers += yield from self._offers(spell)
        return offers

    def _distinct(self) -> list[Spell]:
        """One of each set that differ only in colour. Boons of different names add up, so they all count."""
        box, unit, alike = self._box, self._unit, dict[object, list[Spell]]()
        for spell in spells_of(box, unit):
            kind = cost_of(box, unit, spell), spell.per_health, spell.aim, spell.effects
            alike.setdefault(spell.name if does(spell.effects, Do.GRANT, Do.SHARE) else kind, []).append(spell)
        whim = mix(self._seed, box.clock.round)
        return [twins[whim % len(twins)] for twins in alike.values()]

    def _offers(self, spell: Spell) -> Work[list[Offer]]:
        """The best at each price. Only they are put to the rules, which is slow."""
        box, unit, weighed = self._box, self._unit, []
        for cast in (Cast(unit, spell.name, target=target) for target in self._targets(spell)):
            cause = cause_of(box, cast)
            if (value := (yield from self._value(spell, cause))) > 0:
                cost, is_attack = cost_of(box, unit, spell, cause.target), does(spell.effects, Do.HURT, Do.STRIKE)
                weighed.append(Offer(cast, cost, value * float(chance_undispelled(box, spell, cause)), is_attack))
            yield
        best: dict[int, Offer] = {}
        for offer in sorted(weighed, key=lambda offer: -offer.value):
            if offer.cost not in best and not cast_refusal(box, offer.cast):
                best[offer.cost] = offer
        return [again for offer in best.values() for again in self._repeats(spell, offer)]

    def _targets(self, spell: Spell) -> Sequence[str | Spot | None]:
        box, unit, outlook = self._box, self._unit, self._outlook
        stakes, foes = outlook.appraisal.stakes, outlook.foes[unit]
        own = [each for each in outlook.bodies if box.controller(each) == box.controller(unit)]
        is_slow = does(spell.effects, Do.GRANT, Do.SHARE)  # each boon needs a trial
        most = _MOST_TRIED if cost_of(box, unit, spell) <= self._purse else 1
        match spell.aim:
            case Aim.NONE:
                return [None]
            case Aim.DEAD | Aim.HURT_OR_LATELY_DEAD:
                return [each for each in stakes if spell.aim is not Aim.DEAD or box.has(each, Out)]
            case Aim.TILE:
                prey = sorted(foes, key=lambda foe: outlook.appraisal.worth(foe, 1))[:most]
                cells = ((x + dx, y + dy) for x, y, _ in map(box.spot, prey) for dx, dy in _CORNERS)
                return [*dict.fromkeys(spot for cell in cells for spot in box.board.surfaces(*cell)[-1:])]
            case Aim.FRIEND if does(spell.effects, Do.SEND):
                return sorted(own, key=self._restlessness, reverse=True)[: min(most, _MOST_SENT)]
            case Aim.ENEMY_ARMY:
                return list({box.controller(foe): foe for foe in reversed(foes)}.values())
        units = own if spell.aim is Aim.FRIEND else foes
        return sorted(units, key=self._involvement, reverse=True)[:most] if is_slow else units

    def _involvement(self, unit: str) -> float:
        outlook = self._outlook
        hunters = (foe for foe in outlook.foes[unit] if unit in outlook.marks(foe)[:1])
        return abs(outlook.output(unit)) + sum(abs(outlook.output(foe)) for foe in hunters) / 2

    def _restlessness(self, unit: str) -> tuple[bool, float]:
        """How much it may want to be elsewhere: for a goal, to join the fight, or to get out of one."""
        outlook = self._outlook
        idle = outlook.pace(unit) - abs(outlook.action(unit))
        beset = sum(abs(outlook.blow(foe, unit)) for foe in outlook.foes[unit] if outlook.gap(unit, foe) == 1)
        is_runner = unit in outlook.mission.key_units and bool(outlook.mission.exits)
        return is_runner, abs(outlook.appraisal.stakes[unit]) * (idle + beset / 2)

    def _value(self, spell: Spell, cause: Cause) -> Work[float]:
        sendings = [effect for effect in spell.effects if effect.do is Do.SEND and effect.on is Who.TARGET]
        if spell.cost > self._purse and not self._outlook.mission.exits:
            sendings = []
        value = self._consequences.of((effect for effect in spell.effects if effect not in sendings), cause)
        target = cause.target
        if sendings and target and not (self._box.has(target, Out) or self._box.are_enemies(self._unit, target)):
            if target not in self._sendings:
                self._sendings[target] = yield from self._sending(target)
            value += self._sendings[target]
        return value

    def _sending(self, unit: str) -> Work[float]:
        ground = Ground(self._outlook, self._consequences, unit, self._seed, self._outlook.magic(unit))
        yield from ground.prepare()
        here, spots, left = ground.walker.here, ground.landings(_LANDINGS), self._box.get(unit, Turns).left
        yield from ground.weigh([here, *spots])
        gain = max((ground.rest(spot, left) for spot in spots), default=-VICTORY) - ground.rest(here, left)
        return _SENT * gain

    def _repeats(self, spell: Spell, offer: Offer) -> list[Offer]:
        agains = {Do.HURT: _AGAIN, Do.SUMMON: self._outlook.appraisal.temper.crowding}
        # Any other spell is taken to add nothing to itself, until it has been tried.
        again = 0.0 if offer.is_dragon else min(agains.get(effect.do, 0.0) for effect in spell.effects)
        return [offer._replace(value=offer.value * again**nth) for nth in range(_MOST_CASTINGS if again else 1)]
