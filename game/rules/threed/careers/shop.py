"""The page on which a member buys, sells and mends, and the warband's coin."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.engine.careers import Company
from game.engine.showing.forms import Choice, Control, Page, Pick, Row, S
from game.rules.threed.careers import trade
from game.rules.threed.careers.controls import Desk, card_row, open_first
from game.rules.threed.careers.figures import ware_detail
from game.rules.threed.careers.person import Person
from game.rules.threed.gear import holdings, shots_left
from game.rules.threed.model import Armor, Gear, Item, Weapon

SHELVES: tuple[tuple[str, type[Gear]], ...] = (("Buy a weapon", Weapon), ("Buy armour", Armor), ("Buy an item", Item))


def coin_of(company: Company) -> int:
    return company.stores.get("coin", 0)


def pedlar_of(company: Company) -> int:
    """The pedlar can spend only so much, or recruits could be taken on for their gear without end."""
    return company.stores.get("pedlar", 0)


def traded(company: Company, coin: int) -> Company:
    """`coin` is what the warband gains. The pedlar puts half of what it pays towards buying things back."""
    if not coin:
        return company
    return company.with_stores(
        coin=coin_of(company) + coin, pedlar=pedlar_of(company) + (-coin if coin > 0 else -coin // 2)
    )


def in_hand(desk: Desk[S]) -> Iterator[Pick[S]]:
    person = desk.person
    held = holdings(person.character, person.kit)

    def draw(weapon: Weapon) -> Choice[S]:
        name = weapon.name * (weapon is not held.weapons[0])
        return desk.offer(weapon, lambda: person.with_kit(in_hand=name), "", f"damage {weapon.damage_force}")

    if len(held.weapons) > 1:
        yield Pick("In hand", held.in_hand.name, tuple(map(draw, held.weapons)), "Drawing another takes a second.")


def shop_page(desk: Desk[Company], company: Company) -> Page[Company]:
    person, coin = desk.person, coin_of(company)

    def ware(card: Gear) -> Choice[Company]:
        card = trade.held_like(person, card) or card
        cost, refusal = card.cost * trade.lot_of(person, card), trade.buying_refusal(person, card, coin)
        return desk.offer(
            card, lambda: trade.bought(person, card), refusal, ware_detail(person, card, cost), coin=-cost
        )

    controls: list[Control[Company]] = [
        Row("Coin", f"{coin}; the pedlar has {pedlar_of(company)}", help="The warband has one purse."),
        *(
            Pick(
                label,
                "",
                open_first(ware(card) for card in desk.stock.offered(kind, person.culture) if not card.natural),
            )
            for label, kind in SHELVES
        ),
        *in_hand(desk),
        *(card_row(card, state_of(person, card), *_dealings(desk, company, card)) for card in person.character.gear),
    ]
    return Page(
        "Gear", tuple(controls), "The pedlar pays half of a thing's cost, as far as the pedlar's own coin goes."
    )


def state_of(person: Person, card: Gear) -> str:
    left, wear = trade.left_of(person, card), dict(person.kit.wear).get(card.name, 0)
    if left < card.count:
        return f"{left} of {card.count} left" if left else "gone"
    if isinstance(card, Weapon) and card.is_fired:
        return f"{shots_left(card, person.kit)} of {card.ammunition} shots"
    if isinstance(card, Armor):
        return f"rank {f'{max(0, card.rank - wear)} of ' * bool(wear)}{card.rank}"
    return f"x{card.count}" * (card.count > 1)


def _dealings(desk: Desk[Company], company: Company, card: Gear) -> Iterator[Choice[Company]]:
    person, coin = desk.person, coin_of(company)
    if trade.left_of(person, card) < card.count:
        refusal = trade.coin_refusal(card.cost, coin)
        yield desk.choice(f"Replace, {card.cost}", partial(trade.bought, person, card), refusal, coin=-card.cost)
    if trade.needs_mending(person, card):
        cost, verb = trade.mending_cost(person, card), "Refill" if isinstance(card, Weapon) else "Mend"
        yield desk.choice(
            f"{verb}, {cost}", partial(trade.mended, person, card), trade.coin_refusal(cost, coin), coin=-cost
        )
    if not card.natural:
        worth = trade.selling_price(person, card)
        price = min(worth, max(0, pedlar_of(company)))
        help = f"It is worth {worth}, but the pedlar has only {price} until the next battle." * (price < worth)
        label = f"Sell, {price}" if price else "Discard"
        sale = desk.choice(label, partial(trade.parted, person, card), help=help, coin=price)
        yield replace(sale, warning=_parting_warning(desk, card, price))


def _parting_warning(desk: Desk[Company], card: Gear, price: int) -> str:
    """A fair sale of what can be bought again is only trade."""
    if card.name not in {each.name for each in desk.stock.offered(type(card), desk.person.culture)}:
        return f"The pedlar sells no {card.name}, so it will be gone for good."
    is_thrown_away = not price and trade.left_of(desk.person, card)
    return f"You get nothing for the {card.name}." if is_thrown_away else ""
