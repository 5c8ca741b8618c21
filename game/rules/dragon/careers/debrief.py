"""Brings a warband home: who lives, as what, with how much experience, and with what spoils."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from game.engine.careers import GONE, Aftermath, Company
from game.engine.components import Forfeit, Identity, Out, SheetText
from game.engine.dice import mix
from game.engine.english import listed
from game.engine.events import WentOut
from game.engine.ruleset import Shelf
from game.engine.showing.forms import Change
from game.rules.dragon.careers.camp import HANDED_OVER
from game.rules.dragon.careers.character import Character, character_of
from game.rules.dragon.careers.loot import LOOT_DIE, bearer_for, search
from game.rules.dragon.careers.roster import MONSTER_HEALTH
from game.rules.dragon.careers.titles import promotions_for
from game.rules.dragon.components import Experience, Summoned
from game.rules.dragon.model import Class, Fighter, Item, die_health, first_level
from game.rules.dragon.sheet import write_sheet
from game.rules.dragon.sheet.experience import told_progress, told_xp

_WITHDRAWALS = ("its side has conceded", "its side has lost", "it has left the battle")
"""The causes for which a unit is out, and yet alive. A concession leaves it no hit points, so only the log tells."""


def debrief(company: Company, aftermath: Aftermath, shelf: Shelf, seed: int) -> Change[Company]:
    members, dead, news = dict[int, Character](), list[Character](), list[str]()
    for place, sheet in enumerate(company.sheets):
        unit, before = aftermath.units.get(place), character_of(sheet, shelf)
        if unit is None:
            members[place] = before.changed(current=None) if "current" in before.table else before
        elif aftermath.view.has(unit, Forfeit) and aftermath.view.get(unit, Identity).owner != aftermath.side:
            news.append(f"{before.name} was killed and mutated, and was lost to the enemy with all that it held.")
        elif _is_dead(aftermath, unit):
            dead.append(before)
            news.append(f"{before.name} died.")
        else:
            members[place] = _survivor(before, aftermath, unit, news)
    killed = max((aftermath.view.get(unit, Experience).killed for unit in aftermath.units.values()), default=0)
    if aftermath.is_won:
        present = {place: members[place] for place in sorted(aftermath.units) if place in members}
        news += _gather(present, dead)
        news += _plunder(present, aftermath, killed, Random(mix(seed, "loot")))
        members |= present
    sheets = tuple(members[place].text if place in members else GONE for place in range(len(company.sheets)))
    company = replace(company, sheets=sheets)
    if killed:
        news.insert(0, f"{killed} health of enemies were killed, and all who fought shared that as experience.")
    if killed or aftermath.is_won:
        company = company.with_stores(**{HANDED_OVER: 0})
    return Change(company, tuple(news))


def _is_dead(aftermath: Aftermath, unit: str) -> bool:
    exits = (entry.event for entry in reversed(aftermath.log) if isinstance(entry.event, WentOut))
    cause = next((event.cause for event in exits if event.unit == unit), "")
    return aftermath.view.has(unit, Out) and cause not in _WITHDRAWALS


def _survivor(before: Character, aftermath: Aftermath, unit: str, news: list[str]) -> Character:
    view, fighter = aftermath.view, aftermath.view.get(unit, Fighter)
    # A unit that has become another die has no sheet in the battle, and the one written for it has no remarks.
    written = write_sheet(view, unit) if view.has(unit, SheetText) else before.text
    home = before.rewritten(written).changed(current=None).named()
    if fighter.die.name != home.fighter.die.name and not view.has(unit, SheetText):
        home = _transformed(home, fighter)
        news.append(f"{home.name} was killed, and came back as a level {home.level} {home.fighter.die.name}.")
        news += ["A player whose character is raised goes on with it."] * (home.species.rises > before.species.rises)
    earned = view.get(unit, Experience).total
    after, own = home.earning(earned), view.get(unit, Experience).checks
    gain = f"{told_xp(earned) if earned else 'no'} XP" + f", {own} of it by checks and awards" * bool(own)
    news.append(f"{home.name} earned {gain}. That made {told_progress(after.xp)}.")
    news += _growth(home, after)
    return after


def _transformed(character: Character, fighter: Fighter) -> Character:
    """Raised, risen or mutated. A rider stays one, and a level that is lost takes its experience along."""
    roster, die = character.roster, fighter.die
    if die.name not in (each.name for each in roster.dice):
        return character
    is_rider = die.kind is Class.CAVALRY and character.own_die.kind is not Class.CAVALRY
    on_foot = roster.usual(die.species, fighter.kind, die.health) if is_rider else None
    become = character.as_die(on_foot or die, fighter.level, fighter.kind, mounted=on_foot and True, look=None)
    return become.armed(fighter.has_missile_weapon)


def _growth(before: Character, after: Character) -> Iterator[str]:
    name, fighter = after.name, after.fighter
    if after.level > before.level:
        yield f"{name} reached level {after.level}, with {fighter.hit_points} hit points."
    if fighter.health > before.fighter.health:
        yield f"{name}'s die grew to health {fighter.health}: the {fighter.die.name}."
    elif die_health(after.level) > max(die_health(before.level), fighter.health):
        offer = (
            f", but earned the right to take up the {die.name} in camp" if (die := after.die_at(after.level)) else ""
        )
        yield f"{name} kept its own die{offer}."
    if before.level < first_level(MONSTER_HEALTH) <= after.level and promotions_for(after):
        yield f"{name} earned the right to be promoted, in camp."


def _gather(members: dict[int, Character], dead: list[Character]) -> Iterator[str]:
    for fallen in dead:
        pairs = zip(fallen.fighter.items, fallen.entries, strict=True)
        taken = [f"{name} took the {item.name}" for item, entry in pairs if (name := _give(members, item, entry))]
        if taken:
            yield f"Of what {fallen.name} held, {listed(taken)}."


def _plunder(members: dict[int, Character], aftermath: Aftermath, killed: int, chance: Random) -> Iterator[str]:
    view, items = aftermath.view, next((member.roster.items for member in members.values()), ())
    slain = (unit for unit, own in view.each(Experience) if own.is_counted and not view.has(unit, Summoned))
    foes = (unit for unit in slain if view.are_hostile(aftermath.side, view.get(unit, Identity).owner))
    greatest = max((view.get(unit, Fighter).health for unit in foes if unit not in aftermath.units.values()), default=1)
    item, face = search(items, killed, greatest, lambda sides: chance.randint(1, sides))
    if face:
        finder = item and _give(members, item, item.name)
        found = f"{finder} found the {item.name}" if item and finder else "nothing was brought back"
        yield f"Loot: a d{LOOT_DIE} showed {face} against {killed} health killed, and {found}."


def _give(members: dict[int, Character], item: Item, entry: object) -> str:
    """The name of whoever takes it, if anyone has room."""
    if (place := bearer_for(item, members)) is None:
        return ""
    members[place] = members[place].with_item(entry)
    return members[place].name
