"""What the commands share: their common arguments and their output."""

import json
import os
import shlex
import subprocess
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from game.engine.problems import InputError, Problem
from game.files.disk import fault, is_file
from game.files.sources import Kind, identify

BAD_INPUT = 2
INTERRUPTED = 130


def add_source(parser: ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help="a shipped scenario, a scenario file, a Tiled map or a save")


def add_ruleset(parser: ArgumentParser) -> None:
    parser.add_argument("--ruleset", metavar="R", help="fill a map's deploy areas with stock squads of this ruleset")


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON document")


@contextmanager
def blaming(argument: str) -> Iterator[None]:
    """Name an argument as the place of any problem that has none."""
    try:
        yield
    except InputError as error:
        raise InputError(*(replace(problem, file=problem.file or argument) for problem in error.problems)) from None


def protect(target: Path, mend: str) -> None:
    """A save may replace another, but not anyone's sheet, map or scenario."""
    try:
        kind = identify(target).kind if is_file(target) else Kind.SAVE
    except InputError:
        return
    if kind is not Kind.SAVE:
        raise fault(target, f"saving here would overwrite a {kind}; {mend}")


def print_json(document: object) -> None:
    print(json.dumps(document))


def problems_json(problems: Iterable[Problem]) -> list[dict[str, object]]:
    return [{"severity": p.severity, "file": p.file or None, "line": p.line, "message": p.message} for p in problems]


def print_table(headings: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    from rich import box, console, table, text  # slow to import, and `--json` has no use for it

    grid = table.Table(*(table.Column(name, overflow="fold") for name in headings), box=box.SIMPLE_HEAD, pad_edge=False)
    for row in rows:
        grid.add_row(*(text.Text(str(cell)) for cell in row))
    console.Console().print(grid)


def as_typed(words: Sequence[str | Path]) -> str:
    """A command as this system's shell needs it."""
    texts = [str(word) for word in words]
    return subprocess.list2cmdline(texts) if os.name == "nt" else shlex.join(texts)
