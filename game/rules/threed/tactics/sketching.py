"""The battle as a sketch, to be played forward. Each blow that a unit has time for is one of its turns."""

from functools import lru_cache, partial
from random import Random

from game.board.areas import surfaces_within
from game.board.blocks import Board
from game.board.space import Spot
from game.board.squares import Size
from game.engine.components import Position
from game.engine.mechanics.timeline import SECONDS
from game.engine.tactics.missions import Mission
from game.engine.tactics.plans import Style
from game.engine.tactics.sandbox import Sandbox, Work
from game.engine.tactics.sketch import Blow, Piece, Range, Sketch, Ways, legs
from game.engine.view import View
from game.rules.threed import ranges
from game.rules.threed.components import Stats
from game.rules.threed.pace import speed_of
from game.rules.threed.tactics.distances import steps_in, steps_out
from game.rules.threed.tactics.outlook import Outlook
from game.rules.threed.tactics.tempo import blows_a_round, starts_by

_MOST_PIECES = 12  # the nearest to the unit that is thinking
_LONGEST_SHOT = 8  # squares. A shooter that is further off walks nearer, and strikes in the same turn
_LONGEST_STRIDE = 80  # feet


def sketch(view: View, unit: str, style: Style) -> Work[Sketch]:
    box = Sandbox(view)
    outlook = Outlook(box, unit, Mission(box, unit), style)
    yield from outlook.survey()
    cast = sorted(outlook.favourites, key=partial(outlook.gap, unit))[:_MOST_PIECES]
    pieces, blows, paces = [], [], {}
    for each in cast:
        arm = outlook.favourites[each]
        pieces.append(_piece(box, outlook, each, cast))
        yield from pieces[-1].legs.ways.warm(box.spot(each))
        walk = outlook.gap(each, outlook.marks[each]) - arm.reach.feet
        blows += [(second, each) for second in outlook.blows_to_come(each, arm, walk)]
        paces[each] = box.get(each, Stats).initiative, arm.cycle
        yield
    return Sketch(pieces, _in_order(blows), partial(_round, paces), rounds=1)


def _round(paces: dict[str, tuple[int, int]], chance: Random) -> list[str]:
    blows = []
    for unit, (initiative, cycle) in paces.items():
        (start,) = chance.choices(range(SECONDS), cum_weights=starts_by(initiative))
        blows += [(second, unit) for second in range(start + cycle - 1, SECONDS, cycle)]
    chance.shuffle(blows)
    return _in_order(blows)


def _in_order(blows: list[tuple[int, str]]) -> list[str]:
    return [unit for _, unit in sorted(blows, key=lambda blow: blow[0])]


def _piece(box: Sandbox, outlook: Outlook, unit: str, cast: list[str]) -> Piece:
    arm, foes = outlook.favourites[unit], [foe for foe in outlook.foes[unit] if foe in cast]
    turns = max(1, round(blows_a_round(arm.cycle, box.get(unit, Stats).initiative)))
    walk = legs(_ways(box.board, box.get(unit, Position).size), min(_LONGEST_STRIDE, speed_of(box, unit) // turns))
    blow = Blow({foe: outlook.harm(arm.blow, foe).share for foe in foes}, _range(box.board, arm.reach), walk)
    worth = outlook.worth[unit] * (-1 if box.are_enemies(outlook.unit, unit) else 1)
    post = tuple(Mission(box, unit).area) if box.setup.goals else ()
    return Piece(unit, box.spot(unit), worth, walk, [blow], foes, post)


@lru_cache(maxsize=8)
def _ways(board: Board, size: Size) -> Ways:
    return Ways(partial(steps_out, board, size), partial(steps_in, board, size))


@lru_cache(maxsize=32)
def _range(board: Board, reach: ranges.Range) -> Range:
    def stands(mark: Spot) -> list[Spot]:
        around = surfaces_within(board, mark, min(reach.feet // ranges.SQUARE, _LONGEST_SHOT), square=True)
        return [spot for spot in around if spot != mark and reach.covers(board, (spot,), (mark,))]

    return Range(stands)
