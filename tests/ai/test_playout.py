"""Playing plans forward, on sketches of a corridor."""

from itertools import islice
from statistics import fmean
from types import SimpleNamespace

import pytest

from game.ai.playout import Playouts, futures
from game.ai.ranking import by_outcome
from game.board.space import Spot
from game.engine.orders import Move
from game.engine.places import Place
from game.engine.tactics.plans import Gist, Plan, Style, spread
from game.engine.tactics.sandbox import finished
from game.engine.tactics.sketch import Blow, Legs, Piece, Range, Sketch, Ways

LENGTH = 30


def at(x):
    return Spot(x, 0, 0)


def steps(spot):
    return [(at(x), 1) for x in (spot.x - 1, spot.x + 1) if 0 <= x < LENGTH]


CORRIDOR = Ways(steps, steps)


def piece(unit, x, worth, *, hits=(), stride=3, reach=1, **fields):
    legs = Legs(CORRIDOR, stride)
    span = Range(lambda target: (at(target.x + gap) for gap in range(-reach, reach + 1) if gap))
    return Piece(unit, at(x), worth, legs, [Blow(dict(hits), span, legs)], list(dict(hits)), **fields)


def sketch(*pieces, turns, rounds=0):
    return Sketch(pieces, turns, lambda chance: turns, rounds)


def gains(drawn, gist, count=200):
    playouts = Playouts(drawn, "me")
    return [finished(playouts.play(gist, future)) for future in islice(futures(drawn, 1), count)]


def test_an_enemy_strikes_only_where_it_can_get_to():
    drawn = sketch(piece("me", 0, 10), piece("foe", 9, -10, hits={"me": 0.2}), turns=["foe"])
    assert set(gains(drawn, Gist(at(4)))) == {0}
    assert fmean(gains(drawn, Gist(at(5)))) == pytest.approx(-10 * 0.65 * 0.2)


def test_an_enemy_out_of_reach_closes_in_and_strikes_later():
    pieces = piece("me", 0, 10), piece("foe", 9, -10, hits={"me": 0.2}, stride=4)
    assert set(gains(sketch(*pieces, turns=["foe"]), Gist(at(0)))) == {0}
    assert fmean(gains(sketch(*pieces, turns=["foe"], rounds=3), Gist(at(0)))) < 0


def test_a_target_is_silenced_as_often_as_the_odds_say_that_it_dies():
    drawn = sketch(piece("me", 0, 10), piece("foe", 1, -10, hits={"me": 0.2}), turns=["foe"])
    found = gains(drawn, Gist(at(0), {"foe": 0.8}, {"foe": 0.7}), count=1000)
    assert found.count(0) / len(found) == pytest.approx(0.7, abs=0.03)


def test_a_wound_that_lets_a_friend_kill_is_worth_more_than_one_elsewhere():
    friend = piece("friend", 5, 10, hits={"near": 0.5, "far": 0.5})
    drawn = sketch(piece("me", 0, 10), friend, piece("near", 6, -10), piece("far", 20, -10), turns=["friend"])
    near, far = (fmean(gains(drawn, Gist(at(0), {foe: 0.6}))) for foe in ("near", "far"))
    assert near > far


def test_what_a_plan_heals_is_lost_again_for_nothing():
    drawn = sketch(piece("me", 0, 10), piece("foe", 1, -10, hits={"me": 0.5}), turns=["foe"])
    assert set(gains(drawn, Gist(at(0), {"me": -1.0}))) == {0}
    assert fmean(gains(drawn, Gist(at(0)))) < fmean(gains(drawn, Gist(at(0), {"me": -0.3}))) < 0


def test_a_blow_takes_its_real_rolls_where_they_are_given():
    foe = piece("foe", 1, -10, hits={"me": 0.5})
    foe = foe._replace(blows=[foe.blows[0]._replace(rolls={"me": (0.0, 1.0)})])
    assert set(gains(sketch(piece("me", 0, 10), foe, turns=["foe"]), Gist(at(0)))) == {0, -10}


def test_turns_that_are_lost_or_used_up_are_not_played():
    me, foe = piece("me", 0, 10, hits={"foe": 0.1}), piece("foe", 1, -10, hits={"me": 0.1}, idle=1)
    drawn = sketch(me, foe, turns=["foe", "me"])
    assert min(gains(drawn, Gist(at(0)))) > 0
    assert set(gains(drawn, Gist(at(0), busy=1))) == {0}


def test_a_unit_is_spared_as_often_as_it_hides():
    drawn = sketch(piece("me", 0, 10), piece("foe", 1, -10, hits={"me": 0.2}), turns=["foe"])
    found = gains(drawn, Gist(at(0), cover=0.4), count=1000)
    assert found.count(0) / len(found) == pytest.approx(0.4, abs=0.03)


def test_a_guard_does_not_leave_its_post():
    guard = piece("foe", 3, -10, hits={"me": 0.2}, post=(at(3),))
    drawn = sketch(piece("me", 0, 10), guard, turns=["foe"], rounds=2)
    assert set(gains(drawn, Gist(at(0)))) == {0}
    assert max(gains(drawn, Gist(at(2)))) < 0


def test_futures_come_in_pairs_of_opposite_luck_and_repeat_from_their_seed():
    drawn = sketch(piece("me", 0, 10), piece("foe", 1, -10), turns=["foe", "me"], rounds=1)
    lucky, unlucky = islice(futures(drawn, 5), 2)
    assert [one.luck + other.luck for one, other in zip(lucky.turns, unlucky.turns, strict=True)] == pytest.approx(
        [2] * 4
    )
    assert lucky == next(futures(drawn, 5)) != next(futures(drawn, 6))


def walk(x, value, **gist):
    return Plan((Move("me", Place(x, 0)),), value, lambda: Gist(at(x), **gist))


def ends_in_order(plans, **style):
    """With an enemy that can strike at 5 and beyond."""

    def draw(view, unit, style):
        yield
        return sketch(piece("me", 0, 10), piece("foe", 9, -10, hits={"me": 0.5}), turns=["foe"])

    view = SimpleNamespace(rules=SimpleNamespace(sketch=draw), enemies=lambda unit: ["foe"])
    found = finished(by_outcome(view, plans, 1, Style(effort=200, **style)))
    return [plan.orders[0].to.x for plan in found]


def test_a_plan_that_looks_best_loses_to_one_that_plays_out_better():
    plans = [walk(6, 1.0), walk(5, 0.9), walk(4, 0.8), walk(3, 0.1)]
    assert ends_in_order(plans) == [4, 3, 6, 5]
    assert ends_in_order(plans, foresight=0.0) == [6, 5, 4, 3]


def test_a_reply_that_the_planner_has_counted_is_not_counted_twice():
    plans = [walk(4, 0.0), walk(6, -0.1, sequel=-4.0)]
    assert ends_in_order(plans, foresight=1.0, trust=1.0) == [6, 4]
    assert ends_in_order(plans, foresight=1.0, trust=0.0) == [4, 6]


def test_a_plan_far_behind_or_with_no_gist_keeps_its_place():
    plans = [walk(6, 1.0), walk(5, 0.9), walk(4, 0.8), walk(3, 0.7)._replace(gist=None), walk(2, 0.0)]
    assert ends_in_order(plans, margin=0.5) == [4, 6, 5, 3, 2]


def test_a_spread_keeps_the_best_few_and_then_the_farthest_apart():
    assert spread(range(21), at, 6) == [0, 1, 2, 3, 11, 20]
    assert spread(range(21), at, 3) == [0, 1, 2]
    assert spread([7] * 9, at, 6) == [7] * 4
