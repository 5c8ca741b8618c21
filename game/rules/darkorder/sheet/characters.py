"""Reads a character's sheet."""

from game.engine.problems import InputError, Problem
from game.engine.reading.catalogue import has_error, in_order
from game.engine.reading.current import overlaid
from game.engine.reading.naming import read_unit_name
from game.engine.reading.sheets import named_picture, open_sheet, with_lists_apart
from game.engine.reading.tables import Table
from game.engine.ruleset import SheetReading, Shelf
from game.engine.setup import Profile
from game.engine.showing.looks import LOOKS
from game.rules.darkorder.components import fresh_unit
from game.rules.darkorder.model import DIE, Armor, Character, Power, Stat, Stats, Weapon
from game.rules.darkorder.sheet.account import describe
from game.rules.darkorder.sheet.career import MOST_LEVEL, career_lines, read_career
from game.rules.darkorder.sheet.current import read_current
from game.rules.darkorder.sheet.fitness import warn_of_idle
from game.rules.darkorder.sheet.hand import Hand
from game.rules.darkorder.sheet.keys import KIND_OF_KEY, OF_CAREER, SHEET_KEYS
from game.rules.darkorder.sheet.origins import Background, Calling
from game.rules.darkorder.sheet.signs import SIGNS
from game.rules.darkorder.sheet.training import train


def read_sheet(text: str, shelf: Shelf = ()) -> SheetReading:
    problems: list[Problem] = []
    try:
        sheet = open_sheet(with_lists_apart(text, KIND_OF_KEY), SIGNS, (*SHEET_KEYS, *OF_CAREER), {}, problems)
    except InputError as error:
        return SheetReading(None, error.problems)
    sheet.require({"name": '"Maud"', **dict.fromkeys(Stat, "12")}, "the sheet")

    hand = Hand(sheet, shelf)
    train(sheet, hand)
    character, summary, notes = _character(sheet, hand), sheet.prose("summary"), sheet.prose("notes")
    is_boss, picture, career = sheet.flag("boss"), named_picture(sheet), read_career(sheet, character.level)
    # With a fault above, its most points and its cards are not known.
    components = overlaid(fresh_unit(character), () if has_error(problems) else read_current(sheet, character))
    if has_error(problems):
        return SheetReading(None, in_order(problems, ""))
    warn_of_idle(character, hand)
    profile = Profile(
        character.name, components, look=character.look, summary=summary, drawable=not is_boss, named_picture=picture
    )
    account = (
        *describe(character, next(iter(hand.of(Background)), None), career.raised),
        *career_lines(career, character.level),
        *[f"Notes: {notes}"] * bool(notes),
    )
    return SheetReading(profile, in_order(problems, ""), account)


def _character(sheet: Table, hand: Hand) -> Character:
    return Character(
        name=read_unit_name(sheet),
        level=sheet.whole("level", 1, MOST_LEVEL) or 1,
        stats=Stats(*(sheet.whole(stat, 1, DIE) or 0 for stat in Stat)),
        background=next((card.name for card in hand.of(Background)), ""),
        calling=next((card.name for card in hand.of(Calling)), ""),
        weapons=tuple(hand.of(Weapon)),
        armor=tuple(hand.of(Armor)),
        powers=tuple(hand.of(Power)),
        look=sheet.choice("look", LOOKS) or "duelist",
    )
