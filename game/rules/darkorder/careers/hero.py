"""A sheet as the builder and the camp see it: what it holds, what it has to spend, and how it is rewritten."""

from collections import Counter
from functools import cached_property
from typing import TypeVar

from game.engine.components import Component, Out
from game.engine.problems import InputError
from game.engine.reading.current import overlaid
from game.engine.reading.drafts import Draft
from game.engine.reading.naming import name_key
from game.engine.ruleset import Shelf
from game.engine.setup import Profile
from game.rules.darkorder.careers.lessons import LESSONS_A_LEVEL, Subject, cost_to_learn, cost_to_raise
from game.rules.darkorder.careers.market import Gear, market_of, price_in, purse_at
from game.rules.darkorder.components import Pack, Points, fresh_unit
from game.rules.darkorder.model import UNARMED, Card, Character, Form, Power, Stats, Weapon
from game.rules.darkorder.sheet import read_sheet
from game.rules.darkorder.sheet.career import MOST_GATHERED, experience_for, read_career
from game.rules.darkorder.sheet.current import as_read, current_values
from game.rules.darkorder.sheet.hand import Hand
from game.rules.darkorder.sheet.keys import SHEET_SPELLINGS
from game.rules.darkorder.sheet.origins import Background, Calling
from game.rules.darkorder.sheet.records import read_training
from game.rules.darkorder.sheet.training import starting, subject

C = TypeVar("C", bound=Component)


def part_of(profile: Profile, kind: type[C]) -> C:
    return next(each for each in profile.components if isinstance(each, kind))


class Hero:
    """It never changes. In camp, nothing that was spent comes back. Raises InputError for a sheet with an error."""

    def __init__(self, text: str, shelf: Shelf, in_camp: bool = False) -> None:
        reading = read_sheet(text, shelf)
        if reading.profile is None:
            raise InputError(*reading.problems)
        self.text, self.shelf, self.in_camp, self.market = text, shelf, in_camp, market_of(shelf)
        self.profile = reading.profile
        self.character, self.points = part_of(self.profile, Character), part_of(self.profile, Points)
        self.name, self.level, self.stats = self.character.name, self.character.level, self.character.stats
        self.used = Counter(part_of(self.profile, Pack).used)
        self.draft = Draft(text, SHEET_SPELLINGS, as_read)
        self.career = read_career(self.draft.table, self.level)
        self.hand = Hand(self.draft.table, shelf)
        """Its cards before any training."""
        self.background = next(iter(self.hand.of(Background)), None)
        self.calling = next(iter(self.hand.of(Calling)), None)

    @property
    def bonus(self) -> Stats:
        return self.background.bonus if self.background else Stats()

    @property
    def bought(self) -> Stats:
        return self.stats.minus(self.bonus).minus(self.career.raised)

    @property
    def is_hurt(self) -> bool:
        return self.is_out or self.points != Points(self.character.most_hp, self.character.most_mp)

    @property
    def is_out(self) -> bool:
        return Out() in self.profile.components

    @property
    def weapons(self) -> tuple[Weapon, ...]:
        return self.character.weapons[:-1]

    @property
    def items(self) -> list[Power]:
        return [power for power in self.character.powers if power.form is Form.ITEM]

    @cached_property
    def learnt(self) -> list[Power]:
        """The spells and abilities that came from neither its class nor its background."""
        given = {name_key(card.name) for card in self._given(Background) + self._given(Calling)}
        return [each for each in self.character.powers if each.form is not Form.ITEM and subject(each) not in given]

    def is_inborn(self, card: Card) -> bool:
        return any(each.name == card.name for each in self._given(Background))

    def _given(self, kind: type[Background | Calling]) -> list[Card]:
        cards = [card for card in self.hand.of(Card) if isinstance(card, Background | Calling)]
        origins = [
            (card, table) for card, table in zip(cards, self.hand.origins, strict=True) if isinstance(card, kind)
        ]
        return [power for origin in origins for power in self.hand.catalogue.powers_of(*origin)]

    def holds(self, name: str) -> bool:
        cards = (*self.character.weapons, *self.character.armor, *self.character.powers)
        return any(name_key(card.name) == name_key(name) for card in cards)

    def left(self, item: Power) -> int:
        return item.count - self.used[item.name]

    def price(self, card: Gear) -> int:
        return price_in(self.hand.catalogue, card)

    @cached_property
    def subjects(self) -> dict[str, Subject]:
        """By `name_key`: all that it holds, every type of weapon, and any item that it has trained in."""
        own, taught = read_training(self.draft.table), (self.calling.training or {}) if self.calling else {}
        cards = [(held.card, held.has_own_training) for held in self.hand.held]
        cards += [(card, False) for card in (UNARMED, *self.market.of(Weapon))]
        cards += [(card, False) for card in self.market.of(Power) if card.form is Form.ITEM and subject(card) in own]
        found: dict[str, Subject] = {}
        for card, has_own in cards:
            if isinstance(card, Weapon | Power) and (key := subject(card)) not in found:
                name, start = (
                    card.type if isinstance(card, Weapon) else card.name,
                    starting(card, {} if has_own else taught),
                )
                found[key] = Subject(name, card, start, max(own.get(key, start), card is UNARMED))
        return found

    @cached_property
    def new_lessons(self) -> int:
        """What a new character would have left after training like this one. It may be less than none."""
        intellect = self.stats.intellect
        trained = sum(each.cost(intellect) for each in self.subjects.values())
        gains = zip(self.stats, self.career.raised, strict=True)
        trained += sum(cost_to_raise(value - step) for value, steps in gains for step in range(steps))
        return LESSONS_A_LEVEL * self.level - trained - cost_to_learn(intellect) * len(self.learnt)

    @cached_property
    def new_coin(self) -> int:
        """Likewise, after buying its gear."""
        carried = sum(self.price(item) * item.count for item in self.items)
        worn = sum(map(self.price, self.weapons)) + sum(map(self.price, self.character.armor))
        return purse_at(self.level) - carried - worn

    @property
    def lessons(self) -> int:
        return self._balance(self.career.lessons, self.new_lessons)

    @property
    def coin(self) -> int:
        return self._balance(self.career.coin, self.new_coin)

    @property
    def experience(self) -> int:
        return max(self.career.experience or 0, experience_for(self.level))

    def _balance(self, written: int | None, left: int) -> int:
        """Nobody joins a warband in debt."""
        return written if written is not None else max(left, 0) if self.in_camp else left

    def revised(self, draft: Draft, lessons: int = 0, coin: int = 0, used: Counter[str] | None = None) -> "Hero":
        """With another draft of its sheet. It lacks as much health and magic as before, and has `used` the same items.

        In camp it gains `lessons` and `coin`. In the builder, those follow from what it then holds.
        """
        after = self._of(draft.with_values(current=None))
        if self.in_camp:
            funds = {"lessons": self.lessons + lessons, "coin": self.coin + coin}
        else:
            funds = {
                "lessons": self.lessons + after.new_lessons - self.new_lessons,
                "coin": self.coin + after.new_coin - self.new_coin,
            }
            funds = {key: amount for key, amount in funds.items() if key in draft.table}
        draft = draft.with_values(**{key: min(max(amount, 0), MOST_GATHERED) for key, amount in funds.items()})
        if "current" not in draft.table:
            return self._of(draft) if funds else after
        (hp, mp), old, new = (self.points.hp, self.points.mp), self.character, after.character
        points = Points(hp and max(1, hp + new.most_hp - old.most_hp), max(0, mp + new.most_mp - old.most_mp))
        gone = (self.used if used is None else used) & Counter({item.name: item.count for item in after.items})
        state = overlaid(self.profile.components, (new, points, Pack(tuple(gone.elements()))))
        return self._of(draft.with_values(current=current_values(state)))

    def with_values(self, **values: object) -> "Hero":
        return self.revised(self.draft.with_values(**values))

    def at_rest(self, hp: int, mp: int) -> "Hero":
        """With so many points, or its most, and rid of all that ends with a battle."""
        fresh = fresh_unit(self.character)
        points = Points(min(hp, self.character.most_hp), min(mp, self.character.most_mp))
        values = current_values(overlaid(fresh, (points, part_of(self.profile, Pack))))
        return self._of(self.draft.with_values(current=None if values == current_values(fresh) else values))

    def _of(self, draft: Draft) -> "Hero":
        return Hero(draft.text, self.shelf, self.in_camp)
