"""Which side each of `--seats` goes to."""

import pytest

from game.cli.seating import seated
from game.engine.dice import Dice
from game.engine.problems import InputError
from game.play.opening import open_named


def test_sides_that_have_only_dragons_may_be_left_out():
    battle = open_named("two-dragons", Dice(1)).battle
    wanted = {"blue": "hard", "red": "human", "red dragon": "normal", "black dragon": "normal"}
    assert seated(["hard", "human"], battle) == seated(list(wanted.values()), battle) == wanted
    with pytest.raises(InputError, match="give one seat each for blue, red, red dragon, black dragon"):
        seated(["hard"], battle)
