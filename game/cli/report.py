"""Write up a save's battle as Markdown or BBCode, with a picture, current sheets and each side's luck."""

import io
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.output import blaming
from game.engine.problems import InputError
from game.files.disk import fault, is_file, is_folder, write_whole
from game.files.sources import open_only_save
from game.play.record import side_named
from game.report import FORMATS, Report, add_file

_OTHER_NAMES = {"markdown": "md", "bb": "bbcode"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a save")
    parser.add_argument("--format", choices=tuple(FORMATS), type=_format_named, default="md", help="md unless given")
    parser.add_argument("--side", metavar="S", help="tell only what this side knows")
    parser.add_argument("--last-round", action="store_true", help="tell only the last round that was played")
    parser.add_argument("--no-sheets", action="store_true", help="leave the sheets out, for a shorter post")
    parser.add_argument("-o", "--output", metavar="OUT", type=Path, help="write the text here, and not to the terminal")
    picture = parser.add_mutually_exclusive_group()
    picture.add_argument("--picture", metavar="FILE.png", type=Path, help="write the picture here")
    picture.add_argument("--no-picture", action="store_true", help="leave the picture out")
    parser.add_argument("--force", action="store_true", help="let -o and --picture replace a file")


def run(args: Namespace) -> int:
    battle, sitting = open_only_save(args.file)
    _check_names(args.output, args.picture)
    for target in filter(None, (args.output, args.picture)):
        _check_place(target, Path(args.file), args.force)
    with blaming("--side"):
        side = side_named(battle, args.side)
    report = Report(battle, sitting, side, args.format, args.last_round, sheets=not args.no_sheets)
    picture = None if args.no_picture else _write_picture(report, args.picture, args.output)
    if args.output:
        write_whole(args.output, report.text(picture, args.output.parent).encode())
    else:
        _print(report.text(picture))
    if picture:
        print(f"The picture is in {picture}. For a post, upload it and link to its address.", file=sys.stderr)
    return 0


def _format_named(typed: str) -> str:
    return _OTHER_NAMES.get(typed.casefold(), typed.casefold())


def _check_names(output: Path | None, picture: Path | None) -> None:
    if picture and picture.suffix.casefold() != ".png":
        raise fault(picture, "the picture is a PNG; give it a name that ends in .png")
    if output and output.suffix.casefold() == ".png":
        raise fault(output, "-o names a file for the text, like report.md; the picture takes --picture")


def _check_place(target: Path, save: Path, may_replace: bool) -> None:
    """Before either file is written, so that a refusal leaves neither."""
    if is_folder(target):
        raise fault(target, "this is a folder; name a file in it")
    if not is_folder(target.parent):
        raise fault(target, f"there is no folder {target.parent}; make it, or name a file in another")
    if is_file(target) and target.samefile(save):
        raise fault(target, "this is the save itself, which would be lost; name another file")
    if is_file(target) and not may_replace:
        raise fault(target, "this file is there already; name another, or add --force to replace it")


def _write_picture(report: Report, named: Path | None, output: Path | None) -> Path | None:
    """Only a file that the player has named is ever replaced."""
    if named:
        write_whole(named, report.picture())
        return named
    if output:
        return add_file(output.with_suffix(".png"), report.picture())
    try:
        return add_file(Path(f"{report.stem}.png"), report.picture())
    except InputError as error:  # the text needs no folder, so it can still be had
        print(f"{error}\nThe report has no picture; --picture names another place for it", file=sys.stderr)
        return None


def _print(text: str) -> None:
    """A file or a pipe gets UTF-8 on every system, or names in other scripts would not paste back."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    sys.stdout.write(text)
