"""What the referee can set."""

from game.engine.referee import Referee

REFEREE = Referee()
