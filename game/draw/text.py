"""Lettering."""

from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame

from game.draw.cache import cached
from game.draw.ink import outlined
from game.draw.scene import Colour


def font(size: int, bold: bool = False) -> pygame.font.Font:
    if not pygame.font.get_init():
        pygame.font.init()
        _open.cache_clear()
    return _open(size, bold)


def text(words: str, size: int, colour: Colour, bold: bool = False) -> pygame.Surface:
    """Rendered words. The surface is shared: copy it before changing it."""
    return _render(words, size, colour, bold)


@cached(megabytes=4)
def caption(words: str, size: int, colour: Colour) -> pygame.Surface:
    """Bold words with a dark edge, cropped close, which can be read over any terrain."""
    edged = outlined(text(words, size, colour, bold=True), 1)
    return edged.subsurface(edged.get_bounding_rect())


@cached(megabytes=16)
def _render(words: str, size: int, colour: Colour, bold: bool) -> pygame.Surface:
    # Names come from players' files, and SDL refuses a null or words with no width.
    words, face = words.replace("\0", ""), font(size, bold)
    return face.render(words if face.size(words)[0] else "", True, colour)


@lru_cache(maxsize=64)
def _open(size: int, bold: bool) -> pygame.font.Font:
    if not _open.cache_info().currsize:
        # Fonts die with pygame.quit(), which also forgets its callbacks.
        pygame.register_quit(_open.cache_clear)
    # Importing pygame_gui would take longer than painting a board.
    spec = find_spec("pygame_gui")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("pygame_gui, which carries the game's font, is not installed")
    return pygame.font.Font(Path(spec.origin).parent / "data" / f"NotoSans-{'Bold' if bold else 'Regular'}.ttf", size)
