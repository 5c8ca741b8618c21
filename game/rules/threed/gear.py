"""The cards that a character holds now, as its other cards, wear and settings have changed them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from msgspec.structs import astuple, replace

from game.engine.index import reads
from game.engine.view import View
from game.rules.threed.components import Kit
from game.rules.threed.model import FISTS, Armor, Bonus, Change, Character, Gear, Item, Skill, Weapon

Held = TypeVar("Held", Weapon, Armor, Item, Skill)
Tally = tuple[tuple[str, int], ...]


class Holdings(NamedTuple):
    """Each card's `count` is what is left. A weapon's `penetration` is the most that it can be set to."""

    weapons: tuple[Weapon, ...]
    in_hand: Weapon
    armor: tuple[Armor, ...]
    items: tuple[Item, ...]
    skills: tuple[Skill, ...]
    untrained: tuple[Skill, ...]
    bonus: Bonus

    @property
    def gear(self) -> tuple[Gear, ...]:
        return (*self.weapons, *self.armor, *self.items)

    @property
    def mount(self) -> Item | None:
        return next((item for item in self.items if item.speed), None)

    @property
    def borne(self) -> list[Gear]:
        return [card for card in self.gear if not (card.natural or card.is_mount)]

    @property
    def carried(self) -> int:
        return sum(card.weight * card.count for card in self.borne)

    @property
    def penalties(self) -> int:
        return sum(card.penalty * card.count for card in self.borne)

    @property
    def usable(self) -> list[Skill | Item]:
        """All that `use` can name."""
        skills = (skill for skill in (*self.skills, *self.untrained) if skill.is_usable)
        return [*skills, *(item for item in self.items if item.heal)]

    def weapon(self, name: str) -> Weapon | None:
        """With no name, the one in hand."""
        return next((weapon for weapon in self.weapons if weapon.name == name), None) if name else self.in_hand

    def card(self, name: str) -> Skill | Item | None:
        return next((card for card in self.usable if card.name == name), None)


@reads(Character, Kit)
def holdings_of(view: View, unit: str) -> Holdings:
    return holdings(view.get(unit, Character), view.get(unit, Kit))


@lru_cache(maxsize=512)
def holdings(character: Character, kit: Kit) -> Holdings:
    weapons, armor, items = (_left(character.weapons, kit), _left(character.armor, kit), _left(character.items, kit))
    if all(weapon.is_fired for weapon in weapons) and all(weapon.name != FISTS.name for weapon in weapons):
        weapons.append(FISTS)
    drawn = next((n for n, weapon in enumerate(weapons) if weapon.name == kit.in_hand), 0)
    active: list[Gear] = [weapons[drawn], *armor, *items]
    sources: list[Gear | Skill] = [*active, *character.skills]
    changes = [change for card in sources for change in card.changes]
    bonus = total([*(card.bonus for card in active), *(skill.bonus for skill in character.skills if skill.passive)])

    wear, arms = dict(kit.wear), _changed(weapons, changes)
    worn = tuple(replace(p, rank=max(0, p.rank - wear.get(p.name, 0))) for p in _changed(armor, changes))
    skills = _changed(character.skills, changes)
    return Holdings(arms, arms[drawn], worn, _changed(items, changes), skills, character.untrained, bonus)


def total(bonuses: Iterable[Bonus]) -> Bonus:
    return Bonus(*map(sum, zip(*map(astuple, bonuses), strict=True)))


def tallied(tally: Tally, name: str, amount: int) -> Tally:
    """With `amount` more for `name`."""
    counts = dict(tally) | {name: dict(tally).get(name, 0) + amount}
    return tuple(sorted(pair for pair in counts.items() if pair[1]))


def shots_left(weapon: Weapon, kit: Kit) -> int:
    return weapon.ammunition - dict(kit.shots).get(weapon.name, 0)


def damage_force(weapon: Weapon, kit: Kit) -> int:
    """At the Penetration that it is set to."""
    return weapon.force + min(weapon.penetration, dict(kit.penetration).get(weapon.name, weapon.penetration))


G = TypeVar("G", bound=Gear)


def _left(cards: Sequence[G], kit: Kit) -> list[G]:
    gone = dict(kit.gone)
    return [replace(card, count=count) for card in cards if (count := card.count - gone.get(card.name, 0)) > 0]


def _changed(cards: Sequence[Held], changes: Sequence[Change]) -> tuple[Held, ...]:
    def changed(card: Held) -> Held:
        for change in (change for change in changes if card.name in change.cards):
            fields = {}
            for field in set(Change.__struct_fields__).intersection(card.__struct_fields__):
                value, more = getattr(card, field), getattr(change, field)
                # A change gives a card no power that it lacks, and takes none away.
                if field in ("range", "heal", "damage_force", "duration"):
                    fields[field] = value and max(1, value + more)
                else:
                    fields[field] = value + more if field == "modifier" else max(0, value + more)
            card = replace(card, **fields)
        return card

    return tuple(map(changed, cards) if changes else cards)
