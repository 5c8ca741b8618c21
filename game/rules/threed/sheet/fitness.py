"""Whether a character suits its cards, and whether the numbers that follow can be played."""

from fractions import Fraction

from game.engine.english import listed
from game.engine.reading.tables import Table
from game.rules.threed.model import Aptitude, Category, Character, Culture, Item, Points, Profession, Skill, Weapon
from game.rules.threed.numbers import LEAST_MOVEMENT, wielding_rate
from game.rules.threed.record import Record
from game.rules.threed.sheet.account import SLOWEST, Workings
from game.rules.threed.sheet.hand import Hand
from game.rules.threed.sheet.keys import WORKED_OUT, Kind

FASTEST = 250
_OPEN_TO_ALL = (Category.GENERAL, Category.SPECIALIZED)


def check_cards(sheet: Table, maps: Points, hand: Hand, record: Record) -> None:
    """An aptitude that could not be read is 0 in `maps`, and is held against nothing.

    A character in the making may not suit its cards yet, and a veteran needed its points only to begin with them.
    """
    unfit = Table.warn if record.creation or record.career else Table.error
    professions = () if Kind.PROFESSION in hand.missing else hand.of(Profession)
    for held in hand.held:
        card = held.card
        if isinstance(card, Culture):
            for each in (each for each in Aptitude if 0 < card.limits.of(each) < maps.of(each)):
                limit = f"the {card.name} culture limits {each.title()} to {card.limits.of(each)}"
                sheet.error(each, f"{limit}; lower it, or choose another culture")
        if isinstance(card, Profession | Skill) and not held.is_inborn and not record.career:
            for each in (each for each in Aptitude if 0 < maps.of(each) < card.requires.of(each)):
                needs = f"{card.name} needs {card.requires.of(each)} {each.title()}"
                unfit(
                    held.entry,
                    held.key,
                    f"{needs}, and the character has {maps.of(each)}; raise it, or remove the card",
                )
        if isinstance(card, Skill) and professions and not held.is_inborn and (shut := closed(card, professions)):
            names = listed((profession.name for profession in professions), "or")
            fault = f"{card.name} needs {listed(each.title() for each in shut)} training, which no {names} has"
            unfit(held.entry, held.key, f"{fault}; add a profession that opens it, or remove the skill")
    for held in [held for held in hand.held if isinstance(held.card, Item) and held.card.speed][1:]:
        held.error(f"a character rides one mount, and {held.card.name} is a second; remove one")
    if (training := record.career and record.career.training) and training.name:
        kind = Kind.SKILL if training.skill else Kind.PROFESSION
        if not hand.could_name(kind, training.name):
            sheet.warn(
                "career", f"there is no {kind.word} '{training.name}' to train in; add its card, or mend the name"
            )


def warn_of_numbers(sheet: Table, character: Character, hand: Hand) -> None:
    workings = Workings(character)
    movement = workings.gait.movement + workings.held.bonus.movement
    if not LEAST_MOVEMENT <= movement <= FASTEST:
        outcome = f"so it counts as {LEAST_MOVEMENT}" if movement < LEAST_MOVEMENT else "which is very fast"
        mend = "check its build and load, or set it outright, like: movement = 80"
        sheet.warn("movement", f"Movement comes to {movement}, {outcome}; {mend}")
    for held in hand.held:
        if isinstance(held.card, Weapon) and (rate := wielding_rate(held.card, workings.stats.movement)) > SLOWEST:
            fault = f"{held.card.name} has a Wielding Rate of {rate}, so no blow lands in the round that it starts"
            held.entry.warn(held.key, f"{fault}; carry less, or take a lighter weapon")
    numbers = workings.numbers()
    for key in WORKED_OUT:
        written, exact = sheet.decimal(key, -(10**8), 10**8, "lbs?"), Fraction(numbers[key])
        if written is not None and abs(written - exact) > Fraction(1, 2):
            sheet.warn(
                key, f"{key} works out as {round(float(exact), 1):g}, which is used; correct or remove this line"
            )


def closed(skill: Skill, professions: tuple[Profession, ...]) -> list[Category]:
    """Those of its categories that none of the professions opens."""
    opened = {*_OPEN_TO_ALL, *(category for profession in professions for category in profession.categories)}
    return [category for category in skill.categories if category not in opened]
