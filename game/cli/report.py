"""Write up a save's battle as Markdown or BBCode, with a picture, current sheets and each side's luck."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.output import blaming
from game.engine.problems import InputError
from game.files.disk import fault, is_file, write_whole
from game.files.saves import open_save
from game.files.sources import Kind, identify
from game.play.record import side_named
from game.report import FORMATS, Report, add_file


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a save")
    parser.add_argument("--format", choices=tuple(FORMATS), type=str.casefold, default="md")
    parser.add_argument("--side", metavar="S", help="tell only what this side knows")
    parser.add_argument("--last-round", action="store_true", help="tell only the last round that was played")
    parser.add_argument("-o", "--output", metavar="OUT", type=Path, help="write the text here, and not to the terminal")
    picture = parser.add_mutually_exclusive_group()
    picture.add_argument("--picture", metavar="FILE.png", type=Path, help="write the picture here")
    picture.add_argument("--no-picture", action="store_true", help="leave the picture out")


def run(args: Namespace) -> int:
    source = identify(args.file)
    if source.kind is not Kind.SAVE:
        mend = "name a save, which the window writes, as does 'highground run --save'"
        raise fault(args.file, f"this is a {source.kind}, which holds no battle to report; {mend}")
    _check_targets(args.output, args.picture, source.path)
    battle, sitting = open_save(source.path)
    with blaming("--side"):
        report = Report(battle, sitting, side_named(battle, args.side), args.format, args.last_round)
    folder = args.output.parent if args.output else Path()
    picture = None if args.no_picture else _write_picture(report, args.picture, args.output)
    if args.output:
        write_whole(args.output, report.text(picture, folder).encode())
    else:
        sys.stdout.write(report.text(picture, folder))
    if picture:
        print(f"The picture is in {picture}", file=sys.stderr)
    return 0


def _check_targets(output: Path | None, picture: Path | None, save: Path) -> None:
    if picture and picture.suffix.casefold() != ".png":
        raise fault(picture, "the picture is a PNG; give it a name that ends in .png")
    if output and (not output.name or output.suffix.casefold() == ".png"):
        raise fault(output, "-o names a file for the text, like report.md; the picture takes --picture")
    for target in (output, picture):
        if target and is_file(target) and target.samefile(save):
            raise fault(target, "this is the save itself, which would be lost; name another file")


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
