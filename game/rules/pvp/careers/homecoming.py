"""Who comes back from a battle, in what state, and with how many supplies."""

from collections.abc import Iterator

from game.engine.careers import GONE, Aftermath, Company
from game.engine.components import Identity, Out, SheetText
from game.engine.conceding import Conceded
from game.engine.english import listed
from game.engine.events import WentOut
from game.engine.goals import DroppedOut
from game.engine.ruleset import Shelf
from game.engine.showing.forms import Change
from game.rules.pvp.body import can_fight, severed
from game.rules.pvp.careers.camp import scrounging_news, supplies_text
from game.rules.pvp.careers.fighters import Fighter
from game.rules.pvp.careers.repairs import SUPPLIES, bill, scrounged
from game.rules.pvp.careers.strength import strength_of
from game.rules.pvp.careers.veterans import read_veteran, rested
from game.rules.pvp.components import unhurt
from game.rules.pvp.model import Consequence

PAY, VICTORY = 3, 10
"""Supplies for each member who made an attack, and for winning."""
SALVAGE = 25
"""The strength of beaten enemies that yields one supply. A side that holds the field takes twice as much."""


def bar(sheet: str, shelf: Shelf) -> str:
    member = read_veteran(sheet)
    return f"{member.name} is out; remove [CURRENT] from the sheet to have it fresh" * member.fighter.is_out


def debrief(company: Company, battle: Aftermath, shelf: Shelf, seed: int) -> Change[Company]:
    view, fallen, news = battle.view, _fallen(battle), []
    for place, unit in battle.units.items():
        # The referee may have reloaded the sheet since the battle began.
        source = view.find(unit, SheetText)
        member = read_veteran(source.text if source else company.sheets[place])
        if unit in fallen:
            news.append(f"{member.name} died{': ' * bool(fallen[unit])}{fallen[unit]}.")
            company = company.with_sheet(place, GONE)
            continue
        home = rested(Fighter.of(view.components(unit)))
        armed = scrounged(home)
        news.append(_return(member.name, member.fighter, armed))
        news += [scrounging_news(member.name, home, armed)] if armed != home else []
        company = company.with_sheet(place, member.written(armed))
    won = {why: amount for why, amount in _winnings(battle, fallen) if amount}
    total = max(0, company.stores.get(SUPPLIES, 0)) + sum(won.values())
    sources = listed(f"{amount} {why}" for why, amount in won.items())
    news.append(
        f"The band won {supplies_text(sum(won.values()))}{': ' * bool(won)}{sources}. It then had {total or 'none'}."
    )
    return Change(company.with_stores(**{SUPPLIES: total}), tuple(news))


def _fallen(battle: Aftermath) -> dict[str, str]:
    """The dead of every side, each with the cause. Those who left because their side had lost are alive."""
    view, beaten, causes, withdrawn = battle.view, set[str](), dict[str, str](), set[str]()
    for event in (entry.event for entry in battle.log):
        if isinstance(event, Conceded | DroppedOut):
            beaten.add(event.side)
        elif isinstance(event, WentOut) and event.unit:
            causes[event.unit] = event.cause
            if view.get(event.unit, Identity).owner in beaten:
                withdrawn.add(event.unit)
    out = (unit for unit, _ in view.each(Out))
    return {
        unit: causes.get(unit, "")
        for unit in out
        if unit not in withdrawn or Fighter.of(view.components(unit)).hurts.cause(Consequence.KILL)
    }


def _return(name: str, before: Fighter, after: Fighter) -> str:
    anatomy = after.sheet.anatomy
    lost = [anatomy.parts[part].name for part in severed(anatomy, after.body) if part not in before.hurts.lost]
    if not (owed := bill(after)):
        return f"{name} came back unhurt."
    how = f" without the {listed(lost)}" if lost else " unhurt" if after.body == unhurt(anatomy) else " battered"
    return f"{name} came back{how}, and needed {supplies_text(owed)}."


def _winnings(battle: Aftermath, fallen: dict[str, str]) -> Iterator[tuple[str, int]]:
    """Nothing comes of merely turning up, or a band could grow rich by conceding."""
    view = battle.view
    attackers = {entry.event.unit for entry in battle.log if entry.event.kind == "attack"}
    yield "in pay", PAY * len(attackers.intersection(battle.units.values()))
    foes = (unit for unit, identity in view.each(Identity) if view.are_hostile(battle.side, identity.owner))
    sheets = [Fighter.of(view.components(unit)).sheet for unit in foes if unit in fallen or not can_fight(view, unit)]
    fresh = (Fighter(each, unhurt(each.anatomy), tuple(stock.start for stock in each.stocks)) for each in sheets)
    yield "in salvage", sum(map(strength_of, fresh)) * (1 + battle.is_won) // SALVAGE
    yield "for the victory", VICTORY * battle.is_won
