"""What a battle leaves a warband: wounds, losses, life experience and coin."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from game.engine.careers import GONE, Aftermath, Company
from game.engine.components import Identity, Out
from game.engine.english import counted
from game.engine.events import WentOut
from game.engine.problems import InputError
from game.engine.ruleset import Shelf
from game.engine.showing.forms import Change
from game.rules.threed.careers import trade
from game.rules.threed.careers.awards import BONUS, VACANCIES, earning
from game.rules.threed.careers.days import enlisted, hours_to_heal
from game.rules.threed.careers.person import Person
from game.rules.threed.careers.sheets import Sheet, open_person
from game.rules.threed.careers.shop import coin_of, pedlar_of
from game.rules.threed.careers.strength import strength_of
from game.rules.threed.components import Caps, Kit
from game.rules.threed.durations import hours_text
from game.rules.threed.events import Checked, Struck
from game.rules.threed.gear import holdings_of, tallied
from game.rules.threed.model import Character, rounded
from game.rules.threed.sheet import write_sheet
from game.rules.threed.sheet.current import Current
from game.rules.threed.sheet.fields import name_key

FOR_FIGHTING, FOR_WINNING, FOR_EQUALS, MOST_AWARD = 1, 3, 4, 10
"""LXPs. `FOR_EQUALS` is for slaying as much strength as the warband brought."""
PEDLAR = 150
_STRENGTH_A_COIN, _SALVAGE = 4, 4


def bar(text: str, shelf: Shelf) -> str:
    is_dead = open_person(text, shelf).person.current.is_out
    return "its sheet says that it is out, and the dead stay dead; remove `out` from [current]" * is_dead


def debrief(company: Company, aftermath: Aftermath, shelf: Shelf, seed: int) -> Change[Company]:
    lxp, news = award(aftermath), []
    for place, unit in aftermath.units.items():
        if is_dead(aftermath, unit):
            company = company.with_sheet(place, GONE).with_stores(**{VACANCIES: company.stores.get(VACANCIES, 0) + 1})
            news.append(f"{aftermath.view.get(unit, Character).name} died.")
            continue
        sheet = _as_it_stands(aftermath, unit, open_person(company.sheets[place], shelf))
        person = _returned(sheet.person, aftermath, unit, open_person(company.sheets[place], shelf).person)
        company = company.with_sheet(place, sheet.written(earning(person, lxp)))
        wounds = f", and needed {hours_text(hours_to_heal(person))} of rest" * person.is_hurt
        news.append(f"{person.name} earned {counted(lxp, 'LXP')}{wounds}.")
    if coin := loot(aftermath):
        news.append(f"The field yielded {coin} coin.")
    pedlar = pedlar_of(company) + PEDLAR * bool(_slain(aftermath))
    bonus = {BONUS: (MOST_AWARD - lxp) * bool(lxp)}
    return Change(company.with_stores(coin=coin_of(company) + coin, pedlar=pedlar, **bonus), tuple(news))


def is_dead(aftermath: Aftermath, unit: str) -> bool:
    """One that conceded, or whose side lost by a goal, is out of the battle too, but alive."""
    view, events = aftermath.view, (entry.event for entry in reversed(aftermath.log))
    cause = next((event.cause for event in events if isinstance(event, WentOut) and event.unit == unit), "")
    return view.has(unit, Out) and (cause == "dead" or min(view.get(unit, Caps).points) <= 0)


def _foes(aftermath: Aftermath) -> list[str]:
    view = aftermath.view
    return [unit for unit, identity in view.each(Identity) if view.are_hostile(aftermath.side, identity.owner)]


def _slain(aftermath: Aftermath) -> list[str]:
    return [unit for unit in _foes(aftermath) if is_dead(aftermath, unit)]


def _strength(aftermath: Aftermath, units: list[str]) -> int:
    return sum(strength_of(aftermath.view.get(unit, Character)) for unit in units)


def award(aftermath: Aftermath) -> int:
    """The same for all who come home. Conceding before any blow teaches nothing."""
    view, ours = aftermath.view, set(aftermath.units.values())
    blows = (entry.event for entry in aftermath.log if isinstance(entry.event, Struck))
    has_fought = any(ours & {blow.unit, blow.target} for blow in blows)
    friends = [unit for unit, _ in view.each(Identity) if unit not in _foes(aftermath)]
    slaying = rounded(FOR_EQUALS * _strength(aftermath, _slain(aftermath)), max(1, _strength(aftermath, friends)))
    return min(MOST_AWARD, FOR_FIGHTING * has_fought + FOR_WINNING * aftermath.is_won + slaying)


def loot(aftermath: Aftermath) -> int:
    """For the winner: a bounty on every foe, and the salvage of what the slain still had."""
    if not aftermath.is_won:
        return 0
    gear = (card for unit in _slain(aftermath) for card in holdings_of(aftermath.view, unit).gear if not card.natural)
    salvage = sum(card.cost * card.count for card in gear) // _SALVAGE
    return _strength(aftermath, _foes(aftermath)) // _STRENGTH_A_COIN + salvage


def _as_it_stands(aftermath: Aftermath, unit: str, before: Sheet) -> Sheet:
    """A referee may have reloaded it with cards that the camp lacks. It then comes home as it left."""
    with suppress(InputError):
        return open_person(write_sheet(aftermath.view, unit), before.shelf)
    return before


def _returned(person: Person, aftermath: Aftermath, unit: str, before: Person) -> Person:
    """The winner picks up what it threw or dropped. Claws and hides grow back."""
    gone = person.kit.gone
    for name, count in Counter(name for name, _ in aftermath.view.get(unit, Kit).lying).items():
        gone = tallied(gone, name, -min(count, dict(gone).get(name, 0)) * aftermath.is_won)
    in_hand = before.kit.in_hand * person.has(before.kit.in_hand)
    kit = Kit(in_hand=in_hand, gone=gone, shots=person.kit.shots, wear=person.kit.wear)
    person = enlisted(replace(person, current=Current(person.current.caps, kit)))
    for card in (card for card in person.character.gear if card.natural):
        person = trade.mended(person, card)
    used, career = set(map(name_key, _skills_used(aftermath, unit))), person.career_so_far
    unused = tuple((name, days) for name, days in career.unused if name_key(name) not in used)
    return person.with_career(battles=career.battles + 1, unused=unused, rest_hours=0, rest_limit=0)


def _skills_used(aftermath: Aftermath, unit: str) -> Iterator[str]:
    """Whether or not they worked. Those that are always in force serve in every battle."""
    skills = aftermath.view.get(unit, Character).skills
    yield from (skill.name for skill in skills if skill.passive or skill.changes)
    for event in (entry.event for entry in aftermath.log if entry.event.unit == unit):
        if isinstance(event, Checked):
            yield event.name
        elif isinstance(event, Struck) and event.check:
            yield event.blow.means
