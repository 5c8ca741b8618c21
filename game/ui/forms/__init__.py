"""Draws a ruleset's forms, and the character that they are about, for the builder and the camp."""

from game.ui.forms.character import draw_character
from game.ui.forms.figures import draw_figures
from game.ui.forms.view import FormView

__all__ = ["FormView", "draw_character", "draw_figures"]
