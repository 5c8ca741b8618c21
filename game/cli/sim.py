"""Play AI against AI many times, and say how even the battle is."""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from contextlib import closing
from pathlib import Path

from game import ai
from game.board.space import Cell
from game.cli.output import INTERRUPTED, add_json, add_ruleset, add_source, as_typed, print_json, protect
from game.cli.sim_output import print_summary, progress_bar
from game.engine.dice import Dice
from game.engine.problems import hint
from game.files.disk import fault, require_writable, write_whole
from game.files.saves import write_save
from game.files.sitting import Sitting
from game.play.match import seated_sides
from game.play.opening import open_named, ruleset_named
from game.sim.games import play
from game.sim.series import Series, teams_of
from game.sim.summary import falls, summary
from game.sim.tally import Tally

_USUAL_GAMES, _MOST_GAMES = 100, 1_000_000


def add_arguments(parser: ArgumentParser) -> None:
    add_source(parser)
    add_ruleset(parser)
    levels = f"two levels that swap sides every game, or one for both: {', '.join(ai.LEVELS)} (default: normal)"
    parser.add_argument("-n", "--games", metavar="N", type=int, help=f"how many to play (default: {_USUAL_GAMES})")
    parser.add_argument("--ai", metavar="A,B", default="normal", help=levels)
    parser.add_argument("--seed", metavar="N", type=int, default=1, help="for all the dice (default: 1)")
    parser.add_argument("--jobs", metavar="J", type=int, help="games at once (default: one for each core)")
    parser.add_argument("--picture", metavar="FILE.png", type=Path, help="draw where units fell")
    parser.add_argument("--only", metavar="K", type=int, help="play only the series' Kth game")
    parser.add_argument("--save", metavar="OUT", type=Path, help="with --only, save that game, for replay")
    add_json(parser)


def run(args: Namespace) -> int:
    levels = _read_levels(args.ai)
    _check_flags(args)
    series = _open(args, levels)
    tally, is_whole = Tally(series.teams, seated_sides(series.battle)), True
    try:
        (_play_one if args.only else _play_all)(args, series, tally)
    except KeyboardInterrupt:
        is_whole = False
    failures = [
        {"game": number, "error": failure.what, "repeat": _repeating(args, series, number)}
        for number, failure in sorted(tally.failures.items())
    ]
    terms = {"name": series.battle.view().setup.name, "ai": list(levels), "seed": args.seed}
    document = summary(tally) | terms | {"failures": failures, "interrupted": not is_whole}
    try:
        if args.picture:
            _draw(series, tally, args.picture)
    finally:  # the tables are worth having even so, but JSON would then be two documents
        if not args.json:
            print_summary(document)
    if args.json:
        print_json(document)
    return 0 if is_whole else INTERRUPTED


def _read_levels(text: str) -> tuple[str, str]:
    levels = text.casefold().replace(",", " ").split()
    for level in levels:
        if level not in ai.LEVELS:
            raise fault("--ai", f"there is no AI level '{level[:60]}'; {hint(level, ai.LEVELS)}")
    if len(levels) not in (1, 2):
        raise fault("--ai", f"it names {len(levels)} levels; give two, like hard,normal, or one to play every side")
    return levels[0], levels[-1]


def _check_flags(args: Namespace) -> None:
    """Before the games, which may take hours."""
    if args.jobs is not None and args.jobs < 1:
        raise fault("--jobs", f"{args.jobs} is out of range; give 1 or more, or leave it out to use every core")
    for flag, count in (("-n", args.games), ("--only", args.only)):
        if count is not None and not 1 <= count <= _MOST_GAMES:
            raise fault(flag, f"{count} is out of range; give a number from 1 to {_MOST_GAMES:,}")
    if args.save and not args.only:
        raise fault("--save", "a save holds one game; say which with --only, as in --only 1")
    if args.picture and args.picture.suffix.casefold() != ".png":
        raise fault(args.picture, "the picture is a PNG; give it a name that ends in .png")
    if args.save:
        protect(args.save, "give --save another name")
    for path in filter(None, (args.picture, args.save)):
        require_writable(path)


def _open(args: Namespace, levels: tuple[str, str]) -> Series:
    opened = open_named(args.source, Dice(args.seed), ruleset_named(args.ruleset), most_sides=2)
    battle, resumes = opened.battle, opened.sitting is not None
    if resumes and battle.decision is None:
        raise fault(args.source, "this battle is over; name a save from before its end, or its scenario")
    for warning in opened.warnings:
        print(warning, file=sys.stderr)
    return Series(battle, teams_of(battle, resumes), levels, args.seed, resumes)


def _play_all(args: Namespace, series: Series, tally: Tally) -> None:
    from game.sim.workers import played  # no other command needs multiprocessing

    numbers = range(1, (args.games or _USUAL_GAMES) + 1)
    with progress_bar(len(numbers)) as show, closing(played(series, numbers, args.jobs)) as games:
        for number, game in games:
            tally.add(number, game)
            show(tally)


def _play_one(args: Namespace, series: Series, tally: Tally) -> None:
    battle, seats = series.begin(args.only), series.seats(args.only)
    tally.add(args.only, game := play(battle, seats))
    if game.failure:
        print(game.failure.trace, file=sys.stderr)
    if args.save:
        write_save(battle, args.save, Sitting(seats=seats))


def _repeating(args: Namespace, series: Series, number: int) -> str:
    ruleset = ["--ruleset", series.battle.rules.name] if args.ruleset else []
    terms = ["--ai", ",".join(series.levels), f"--seed={args.seed}", "--only", str(number)]
    return as_typed(["highground", "sim", args.source, *ruleset, *terms])


def _draw(series: Series, tally: Tally, path: Path) -> None:
    from game.draw.heat import heat_map
    from game.draw.still import colours_of, scene_of

    view, fallen = series.battle.view(), falls(tally)
    charts = {side: fallen.pop(side) for team in series.teams for side in team}
    if wild := sum(fallen.values(), Counter[Cell]()):  # each dragon is a side, and there may be dozens
        charts["units with no player"] = wild
    write_whole(path, heat_map(scene_of(view), charts, colours_of(view), view.setup.name, tally.finished))
