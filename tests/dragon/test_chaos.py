"""Random battles neither crash nor stick."""

import pytest

from tests.dragon.chaos import play


@pytest.mark.parametrize("seed", [0, 1, 3, 4])
def test_a_random_battle_plays_to_its_end(seed):
    assert play(seed, rounds=3).decision is None
