"""A scenario at a glance. It opens no map or sheet, so a long list is quick, and it never fails."""

from pathlib import Path
from typing import NamedTuple

from game.engine.problems import InputError
from game.engine.reading.tables import parse_table
from game.files.disk import read_text


class Headline(NamedTuple):
    title: str
    summary: str = ""
    ruleset: str = ""


def scenario_headline(path: Path) -> Headline:
    try:
        table = parse_table(read_text(path), str(path), [])
    except InputError:
        return Headline(path.stem)
    kinds = dict.fromkeys(kind.capitalize() for goal in table.tables("goal") if (kind := goal.text("kind")))
    units = len(table.tables("unit"))
    parts = [*(kind for kind in kinds if kind != "Defeat"), *[f"{units} units"] * bool(units)]
    return Headline(table.text("name") or path.stem, " · ".join(parts), table.text("ruleset") or "")
