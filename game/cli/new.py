"""Write a starter map, sheet or scenario to edit. Nothing is ever overwritten."""

import os
import shlex
import subprocess
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.engine.problems import hint
from game.files.disk import fault
from game.files.kit import PROJECT
from game.files.starters import new_map, new_scenario, new_sheet
from game.rules import RULESETS

_WRITERS = {"map": new_map, "sheet": new_sheet, "scenario": new_scenario}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("kind", choices=_WRITERS, type=str.casefold)
    parser.add_argument("path", metavar="PATH", help="the file to write, or a folder; a map brings the Tiled kit")
    rulesets = f"{', '.join(RULESETS)} (default: %(default)s)"
    parser.add_argument("--ruleset", metavar="R", default=next(iter(RULESETS)), help=rulesets)
    parser.add_argument("--seed", metavar="N", type=int, help="for the dice, in the play command that it prints")


def run(args: Namespace) -> int:
    rules = RULESETS.get(args.ruleset.strip().casefold())
    if rules is None:
        raise fault("--ruleset", f"there is no ruleset '{args.ruleset}'; {hint(args.ruleset, RULESETS)}")
    path, kit = _WRITERS[args.kind](args.path, rules)
    print(f"Wrote {path}, a {args.kind} for {rules.title}.")
    if kit:
        print(f"Added the Tiled kit beside it: {', '.join(_entries(kit, path.parent))}.")
    print("Next:")
    for purpose, words in _next_steps(args.kind, path, rules.name, args.seed).items():
        print(f"  {purpose}:\n    {_typed(words)}")
    return 0


def _entries(paths: tuple[Path, ...], folder: Path) -> list[str]:
    """A subfolder is named once for all its files."""
    parts = (path.relative_to(folder).parts for path in paths)
    return list(dict.fromkeys(first + "/" * bool(rest) for first, *rest in parts))


def _next_steps(kind: str, path: Path, ruleset: str, seed: int | None) -> dict[str, list[str | Path]]:
    check: list[str | Path] = ["highground", "check", path]
    play: list[str | Path] = ["highground", "play", path, *(() if seed is None else ("--seed", str(seed)))]
    match kind:
        case "map":
            return {
                "Edit it in Tiled, where F5 plays it and F6 checks it": ["tiled", path.parent / PROJECT, path],
                "Or play it from here, and see each save": [*play, "--watch"],
            }
        case "sheet":
            battle: list[str | Path] = ["highground", "new", "scenario", path.parent, "--ruleset", ruleset]
            return {"Edit it, and see how it is read": check, "Start a battle to name it in": battle}
        case _:
            return {"Edit it, and see how it is read": check, "Play it": play}


def _typed(words: list[str | Path]) -> str:
    """A command as this system's shell needs it."""
    texts = [str(word) for word in words]
    return subprocess.list2cmdline(texts) if os.name == "nt" else shlex.join(texts)
