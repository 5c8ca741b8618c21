"""Reads the plain-text character sheet that the rulebook prints."""

from collections.abc import Mapping
from fractions import Fraction

from game.engine.markup import plain
from game.engine.problems import InputError, Problem
from game.engine.reading.current import overlaid
from game.engine.ruleset import SheetReading, Shelf
from game.engine.setup import Profile
from game.rules.pvp.accuracy import hit_odds
from game.rules.pvp.components import fresh_unit
from game.rules.pvp.model import Anatomy, Mobility, Nature, Sheet
from game.rules.pvp.sheet.commands import read_accuracy, read_commands, read_entries
from game.rules.pvp.sheet.criticals import read_anatomy
from game.rules.pvp.sheet.current import read_current, write_sheet
from game.rules.pvp.sheet.extras import read_extras
from game.rules.pvp.sheet.materials import notes_on_material
from game.rules.pvp.sheet.mobility import read_mobility
from game.rules.pvp.sheet.names import Names
from game.rules.pvp.sheet.notes import read_summary
from game.rules.pvp.sheet.outline import CURRENT, Block, is_sheet, read_outline
from game.rules.pvp.sheet.problems import Problems, UnreadableError
from game.rules.pvp.sheet.shortfalls import warn_of_shortfalls
from game.rules.pvp.sheet.status import read_status
from game.rules.pvp.sheet.strays import warn_of_strays
from game.rules.pvp.sheet.vitality import read_parts
from game.rules.pvp.wording import describe_sheet

__all__ = ["accuracy_odds", "is_sheet", "read_sheet", "write_sheet"]


def read_sheet(text: str, shelf: Shelf = ()) -> SheetReading:
    problems = Problems()
    name, blocks, one_case, picture = read_outline(text, problems)
    entries = read_entries(blocks["COMMAND LIST"], one_case, problems)
    extras = read_extras(text, blocks, entries, one_case)
    notes = extras.notes
    parts = read_parts(blocks["VITALITY"], notes, problems)
    mobility = read_mobility(Block(blocks["MOVEMENT"].start, blocks["MOVEMENT"].lines + extras.movement), problems)
    status = read_status(blocks["STATUS"], extras.status, parts, problems)
    names = Names(parts, status.stocks, status.modes, [entry.name for entry in entries])
    for stamina_name in status.stamina_names:
        names.add_stamina_name(stamina_name)
    names.add_unit_name(name)
    anatomy = read_anatomy(status.criticals, blocks["STATUS"].start, names, problems)
    on_armor = {note for name in {part.material.name for part in parts} for note in notes_on_material(name, notes)}
    others = [note for note in notes if note not in on_armor]
    commands, ailments = read_commands(entries, others, names, mobility, problems)
    warn_of_strays(others, names, problems)

    if problems.errors:
        return SheetReading(None, _in_order(problems))
    sheet = Sheet(
        anatomy=anatomy,
        mobility=mobility,
        fov=status.fov,
        blindspot=status.blindspot,
        initiative=status.initiative,
        stocks=tuple(names.stocks),
        commands=tuple(commands),
        modes=status.modes,
        look=status.look or _usual_look(anatomy, mobility),
        ailments=ailments,
    )
    warn_of_shortfalls(sheet, entries, problems)
    components = overlaid(fresh_unit(sheet, status.equipped), read_current(blocks[CURRENT], sheet, problems))
    if problems.errors:
        return SheetReading(None, _in_order(problems))
    profile = Profile(
        name, components, floats=mobility.hovers, look=sheet.look, summary=read_summary(notes), named_picture=picture
    )
    return SheetReading(profile, _in_order(problems), describe_sheet(sheet))


def accuracy_odds(expression: str) -> Mapping[int, Fraction]:
    try:
        return hit_odds(read_accuracy(" ".join(plain(expression).split())))
    except UnreadableError as error:
        raise InputError(Problem(str(error))) from None


def _in_order(problems: Problems) -> tuple[Problem, ...]:
    return tuple(sorted(dict.fromkeys(problems), key=lambda problem: problem.line or 0))


def _usual_look(anatomy: Anatomy, mobility: Mobility) -> str:
    if anatomy.nature is Nature.LIVING:
        return "soldier"
    return "drone" if mobility.hovers else "walker"
