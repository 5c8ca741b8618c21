"""Reads a character's sheet."""

from msgspec.structs import replace

from game.engine.problems import InputError, Problem
from game.engine.reading.catalogue import has_error, in_order
from game.engine.reading.current import overlaid
from game.engine.reading.naming import read_unit_name
from game.engine.reading.sheets import named_picture, open_sheet
from game.engine.reading.tables import Table
from game.engine.ruleset import SheetReading, Shelf
from game.engine.setup import Profile
from game.engine.showing.looks import LOOKS
from game.rules.threed.components import Kit
from game.rules.threed.gear import holdings
from game.rules.threed.model import Aptitude, Armor, Character, Culture, Item, Points, Profession, Skill, Weapon
from game.rules.threed.model.terms import MOST_POINTS
from game.rules.threed.numbers import fresh_unit
from game.rules.threed.sheet import fields
from game.rules.threed.sheet.account import describe
from game.rules.threed.sheet.body import read_body, read_size
from game.rules.threed.sheet.current import read_current
from game.rules.threed.sheet.fitness import check_cards, warn_of_numbers
from game.rules.threed.sheet.hand import Hand
from game.rules.threed.sheet.keys import PERSONAL, SHEET_KEYS, Kind
from game.rules.threed.sheet.record import read_record, told, warn_of_sums
from game.rules.threed.sheet.signs import SIGNS, as_read
from game.rules.threed.wording import pounds

BAGGAGE = "Baggage"


def read_sheet(text: str, shelf: Shelf = ()) -> SheetReading:
    problems: list[Problem] = []
    try:
        sheet = open_sheet(as_read(text), SIGNS, SHEET_KEYS, {}, problems)
    except InputError as error:
        return SheetReading(None, error.problems)
    sheet.require({"name": '"Hurgar"', **dict.fromkeys(Aptitude, "120")}, "the sheet")

    hand = Hand(sheet, shelf)
    character = _with_baggage(sheet, _character(sheet, hand), hand)
    current, size, summary = read_current(sheet, character), read_size(sheet), sheet.prose("summary")
    personal, record, picture = _personal(sheet), read_record(sheet, character), named_picture(sheet)
    check_cards(sheet, character.maps, hand, record)
    if not has_error(problems):
        warn_of_numbers(sheet, character, hand)
        warn_of_sums(sheet, record, character)
    if has_error(problems):
        return SheetReading(None, in_order(problems, ""))
    components = overlaid(fresh_unit(character), current.components(character))
    profile = Profile(character.name, components, size, look=character.look, summary=summary, named_picture=picture)
    lines = [*personal, *told(record, sheet), *[f"Covers {size[0]} x {size[1]} squares."] * (size != (1, 1))]
    return SheetReading(profile, in_order(problems, ""), (*lines, *describe(character, current.caps)))


def _character(sheet: Table, hand: Hand) -> Character:
    culture = next(iter(hand.of(Culture)), None)
    return Character(
        name=read_unit_name(sheet),
        maps=Points(*(sheet.whole(aptitude, 1, MOST_POINTS) or 0 for aptitude in Aptitude)),
        **read_body(sheet, culture, Kind.CULTURE in hand.missing)._asdict(),
        movement=sheet.whole("movement", 1, fields.MOST_FEET, fields.FEET),
        look=sheet.choice("look", LOOKS) or "duelist",
        culture=culture,
        professions=hand.of(Profession),
        skills=hand.of(Skill),
        untrained=hand.untrained(),
        weapons=hand.of(Weapon),
        armor=hand.of(Armor),
        items=hand.of(Item),
    )


def _with_baggage(sheet: Table, character: Character, hand: Hand) -> Character:
    """`carried_weight` is the whole load. What the cards do not account for becomes an item."""
    before = len(sheet.problems)
    total, cards = fields.weight(sheet, "carried_weight"), holdings(character, Kit()).carried
    if "carried_weight" not in sheet or len(sheet.problems) > before or total == cards:
        return character
    if total < cards:
        mend = "give the whole load, cards included, or remove this line"
        sheet.error("carried_weight", f"the cards alone weigh {pounds(cards)} lb; {mend}")
    elif any(fields.name_key(held.card.name) == fields.name_key(BAGGAGE) for held in hand.held):
        sheet.error("carried_weight", f"the cards weigh {pounds(cards)} lb; add the rest to {BAGGAGE}'s own weight")
    baggage = Item(name=BAGGAGE, description="All that is carried besides the cards.", weight=total - cards)
    return replace(character, items=(*character.items, baggage))


def _personal(sheet: Table) -> list[str]:
    """These play no part in a battle."""
    given = ((key, sheet.prose(key)) for key in (*PERSONAL, "notes"))
    return [f"{key.replace('_', ' ').capitalize()}: {text}" for key, text in given if text]
