"""The balance lab: many battles of AI against AI, and what they show."""

from game.sim.games import Game, play
from game.sim.rates import Rate, interval

__all__ = ["Game", "Rate", "interval", "play"]
