"""Draw the board to a PNG file, with no window."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.output import add_ruleset, add_source, blaming
from game.engine.dice import Dice
from game.files.disk import fault, write_whole
from game.files.sources import Kind, identify, open_scenario
from game.play.opening import open_named, ruleset_named
from game.play.record import side_named


def add_arguments(parser: ArgumentParser) -> None:
    add_source(parser)
    add_ruleset(parser)
    parser.add_argument("-o", "--output", metavar="FILE.png", type=Path, required=True)
    parser.add_argument("--view", choices=("iso", "top"), type=str.casefold, default="iso")
    parser.add_argument("--side", metavar="S", help="show only what this side knows")
    parser.add_argument("--coordinates", action="store_true", help="number the tiles as orders do")


def run(args: Namespace) -> int:
    from game.draw.chart import chart_of
    from game.draw.scene import Scene
    from game.draw.still import png_of, scene_of

    if args.output.suffix.casefold() != ".png":
        raise fault(args.output, "the picture is a PNG; give it a name that ends in .png")
    rules = ruleset_named(args.ruleset)
    source = None if rules else identify(args.source)
    if source and source.kind is Kind.MAP and len((bare := open_scenario(source)).sides) < 2:
        scene = Scene(bare.board, art=bare.setup.art)
    else:
        battle = open_named(args.source, Dice(1), rules).battle
        with blaming("--side"):
            scene = scene_of(battle.view(side_named(battle, args.side)))
    write_whole(args.output, (chart_of if args.coordinates else png_of)(scene, top_down=args.view == "top"))
    return 0
