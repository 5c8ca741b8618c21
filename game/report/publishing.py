"""A report's text and picture, and the files that they go in."""

import os
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path

from game.engine.battle import Battle
from game.engine.problems import InputError
from game.files.disk import is_file, make_folder, read_start, write_whole
from game.files.home import file_stem
from game.files.sitting import Sitting
from game.report.contents import Contents
from game.report.markup import FORMATS, marked_up

_LONGEST_NAME, _LONGEST_SIDE = 36, 20
"""A file's name has 255 bytes, and a letter may take four."""


@dataclass(frozen=True)
class Report:
    """With a `side`, only what that side knows."""

    battle: Battle
    sitting: Sitting
    side: str | None = None
    form: str = "md"
    last_round: bool = False
    sheets: bool = True

    @property
    def stem(self) -> str:
        """A name for its files."""
        view = self.battle.view(self.side)
        name = f"{file_stem(view.setup.name[:_LONGEST_NAME], 'battle')}-round-{view.clock.round}"
        return f"{name}-{file_stem(self.side[:_LONGEST_SIDE], 'side')}" if self.side else name

    def text(self, picture: Path | None = None, folder: Path = Path()) -> str:
        """`folder` is where the text will be, from which it links to its picture."""
        contents = Contents(self.battle, self.sitting.names, self.side, self.last_round)
        address = _address(picture, folder) if picture else None
        return marked_up(contents.blocks(address, self.sheets), FORMATS[self.form])

    def picture(self) -> bytes:
        from game.draw.chart import chart_of, uncluttered  # pygame is slow to import
        from game.draw.still import scene_of

        return chart_of(uncluttered(scene_of(self.battle.view(self.side))))


def write_report(report: Report, folder: Path) -> Path:
    """Add a report and its picture to a folder, replacing nothing. Returns the text's file, or raises InputError."""
    make_folder(folder)
    picture = add_file(folder / f"{report.stem}.png", report.picture())
    return add_file(folder / f"{report.stem}{FORMATS[report.form].suffix}", report.text(picture, folder).encode())


def add_file(wanted: Path, data: bytes) -> Path:
    """Under that name or, if something else has it, the first free one with a number. A twin is not made twice."""
    names = chain([wanted], (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2)))
    path = next(path for path in names if not os.path.lexists(path) or _holds(path, data))
    if not is_file(path):
        write_whole(path, data)
    return path


def _holds(path: Path, data: bytes) -> bool:
    try:
        return is_file(path) and read_start(path, len(data) + 1) == data
    except InputError:
        return False


def _address(picture: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(picture, folder)).as_posix()
    except ValueError:  # on another drive
        return picture.name
