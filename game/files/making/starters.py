"""Starter files for a player to edit: a map with the kit around it, a sheet, or a scenario."""

import os
import re
import textwrap
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from string import Template
from typing import NamedTuple

from game.engine.ruleset import Ruleset
from game.files.cards import shelf_for
from game.files.disk import fault, is_file, is_folder, read_start
from game.files.making.kit import PROJECT, kit_files
from game.files.sheets import shipped_units
from game.files.shipped import STARTERS, shipped_maps
from game.rules import careers_of

_SUFFIX = re.compile(r"\.[a-z]{2,5}", re.IGNORECASE)
_MAP_SUFFIXES = (".tmx", ".xml")
_KIT_FROM_STARTERS = "../../maps/"
"""How the starter map names the kit where it ships, so that Tiled can open it there too."""
_RULESET_VALUE = re.compile(r'(?<=propertytype="Ruleset" value=")[^"]*')


class Written(NamedTuple):
    """`kit` holds the files that were added around the starter."""

    path: Path
    kit: tuple[Path, ...] = ()
    map: Path | None = None
    """A scenario's own."""


def new_map(name: str, rules: Ruleset) -> Written:
    return write_map(name, _RULESET_VALUE.sub(rules.name, _read("map.tmx").replace(_KIT_FROM_STARTERS, "")))


def write_map(name: str, text: str) -> Written:
    """With whatever of the kit its folder lacks."""
    path = _target(name, "my-map", ".tmx")
    if path.suffix.casefold() not in _MAP_SUFFIXES:
        raise fault(path, "the starter is in Tiled's TMX format; end its name in .tmx, and use Save As for another")
    kit = _missing_kit(path.parent, path.name)
    _create({path: text.encode()} | kit)
    return Written(path, tuple(kit))


def new_sheet(name: str, rules: Ruleset) -> Written:
    (source,) = STARTERS.glob(f"{rules.name}.*")
    path = _target(name, "my-unit", source.suffix)
    _create({path: _read(source.name).encode()})
    return Written(path)


def random_sheet(name: str, rules: Ruleset, seed: int) -> Written:
    """It may draw on any card that a sheet in its folder can name."""
    careers = careers_of(rules)
    path = _target(name, "my-unit", careers.suffix)
    _create({path: careers.random_sheet(shelf_for(rules, path.parent), seed).encode()})
    return Written(path)


def write_battle(name: str, map_text: str, scenario_on: Callable[[Path], str]) -> Written:
    """A scenario, with its map of the same name beside it, and the kit."""
    path = _target(name, "my-battle", ".toml")
    if path.suffix.casefold() in _MAP_SUFFIXES:
        raise fault(path, "that name is for the scenario's map; end the scenario's in .toml")
    field = _target(str(path.parent / f"{path.stem}.tmx"), "", ".tmx")
    kit = _missing_kit(path.parent, field.name)
    _create({path: scenario_on(field).encode(), field: map_text.encode()} | kit)
    return Written(path, tuple(kit), field)


def new_scenario(name: str, rules: Ruleset) -> Written:
    path = _target(name, "my-battle", ".toml")
    text = Template(_read("scenario.toml")).substitute(
        title=rules.title,
        ruleset=rules.name,
        maps=_listed(path.stem for path in shipped_maps()),
        units=_listed(path.stem for path in shipped_units(rules)),
        terms=_terms(rules),
        options="\n".join(f"# {about}\n{option} = false" for option, about in rules.option_help),
    )
    _create({path: text.encode()})
    return Written(path)


def _read(name: str) -> str:
    return (STARTERS / name).read_text(encoding="utf-8")


def _listed(words: Iterable[str]) -> str:
    return textwrap.fill(", ".join(words), 110, initial_indent="#   ", subsequent_indent="#   ", break_on_hyphens=False)


def _terms(rules: Ruleset) -> str:
    """The lines for keys that only some rulesets have."""
    lines = []
    if rules.turn_orders:
        lines += [f"# How turns are taken: {' or '.join(rules.turn_orders)}.", f'turn_order = "{rules.turn_orders[0]}"']
    if rules.regions:
        lines += [f"# In place of the map's own region: {', '.join(rules.regions)} or none."]
        lines += [f'# region = "{rules.regions[0]}"', "# indoors = true"]
    return "".join(f"{line}\n" for line in lines)


def _target(name: str, usual_stem: str, suffix: str) -> Path:
    """The file that a name means, which is not there yet. A folder gets a file of the usual name."""
    path = Path(os.path.expanduser(name))  # noqa: PTH111 - Path.expanduser raises if there is no such user
    if name.endswith(("/", os.sep)) or path.name in ("", "..") or is_folder(path):
        path /= usual_stem + suffix
    elif not _SUFFIX.fullmatch(path.suffix):
        path = path.with_name(path.name + suffix)
    if os.path.lexists(path):
        raise fault(path, "is already there, and a starter never replaces a file; choose another name")
    return path


def _missing_kit(folder: Path, first_map: str) -> dict[Path, bytes]:
    """A kit's files may have been edited, and are kept. Outside a kit, a namesake would give the map wrong tiles."""
    files = {folder / name: data for name, data in kit_files(first_map).items()}
    present = [path for path in files if os.path.lexists(path)]
    if folder / PROJECT not in present and not _is_the_kits(folder / "terrain.tsx"):
        for path in present:
            if not is_file(path) or read_start(path, len(files[path]) + 1) != files[path]:
                raise fault(path, "the kit needs this name for a file of its own; put the map in another folder")
    return {path: data for path, data in files.items() if path not in present}


def _is_the_kits(tileset: Path) -> bool:
    """Of any release, and however Tiled has saved it."""
    return is_file(tileset) and b'name="game_art"' in read_start(tileset, 4096)


def _create(files: Mapping[Path, bytes]) -> None:
    """Write every file, with its folders, or leave none."""
    made: list[Path] = []
    for path, data in files.items():
        try:
            for folder in reversed(path.parents):
                if not os.path.lexists(folder):
                    folder.mkdir()
                    made.append(folder)
            with path.open("xb") as file:
                made.append(path)
                file.write(data)
        except (OSError, ValueError) as error:
            _remove(reversed(made))
            reason = str(getattr(error, "strerror", None) or error).lower()
            raise fault(path, f"cannot be written: {reason}; name a place in a folder you can write to") from None


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            if path.is_dir():
                path.rmdir()
            else:
                path.unlink()
