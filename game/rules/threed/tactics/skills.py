"""What a skill or an item is worth, apart from any blow: its effect is put on a unit, and the outlook read again."""

from msgspec.structs import replace

from game.engine.mechanics.timeline import SECONDS
from game.engine.tactics.sandbox import Sandbox
from game.rules.threed.checks import skill_check
from game.rules.threed.components import Caps, Effect, Effects, Idle
from game.rules.threed.deeds import Deed, card_of, caught
from game.rules.threed.model import Bonus, Character, Item, Skill
from game.rules.threed.numbers import refresh
from game.rules.threed.steps.tasks import Task
from game.rules.threed.tactics.harm import chance, drained, life, restored
from game.rules.threed.tactics.outlook import Outlook

_FORESIGHT = 3 * SECONDS
_THRIFT = 0.4  # the share of an item's full effect that it is worth to keep
_HEALING = 0.7  # what life given back is worth, against life taken from a foe


class Skills:
    def __init__(self, box: Sandbox, unit: str, outlook: Outlook) -> None:
        self._box, self._unit, self._outlook = box, unit, outlook
        self._origin = box.clock.round * SECONDS
        self._gains: dict[tuple[str, str, int], float] = {}

    def worth(self, deed: Deed, since: int) -> float:
        """For a deed whose effect holds from a second on. A spell's drain is counted with its blow."""
        box, unit, outlook = self._box, self._unit, self._outlook
        card = card_of(box, unit, deed)
        if any(task.deed == deed and not box.are_enemies(unit, other) for other, task in box.each(Task)):
            return 0.0  # a friend is seeing to it
        if isinstance(card, Item):
            kept = outlook.style.thrift * _THRIFT * _HEALING * card.heal / life(box.get(deed.target, Character).maps)
            return self._healing(deed.target, card.heal) - kept
        if not isinstance(card, Skill) or not (card.heal or card.delay or card.one_blow or card.bonus != Bonus()):
            return 0.0
        gain = sum(self._gain(card, other, since) for other in caught(box, unit, deed))
        cost = 0.0 if card.damage_force else outlook.price(unit, drained(box.get(unit, Caps).points, card.drain))
        return gain and gain * chance(skill_check(box, unit, card).target) - cost

    def _healing(self, unit: str, amount: int) -> float:
        caps, maps = self._box.get(unit, Caps).points, self._box.get(unit, Character).maps
        return _HEALING * self._outlook.worth[unit] * restored(caps, maps, amount)

    def _gain(self, skill: Skill, other: str, since: int) -> float:
        if (skill.name, other, since) not in self._gains:
            gain = self._healing(other, skill.heal) if skill.heal else 0.0
            if skill.delay:
                gain += self._stagger(other, since, skill.delay)
            if skill.one_blow or skill.bonus != Bonus():
                gain += self._effect(skill, other, since)
            self._gains[skill.name, other, since] = -gain if self._box.are_enemies(self._unit, other) else gain
        return self._gains[skill.name, other, since]

    def _stagger(self, other: str, since: int, delay: int) -> float:
        box, seconds = self._box, range(since, SECONDS)
        before, idle = self._outlook.balance(other, seconds), box.find(other, Idle) or Idle(0)
        with box.trial():
            box.put(other, Idle(max(self._origin + since + delay - 1, idle.until), idle.lost + delay))
            return self._outlook.balance(other, seconds) - before

    def _effect(self, skill: Skill, other: str, since: int) -> float:
        box, held = self._box, self._box.get(other, Effects).held
        if any(each.skill.name == skill.name or (each.skill.sweep and skill.sweep) for each in held):
            return 0.0
        stop = SECONDS if skill.duration is None else since + skill.duration if skill.duration else 2 * SECONDS
        seconds, most = range(since, min(stop, _FORESIGHT)), 1 if skill.one_blow else _FORESIGHT
        with box.trial():
            if other == self._unit:  # it is busy with the skill until then
                box.put(other, replace(box.find(other, Idle) or Idle(0), until=self._origin + since - 1))
            before = self._outlook.balance(other, seconds, most)
            refresh(box, other, Effects((*held, Effect(skill, self._origin + stop))))
            return self._outlook.balance(other, seconds, most) - before
