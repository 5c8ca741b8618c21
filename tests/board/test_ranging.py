"""The fast flood gives exactly the ground, and the steps, that each ruleset's own step function gives."""

from random import Random

import pytest

from game.board.blocks import Block, Board, Bounds, Terrain
from game.board.gaits import on_squares
from game.board.paths import flood
from game.board.ranging import Mover, spread, unreached
from game.board.space import Spot, footprint
from game.board.squares import bears, standings, steps_from
from game.rules.pvp.model import Mobility
from game.rules.pvp.routes import Ways

SOLID = [terrain for terrain in Terrain if terrain is not Terrain.VOID]


def noisy(chance, clutter, side=8):
    def column():
        levels = [level for level in range(5) if chance.random() < (clutter if level else 1 - clutter / 2)]
        return tuple(
            Block(level, chance.choice([*SOLID, Terrain.WATER]), chance.random() < clutter) for level in levels
        )

    cells = ((x, y) for x in range(-3, side - 3) for y in range(2, side + 3))
    return Board(Bounds(-3, 2, side, side + 1), {cell: blocks for cell in cells if (blocks := column())})


def any_mobility(chance):
    mp = chance.choice((0, 15, 30, 60, 200))
    leaving = tuple((terrain, chance.choice((10, 10, 20))) for terrain in Terrain if chance.random() < 0.85)
    climb_cost, jump_cost = chance.choice((0, 5, 15)), chance.choice((0, 5, 15))
    climb, jump, thrusters, walls = (chance.choice((0, 0, 1, 2, 3, 8)) for _ in range(4))
    return Mobility(mp, mp, leaving, climb_cost, climb, jump_cost, jump, chance.random() < 0.25, thrusters, walls)


def walked(start, steps):
    return {node: way.cost for node, way in flood([start], lambda node: ((end, 1) for end in steps(node)))}


def fewest(pairs):
    return dict(sorted(pairs, key=lambda pair: -pair[1]))


@pytest.mark.parametrize("clutter", [0.15, 0.3, 0.6])
def test_a_pvp_gait_goes_where_its_steps_go(clutter):
    for seed in range(40):
        chance = Random(seed)
        board, mobility = noisy(chance, clutter), any_mobility(chance)
        ways, start = Ways(board, mobility), chance.choice(list(board.all_surfaces()))

        def paid(spot, ways=ways, mp=mobility.mp):
            return [end for end, cost in ways.out_of(spot).items() if cost <= mp]

        assert dict(spread(board, Mover(ways.gait(), start))) == walked(start, paid), seed


@pytest.mark.parametrize(("size", "clutter"), [((1, 1), 0.2), ((1, 1), 0.5), ((2, 2), 0.12), ((1, 3), 0.12)])
def test_a_body_on_squares_goes_where_its_steps_go(size, clutter):
    for seed in range(15):
        chance = Random(seed)
        board = noisy(chance, clutter)
        start = chance.choice([spot for cell in board.columns for spot in standings(board, cell, size)])
        expected = walked(start, lambda spot, board=board: steps_from(board, spot, size))
        assert dict(spread(board, Mover(on_squares(size), start))) == expected, seed


@pytest.mark.parametrize("size", [(4, 2), (2, 4)])
def test_a_dragon_also_turns_about_its_middle(size):
    for seed in range(6):
        chance = Random(seed)
        board = noisy(chance, 0.06)
        start = chance.choice([spot for cell in board.columns for spot in standings(board, cell, size)])

        def poses(pose, board=board):
            (x, y, h), (wide, deep) = pose
            turned = Spot(x + (wide - deep) // 2, y - (wide - deep) // 2, h), (deep, wide)
            return [*((end, pose[1]) for end in steps_from(board, *pose)), *[turned] * bears(board, *turned)]

        expected = fewest((spot, steps) for (spot, _), steps in walked((start, size), poses).items())
        assert fewest(spread(board, Mover(on_squares(size, turns=True), start))) == expected, seed


def test_a_party_reaches_what_any_of_its_members_would_alone():
    for seed in range(40):
        chance = Random(seed)
        board = noisy(chance, 0.3)
        ground, able = list(board.all_surfaces()), Ways(board, any_mobility(chance)).gait()
        gaits = [able, able._replace(footings=able.footings[1:], swims=False), Ways(board, any_mobility(chance)).gait()]
        movers = [Mover(gait, chance.choice(ground)) for gait in gaits * 2]
        movers += [Mover(on_squares((2, 2)), s) for s in standings(board, chance.choice(ground).cell, (2, 2))]
        covered = {s for mover in movers for at, _ in spread(board, mover) for s in footprint(at, mover.gait.size)}
        missed = unreached(board, movers, [[spot] for spot in ground])
        assert {ground[index] for index in missed} == set(ground) - covered, seed
