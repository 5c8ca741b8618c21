"""The battle as a sketch, to be played forward. Each action on the initiative count is one of its turns."""

from functools import lru_cache, partial
from random import Random

from game.board.areas import surfaces_within
from game.board.blocks import Board
from game.board.sight import has_line
from game.board.space import Spot, footprint
from game.engine.components import Position
from game.engine.tactics.distances import ways_on_squares
from game.engine.tactics.missions import Mission
from game.engine.tactics.plans import Style
from game.engine.tactics.sandbox import Work
from game.engine.tactics.sketch import Blow, Piece, Range, Sketch, legs
from game.engine.view import View
from game.rules.dragon.components import Prone, Turns, Vitals
from game.rules.dragon.legality import missile_range
from game.rules.dragon.model import Flag, Result, actions_for
from game.rules.dragon.routes import STRIDE
from game.rules.dragon.steps.acting import TakeAction
from game.rules.dragon.tactics.appraisal import SPELL_POINT
from game.rules.dragon.tactics.chances import Roll
from game.rules.dragon.tactics.known_rolls import PLAIN
from game.rules.dragon.tactics.outlook import Outlook
from game.rules.dragon.zones import squares_between, touches

_MOST_PIECES = 12  # the nearest to the unit that is thinking
_MOST_ACTIONS = 4  # of a unit in a round
_LONGEST_SHOT = 11


def sketch(view: View, unit: str, style: Style) -> Work[Sketch]:
    outlook = Outlook(view, unit, style)
    yield from outlook.survey()
    cast, pieces = sorted(outlook.bodies, key=partial(outlook.gap, unit))[:_MOST_PIECES], []
    for each in cast:
        pieces.append((yield from _piece(outlook, each, cast)))
    turns = {each: view.get(each, Turns) for each in cast}
    # The action that is being decided has not been spent yet. A casting's has.
    spent = {unit: int(isinstance(view.decision, TakeAction))}
    counts = [(own.count - n, each) for each, own in turns.items() for n in range(spent.get(each, 0), own.left)]
    dragons = [each for each in cast if outlook.is_dragon(each)]
    initiatives = {each: outlook.appraisal.roll(each, PLAIN[Result.MANEUVER]) for each in cast if each not in dragons}
    return Sketch(pieces, _in_order(counts), lambda chance: [*dragons, *_round(initiatives, chance)], rounds=1)


def _round(initiatives: dict[str, Roll], chance: Random) -> list[str]:
    counts = []
    for unit, roll in initiatives.items():
        (total,) = chance.choices(list(roll.totals), list(roll.totals.values()))
        counts += [(total - n, unit) for n in range(min(_MOST_ACTIONS, actions_for(total)))]
    chance.shuffle(counts)
    return _in_order(counts)


def _in_order(counts: list[tuple[int, str]]) -> list[str]:
    return [unit for _, unit in sorted(counts, key=lambda count: -count[0])]


def _piece(outlook: Outlook, unit: str, cast: list[str]) -> Work[Piece]:
    box, appraisal, spot = outlook.box, outlook.appraisal, outlook.box.spot(unit)
    walk, is_dragon = legs(ways_on_squares(box.board), STRIDE), outlook.is_dragon(unit)
    wanted = outlook.marks(unit) if is_dragon else outlook.foes[unit]
    foes = [foe for foe in wanted if foe in cast]
    blows = []
    for result in appraisal.arms[unit]:
        if result is Result.MAGIC:
            points, around = SPELL_POINT * appraisal.roll(unit, PLAIN[result]).mean, frozenset(walk.reach(spot))
            harms = {foe: points / box.get(foe, Vitals).hp for foe in foes}
            blows.append(Blow(harms, Range(partial(_anywhere, around)), None))
            continue
        # The reach of a blow depends on the size of its target.
        for size in dict.fromkeys(box.get(foe, Position).size for foe in foes):
            alike = (foe for foe in foes if box.get(foe, Position).size == size)
            harms = {foe: outlook.wounds(unit, foe, result).mean / box.get(foe, Vitals).hp for foe in alike}
            span = missile_range(box, unit) if result is Result.MISSILE else None
            blows.append(Blow(harms, _range(box.board, span, size), None if span else walk))
            yield
    idle = _MOST_ACTIONS if Flag.HELPLESS in appraisal.known_rolls(unit).flags else int(box.has(unit, Prone))
    post = tuple(Mission(box, unit).area) if box.setup.goals and not is_dragon else ()
    return Piece(unit, spot, -appraisal.losing(unit, {box.get(unit, Vitals).hp: 1.0}), walk, blows, foes, post, idle)


def _anywhere(around: frozenset[Spot], target: Spot) -> frozenset[Spot]:
    """A spell reaches the whole field, and its caster has no cause to go far."""
    return around


@lru_cache(maxsize=32)
def _range(board: Board, span: range | None, size: tuple[int, int]) -> Range:
    """With no `span`, it is melee."""

    def stands(mark: Spot) -> list[Spot]:
        body, far = footprint(mark, size), span[-1] if span else 1
        around = surfaces_within(board, mark, min(far, _LONGEST_SHOT) + max(size) - 1, square=True)
        if not span:
            return [spot for spot in around if spot not in body and touches(board, (spot,), body)]
        return [spot for spot in around if squares_between([spot], body) in span and has_line(board, spot, mark)]

    return Range(stands)
