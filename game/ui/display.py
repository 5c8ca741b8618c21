"""Opens the window, at the size that the settings ask for."""

import os
import warnings
from functools import lru_cache

import pygame

from game.engine.problems import InputError, Problem
from game.files.settings import Settings

BASE_SIZE = (1280, 720)
_SMALLEST, _TINY = (960, 540), (320, 180)


def open_display(settings: Settings) -> pygame.Surface:
    """One that is open already is left as it is."""
    try:
        pygame.display.set_caption("Highground")
        surface = pygame.display.get_surface() or set_mode(settings)
    except pygame.error as error:
        raise _no_window(str(error)) from None
    pygame.key.set_repeat(300, 70)
    return surface


def drawing_surface() -> pygame.Surface:
    """The window's own, unless that is so small that icons and tiles would have no size. It then shows a corner."""
    window = pygame.display.get_surface()
    assert window is not None
    size = max(window.width, _TINY[0]), max(window.height, _TINY[1])
    return window if size == window.size else _stand_in(size)


def present(surface: pygame.Surface) -> None:
    if (window := pygame.display.get_surface()) and window is not surface:
        window.blit(surface)
    pygame.display.flip()


@lru_cache(maxsize=1)
def _stand_in(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size)


def start_video() -> None:
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "highground"  # or a taskbar calls it __main__.py
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # or Windows stretches and blurs it
    try:
        pygame.display.init()
    except pygame.error as error:
        raise _no_window(str(error)) from None
    if pygame.display.get_driver() == "x11":  # shared memory is quicker than OpenGL, and by far with no graphics card
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    # With no desktop, SDL falls back to a window that nobody could see or close.
    if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
        raise _no_window("there is no display")


def set_mode(settings: Settings) -> pygame.Surface:
    desktop = pygame.display.get_desktop_sizes()[0]
    if settings.full_screen:
        return pygame.display.set_mode(desktop, pygame.FULLSCREEN)
    size = window_size(settings, desktop)
    with warnings.catch_warnings(action="ignore"):  # that the desktop chose another size, which is its right
        # On leaving the full screen, the first call only leaves it.
        surface = pygame.display.set_mode(size, pygame.RESIZABLE)
        return surface if surface.size == size else pygame.display.set_mode(size, pygame.RESIZABLE)


def window_size(settings: Settings, desktop: tuple[int, int]) -> tuple[int, int]:
    """The last one, unless that was on a larger screen."""
    width, height = settings.width, settings.height
    if _SMALLEST[0] <= width <= desktop[0] and _SMALLEST[1] <= height <= desktop[1]:
        return width, height
    across, down = desktop[0] / BASE_SIZE[0], desktop[1] / BASE_SIZE[1]
    share = max(min(0.9 * across, 0.86 * down), min(1, across, down), _SMALLEST[0] / BASE_SIZE[0])
    return round(BASE_SIZE[0] * share), round(BASE_SIZE[1] * share)


def _no_window(why: str) -> InputError:
    mend = "run it on a desktop, or use 'highground run' and 'highground render', which need none"
    return InputError(Problem(f"cannot open a window ({why}); {mend}"))
