"""The balance lab: many battles of AI against AI, and what they show.

Damage is put down to a command by `Harmed.blame`, and a fall to the command that caused it. A spell that lingers goes
to the last unit that cast it, and a unit that changes sides stays listed under its first.
"""

from game.sim.games import Game, play
from game.sim.rates import Rate, interval

__all__ = ["Game", "Rate", "interval", "play"]
