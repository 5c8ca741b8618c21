"""The `highground` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from types import ModuleType

from game import __version__
from game.engine.problems import InputError

_COMMANDS = ("play", "list", "run", "check", "odds", "render", "sim", "replay", "report", "new")
_FAULT = 1


def main(arguments: Sequence[str] | None = None) -> int:
    """Modules are imported only as they are needed, since loading them all takes longer than most commands do."""
    _prepare_streams()
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words:
        from game.ui.front import show_front

        with suppress(InputError):  # the menu proper will say so
            show_front()
    return _run(_parser(words).parse_args(words))


def _run(args: argparse.Namespace) -> int:
    from game.cli.output import BAD_INPUT, INTERRUPTED, print_json, problems_json
    from game.play.rescue import UnexpectedError, rescuing

    try:
        with rescuing():
            status: int = _module(args.command).run(args) if args.command else _module("play").open_window()
            sys.stdout.flush()
    except InputError as error:
        print(error, file=sys.stderr)
        if getattr(args, "json", False):
            with suppress(OSError):
                print_json({"ok": False, "problems": problems_json(error.problems)})
        return _FAULT if isinstance(error, UnexpectedError) else BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _module(command: str) -> ModuleType:
    return import_module(f"{__name__}.{'listing' if command == 'list' else command}")


def _prepare_streams() -> None:
    """One that is closed, as all are in a program started with no console, is taken for empty."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115 - for the program's life
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a name that the terminal cannot show is no reason to stop


def _parser(words: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("highground", description="Turn-based tactics. With no command, opens the menu.")
    parser.add_argument("--version", action="version", version=f"Highground {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name in words[:1] if not words or words[0] in _COMMANDS else _COMMANDS:
        module = _module(name)
        module.add_arguments(commands.add_parser(name, help=module.__doc__, description=module.__doc__))
    return parser
