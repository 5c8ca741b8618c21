"""The balance lab: many battles of AI against AI, and what they show."""

from game.sim.games import Game, play
from game.sim.rates import Rate, interval
from game.sim.series import Series
from game.sim.tally import Tally
from game.sim.workers import Workers, played, usable_cores

__all__ = ["Game", "Rate", "Series", "Tally", "Workers", "interval", "play", "played", "usable_cores"]
