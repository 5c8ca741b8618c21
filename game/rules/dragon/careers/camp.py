"""Between battles: mounts, promotions and larger dice in a member's tent, and items passed round."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.engine.careers import Company
from game.engine.english import counted
from game.engine.ruleset import Shelf
from game.engine.showing.forms import Change, Choice, Control, Figure, Form, Page, Pick, Row
from game.rules.dragon.careers.character import Character, character_of
from game.rules.dragon.careers.controls import Keep, about, mount_row, numbered, promotion, talents, use_choice
from game.rules.dragon.careers.review import reviewed
from game.rules.dragon.careers.roster import MONSTER_HEALTH
from game.rules.dragon.careers.titles import promotions_for, titles_for
from game.rules.dragon.model import Class, Die, experience_for, first_level
from game.rules.dragon.sheet.belongings import MOST_ITEMS
from game.rules.dragon.sheet.experience import MOST_LEVEL, told_progress, told_xp

HANDED_OVER = "handed_over"
"""The store that counts the items passed on since the warband last fought in earnest."""
MOST_HANDED = 6
"""Without a limit, recruits could be taken in, stripped and dismissed for ever."""


def camp(company: Company, shelf: Shelf, seed: int) -> Form[Company]:
    members = [character_of(sheet, shelf) for sheet in company.sheets]
    names = numbered(member.name for member in members)
    rows = tuple(_progress(member, name) for member, name in zip(members, names, strict=True))
    note = "Wounds are gone once a battle ends. Kills and checks give experience, and every 10 give a level."
    held = [(place, n) for place, member in enumerate(members) for n in range(len(member.fighter.items))]
    labels = numbered(members[place].fighter.items[n].name for place, n in held)
    items = tuple(_item_pick(company, members, *each, label) for each, label in zip(held, labels, strict=True))
    figures = (
        Figure("Levels", str(sum(member.level for member in members)), "Of all its members."),
        Figure("Health", str(sum(member.fighter.health for member in members)), "The sizes of all their dice."),
        Figure("Hit points", str(sum(member.fighter.hit_points for member in members))),
        Figure("Items in use", f"{sum(member.idle.count('') for member in members)} of {len(held)}"),
        Figure("Hand-overs left", str(_left(company)), "A victory, or a battle with a kill, renews them."),
    )
    pages = (Page("Experience", rows, note), Page("Items", items, _items_note(company, bool(items))))
    return Form(pages, figures)


def tent(company: Company, place: int, shelf: Shelf, seed: int) -> Form[Company]:
    members = [character_of(sheet, shelf) for sheet in company.sheets]
    member = members[place]
    labels = numbered(item.name for item in member.fighter.items)
    items = tuple(_item_pick(company, members, place, n, label) for n, label in enumerate(labels))
    career = Page("Career", tuple(_career(company, place, members)), member.species.text)
    pages = career, Page("Items", items, _items_note(company, bool(items)))
    return reviewed(member, *pages, talents(member), is_made=False)


def _keep(company: Company, place: int, change: Callable[[], Character]) -> Callable[[], Change[Company]]:
    def take() -> Change[Company]:
        after = change()
        fighter, before = after.fighter, character_of(company.sheets[place], after.shelf).fighter
        news = f"{after.name} now rolls the {fighter.die.name}, with {fighter.hit_points} hit points."
        return Change(company.with_sheet(place, after.text), (news,) * (fighter.die != before.die))

    return take


def _progress(member: Character, label: str) -> Row[Company]:
    ahead = f" of {experience_for(member.level + 1)}" * (member.level < MOST_LEVEL)
    return Row(label, f"Level {member.level}, {told_xp(member.xp)}{ahead} XP", help=f"{told_progress(member.xp)}.")


def _career(company: Company, place: int, members: list[Character]) -> Iterator[Control[Company]]:
    member = members[place].named()
    keep, own = partial(_keep, company, place), member.own_die
    yield _progress(member, "Experience")
    is_lost = own.kind is Class.CAVALRY and own != member.roster.mount_for(own)
    yield mount_row(member, keep, _gives_up(member) * is_lost)
    if own.health < MONSTER_HEALTH:
        if (die := member.die_at(member.level)) and die.health > own.health:
            take = keep(partial(member.as_die, die, member.level, member.fighter.kind))
            choice = Choice("Take it up", take, help=about(member, die), warning=_gives_up(member))
            yield Row("Larger die", die.name, (choice,), _gives_up(member))
        if offers := tuple(_promotions(member, members[:place] + members[place + 1 :], keep)):
            rule = "From level 16 it may become a monster of its species, or earn a title. Either is for good."
            is_due = member.level >= first_level(MONSTER_HEALTH)
            yield Pick("Promotion", "Choose one" if is_due else "From level 16", offers, rule)
    if "current" in member.table:
        rest = Choice("Rest", keep(partial(member.changed, current=None)), emblem="heart")
        yield Row(
            "Condition", "As its last battle left it", (rest,), "Damage, spell points and boons end with a battle."
        )


def _gives_up(member: Character) -> str:
    return f"{member.name} gives up the {member.own_die.name} die for good."


def _promotion_warning(member: Character, die: Die) -> str:
    before, after = member.fighter, member.promoted(die).fighter
    changes = (
        f"Its hit points go from {before.hit_points} to {after.hit_points}." * (after.hit_points != before.hit_points),
        f"It leaves the {before.species} for the {after.species}." * (before.species not in ("", after.species)),
        "It leaves its mount." * (member.is_riding and die.kind is not Class.CAVALRY),
    )
    return " ".join(filter(None, (_gives_up(member), *changes)))


def _promotions(member: Character, others: Sequence[Character], keep: Keep[Company]) -> Iterator[Choice[Company]]:
    titles = titles_for(member)
    for die in promotions_for(member):
        choice = promotion(member, die, keep)
        if title := titles.get(die):
            rule = f"To be a {die.name}, it must {title.needs}."
            refusal = choice.refusal or rule * (not title.is_met(member, others))
            choice = replace(choice, refusal=refusal, detail=title.brief, help=f"{rule} {choice.help}")
        yield choice if choice.refusal else replace(choice, warning=_promotion_warning(member, die))


def _left(company: Company) -> int:
    return max(0, MOST_HANDED - company.stores.get(HANDED_OVER, 0))


def _items_note(company: Company, has_any: bool) -> str:
    left = f"There is time for {counted(_left(company), 'more hand-over')} before the next battle."
    return left if has_any else "No items are held. A victory may bring one."


def _item_pick(company: Company, members: list[Character], place: int, number: int, label: str) -> Pick[Company]:
    member, keep = members[place], partial(_keep, company, place)
    item, names = member.fighter.items[number], numbered(each.name for each in members)
    gifts = (_gift(company, members, place, number, to, name) for to, name in enumerate(names) if to != place)
    loss = f"The {item.name} will be gone for good."
    drop = Choice("Throw away", keep(partial(member.without_item, number)), help=loss, warning=loss)
    state = f"{names[place]} {'carries' if member.idle[number] else 'uses'} it"
    return Pick(label, state, (use_choice(member, number, keep), *gifts, drop), about(member, item))


def _gift(company: Company, members: list[Character], place: int, number: int, to: int, name: str) -> Choice[Company]:
    giver, taker = members[place], members[to]
    item = giver.fighter.items[number]

    def take() -> Change[Company]:
        given = company.with_sheet(place, giver.without_item(number).text)
        taken = given.with_sheet(to, taker.with_item(giver.entries[number]).text)
        count = {HANDED_OVER: MOST_HANDED - _left(company) + 1}
        return Change(taken.with_stores(**count), (f"{giver.name} gives the {item.name} to {taker.name}.",))

    if len(taker.fighter.items) >= MOST_ITEMS:
        refusal = f"{name} holds {MOST_ITEMS} items already; throw one away."
    else:
        refusal = "There is no time for more hand-overs; win a battle, or kill an enemy, first." * (not _left(company))
    idle = taker.why_idle(item)
    told = f"It would only be carried, since {idle}." * bool(idle)
    return Choice(f"Give to {name}", take, refusal, "would carry it" if idle else "would use it", told)
