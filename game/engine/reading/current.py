"""The `[current]` table of a TOML sheet: how far its unit is from fresh. A report writes it, and `check` reads it."""

from collections.abc import Iterable, Mapping

import tomli_w

from game.engine.components import Component
from game.engine.problems import hint
from game.engine.reading.naming import name_key
from game.engine.reading.sheets import AT_THE_TOP, with_picture_quoted
from game.engine.reading.signs import Signs
from game.engine.reading.tables import Table, parse_table

CURRENT = "current"
STARTS_OUT = "this unit is out, so it starts a battle fallen; remove [{}] to have it fresh"
_MOST_CONDITIONS = 100

Values = dict[str, object]


def with_current(text: str, values: Values, signs: Signs, as_read: str | None = None) -> str:
    """A sound sheet as its player wrote it, with these values in place of any `[current]` that it had.

    `as_read` is the text that its reader parses, line for line, if that is another.
    """
    sheet = parse_table(with_picture_quoted(text if as_read is None else as_read), "", [])
    sheet.respell(signs.spellings)
    owners = {line: key for key in sheet for line in sheet.starts(key)}
    kept, owner = [], ""
    for number, line in enumerate(text.split("\n"), 1):
        if (owner := owners.get(number, owner)) != CURRENT:
            kept.append(line)
    return "\n".join(kept).strip() + "\n\n" + tomli_w.dumps({CURRENT: without_empty(values)})


def overlaid(fresh: Iterable[Component], changed: Iterable[Component]) -> tuple[Component, ...]:
    return tuple({type(component): component for component in (*fresh, *changed)}.values())


def without_empty(values: Values) -> Values:
    """A number stays, even if it is 0."""
    return {key: value for key, value in values.items() if value or type(value) is int}


def open_current(sheet: Table, keys: Iterable[str], example: str, spellings: Mapping[str, str]) -> Table:
    """An empty table, if the sheet has none."""
    table = sheet.table(CURRENT, example) or Table({}, sheet.file, sheet.problems)
    table.respell(spellings)
    table.allow_only((*keys, "out"), CURRENT, dict.fromkeys(("name", "level", "look", "notes", "summary"), AT_THE_TOP))
    return table


def is_out(current: Table, is_spent: bool) -> bool:
    """`is_spent` if its points alone say so."""
    if out := bool(current.flag("out")) or is_spent:
        current.warn("out", STARTS_OUT.format(CURRENT))
    return out


def amount(current: Table, key: str, most: int) -> int:
    """Of something that is full unless the table says otherwise."""
    given = current.whole(key, 0, most)
    return most if given is None else given


def amounts(current: Table, key: str, most_of: Mapping[str, int]) -> dict[str, int]:
    """A table of cards, each with a number up to its own most."""
    table = current.table(key, f'"{next(iter(most_of), "Dagger")}" = 1')
    named = ((typed, card_named(table, typed, typed, most_of)) for typed in table) if table else ()
    return {name: amount(table, typed, most_of[name]) for typed, name in named if table and name}


def card_named(table: Table, key: str, typed: str | None, known: Iterable[str]) -> str | None:
    names = {name_key(name): name for name in known}
    if typed is not None and name_key(typed) not in names:
        mend = hint(typed, names.values()) if names else "remove it"
        table.error(key, f"the sheet has no card '{typed[:60]}' that this could be said of; {mend}")
    return names.get(name_key(typed or ""))


def conditions(current: Table, keys: Iterable[str]) -> list[Table]:
    """Each `[[current.under]]`."""
    tables = [table for entry in current.entries("under", _MOST_CONDITIONS) for table in entry.tables("under")]
    for table in tables:
        table.allow_only(("name", *keys), "what a unit is under", {})
        table.require({"name": '"Blessing"'}, "what a unit is under")
    return tables
