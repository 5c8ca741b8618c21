"""The screen on which a character is made or changed."""

from game.ui.builder.scene import BuilderScene

__all__ = ["BuilderScene"]
