"""The forecast takes short cuts so that the AI can afford it. They must not change it."""

from fractions import Fraction
from random import Random

import pytest

from game.engine.events import Delivery
from game.rules.threed.blows import Blow, Guard, struck_aptitudes
from game.rules.threed.forecast import death_chance, forecast
from game.rules.threed.model import Area, Points
from game.rules.threed.random_damage import outcomes
from game.rules.threed.wounds import least_on_desire, shares


@pytest.mark.parametrize("seed", range(24))
def test_it_is_the_sum_over_every_result_of_random_damage(seed):
    chance = Random(seed)
    areas = tuple(chance.sample(list(Area), chance.randint(1, 3)))
    caps = Points(*(chance.choice((1, 2, 3, 20, 75, 130)) for _ in range(4)))
    guard = Guard(0, (30,) * 4, 60, caps, Points(130, 130, 140, 150), seed % 3 > 0, seed % 4 == 0)
    blow = Blow("Test", Delivery.BLOW, 150, chance.randint(40, 260), areas=areas, no_defense=True)
    struck, wound, kill, loss = struck_aptitudes(areas), Fraction(0), Fraction(0), Fraction(0)
    for row, amount, share in outcomes():
        if (damage := blow.total(row, amount) - 90) > 0:
            taken = shares(damage, struck, least_on_desire(caps, damage, struck) * guard.uses_desire)
            wound += share
            kill += share * float(death_chance(guard, taken))
            loss += share * sum(map(min, caps, taken))
    odds = forecast(blow, guard)
    assert (odds.wound, odds.loss) == (odds.hit * wound, odds.hit * loss)
    assert float(odds.kill) == pytest.approx(odds.hit * kill, abs=1e-12)
