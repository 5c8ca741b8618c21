"""What to let fall, and what is worth picking up again."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from game.board.space import Spot
from game.engine.tactics.sandbox import Sandbox
from game.rules.threed.components import Kit, Stats
from game.rules.threed.gear import holdings_of, shots_left, tallied
from game.rules.threed.model import Armor, Bonus, Character, Gear, Item, Weapon
from game.rules.threed.numbers import refresh
from game.rules.threed.tactics.outlook import Outlook
from game.rules.threed.tactics.tempo import blows_a_round

_CLEAR_GAIN = 1.1  # by which its odds in a duel must improve, for a unit to part with a shield
SPARE = 0.02  # the worth of having one more thing to throw


class Burdens:
    """It drops no weapon that it can use and takes up nothing else, so the two never undo each other."""

    def __init__(self, box: Sandbox, unit: str, outlook: Outlook) -> None:
        self._box, self._unit, self._outlook = box, unit, outlook

    def to_drop(self) -> Gear | None:
        box, unit = self._box, self._unit
        movement = box.get(unit, Stats).movement
        for card in holdings_of(box, unit).borne:
            if self._is_dead_weight(card):
                with self._with(card.name, -card.count):
                    if box.get(unit, Stats).movement > movement:
                        return card
            elif isinstance(card, Armor) and card.held and unit in self._outlook.marks:
                dealt, taken = self._rate(), self._exposure()
                with self._with(card.name, -1):
                    if self._rate() * taken > _CLEAR_GAIN * dealt * self._exposure():
                        return card
        return None

    def to_take(self) -> list[tuple[str, Spot, float]]:
        """Each weapon that lies on the ground, where, and what it is worth to have it back."""
        box, unit = self._box, self._unit
        weapons = {weapon.name for weapon in box.get(unit, Character).weapons if not self._is_dead_weight(weapon)}
        lying = (each for each in dict.fromkeys(box.get(unit, Kit).lying) if each[0] in weapons)
        return [(name, spot, SPARE + max(0, self.difference(name, 1))) for name, spot in lying]

    def difference(self, name: str, count: int) -> float:
        """What so many more of a card add to the harm of a round's close fighting."""
        before = self._rate(by_hand=True)
        with self._with(name, count):
            return self._rate(by_hand=True) - before

    def _is_dead_weight(self, card: Gear) -> bool:
        if card.bonus != Bonus() or card.changes:
            return False
        if isinstance(card, Weapon):
            return card.is_fired and not shots_left(card, self._box.get(self._unit, Kit))
        return isinstance(card, Item) and not card.heal

    @contextmanager
    def _with(self, name: str, count: int) -> Iterator[None]:
        kit = self._box.get(self._unit, Kit)
        with self._box.trial():
            refresh(self._box, self._unit, replace(kit, gone=tallied(kit.gone, name, -count)))
            yield

    def _rate(self, by_hand: bool = False) -> float:
        """Its harm in a round. With no foe in sight, it goes by one like itself."""
        outlook, unit = self._outlook, self._unit
        mark, initiative = outlook.marks.get(unit, unit), self._box.get(unit, Stats).initiative
        arms = (arm for arm in outlook.arms(unit) if arm.reach.by_hand or not by_hand)
        return max((outlook.harm(a.blow, mark).share * blows_a_round(a.cycle, initiative) for a in arms), default=0.0)

    def _exposure(self) -> float:
        outlook = self._outlook
        return outlook.harm(outlook.favourites[outlook.marks[self._unit]].blow, self._unit).share
