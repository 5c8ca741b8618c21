"""Whether a character suits its cards, and whether the numbers that follow can be played."""

from fractions import Fraction

from game.engine.english import listed
from game.engine.tables import Table
from game.rules.threed.model import Aptitude, Category, Character, Culture, Item, Points, Profession, Skill, Weapon
from game.rules.threed.numbers import LEAST_MOVEMENT, wielding_rate
from game.rules.threed.sheet.account import SLOWEST, Workings
from game.rules.threed.sheet.hand import Hand, Held
from game.rules.threed.sheet.keys import WORKED_OUT, Kind

_FASTEST = 250
_OPEN_TO_ALL = (Category.GENERAL, Category.SPECIALIZED)


def check_cards(sheet: Table, maps: Points, hand: Hand) -> None:
    """An aptitude that could not be read is 0 in `maps`, and is held against nothing."""
    professions = () if Kind.PROFESSION in hand.missing else hand.of(Profession)
    for held in hand.held:
        card = held.card
        if isinstance(card, Culture):
            for each in (each for each in Aptitude if 0 < card.limits.of(each) < maps.of(each)):
                limit = f"the {card.name} culture limits {each.title()} to {card.limits.of(each)}"
                sheet.error(each, f"{limit}; lower it, or choose another culture")
        if isinstance(card, Profession | Skill) and not held.is_inborn:
            for each in (each for each in Aptitude if 0 < maps.of(each) < card.requires.of(each)):
                needs = f"{card.name} needs {card.requires.of(each)} {each.title()}"
                held.error(f"{needs}, and the character has {maps.of(each)}; raise it, or remove the card")
        if isinstance(card, Skill) and professions and not held.is_inborn:
            _check_training(held, card, professions)
    for held in [held for held in hand.held if isinstance(held.card, Item) and held.card.speed][1:]:
        held.error(f"a character rides one mount, and {held.card.name} is a second; remove one")


def warn_of_numbers(sheet: Table, character: Character, hand: Hand) -> None:
    workings = Workings(character)
    movement = workings.gait.movement + workings.held.bonus.movement
    if not LEAST_MOVEMENT <= movement <= _FASTEST:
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


def _check_training(held: Held, skill: Skill, professions: tuple[Profession, ...]) -> None:
    opened = {*_OPEN_TO_ALL, *(category for profession in professions for category in profession.categories)}
    if closed := [category.title() for category in skill.categories if category not in opened]:
        names = listed((profession.name for profession in professions), "or")
        fault = f"{skill.name} needs {listed(closed)} training, which no {names} has"
        held.error(f"{fault}; add a profession that opens it, or remove the skill")
