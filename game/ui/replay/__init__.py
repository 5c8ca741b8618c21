"""Watching a battle again: the replay viewer, and the recap that follows a hand-over."""

from game.ui.replay.recap import RecapScene
from game.ui.replay.viewer import ReplayScene

__all__ = ["RecapScene", "ReplayScene"]
