"""Watch a save's battle again in the window."""

from argparse import ArgumentParser, Namespace

from game.cli.output import blaming
from game.files.sources import open_only_save
from game.play.record import side_named


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a save")
    parser.add_argument("--side", metavar="S", help="open on what this side knew")


def run(args: Namespace) -> int:
    battle, sitting = open_only_save(args.file)
    with blaming("--side"):
        side = side_named(battle, args.side)

    from game.ui import open_app  # the other commands never need a window
    from game.ui.replay import ReplayScene
    from game.ui.scenes.battle import BattleScene

    app = open_app()
    app.push(ReplayScene(app, battle, sitting, lambda match: app.push(BattleScene(app, match)), side))
    app.run()
    return 0
