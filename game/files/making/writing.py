"""Writes scenario files into the player's folder."""

import os
from pathlib import Path

from game.files import home
from game.files.disk import write_whole
from game.files.shipped import is_shipped


def reference(path: Path, folder: Path) -> str:
    """How a scenario in `folder` names a map or sheet, so that the player's folder can be moved as a whole."""
    if is_shipped(path):
        return path.stem
    if path.parent == folder or path.is_relative_to(home.home()):
        return Path(os.path.relpath(path, folder)).as_posix()
    return path.absolute().as_posix()


def own_scenario_path(name: str) -> Path:
    return home.home() / home.SCENARIOS / f"{home.file_stem(name, 'skirmish')}.toml"


def write_scenario(path: Path, text: str, *, replace: bool) -> None:
    """Raises FileExistsError rather than replace a file unasked."""
    home.prepare_home()
    if not replace and os.path.lexists(path):
        raise FileExistsError(path)
    write_whole(path, text.encode(errors="replace"))


def scenario_text(values: dict[str, object]) -> str:
    """TOML laid out as the shipped scenarios are. tomli-w alone would put every number of `at` on its own line."""

    def lines(table: dict[str, object]) -> list[str]:
        return [f"{key} = {_toml(value)}" for key, value in table.items() if not _is_tables(value)]

    text = lines(values)
    for key, value in values.items():
        if isinstance(value, dict):
            text += ["", f"[{key}]", *lines(value)]
        elif isinstance(value, list) and _is_tables(value):
            text += [line for table in value for line in ("", f"[[{key}]]", *lines(table))]
    return "\n".join(text) + "\n"


def _is_tables(value: object) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and any(isinstance(item, dict) for item in value))


def _toml(value: object) -> str:
    from tomli_w import dumps

    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    return dumps({"key": value}).removeprefix("key = ").rstrip("\n")
