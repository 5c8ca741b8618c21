"""Reads a unit's sheet."""

from game.engine.problems import InputError, Problem
from game.engine.reading.catalogue import has_error, in_order
from game.engine.reading.current import overlaid
from game.engine.reading.naming import read_unit_name
from game.engine.reading.sheets import named_picture, open_sheet
from game.engine.reading.tables import Table
from game.engine.ruleset import SheetReading, Shelf
from game.engine.setup import Profile
from game.engine.showing.looks import LOOKS
from game.rules.dragon.components import fresh_unit
from game.rules.dragon.model import Class, Colour, Fighter, Result
from game.rules.dragon.sheet.account import describe
from game.rules.dragon.sheet.belongings import USUAL_COLOUR, read_items, warn_of_idle
from game.rules.dragon.sheet.choosing import has_colour, read_build
from game.rules.dragon.sheet.current import read_current
from game.rules.dragon.sheet.experience import read_xp, told_progress
from game.rules.dragon.sheet.keys import KIND_OF_KEY, SHEET_KEYS, member
from game.rules.dragon.sheet.signs import SIGNS
from game.rules.dragon.sheet.stock import Stock, stock_of

_HOMES = {
    **dict.fromkeys(KIND_OF_KEY, "to a card file beside the sheet"),
    **dict.fromkeys(("faces", "health", "pool"), "to the end, under a line [die]"),
}


def read_sheet(text: str, shelf: Shelf = ()) -> SheetReading:
    problems: list[Problem] = []
    try:
        sheet = open_sheet(text, SIGNS, SHEET_KEYS, _HOMES, problems)
    except InputError as error:
        return SheetReading(None, error.problems)
    stock = stock_of(shelf)
    fighter, summary, notes = _fighter(sheet, stock), sheet.prose("summary"), sheet.prose("notes")
    changed = read_current(sheet, fighter, stock) if fighter else ()
    picture = named_picture(sheet)
    if fighter is None or has_error(problems):
        return SheetReading(None, in_order(problems, ""))
    profile = Profile(
        fighter.name,
        overlaid(fresh_unit(fighter, stock.codex), changed),
        fighter.size,
        look=fighter.figure,
        summary=summary,
        drawable=not fighter.is_dragon,
        named_picture=picture,
    )
    progress = [] if (xp := read_xp(sheet)) is None else [f"Experience: {told_progress(xp)}."]
    account = (*describe(fighter, stock.codex), *progress, *[f"Notes: {notes}"] * bool(notes))
    return SheetReading(profile, in_order((*problems, *stock.gaps), ""), account)


def _fighter(sheet: Table, stock: Stock) -> Fighter | None:
    name = read_unit_name(sheet)
    build, held = read_build(sheet, stock, name), read_items(sheet, stock)
    is_armed, look = sheet.flag("missile_weapon"), sheet.choice("look", LOOKS)
    colour = member(sheet, "colour", Colour)
    if build is None:
        return None
    die, kind, level = build
    is_coloured = has_colour(die, stock.codex)
    if colour and not is_coloured:
        sheet.error("colour", "only dragons, dragonkin and others that breathe have a colour; remove this line")
    if is_armed is None:
        is_armed = kind is Class.MISSILE or any(each.item.kind is Result.MISSILE for each in held)
    fighter = Fighter(
        name=name or die.name,
        kind=kind,
        level=level,
        die=die,
        items=tuple(each.item for each in held),
        has_missile_weapon=is_armed,
        colour=(colour or USUAL_COLOUR) if is_coloured else None,
        look=look or "",
    )
    warn_of_idle(held, fighter, stock.codex)
    return fighter
