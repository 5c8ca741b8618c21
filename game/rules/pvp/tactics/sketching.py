"""The battle as a sketch, to be played forward. Each unit's move is one of its turns."""

from functools import lru_cache, partial
from random import Random
from statistics import fmean

from game.board.areas import surfaces_within
from game.board.blocks import Board
from game.engine.tactics import sketch as shared
from game.engine.tactics.missions import Mission
from game.engine.tactics.plans import Style
from game.engine.tactics.sandbox import Work
from game.engine.tactics.sketch import Blow, Piece, Range, Sketch, legs
from game.engine.view import View
from game.rules.pvp.aiming import can_reach
from game.rules.pvp.components import Activity, Body, Phase
from game.rules.pvp.fitness import full_mp, trait_of
from game.rules.pvp.model import Bar, Command, Sheet, Trait
from game.rules.pvp.routes import Ways, ways_of
from game.rules.pvp.steps.turns import TEAMS, coming
from game.rules.pvp.tactics.arms import bars_next_move, needs_stillness, repertoire
from game.rules.pvp.tactics.briefing import Briefing
from game.rules.pvp.tactics.lives import shares_taken
from game.rules.pvp.worth import worth

_MOST_PIECES = 10  # the nearest to the unit that is thinking
_LONGEST_SHOT = 9
_CHANCE_DICE = 49  # their standard deviation


def sketch(view: View, unit: str, style: Style) -> Work[Sketch]:
    briefing = Briefing(view, unit, style)
    yield from briefing.stakes.size_up()
    cast, pieces = sorted(view.standing(), key=partial(view.distance, unit))[:_MOST_PIECES], []
    for each in cast:
        pieces.append((yield from _piece(briefing, each, cast)))
    order = list(dict.fromkeys(turn.unit for turn in coming(view) if turn.unit in cast))
    turns = [each for each in order if each != unit and view.get(each, Activity).phase is not Phase.DONE]
    if view.setup.turn_order == TEAMS:
        return Sketch(pieces, turns, lambda _: order)
    return Sketch(pieces, turns, partial(_round, {each: trait_of(view, each, Trait.INITIATIVE) for each in cast}))


def _round(initiatives: dict[str, int], chance: Random) -> list[str]:
    return sorted(initiatives, key=lambda unit: chance.gauss(-initiatives[unit], _CHANCE_DICE))


def _piece(briefing: Briefing, unit: str, cast: list[str]) -> Work[Piece]:
    box, blows = briefing.box, []
    walk, foes = legs(_ways(ways_of(box, unit)), full_mp(box, unit)), [f for f in cast if box.are_enemies(unit, f)]
    yield from walk.ways.warm(box.spot(unit))
    for command, (uses, pace) in repertoire(box, unit).items():
        if command.attack and command.reach:
            rolls = {foe: [pace * share for share in shares_taken(box, command, foe, uses)] for foe in foes}
            harms = {foe: fmean(shares) for foe, shares in rolls.items()}
            blows.append(Blow(harms, _range(box.board, command), None if needs_stillness(command) else walk, rolls))
            yield
    blows.sort(key=lambda blow: -sum(blow.harms.values()))
    left = briefing.stakes.felt(worth(box.get(unit, Sheet).anatomy, box.get(unit, Body)))
    post = tuple(Mission(box, unit).area) if box.setup.goals else ()
    idle = int(Bar.COMMANDS in bars_next_move(box, unit))
    return Piece(unit, box.spot(unit), briefing.stakes.of(unit) * left, walk, blows, foes, post, idle)


@lru_cache(maxsize=64)
def _ways(ways: Ways) -> shared.Ways:
    return shared.Ways(ways.links, lru_cache(maxsize=4096)(lambda spot: list(ways.into(spot))))


@lru_cache(maxsize=128)
def _range(board: Board, command: Command) -> Range:
    assert command.reach is not None
    far = min(command.reach[1], _LONGEST_SHOT)
    return Range(lambda mark: (at for at in surfaces_within(board, mark, far) if can_reach(board, at, command, mark)))
