"""Watch a save's battle again in the window."""

from argparse import ArgumentParser, Namespace

from game.cli.output import blaming
from game.files.disk import fault
from game.files.saves import open_save
from game.files.sources import Kind, identify
from game.play.record import side_named


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a save")
    parser.add_argument("--side", metavar="S", help="open on what this side knew")


def run(args: Namespace) -> int:
    source = identify(args.file)
    if source.kind is not Kind.SAVE:
        mend = "name a save, which the window writes, as does 'highground run --save'"
        raise fault(args.file, f"this is a {source.kind}, which holds no orders to replay; {mend}")
    battle, sitting = open_save(source.path)
    with blaming("--side"):
        side = side_named(battle, args.side)

    from game.ui import open_app  # the other commands never need a window
    from game.ui.replay import ReplayScene
    from game.ui.scenes.battle import BattleScene

    app = open_app()
    app.push(ReplayScene(app, battle, sitting, lambda match: app.push(BattleScene(app, match)), side))
    app.run()
    return 0
