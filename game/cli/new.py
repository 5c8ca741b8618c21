"""Write a map, sheet or scenario: a starter to edit, or a random one. Nothing is ever overwritten."""

from argparse import ArgumentParser, Namespace
from collections.abc import Collection
from functools import partial
from pathlib import Path
from random import Random

from game.board.making import SIZES, STYLES, MadeMap, make_map
from game.cli.output import as_typed
from game.engine.problems import hint
from game.engine.ruleset import Ruleset
from game.files.disk import fault
from game.files.library import read_candidate, read_field
from game.files.making.generated import SEEDS, passing_map
from game.files.making.kit import PROJECT
from game.files.making.starters import Written, new_map, new_scenario, new_sheet, random_sheet, write_battle, write_map
from game.files.making.tmx import tmx_text
from game.rules import RULESETS

_WRITERS = {"map": new_map, "sheet": new_sheet, "scenario": new_scenario}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("kind", choices=_WRITERS, type=str.casefold)
    parser.add_argument("path", metavar="PATH", help="the file to write, or a folder; a map brings the Tiled kit")
    rulesets = f"{', '.join(RULESETS)} (default: %(default)s)"
    parser.add_argument("--ruleset", metavar="R", default=next(iter(RULESETS)), help=rulesets)
    parser.add_argument("--random", action="store_true", help="a new character, an even map, or a fair battle on one")
    seed = "decides what --random makes; otherwise it is for the dice, in the play command that is printed"
    parser.add_argument("--seed", metavar="N", type=int, help=seed)
    parser.add_argument("--style", metavar="S", default="", help=f"of a random map: {', '.join(STYLES)}")
    parser.add_argument("--size", metavar="S", default="", help=f"of a random map: {', '.join(SIZES)}")


def run(args: Namespace) -> int:
    rules = RULESETS[_chosen("ruleset", args.ruleset, RULESETS)]
    is_random = bool(args.random or args.style or args.size)
    (path, kit, field), about = _random(args, rules) if is_random else (_WRITERS[args.kind](args.path, rules), "")
    print(f"Wrote {path}, a {args.kind} for {rules.title}.")
    if about:
        print(about)
    if field:
        print(f"Its map is {field}.")
    if kit:
        print(f"Added the Tiled kit beside it: {', '.join(_entries(kit, path.parent))}.")
    print("Next:")
    for purpose, words in _next_steps(args.kind, path, rules.name, None if is_random else args.seed).items():
        print(f"  {purpose}:\n    {as_typed(words)}")
    return 0


def _chosen(flag: str, typed: str, choices: Collection[str]) -> str:
    if (name := typed.strip().casefold()) not in choices:
        raise fault(f"--{flag}", f"there is no {flag} '{typed}'; {hint(typed, choices)}")
    return name


def _random(args: Namespace, rules: Ruleset) -> tuple[Written, str]:
    """With a line that says what was made, and from which seed."""
    seed = Random().choice(SEEDS) if args.seed is None else args.seed
    if args.kind == "sheet":
        if args.style or args.size:
            raise fault("--style" if args.style else "--size", "this is for a map or a scenario; leave it out")
        written = random_sheet(args.path, rules, seed)
        return written, f"It is {read_candidate(written.path, rules).name}, from --seed {seed}."
    style, size = args.style and _chosen("style", args.style, STYLES), args.size and _chosen("size", args.size, SIZES)
    made = make_map(seed, style, size)
    text = tmx_text(made, rules.name)
    about = f"It is {made.name}, from {made.recipe}."
    if args.kind == "map":
        return write_map(args.path, text), about
    return write_battle(args.path, text, partial(_fair_scenario, rules, made)), about


def _fair_scenario(rules: Ruleset, made: MadeMap, map_path: Path) -> str:
    from game.play.skirmishing.skirmish import fair_battle  # it brings in the AI, which no other starter needs

    field = read_field(passing_map(made.seed, made.style, made.size))._replace(path=map_path)
    return fair_battle(rules, field, Random(made.seed)).text(made.name, map_path.parent)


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
