"""The referee's screen: every unit and all that can be set on it, while the battle waits."""

from game.ui.referee.scene import RefereeScene

__all__ = ["RefereeScene"]
