"""What a command spends: its Cost, and the hidden stocks that count cooldowns, uses and single shots."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.rules.pvp.model import Cost, Stock, StockKind, Trait, TraitCost
from game.rules.pvp.sheet.commands.draft import Draft
from game.rules.pvp.sheet.phrases import Phrase
from game.rules.pvp.sheet.problems import UnreadableError

GUARD_PHRASES = ("absorb", "redirect", "soften")


class Price(NamedTuple):
    costs: tuple[Cost, ...]
    trait_costs: tuple[TraitCost, ...]
    shield: int | None
    """What a guard names as its Cost with no number: it pays whatever the attack deals."""


def read_price(draft: Draft) -> Price:
    stocks: Counter[int] = Counter()
    traits: Counter[Trait] = Counter()
    shield = None
    for phrase in draft.phrases("price"):
        with draft.reading(phrase):
            if phrase.has("TRAIT", "WAY"):
                trait = Trait(phrase.value("TRAIT", "WAY"))
                traits[trait] += phrase.needed("amount", f"1 {trait}").number(trait.scale)
                continue
            if not phrase.has("STOCK", "ITEM"):
                fault = f"a Cost cannot come from [VITALITY], as '{phrase.text[:60]}' does"
                raise UnreadableError(f"{fault}; spend something from [MOVEMENT] or [STATUS]")
            index = draft.names.stock(phrase.value("STOCK", "ITEM"), draft.name)
            if not phrase.detail("amount") and phrase.has("STOCK") and draft.phrases(*GUARD_PHRASES):
                shield = index
            else:
                stocks[index] += _amount(phrase, draft.names.stocks[index])
    costs = (*(Cost(*cost) for cost in stocks.items()), *_limits(draft))
    return Price(costs, tuple(TraitCost(*cost) for cost in traits.items()), shield)


def add_chamber(draft: Draft) -> int | None:
    """The stock for the one shot of a weapon that is reloaded after each."""
    if not draft.phrases("single_shot"):
        return None
    return draft.names.add_stock(Stock(draft.name, StockKind.CHAMBER, 1, 1))


def _amount(phrase: Phrase, stock: Stock) -> int:
    if not phrase.detail("amount") and (phrase.has("ITEM") or stock.kind in (StockKind.ITEM, StockKind.MAGAZINES)):
        return 1
    return phrase.needed("amount", f"5 {stock.label}").number()


def _limits(draft: Draft) -> Iterator[Cost]:
    for phrase in draft.phrases("limit", "cooldown"):
        with draft.reading(phrase):
            count = phrase.number() if phrase.has("NUMBER") else int(phrase.value("COUNT"))
            if not count or (phrase.kind == "cooldown" and phrase.value("COUNT") not in ("", "1")):
                raise UnreadableError(f"cannot count '{phrase.text[:60]}'; write it like 'once every 3 turns'")
            is_bare = phrase.kind == "limit" and not phrase.has("PER_BATTLE", "PER_TURN", "USES")
            if is_bare and count > 1 and phrase.line == draft.entry.line("Effect"):
                mend = "write 'twice per battle', or an Accuracy like 'd8r>2 (2-hit combo)'"
                raise UnreadableError(f"'{phrase.text[:60]}' could count uses or hits; {mend}")
            if phrase.kind == "cooldown":
                # A cooldown of 2 turns is two without it, so one use in three.
                period = count + phrase.has("COOLDOWN")
                stock, amount = Stock(f"{draft.name} cooldown", StockKind.CHARGES, period, period, 1), period
            else:
                regain = count * phrase.has("PER_TURN")
                stock, amount = Stock(f"{draft.name} uses", StockKind.CHARGES, count, count, regain), 1
            yield Cost(draft.names.add_stock(stock), amount)
