"""The `highground` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from game.cli import check, listing, new, odds, play, render, replay, report, run, sim
from game.cli.output import BAD_INPUT, INTERRUPTED, print_json, problems_json
from game.engine.problems import InputError
from game.play.rescue import UnexpectedError, rescuing

_COMMANDS = {
    "play": play,
    "list": listing,
    "run": run,
    "check": check,
    "odds": odds,
    "render": render,
    "sim": sim,
    "replay": replay,
    "report": report,
    "new": new,
}
_FAULT = 1


def main(arguments: Sequence[str] | None = None) -> int:
    _prepare_streams()
    args = _parser().parse_args(arguments)
    try:
        with rescuing():
            status: int = _COMMANDS[args.command].run(args) if args.command else play.open_window()
        sys.stdout.flush()
    except InputError as error:
        print(error, file=sys.stderr)
        if getattr(args, "json", False):
            print_json({"ok": False, "problems": problems_json(error.problems)})
        return _FAULT if isinstance(error, UnexpectedError) else BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _prepare_streams() -> None:
    """One that is closed, as all are in a program started with no console, is taken for empty."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115 - for the program's life
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a name that the terminal cannot show is no reason to stop


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("highground", description="Turn-based tactics. With no command, opens the menu.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, module in _COMMANDS.items():
        module.add_arguments(commands.add_parser(name, help=module.__doc__, description=module.__doc__))
    return parser
